"""How a roamer without a destination picks its way. It uses the tile bytes and no fresh chance."""

from c3gym.data.records import U8, constant
from c3gym.sim.jit import lowest_bit, rule
from c3gym.sim.land.grid import Compass, direction_to
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground
from c3gym.sim.state.walker import Walker

NOWHERE = 8  # in place of a direction
UNAIMED = -1
AIMED = 100  # more draws than any walk has
DRAWS_BETWEEN_AIMS = 5

# Sets of directions have a bit for each.
NORTH_SOUTH = 1 << Compass.NORTH | 1 << Compass.SOUTH
EAST_WEST = 1 << Compass.EAST | 1 << Compass.WEST
SIDES = NORTH_SOUTH | EAST_WEST
ALL_ROUND = 0xFF


def _thinned(ring: int) -> int:
    """The exits left of a ring of roads, once the side of a wide road no longer counts as one."""
    exits = ring & SIDES
    if exits.bit_count() == 3 and "11111" in f"{ring:08b}" * 2:
        return NORTH_SOUTH if exits & NORTH_SOUTH == NORTH_SOUTH else EAST_WEST
    return exits


THINNED = constant((_thinned(ring) for ring in range(256)), U8)
EXIT_COUNT = constant((exits.bit_count() for exits in range(256)), U8)
LAST_TURN = constant(((exits | 1).bit_length() - 1 for exits in range(256)), U8)


@rule
def _having(c: CityState, tile: int, first: int, flags: int) -> int:
    """The set of every second direction from `first` in which the next tile has a ground flag."""
    found = 0
    for side in range(4):
        direction = first + 2 * side
        found |= int(c.derived.ground[tile + c.derived.step[direction]] & flags != 0) << direction
    return found


@rule
def _reaim(c: CityState, w: Walker) -> int:
    """Face the road that points most nearly at the start, and keep turning that way."""
    aim, roads = direction_to(c, w.tile, w.destination), _having(c, w.tile, 0, Ground.STREET)
    w.reaim_in = DRAWS_BETWEEN_AIMS
    for turn in range(5):
        if roads >> (aim + turn & 7) & 1:
            w.anticlockwise = False
            return aim + turn & 7
        if roads >> (aim - turn & 7) & 1:
            w.anticlockwise = True
            return aim - turn & 7
    return Compass.NORTH


@rule
def _settle(w: Walker, direction: int, exits: int) -> int:
    """The first exit from a direction on, in the walker's sense of turning."""
    turned = (exits << 8 | exits) >> direction & ALL_ROUND
    return direction + (LAST_TURN[turned] if w.anticlockwise and not turned & 1 else lowest_bit(turned)) & 7


@rule
def _after_diagonal(w: Walker, exits: int, corners: int) -> int:
    if corners >> w.direction & 1:
        return w.direction
    if w.direction <= Compass.SOUTH_EAST and corners >> w.direction + 2 & 1:
        return w.direction + 2
    return lowest_bit(exits)


@rule
def choose_way(c: CityState, w: Walker) -> int:
    """The direction of the next step of a free walk, or NOWHERE."""
    w.wander_count += 1
    exits, wide_corners = _having(c, w.tile, 0, Ground.EXIT), 0
    if EXIT_COUNT[exits] > 2:
        corners = _having(c, w.tile, 1, Ground.STREET | Ground.RAMP)
        thinned = THINNED[exits | corners]
        if exits | corners == ALL_ROUND:
            thinned = NORTH_SOUTH if NORTH_SOUTH >> w.direction & 1 else EAST_WEST
        if thinned != exits:
            exits, wide_corners = thinned, corners
    if EXIT_COUNT[exits] < 2:
        return lowest_bit(exits | 1 << NOWHERE)
    onward = exits & ~(1 << (w.direction ^ 4))
    if EXIT_COUNT[exits] == 2:
        if w.reaim_in == UNAIMED:
            return _settle(w, _reaim(c, w), exits)
        return _after_diagonal(w, exits, wide_corners) if w.direction & 1 else _settle(w, w.direction, onward)
    drawn = w.wander_count + c.land.tile_byte[w.tile] & 6
    if not onward >> drawn & 1:
        w.reaim_in -= 1
        if w.reaim_in <= 0:
            return _settle(w, _reaim(c, w), exits)
    return _settle(w, drawn, onward)
