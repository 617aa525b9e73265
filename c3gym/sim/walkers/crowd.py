"""The life of a walker record, where each stands, and when each is due to act."""

from collections.abc import Iterator

from c3gym.data.records import constant
from c3gym.data.walkers import WALKER_TYPES, WALKERS, Side, WalkerType
from c3gym.sim.jit import rule, unit, zero
from c3gym.sim.land.ground import set_fighting
from c3gym.sim.land.routes import drop_route
from c3gym.sim.state.building import DOCKERS
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import WHEEL_SLOTS
from c3gym.sim.state.land import Ground
from c3gym.sim.state.limits import MAX_WALKERS
from c3gym.sim.state.walker import Walker

# A tile's crowd packs three counts of ten bits: everyone, hostiles and strays.
COUNT_BITS = 10
COUNT_MASK = (1 << COUNT_BITS) - 1
EXTRA_COUNT = {Side.HOSTILE: 1 << COUNT_BITS} | dict.fromkeys(
    (Side.CRIMINAL, Side.NATIVE, Side.ANIMAL), 1 << 2 * COUNT_BITS
)
WEIGHTS = constant(1 + EXTRA_COUNT.get(Side(WALKERS[kind].side), 0) for kind in range(WALKER_TYPES))


@rule
def walkers(c: CityState) -> Iterator[Walker]:
    for number in range(1, c.walkers_used):
        if c.walkers[number].kind:
            yield c.walkers[number]


@rule
def walkers_on(c: CityState, tile: int) -> int:
    return c.derived.crowd[tile] & COUNT_MASK


@rule
def hostiles_on(c: CityState, tile: int) -> int:
    return c.derived.crowd[tile] >> COUNT_BITS & COUNT_MASK


@rule
def strays_on(c: CityState, tile: int) -> int:
    """Criminals, natives and grazing animals."""
    return c.derived.crowd[tile] >> 2 * COUNT_BITS


@rule
def sleep(c: CityState, w: Walker, ticks: int) -> None:
    """Have the acting walker act next in `ticks` ticks, which is at least 1."""
    w.wake = c.clock.now + ticks


@rule
def put_on_wheel(c: CityState, w: Walker) -> None:
    c.derived.wheel[(w.id >> 6) * WHEEL_SLOTS + w.wake % WHEEL_SLOTS] |= 1 << (w.id & 63)


@rule
def wake_in(c: CityState, w: Walker, ticks: int) -> None:
    """Have any walker act in `ticks` ticks; at 0, as soon as its turn comes."""
    w.wake = c.clock.now + max(ticks, int(w.id <= c.derived.acting))
    put_on_wheel(c, w)


@rule
def join_crowd(c: CityState, w: Walker) -> None:
    derived = c.derived
    while derived.wheel_used <= (w.id >> 6) * WHEEL_SLOTS + WHEEL_SLOTS - 1:
        derived.wheel[derived.wheel_used] = 0
        derived.wheel_used += 1
    derived.crowd[w.tile] += WEIGHTS[w.kind]


@unit
def create_walker(c: CityState, kind: int, tile: int, home: int) -> int:
    """A walker that is due at once. Returns its id, or 0 if none is free."""
    number = c.derived.first_free_walker
    while number < c.walkers_used and c.walkers[number].kind:
        number += 1
    c.derived.first_free_walker = number
    if number == MAX_WALKERS:
        return 0
    c.walkers_used = max(c.walkers_used, number + 1)
    w = c.walkers[number]
    zero(w)
    w.id, w.kind, w.home, w.travel = number, kind, home, WALKERS[kind].travel
    w.tile = w.origin = w.destination = tile
    join_crowd(c, w)
    wake_in(c, w, 0)
    return number


@rule
def _release(c: CityState, w: Walker, building: int) -> None:
    b = c.buildings[building]
    # Any roamer frees its building's slot, so one that has several out keeps several out.
    roamer = WALKERS[w.kind].roam_ticks > 0 and w.kind != WalkerType.LABOUR_SEEKER
    if b.walker == w.id or (roamer and building == w.home):
        b.walker = 0
    if b.seeker == w.id:
        b.seeker = 0
    if b.immigrant == w.id:
        b.immigrant = 0
    if b.boat == w.id:
        b.boat = 0
    if b.helper == w.id and w.kind != WalkerType.PREFECT:  # his claim on a fire outlasts him
        b.helper = 0
    for place in range(DOCKERS):
        if b.dockers[place] == w.id:
            b.dockers[place] = 0


@rule
def lose_cargo(c: CityState, w: Walker) -> None:
    c.wares[w.cargo].lost += w.units
    w.units = 0


@unit
def remove_walker(c: CityState, w: Walker) -> None:
    """Take a walker off the map. What it carries is lost, and a party counts as having left."""
    if not w.kind:
        return
    _release(c, w, w.home)
    _release(c, w, w.target)
    lose_cargo(c, w)
    c.people.left += w.people
    drop_route(c, w)
    c.derived.crowd[w.tile] -= WEIGHTS[w.kind]
    c.derived.first_free_walker = min(c.derived.first_free_walker, w.id)
    w.kind = w.people = 0
    if w.fighter.opponent:
        mark_fighting(c, w.tile)


@rule
def move_to(c: CityState, w: Walker, tile: int) -> None:
    weight = WEIGHTS[w.kind]
    c.derived.crowd[w.tile] -= weight
    c.derived.crowd[tile] += weight
    w.tile = tile


@rule
def change_kind(c: CityState, w: Walker, kind: int) -> None:
    c.derived.crowd[w.tile] += WEIGHTS[kind] - WEIGHTS[w.kind]
    w.kind, w.travel = kind, WALKERS[kind].travel


@unit
def mark_fighting(c: CityState, tile: int) -> None:
    """Tell the route planner which sides are in melee on a tile."""
    flags = 0
    for w in walkers(c):
        if w.tile == tile and w.fighter.opponent:
            flags |= Ground.FOE_FIGHTING if WALKERS[w.kind].side >= Side.HOSTILE else Ground.FRIEND_FIGHTING
    set_fighting(c, tile, flags)
