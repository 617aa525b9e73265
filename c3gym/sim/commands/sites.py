"""Whether a building fits on a site."""

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.buildings import BUILDINGS, WAREHOUSE_SIDE, Site
from c3gym.data.records import I64, Record, Table, constant
from c3gym.sim.commands.bridges import span
from c3gym.sim.commands.codes import Refusal
from c3gym.sim.commands.lines import may_start_line
from c3gym.sim.commands.permits import HIPPODROME_PARTS
from c3gym.sim.commands.shores import NO_SHORE, shore_facing
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import any_within, is_clear, on_map, tile_at
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OBSTACLES, Mark, Terrain
from c3gym.sim.trade.docks import chart_river, on_charted_river
from c3gym.sim.war.legions import GROUND_X, GROUND_Y
from c3gym.sim.war.orders import invader_near

GROUND_SIDE = int(BUILDINGS[BuildingType.FORT_GROUND].side)


class Surroundings(Record):
    """Terrain that must lie within some tiles of a site."""

    terrain: I64
    reach: I64
    refusal: I64


_SURROUNDINGS = {
    Site.MEADOW: (Terrain.MEADOW, 1, Refusal.NEEDS_MEADOW),
    Site.ROCK: (Terrain.ROCK, 1, Refusal.NEEDS_ROCK),
    Site.TREES: (Terrain.TREE | Terrain.SHRUB, 1, Refusal.NEEDS_TREES),
    Site.WATER: (Terrain.WATER, 3, Refusal.NEEDS_WATER),
}
SURROUNDINGS: Table[Surroundings] = constant((_SURROUNDINGS.get(s, (0, 0, 0)) for s in Site), Surroundings)


@rule
def site_size(kind: int) -> tuple[int, int]:
    """The width and height that an order takes up, not counting a fort's ground."""
    side = WAREHOUSE_SIDE if kind == BuildingType.WAREHOUSE else BUILDINGS[kind].side
    return (HIPPODROME_PARTS * side if kind == BuildingType.HIPPODROME else side), side


@rule
def takes_area(c: CityState, kind: int, tile: int) -> bool:
    """Whether an order for vacant lots, gardens or plazas would change a tile."""
    if kind == BuildingType.PLAZA:
        return c.land.terrain[tile] & OBSTACLES == Terrain.ROAD and not c.land.marks[tile] & Mark.PLAZA
    return is_clear(c, tile)


@rule
def obstructs(site: int, terrain: int) -> bool:
    """Whether a building cannot stand on a terrain. Towers need wall, and passages may stand on road."""
    overlooked = Terrain.ROAD if site == Site.PASSAGE else 0
    return terrain & OBSTACLES & ~overlooked != (Terrain.WALL if site == Site.WALL else 0)


@rule
def _ground_refusal(c: CityState, site: int, x: int, y: int, width: int, height: int) -> int:
    if not on_map(c, x, y) or not on_map(c, x + width - 1, y + height - 1):
        return Refusal.OFF_MAP
    walkers = 0
    for row in range(y, y + height):
        for tile in range(tile_at(c, x, row), tile_at(c, x + width, row)):
            if obstructs(site, c.land.terrain[tile]):
                return Refusal.NEEDS_WALL if site == Site.WALL else Refusal.NOT_CLEAR
            walkers |= c.derived.crowd[tile]
    return Refusal.WALKER_IN_THE_WAY if walkers else Refusal.NONE


@rule
def _shore_refusal(c: CityState, kind: int, x: int, y: int) -> int:
    side = BUILDINGS[kind].side
    if not on_map(c, x + side - 1, y + side - 1):
        return Refusal.OFF_MAP
    return Refusal.NEEDS_SHORE if shore_facing(c, kind, tile_at(c, x, y)) == NO_SHORE else Refusal.NONE


@rule
def terrain_refusal(c: CityState, kind: int, x: int, y: int) -> int:
    """`site_refusal` for a valid kind and a tile of the map, but for what `reach_refusal` tests."""
    site, tile = BUILDINGS[kind].site, tile_at(c, x, y)
    if site == Site.AREA:
        return Refusal.NONE if takes_area(c, kind, tile) else Refusal.NOTHING_TO_BUILD
    if site == Site.LINE:
        return Refusal.NONE if may_start_line(c, kind, tile) else Refusal.NO_LINE
    if site == Site.BRIDGE:
        return Refusal.NONE if span(c, kind, tile) else Refusal.NO_SPAN
    if site == Site.SHORE:
        return _shore_refusal(c, kind, x, y)
    width, height = site_size(kind)
    refusal = _ground_refusal(c, site, x, y, width, height)
    if refusal:
        return refusal
    if site == Site.FORT:
        return _ground_refusal(c, site, x + GROUND_X, y + GROUND_Y, GROUND_SIDE, GROUND_SIDE)
    needs = SURROUNDINGS[site]
    if needs.terrain and not any_within(c, x, y, width, needs.reach, needs.terrain):
        return needs.refusal
    return Refusal.NONE


@rule
def reach_refusal(c: CityState, kind: int, x: int, y: int) -> int:
    """Whether enemies can reach a site, or ships cannot reach a dock's. That needs `chart_river` first."""
    if kind == BuildingType.DOCK and not on_charted_river(c, x, y, BUILDINGS[kind].side):
        return Refusal.NEEDS_OPEN_WATER
    return Refusal.ENEMY_NEAR if invader_near(c, tile_at(c, x, y)) else Refusal.NONE


@unit
def site_refusal(c: CityState, kind: int, x: int, y: int) -> int:
    """Why a `kind` cannot go at (x, y), or 0. A line or area counts as that one tile.

    Safe for any integers. `order_refusal` has the conditions that do not depend on the site.
    """
    if not 0 <= kind < BUILDING_TYPES or BUILDINGS[kind].site == Site.NONE:
        return Refusal.NOT_BUILDABLE
    if not on_map(c, x, y):
        return Refusal.OFF_MAP
    refusal = terrain_refusal(c, kind, x, y)
    if refusal:
        return refusal
    if kind == BuildingType.DOCK:
        chart_river(c)
    return reach_refusal(c, kind, x, y)
