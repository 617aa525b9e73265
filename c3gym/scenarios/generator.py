"""Makes a new map from a seed."""

from c3gym.data.building_types import BuildingType
from c3gym.data.records import I16, Table
from c3gym.scenarios.landscape import VILLAGE_REACH, Part, draw_landscape
from c3gym.scenarios.noise import branch, roll
from c3gym.scenarios.plan import MapPlan
from c3gym.sim.arithmetic import mix
from c3gym.sim.buildings.records import create_building
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import any_within, tile_at, tiles_within, x_of, y_of
from c3gym.sim.land.search import borrow_labels
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain

MIRROR_X, MIRROR_Y, TRANSPOSE = 1, 2, 4
HUTS, FIELDS = 6, 10


@rule
def _turned(c: CityState, tile: int, turn: int) -> int:
    """Where a tile lies under one of the square's eight symmetries."""
    if not tile:
        return 0
    x, y, last = x_of(c, tile), y_of(c, tile), c.land.width - 1
    if turn & MIRROR_X:
        x = last - x
    if turn & MIRROR_Y:
        y = last - y
    return tile_at(c, y, x) if turn & TRANSPOSE else tile_at(c, x, y)


@rule
def _turn_points(c: CityState, points: Table[I16], turn: int) -> None:
    for index in range(len(points)):
        points[index] = _turned(c, points[index], turn)


@rule
def _turn_map(c: CityState, turn: int) -> None:
    land, drawn = c.land, borrow_labels(c)
    for tile in range(land.tiles):
        drawn[tile] = land.terrain[tile]
    for tile in tiles_within(c, 0, 0, land.width, 0):
        land.terrain[_turned(c, tile, turn)] = drawn[tile]
    land.entry, land.exit = _turned(c, land.entry, turn), _turned(c, land.exit, turn)
    land.river_entry, land.river_exit = _turned(c, land.river_entry, turn), _turned(c, land.river_exit, turn)
    _turn_points(c, c.scenario.herd_points, turn)
    _turn_points(c, c.scenario.invasion_points, turn)
    _turn_points(c, c.scenario.fishing_points, turn)
    _turn_points(c, c.scenario.earthquake.tips, turn)


@rule
def _build_village(c: CityState, seed: int, middle: int) -> None:
    """Huts and fields stand apart round the meeting hut, so that none shuts another in."""
    x, y = x_of(c, middle), y_of(c, middle)
    create_building(c, BuildingType.NATIVE_MEETING, x, y)
    built = 0
    for attempt in range(10 * (HUTS + FIELDS)):
        dx = roll(seed, 2 * attempt, -VILLAGE_REACH, VILLAGE_REACH)
        dy = roll(seed, 2 * attempt + 1, -VILLAGE_REACH, VILLAGE_REACH)
        if built < HUTS + FIELDS and not any_within(
            c, x + dx, y + dy, 1, 1, Terrain.BUILDING | Terrain.WATER
        ):
            kind = BuildingType.NATIVE_HUT if built < HUTS else BuildingType.NATIVE_CROPS
            create_building(c, kind, x + dx, y + dy)
            built += 1


@unit
def generate_map(c: CityState, plan: MapPlan, seed: int) -> None:
    """Fill the land of a bare city, which then needs a `rebuild`."""
    village = draw_landscape(c, plan, seed)
    turn = roll(seed, Part.TURN, 0, MIRROR_X | MIRROR_Y | TRANSPOSE)
    _turn_map(c, turn)
    bytes_seed = branch(seed, Part.TILE_BYTES)
    for tile in tiles_within(c, 0, 0, c.land.width, 0):
        c.land.tile_byte[tile] = mix(bytes_seed + tile) & 255
    if village:
        _build_village(c, branch(seed, Part.VILLAGE), _turned(c, village, turn))
