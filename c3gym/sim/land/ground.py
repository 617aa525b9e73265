"""Changes to tiles, and all that has to be worked out again after one."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import IS_NATIVE
from c3gym.data.records import constant
from c3gym.sim.arithmetic import mix
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import Compass, tiles_within, x_of, y_of
from c3gym.sim.land.wards import note_change
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import STALE_AREAS, Layer
from c3gym.sim.state.land import FIGHTING, FORTIFIED, OBSTACLES, ROAD_BOUND, WALKABLE, Ground, Mark, Terrain

RANGES = Terrain.RESERVOIR_RANGE | Terrain.FOUNTAIN_RANGE
MAX_REACH = 6  # of any desirability
FAULT_REACH = 3
LAYER_FLAGS = constant(
    [ROAD_BOUND | Ground.EXIT | Ground.STREET | Ground.GATE | Ground.RAMP, WALKABLE, Ground.BOAT, 0xFFFF]
)


@rule
def _building_ground(c: CityState, b: Building, tile: int) -> int:
    middle_column, middle_row = x_of(c, tile) == b.x + 1, y_of(c, tile) == b.y + 1
    if b.kind == BuildingType.GRANARY and (middle_column or middle_row):
        return Ground.ROAD | Ground.EXIT | Ground.FIELD
    if b.kind == BuildingType.TRIUMPHAL_ARCH and (middle_column if b.facing == Compass.NORTH else middle_row):
        return Ground.ROAD | Ground.FIELD
    if b.kind == BuildingType.WAREHOUSE:
        return Ground.ROAD | Ground.FIELD
    if b.kind == BuildingType.FORT_GROUND:
        return Ground.LAWN | Ground.FIELD
    if b.kind == BuildingType.FORT:
        return Ground.FORT
    return 0 if IS_NATIVE[b.kind] or b.kind == BuildingType.BURNING_RUIN else Ground.BREAKABLE


@rule
def _land_ground(c: CityState, tile: int) -> int:
    terrain, step = c.land.terrain, c.derived.step
    here = terrain[tile]
    if here & OBSTACLES == 0:
        return Ground.OPEN | Ground.FIELD
    if here & Terrain.GATE:
        passage = Ground.ROAD | Ground.STREET | Ground.GATE if here & Terrain.ROAD else 0
        return passage | Ground.BREAKABLE | Ground.RAMPART
    if here & Terrain.ROAD:
        return Ground.ROAD | Ground.STREET | Ground.EXIT | Ground.FIELD
    if here & Terrain.RAMP:
        return Ground.ROUGH | Ground.RAMP | Ground.EXIT | Ground.FIELD
    if here & (Terrain.RUBBLE | Terrain.GARDEN):
        return (Ground.ROUGH if here & Terrain.RUBBLE else Ground.LAWN) | Ground.FIELD
    if here & Terrain.BUILDING:
        return _building_ground(c, c.buildings[c.land.building[tile]], tile)
    if here & Terrain.AQUEDUCT:
        return Ground.AQUEDUCT | Ground.BREAKABLE
    if here & Terrain.WALL:
        for direction in range(Compass.EAST, Compass.SOUTH + 1):
            if not terrain[tile + step[direction]] & FORTIFIED:
                return Ground.BREAKABLE
        return Ground.BREAKABLE | Ground.RAMPART
    return 0


@rule
def _ground_of(c: CityState, tile: int) -> int:
    terrain, stride = c.land.terrain, c.derived.stride
    around = (
        terrain[tile]
        & terrain[tile - 1]
        & terrain[tile + 1]
        & terrain[tile - stride]
        & terrain[tile + stride]
    )
    navigable = around & Terrain.WATER != 0 and c.land.marks[tile] & Mark.PIER == 0
    return _land_ground(c, tile) | (Ground.BOAT if navigable else 0)


@rule
def _set_ground(c: CityState, tile: int, new: int) -> None:
    old = c.derived.ground[tile]
    c.derived.ground[tile] = new
    c.derived.fights += int(new & FIGHTING != 0) - int(old & FIGHTING != 0)
    for layer in range(len(LAYER_FLAGS)):
        before, after = old & LAYER_FLAGS[layer], new & LAYER_FLAGS[layer]
        if layer == Layer.WALKABLE:
            before, after = int(before != 0), int(after != 0)
        if before != after:
            c.derived.stamps[layer] ^= mix(tile << 16 | before) ^ mix(tile << 16 | after)
            if layer == Layer.ROADS:
                c.derived.access_stale = True
                note_change(c, x_of(c, tile), y_of(c, tile), 1, 1)


@unit
def refresh_ground(c: CityState, x: int, y: int, side: int, reach: int) -> None:
    for tile in tiles_within(c, x, y, side, reach):
        _set_ground(c, tile, _ground_of(c, tile) | c.derived.ground[tile] & FIGHTING)


@rule
def set_fighting(c: CityState, tile: int, flags: int) -> None:
    """Say whose side is fighting on a tile: FRIEND_FIGHTING, FOE_FIGHTING, both or neither."""
    _set_ground(c, tile, c.derived.ground[tile] & ~FIGHTING | flags)


@rule
def terrain_reach(c: CityState) -> int:
    """How far the desirability of any terrain reaches."""
    models = c.model.buildings
    return min(
        max(models[BuildingType.PLAZA].reach, models[BuildingType.GARDEN].reach, FAULT_REACH), MAX_REACH
    )


@unit
def stale_desirability(c: CityState, x: int, y: int, side: int, reach: int) -> None:
    """Have the next daily update work out desirability again around a footprint."""
    derived = c.derived
    left, top = max(x - reach, 0), max(y - reach, 0)
    right, bottom = min(x + side + reach, c.land.width) - 1, min(y + side + reach, c.land.height) - 1
    for index in range(derived.areas_used):
        area = derived.stale_areas[index]
        touches = left <= area.right and area.left <= right and top <= area.bottom and area.top <= bottom
        if touches or index == STALE_AREAS - 1:
            area.left, area.top = min(area.left, left), min(area.top, top)
            area.right, area.bottom = max(area.right, right), max(area.bottom, bottom)
            return
    area = derived.stale_areas[derived.areas_used]
    area.left, area.top, area.right, area.bottom = left, top, right, bottom
    derived.areas_used += 1


@unit
def set_terrain(c: CityState, tile: int, terrain: int) -> None:
    """Change a tile of the map, after its marks and its building. The water ranges stay as they are."""
    land = c.land
    old, x, y = land.terrain[tile], x_of(c, tile), y_of(c, tile)
    land.terrain[tile] = terrain & ~RANGES | old & RANGES
    changed = old ^ terrain
    if changed & (Terrain.GARDEN | Terrain.RUBBLE) or old & Terrain.ROAD or land.marks[tile] & Mark.FAULT:
        stale_desirability(c, x, y, 1, terrain_reach(c))
    if not terrain & Terrain.ROAD:
        land.marks[tile] &= ~(Mark.PLAZA | Mark.LOW_BRIDGE | Mark.SHIP_BRIDGE | Mark.PIER)
    if changed & Terrain.AQUEDUCT:
        c.derived.waterworks_stale = True
    if land.blows[tile] and changed & (Terrain.BUILDING | Terrain.AQUEDUCT | FORTIFIED):
        land.blows[tile] = 0
    refresh_ground(c, x, y, 1, 1 if changed & (FORTIFIED | Terrain.WATER) else 0)
