"""Decides which sprites show a city. `tints` has a colour or 0 for each tile, or is empty."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role, Site
from c3gym.data.records import I64, Table
from c3gym.data.resources import FOODS, LOAD
from c3gym.data.walkers import WALKERS, Travel, WalkerType
from c3gym.render.looks import FIGURES, FLICKERS, GROUND_PERIOD, RIPENESS, Feature, Soil, key_of
from c3gym.render.stamps import FINE, OPAQUE, Layer, Scene, put
from c3gym.sim.arithmetic import clamp
from c3gym.sim.buildings.production import RAW_TARGET, is_working
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import DX, DY, nearest_on_map, tile_at, x_of, y_of
from c3gym.sim.state.building import BAYS, GRANARY_UNITS, Building, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.state.war import Company, Duty
from c3gym.sim.walkers.movement import STEP_TICKS

UNTOUCHED = OPAQUE | 0xB8B8B4  # the tint of what an overlay says nothing about
BACKGROUND = OPAQUE | 0x80887C
WET_BACKGROUND = OPAQUE | 0x5C7890
PATCH_OPACITY = 190 << 24
STRIDES_FROM = 24  # the zoom at which legs are large enough to be seen moving
PAVED_FROM = 6  # the desirability beside which a road looks paved


@rule
def _tint(tints: Table[I64], tile: int) -> int:
    if not len(tints):
        return 0
    return OPAQUE | tints[tile] if tints[tile] else UNTOUCHED


@rule
def _joins(c: CityState, tile: int, flags: int) -> tuple[int, int]:
    """A bit for each side that has any of the flags, and for each corner that has, with both its sides."""
    around = 0
    for direction in range(8):
        around |= int(c.land.terrain[tile + c.derived.step[direction]] & flags != 0) << direction
    around |= around << 8
    sides = corners = 0
    for side in range(4):
        sides |= (around >> 2 * side & 1) << side
        corners |= int(around >> 2 * side & 7 == 7) << side
    return sides, corners


@rule
def _soil(terrain: int) -> int:
    if terrain & Terrain.WATER:
        return Soil.WATER
    if terrain & (Terrain.ROCK | Terrain.SLOPE | Terrain.RUBBLE):
        return Soil.BARE
    return Soil.MEADOW if terrain & Terrain.MEADOW else Soil.GRASS


@rule
def _ground_key(c: CityState, x: int, y: int) -> int:
    """The piece between the middles of tiles (x, y) and (x + 1, y + 1)."""
    soils = deep = 0
    place = y % GROUND_PERIOD * GROUND_PERIOD + x % GROUND_PERIOD
    for corner in range(4):
        soils |= _soil(c.land.terrain[nearest_on_map(c, x + corner % 2, y + corner // 2)]) << 2 * corner
    if soils != 255:
        return key_of(Feature.GROUND, soils, soils >> 4, place)
    for corner in range(4):
        tile = nearest_on_map(c, x + corner % 2, y + corner // 2)
        deep |= int(_joins(c, tile, Terrain.WATER)[1] == 15) << corner
    return key_of(Feature.OPEN_WATER, deep, 0, place)


@unit
def _add_ground(c: CityState, scene: Scene, tint: int) -> None:
    width, height = c.land.width, c.land.height
    for y in range(-1, height):
        for x in range(-1, width):
            left, top = x * FINE + FINE // 2, y * FINE + FINE // 2
            for east in range(2):
                if x == width - 1 if east else y == height - 1:
                    wet = int(c.land.terrain[nearest_on_map(c, x, y)] & Terrain.WATER != 0)
                    put(scene, key_of(Feature.EDGE, east, wet, 0), left, top, 1, Layer.GROUND, tint)
            if put(scene, 0, left, top, 1, Layer.GROUND, tint):
                stamp = scene.stamps[scene.count - 1]
                stamp.key = _ground_key(c, x, y)
                if tint and c.land.terrain[nearest_on_map(c, x, y)] & Terrain.WATER:
                    stamp.tint = WET_BACKGROUND


@rule
def _floor_key(c: CityState, tile: int) -> int:
    terrain, marks = c.land.terrain[tile], c.land.marks[tile]
    if not terrain & Terrain.ROAD:
        return key_of(Feature.RAMP, 0, 0, 0) if terrain & Terrain.RAMP else 0
    sides, corners = _joins(c, tile, Terrain.ROAD | Terrain.RAMP)
    if terrain & Terrain.WATER:
        kind = BuildingType.SHIP_BRIDGE if marks & Mark.SHIP_BRIDGE else BuildingType.LOW_BRIDGE
        return key_of(kind, int(sides & 5 != 5), 0, 0)
    if marks & Mark.PLAZA:
        return key_of(BuildingType.PLAZA, 0, 0, 0)
    paved = terrain & Terrain.FOUNTAIN_RANGE != 0
    for direction in range(8):
        paved |= c.land.desirability[tile + c.derived.step[direction]] >= PAVED_FROM
    return key_of(BuildingType.ROAD, sides, corners, int(paved))


@rule
def _aqueduct_key(c: CityState, tile: int) -> int:
    sides = _joins(c, tile, Terrain.AQUEDUCT)[0]
    for side in range(4):
        step = c.derived.step[2 * side]
        b = c.buildings[c.land.building[tile + step]]
        if b.kind == BuildingType.RESERVOIR and tile + 2 * step == tile_at(c, b.x + 1, b.y + 1):
            sides |= 1 << side
    wet, crossed = c.land.marks[tile] & Mark.WET != 0, c.land.terrain[tile] & Terrain.ROAD != 0
    return key_of(BuildingType.AQUEDUCT, sides, int(wet), int(crossed))


@rule
def _upright_key(c: CityState, tile: int) -> int:
    terrain, style = c.land.terrain[tile], c.land.tile_byte[tile]
    if terrain & (Terrain.BUILDING | Terrain.WATER):
        return 0
    if terrain & Terrain.AQUEDUCT:
        return _aqueduct_key(c, tile)
    if terrain & Terrain.WALL:
        sides, corners = _joins(c, tile, Terrain.WALL | Terrain.GATE)
        return key_of(BuildingType.WALL, sides, corners, 0)
    if c.land.marks[tile] & Mark.FAULT:
        return key_of(Feature.FAULT, 0, 0, style & 3)
    if terrain & Terrain.ROCK:
        return key_of(Feature.ROCK, 0, 4 * int(_joins(c, tile, Terrain.ROCK)[0] == 15), style & 7)
    for flag, subject, styles in (
        (Terrain.TREE, Feature.TREE, 16),
        (Terrain.SHRUB, Feature.SHRUB, 8),
        (Terrain.GARDEN, BuildingType.GARDEN, 8),
        (Terrain.RUBBLE, Feature.RUBBLE, 4),
        (Terrain.SLOPE, Feature.CLIFF, 4),
    ):
        if terrain & flag and not terrain & Terrain.RAMP:
            return key_of(subject, 0, 0, style % styles)
    return 0


@unit
def _add_land(c: CityState, scene: Scene, tints: Table[I64]) -> None:
    for y in range(c.land.height):
        for x in range(c.land.width):
            tile = tile_at(c, x, y)
            floor, upright, tint = _floor_key(c, tile), _upright_key(c, tile), _tint(tints, tile)
            if floor:
                put(scene, floor, x * FINE, y * FINE, 1, Layer.FLOOR, tint)
            if tint and tints[tile]:
                patch = key_of(Feature.PATCH, 0, 0, 0)
                put(scene, patch, x * FINE, y * FINE, 1, Layer.TINT, PATCH_OPACITY | tints[tile])
            if upright:
                put(scene, upright, x * FINE, y * FINE, 1, Layer.UPRIGHT, tint)
            if tile == c.land.entry or tile == c.land.exit:
                sign = key_of(Feature.SIGNPOST, int(tile != c.land.entry), 0, 0)
                put(scene, sign, x * FINE, y * FINE, 1, Layer.UPRIGHT, 0)


@rule
def _bay_key(c: CityState, b: Building) -> int:
    main = c.buildings[b.main]
    x, y = b.x - main.x, b.y - main.y
    bay = clamp(3 * y + x - 1, 0, BAYS - 1)
    rim = int(y == 0) | int(x == 2) << 1 | int(y == 2) << 2 | int(x == 0) << 3
    return key_of(b.kind, main.bay_resource[bay], main.bay_loads[bay], rim)


@rule
def _larder(b: Building) -> tuple[int, int]:
    """The food that a building has most of, and the units of all its food."""
    most, units = FOODS[0], 0
    for index in range(len(FOODS)):
        units += b.stock[FOODS[index]]
        most = FOODS[index] if b.stock[FOODS[index]] > b.stock[most] else most
    return most, units


@rule
def _legion_style(unit: int) -> int:
    return clamp(unit - WalkerType.JAVELINEER, 0, 2)


@rule
def _building_key(c: CityState, b: Building) -> int:
    kind, role, style = b.kind, BUILDINGS[b.kind].role, c.land.tile_byte[b.tile] >> 3 & 3
    shape = stage = 0
    if role == Role.HOUSE:
        vacant = kind == BuildingType.SMALL_TENT and not b.residents and b.side == 1
        return key_of(Feature.VACANT_LOT, 0, 0, 0) if vacant else key_of(kind, b.side, 0, style)
    if kind == BuildingType.WAREHOUSE_SPACE:
        return _bay_key(c, b)
    if role == Role.RUIN:
        return key_of(kind, int(b.plague), (c.clock.now // 7 + b.id) % FLICKERS, 0)
    if role == Role.FORT:
        return key_of(kind, 0, 0, _legion_style(c.war.formations[b.formation].unit))
    if role == Role.FARM:
        stage = clamp(b.progress * RIPENESS // RAW_TARGET, 0, RIPENESS - 1)
    elif role == Role.GRANARY:
        shape, units = _larder(b)
        stage = clamp(-(-units * (RIPENESS - 1) // GRANARY_UNITS), 0, RIPENESS - 1)
    elif role == Role.MARKET:
        stage = int(_larder(b)[1] > 0)
    elif role == Role.WORKSHOP:
        stage = int(is_working(b))
    elif role == Role.VENUE:
        main = c.buildings[b.main]
        shape, stage = clamp((b.x - main.x) // 5, 0, 2), int(main.shows[0] + main.shows[1] > 0)
    elif role == Role.RESERVOIR or role == Role.FOUNTAIN or kind == BuildingType.BATHHOUSE:
        stage = int(b.has_water)
    elif BUILDINGS[kind].site == Site.SHORE or BUILDINGS[kind].site == Site.PASSAGE:
        shape = b.facing
    return key_of(kind, shape, stage, 0)


@unit
def _add_buildings(c: CityState, scene: Scene, tints: Table[I64]) -> None:
    for number in range(1, c.buildings_used):
        b = c.buildings[number]
        if b.status == Status.NEW or b.status == Status.ACTIVE:
            layer = Layer.FLOOR if b.kind == BuildingType.FORT_GROUND else Layer.UPRIGHT
            put(scene, _building_key(c, b), b.x * FINE, b.y * FINE, b.side, layer, _tint(tints, b.tile))


@rule
def _ticks_behind(c: CityState, w: Walker) -> int:
    """A walker counts as on its next tile at once. This is how much of the step is still to be walked."""
    roams = Activity.FIRST_LEG <= w.activity <= Activity.RETRACING
    if w.fighter.busy or not (roams or (w.routed and w.path_step > 0)):
        return 0
    behind = (w.wake - c.clock.now) * WALKERS[w.kind].speed
    return behind if 0 < behind <= STEP_TICKS + 2 else 0


@unit
def _add_walkers(c: CityState, scene: Scene) -> None:
    for number in range(1, c.walkers_used):
        w = c.walkers[number]
        if not w.kind or not w.tile or w.fighter.duty == Duty.OFF_MAP:
            continue
        behind, direction = _ticks_behind(c, w), w.fighter.facing if w.fighter.busy else w.direction
        # Each keeps to its own line, so that those on one tile do not hide each other.
        x = x_of(c, w.tile) * FINE - DX[direction] * behind * FINE // STEP_TICKS + number * 5 % 11 - 5
        y = y_of(c, w.tile) * FINE - DY[direction] * behind * FINE // STEP_TICKS + number * 3 % 11 - 5
        strides = scene.tile >= STRIDES_FROM and (behind > 0 or w.fighter.busy)
        stride = 2 * ((c.clock.now // 4 + number) % 2) if strides else 0
        key = key_of(FIGURES + w.kind, direction, w.cargo if w.units >= LOAD else 0, stride)
        if w.fighter.dead:
            key = key_of(Feature.CORPSE, 0, 0, 0)
        if not put(scene, key, x, y, 1, Layer.UPRIGHT, 0):
            continue
        terrain, stamp = c.land.terrain[w.tile], scene.stamps[scene.count - 1]
        if w.kind == WalkerType.BALLISTA or (w.travel == Travel.WALLS and terrain & Terrain.WALL):
            stamp.y -= scene.tile * (2 if terrain & Terrain.GATE else 1) // 3
            stamp.turn += 2 * FINE


@unit
def compose(c: CityState, scene: Scene, tints: Table[I64]) -> None:
    scene.count = 0
    _add_ground(c, scene, BACKGROUND if len(tints) else 0)
    _add_land(c, scene, tints)
    _add_buildings(c, scene, tints)
    _add_walkers(c, scene)
    for number in range(1, c.war.formations_used):
        legion = c.war.formations[number]
        if legion.company == Company.LEGION and not legion.at_fort and not legion.away:
            x, y = x_of(c, legion.standard) * FINE, y_of(c, legion.standard) * FINE
            put(scene, key_of(Feature.STANDARD, 0, 0, _legion_style(legion.unit)), x, y, 1, Layer.UPRIGHT, 0)
