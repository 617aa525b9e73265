"""Clearing land."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import IS_NATIVE
from c3gym.sim.buildings.records import remove_building
from c3gym.sim.city.migration import evict
from c3gym.sim.city.treasury import can_spend, pay_construction
from c3gym.sim.commands.bridges import is_bridge, is_deserted, remove_bridge
from c3gym.sim.commands.codes import Refusal
from c3gym.sim.commands.rectangles import rectangle
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.state.building import Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.war.battering import wall_fell

CLEARABLE = (
    Terrain.TREE
    | Terrain.SHRUB
    | Terrain.GARDEN
    | Terrain.ROAD
    | Terrain.WALL
    | Terrain.AQUEDUCT
    | Terrain.RUBBLE
)
PERMANENT = Terrain.ROCK | Terrain.WATER | Terrain.SLOPE | Terrain.BUILDING


@rule
def _building_to_clear(c: CityState, tile: int) -> int:
    """The first record of the building on a tile, if it can be cleared. Otherwise 0."""
    b = c.buildings[c.land.building[tile]]
    if IS_NATIVE[b.kind] or b.kind == BuildingType.BURNING_RUIN:
        return 0
    return (b.main or b.id) if b.status == Status.NEW or b.status == Status.ACTIVE else 0


@rule
def _is_charged(c: CityState, tile: int) -> bool:
    """Whether a tile with no building is an item to clear. Ramps are charged for, yet stay."""
    terrain = c.land.terrain[tile]
    return not terrain & PERMANENT and terrain & (CLEARABLE | Terrain.RAMP) != 0


@rule
def can_clear(c: CityState, tile: int) -> bool:
    """Whether clearing a tile of the map would remove or cost anything."""
    if is_bridge(c, tile):
        return is_deserted(c, tile)
    return _is_charged(c, tile) or _building_to_clear(c, tile) != 0


@unit
def clearing_refusal(c: CityState, start: int, end: int) -> int:
    if not can_spend(c):
        return Refusal.IN_DEBT
    for tile in rectangle(c, start, end):
        if can_clear(c, tile):
            return Refusal.NONE
    return Refusal.NOTHING_TO_CLEAR


@unit
def clearing_price(c: CityState, start: int, end: int) -> int:
    """A building is one item, however many of its tiles are touched. Bridges go free."""
    counted, items = c.scratch.queue, 0
    for i in range(c.buildings_used):
        counted[i] = i == 0
    for tile in rectangle(c, start, end):
        main = _building_to_clear(c, tile)
        items += _is_charged(c, tile) or not counted[main]
        counted[main] = True
    return items * c.model.buildings[BuildingType.CLEAR_LAND].cost


@unit
def clear_land(c: CityState, start: int, end: int) -> None:
    pay_construction(c, clearing_price(c, start, end))
    for tile in rectangle(c, start, end):
        main = _building_to_clear(c, tile)
        if main:
            b = c.buildings[main]
            if b.residents:
                evict(c, b, b.residents)
            remove_building(c, b)
        elif _is_charged(c, tile):
            terrain = c.land.terrain[tile]
            c.land.marks[tile] &= ~Mark.WET
            set_terrain(c, tile, terrain & ~CLEARABLE)
            if terrain & Terrain.WALL:
                wall_fell(c, tile)
        elif is_bridge(c, tile) and is_deserted(c, tile):
            remove_bridge(c, tile)
