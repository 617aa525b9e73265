"""Following walkers on a field, without the daily jobs that would restaff and resupply it."""

from c3gym.sim.walkers.act import move_walkers
from c3gym.sim.walkers.roamers import send_roamer


def follow(field, w, limit=3000):
    """The tiles that a walker stands on, and the tick after its creation at which it vanishes."""
    c, tiles = field.c, [field.place(w.tile)]
    for tick in range(limit):
        move_walkers(c)
        c.clock.now += 1
        if not w.kind:
            return tiles, tick
        if field.place(w.tile) != tiles[-1]:
            tiles.append(field.place(w.tile))
    return tiles, None


def roamer(field, home, kind):
    return field.c.walkers[send_roamer(field.c, home, kind)]


def row(y, *turns):
    """The tiles of a walk along a row, from one x to the next."""
    xs = [turns[0]]
    for x in turns[1:]:
        xs += range(xs[-1] + 1, x + 1) if x > xs[-1] else range(xs[-1] - 1, x - 1, -1)
    return [(x, y) for x in xs]
