"""What the search for a need-scored route learns of the tiles and buildings that it meets."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.records import constant
from c3gym.data.resources import FOODS, GOODS
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.markets import food_order, good_ceiling
from c3gym.sim.buildings.records import each, parts
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.neighbours import neighbours
from c3gym.sim.land.routes import path_direction
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import ROAD_BOUND
from c3gym.sim.state.limits import MAX_TILES
from c3gym.sim.state.patrol import MARKET_ITEMS, SIGHTS, Patrol, Place
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import walkers
from c3gym.sim.walkers.serving import SERVICE_DAYS, TAX_DAYS, hears_missionary

NOWHERE = 0  # the place beyond every dead end, which all trails count as passed
UNSURVEYED = -1
ITEMS = constant([*FOODS, *GOODS])


@rule
def words_used(p: Patrol) -> int:
    return (p.places_used + 63) >> 6


@rule
def _place(p: Patrol, key: int) -> int:
    """The number of a tile or building, which gets the next one when first met."""
    number = p.place_of[key]
    if number < p.places_used and p.places[number].key == key:
        return number
    number = p.place_of[key] = p.places_used
    p.places_used += 1
    p.places[number].key, p.places[number].first_sight, p.places[number].need = key, UNSURVEYED, 0
    if number & 63 == 0:
        for trail in range(p.trails_used):
            p.trails[trail].passed[number >> 6] = 0
    return number


@rule
def _serving(c: CityState, market: Building, house: Building, place: Place) -> int:
    """Note what one serving would hand over, and give the total."""
    food, units = food_order(c, market, house)
    total = 0
    for item in range(MARKET_ITEMS):
        resource = ITEMS[item]
        wanted = units * int(resource == food)
        if item >= len(FOODS):
            wanted = min(
                max(good_ceiling(c, house, resource) - house.stock[resource], 0), market.stock[resource]
            )
        place.wants[item] = wanted
        total += wanted
    return total


@rule
def _need_a_tile(c: CityState, w: Walker, b: Building) -> int:
    if w.kind == WalkerType.PREFECT:
        return b.fire_risk
    if w.kind == WalkerType.ENGINEER:
        return b.damage_risk
    if w.kind == WalkerType.MISSIONARY:
        return b.anger
    if b.residents == 0:
        return 0
    if w.kind == WalkerType.LABOUR_SEEKER:
        return 1
    if w.kind == WalkerType.TAX_COLLECTOR:
        return TAX_DAYS - b.tax_days
    return SERVICE_DAYS - b.services[BUILDINGS[c.buildings[w.home].kind].service]


@rule
def _need(c: CityState, w: Walker, b: Building, place: Place) -> int:
    if w.kind == WalkerType.MARKET_TRADER:
        return _serving(c, c.buildings[w.home], b, place) if b.residents else 0
    tiles = b.side * b.side
    if b.kind == BuildingType.HIPPODROME:
        tiles = 0
        for part in parts(c, b):
            tiles += part.side * part.side
    return tiles * _need_a_tile(c, w, b)


@rule
def _sight(c: CityState, w: Walker, spot: Place, building: int) -> None:
    """Add a building to those served from a tile, if it has any need."""
    p = c.scratch.patrol
    known = p.places_used
    number = _place(p, MAX_TILES + building)
    if number == known:
        p.places[number].need = _need(c, w, c.buildings[building], p.places[number])
    if p.places[number].need <= 0:
        return
    index = spot.first_sight
    while index < p.sights_used and p.sights[index].word != number >> 6:
        index += 1
    if index < p.sights_used:
        p.sights[index].bits |= 1 << (number & 63)
    elif index < SIGHTS:
        p.sights[index].word, p.sights[index].bits = number >> 6, 1 << (number & 63)
        p.sights_used += 1


@unit
def survey(c: CityState, w: Walker, spot: Place, heading: int) -> None:
    """Find the ways on from a tile, and the needy buildings that are served from it."""
    p, tile = c.scratch.patrol, spot.key
    for turn in range(4):
        beside = tile + c.derived.step[heading + 2 * turn & 7]
        spot.beside[turn] = _place(p, beside) if c.derived.ground[beside] & ROAD_BOUND else NOWHERE
    spot.first_sight = p.sights_used
    if w.kind == WalkerType.MISSIONARY:
        for hut in each(c, Role.NATIVE):
            if hears_missionary(c, hut, tile):
                _sight(c, w, spot, hut.id)
    else:
        for near in neighbours(c, tile):
            _sight(c, w, spot, near.building)
    spot.last_sight = p.sights_used


@rule
def _discount_route(c: CityState, classmate: Walker) -> None:
    """Meet the buildings along another child's route now, so that their need stays 0."""
    tile = classmate.tile
    for step in range(classmate.path_length + 1):
        for near in neighbours(c, tile):
            _place(c.scratch.patrol, MAX_TILES + near.building)
        if step < classmate.path_length:
            tile += c.derived.step[path_direction(classmate, step)]


@unit
def begin_survey(c: CityState, w: Walker) -> int:
    """Forget the last search, and give the place on which the walker stands."""
    p = c.scratch.patrol
    p.places_used, p.sights_used, p.places[NOWHERE].key = 1, 0, 0
    for item in range(MARKET_ITEMS):
        p.market_stock[item] = c.buildings[w.home].stock[ITEMS[item]]
    if w.kind == WalkerType.SCHOOL_CHILD:
        for other in walkers(c):
            same_class = other.home == w.home and other.kind == w.kind and other.roam_start == c.clock.now
            if same_class and other.activity == Activity.PATROLLING:
                _discount_route(c, other)
    return _place(p, w.tile)
