"""Build orders: whether they are possible, what they cost, and carrying them out."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Site
from c3gym.data.resources import Resource
from c3gym.sim.buildings.records import create_building, free_records
from c3gym.sim.buildings.storage import use_from_warehouses
from c3gym.sim.city.treasury import pay_construction
from c3gym.sim.commands.bridges import build_bridge, span
from c3gym.sim.commands.codes import Refusal
from c3gym.sim.commands.lines import RESERVOIR_SIDE, find_line, find_link, lay_line, new_tiles
from c3gym.sim.commands.permits import order_refusal
from c3gym.sim.commands.rectangles import rectangle
from c3gym.sim.commands.sites import site_refusal, takes_area
from c3gym.sim.commands.structures import erect
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance, x_of, y_of
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.state.building import Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.war.herds import scare_herds
from c3gym.sim.war.orders import invader_near


@rule
def area_refusal(c: CityState, kind: int, tiles: int) -> int:
    """Why an area order that would change so many tiles is refused, or 0."""
    if kind == BuildingType.SMALL_TENT and tiles > free_records(c):
        return Refusal.TOO_MANY_BUILDINGS
    return Refusal.NONE if tiles else Refusal.NOTHING_TO_BUILD


@rule
def _area_size(c: CityState, kind: int, start: int, end: int) -> int:
    count = 0
    for tile in rectangle(c, start, end):
        count += takes_area(c, kind, tile)
    return count


@rule
def _fill_area(c: CityState, kind: int, start: int, end: int) -> None:
    for tile in rectangle(c, start, end):
        if not takes_area(c, kind, tile):
            continue
        if kind == BuildingType.SMALL_TENT:
            create_building(c, kind, x_of(c, tile), y_of(c, tile))
        elif kind == BuildingType.GARDEN:
            set_terrain(c, tile, c.land.terrain[tile] | Terrain.GARDEN)
        else:
            c.land.marks[tile] |= Mark.PLAZA
            set_terrain(c, tile, c.land.terrain[tile])


@unit
def build_refusal(c: CityState, kind: int, start: int, end: int) -> int:
    """Why an order for any `kind` between two tiles of the map is refused, or 0."""
    refusal = order_refusal(c, kind)
    if refusal:
        return refusal
    site = BUILDINGS[kind].site
    if site == Site.LINE:
        if not find_line(c, kind, start, end):
            return Refusal.NO_LINE
    elif site == Site.AREA:
        refusal = area_refusal(c, kind, _area_size(c, kind, start, end))
        if refusal:
            return refusal
    else:
        return site_refusal(c, kind, x_of(c, start), y_of(c, start))
    return Refusal.ENEMY_NEAR if invader_near(c, start) or invader_near(c, end) else Refusal.NONE


@unit
def order_price(c: CityState, kind: int, start: int, end: int) -> int:
    """The price of an order that is not refused."""
    site, pieces = BUILDINGS[kind].site, 1
    if site == Site.LINE:
        pieces = new_tiles(c, kind, find_line(c, kind, start, end))
    elif site == Site.AREA:
        pieces = _area_size(c, kind, start, end)
    elif site == Site.BRIDGE:
        pieces = span(c, kind, start)
    return pieces * c.model.buildings[kind].cost


@unit
def build(c: CityState, kind: int, passage: int, start: int, end: int) -> None:
    """Carry out an order that is not refused."""
    facts = BUILDINGS[kind]
    pay_construction(c, order_price(c, kind, start, end))
    if facts.marble:
        use_from_warehouses(c, Resource.MARBLE, facts.marble)
    if facts.site == Site.LINE:
        lay_line(c, kind, find_line(c, kind, start, end))
    elif facts.site == Site.AREA:
        _fill_area(c, kind, start, end)
    elif facts.site == Site.BRIDGE:
        build_bridge(c, kind, start)
    else:
        erect(c, kind, start, passage)
    scare_herds(c, end if facts.site == Site.LINE or facts.site == Site.AREA else start)


@rule
def _lacks_reservoir(c: CityState, anchor: int) -> bool:
    b = c.buildings[c.land.building[anchor]]
    return b.kind != BuildingType.RESERVOIR or b.tile != anchor or b.status == Status.REMOVED


@unit
def pair_refusal(c: CityState, first: int, second: int) -> int:
    """`reservoirs_refusal`, but for the way between the two."""
    refusal = order_refusal(c, BuildingType.AQUEDUCT)
    for anchor in (first, second):
        if not refusal and _lacks_reservoir(c, anchor):
            refusal = build_refusal(c, BuildingType.RESERVOIR, anchor, anchor)
        if not refusal and invader_near(c, anchor):
            refusal = Refusal.ENEMY_NEAR
    if refusal:
        return refusal
    if distance(c, first, second) < RESERVOIR_SIDE:
        return Refusal.NOT_CLEAR
    if free_records(c) < _lacks_reservoir(c, first) + _lacks_reservoir(c, second):
        return Refusal.TOO_MANY_BUILDINGS
    return Refusal.NONE


@rule
def reservoirs_refusal(c: CityState, first: int, second: int) -> int:
    """Why two reservoirs and an aqueduct between them cannot be ordered together, or 0."""
    refusal = pair_refusal(c, first, second)
    if refusal:
        return refusal
    return Refusal.NONE if find_link(c, first, second) else Refusal.NO_LINE


@unit
def build_reservoirs(c: CityState, first: int, second: int) -> None:
    for anchor in (first, second):
        if _lacks_reservoir(c, anchor):
            build(c, BuildingType.RESERVOIR, 0, anchor, anchor)
    length = find_link(c, first, second)
    pay_construction(c, length * c.model.buildings[BuildingType.AQUEDUCT].cost)
    lay_line(c, BuildingType.AQUEDUCT, length)
