"""Low bridges and ship bridges."""

from c3gym.data.building_types import BuildingType
from c3gym.sim.jit import rule
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OBSTACLES, Mark, Terrain

MAX_SPAN = 41
MIN_SHIP_SPAN = 5
BRIDGE = Terrain.WATER | Terrain.ROAD


@rule
def _is_free_water(c: CityState, tile: int) -> bool:
    return c.land.terrain[tile] & OBSTACLES == Terrain.WATER


@rule
def _step_from_bank(c: CityState, tile: int) -> int:
    """The step away from the land, if exactly one side neighbour is land. Otherwise 0."""
    banks = away = 0
    for direction in range(0, 8, 2):
        if not c.land.terrain[tile + c.derived.step[direction]] & Terrain.WATER:
            banks += 1
            away = -c.derived.step[direction]
    return away if banks == 1 else 0


@rule
def _has_watery_corners(c: CityState, tile: int) -> bool:
    for direction in range(1, 8, 2):
        if not c.land.terrain[tile + c.derived.step[direction]] & Terrain.WATER:
            return False
    return True


@rule
def span(c: CityState, kind: int, start: int) -> int:
    """The length of the bridge that would start on a tile of the map, or 0 if none can."""
    step = _step_from_bank(c, start) if _is_free_water(c, start) else 0
    if not step:
        return 0
    for length in range(2, MAX_SPAN + 1):
        tile = start + (length - 1) * step
        if not _is_free_water(c, tile):
            return 0
        beyond = c.land.terrain[tile + step]
        if beyond & Terrain.TREE:  # as the map's margin is too
            return 0
        if not beyond & Terrain.WATER:
            long_enough = kind == BuildingType.LOW_BRIDGE or length >= MIN_SHIP_SPAN
            return length if long_enough and _step_from_bank(c, tile) else 0
        if not _has_watery_corners(c, tile):
            return 0
    return 0


@rule
def build_bridge(c: CityState, kind: int, start: int) -> None:
    length, step = span(c, kind, start), _step_from_bank(c, start)
    for place in range(length):
        tile = start + place * step
        from_end = min(place, length - 1 - place)
        if kind == BuildingType.LOW_BRIDGE:
            c.land.marks[tile] |= Mark.LOW_BRIDGE | (Mark.PIER if from_end >= 1 else 0)
        else:
            c.land.marks[tile] |= Mark.SHIP_BRIDGE | (Mark.PIER if from_end == 1 else 0)
        set_terrain(c, tile, c.land.terrain[tile] | Terrain.ROAD)


@rule
def is_bridge(c: CityState, tile: int) -> bool:
    return c.land.terrain[tile] & (BRIDGE | Terrain.BUILDING) == BRIDGE


@rule
def _last_tile(c: CityState, tile: int, step: int) -> int:
    while is_bridge(c, tile + step):
        tile += step
    return tile


@rule
def _extent(c: CityState, tile: int) -> tuple[int, int, int]:
    """The tiles of a bridge, as the arguments of `range`."""
    # Bridges may lie side by side, but only lengthwise is there land at both ends.
    west, east = _last_tile(c, tile, -1), _last_tile(c, tile, 1)
    if not (c.land.terrain[west - 1] | c.land.terrain[east + 1]) & Terrain.WATER:
        return west, east + 1, 1
    south = c.derived.stride
    return _last_tile(c, tile, -south), _last_tile(c, tile, south) + 1, south


@rule
def is_deserted(c: CityState, tile: int) -> bool:
    """Whether nobody is on the bridge that a tile belongs to."""
    first, stop, step = _extent(c, tile)
    for part in range(first, stop, step):
        if c.derived.crowd[part]:
            return False
    return True


@rule
def remove_bridge(c: CityState, tile: int) -> None:
    first, stop, step = _extent(c, tile)
    for part in range(first, stop, step):
        set_terrain(c, part, c.land.terrain[part] & ~Terrain.ROAD)
