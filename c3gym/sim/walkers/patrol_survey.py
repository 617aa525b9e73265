"""What the search for a need-scored route learns of the tiles and buildings that it meets."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.resources import FOODS
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.markets import food_order, good_ceiling
from c3gym.sim.buildings.records import each, parts
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.neighbours import neighbours
from c3gym.sim.land.routes import path_direction
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import ROAD_BOUND
from c3gym.sim.state.patrol import MARKET_ITEMS, SPOTS, TRAILS, ByTrail, Patrol, Prospect
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.buyers import ITEMS
from c3gym.sim.walkers.crowd import walkers
from c3gym.sim.walkers.serving import SERVICE_DAYS, TAX_DAYS, hears_missionary

NOWHERE = 0  # the spot beyond every dead end, which all trails count as trodden
NOBODY = 0  # the prospect that stands for every building that needs nothing


@rule
def words(members: int) -> int:
    """The length of a set."""
    return (members + 63) >> 6


@rule
def _clear_word(even: ByTrail, odd: ByTrail) -> None:
    for trail in range(TRAILS):
        even.of[trail] = odd.of[trail] = 0


@rule
def _spot(p: Patrol, tile: int) -> int:
    number = p.spot_of[tile]
    if number < p.spots_used and p.spots[number].tile == tile:
        return number
    if p.spots_used == SPOTS:
        return NOWHERE
    number = p.spot_of[tile] = p.spots_used
    p.spots_used += 1
    p.spots[number].tile, p.spots[number].surveyed = tile, False
    if number & 63 == 0:
        _clear_word(p.trails[0].trodden[number >> 6], p.trails[1].trodden[number >> 6])
    return number


@rule
def _is_sighted(p: Patrol, building: int) -> bool:
    number = p.sighting_of[building]
    return number < p.sightings_used and p.sightings[number].building == building


@rule
def _add_sighting(p: Patrol, building: int, need: int) -> None:
    prospect = p.prospects_used if need > 0 else NOBODY
    if need > 0:
        p.need[prospect] = need
        p.prospects_used += 1
        if prospect & 63 == 0:
            _clear_word(p.trails[0].served[prospect >> 6], p.trails[1].served[prospect >> 6])
            for spot in range(p.spots_used):
                p.in_reach[prospect >> 6].of[spot] = 0
    p.sighting_of[building] = p.sightings_used
    p.sightings[p.sightings_used].building, p.sightings[p.sightings_used].prospect = building, prospect
    p.sightings_used += 1


@rule
def _serving(c: CityState, market: Building, house: Building, prospect: Prospect) -> int:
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
        prospect.wants[item] = wanted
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
def _need(c: CityState, w: Walker, b: Building, prospect: Prospect) -> int:
    if w.kind == WalkerType.MARKET_TRADER:
        return _serving(c, c.buildings[w.home], b, prospect) if b.residents else 0
    tiles = b.side * b.side
    if b.kind == BuildingType.HIPPODROME:
        tiles = 0
        for part in parts(c, b):
            tiles += part.side * part.side
    return tiles * _need_a_tile(c, w, b)


@rule
def _reach(c: CityState, w: Walker, spot: int, building: int) -> None:
    """Add a building to those served from a spot."""
    p = c.scratch.patrol
    if not _is_sighted(p, building):
        _add_sighting(p, building, _need(c, w, c.buildings[building], p.prospects[p.prospects_used]))
    prospect = p.sightings[p.sighting_of[building]].prospect
    p.in_reach[prospect >> 6].of[spot] |= int(prospect != NOBODY) << (prospect & 63)


@unit
def survey(c: CityState, w: Walker, number: int, heading: int) -> None:
    """Find the ways on from a spot, and the needy buildings that are served from it."""
    p = c.scratch.patrol
    spot = p.spots[number]
    spot.surveyed = True
    for turn in range(4):
        beside = spot.tile + c.derived.step[heading + 2 * turn & 7]
        spot.beside[turn] = _spot(p, beside) if c.derived.ground[beside] & ROAD_BOUND else NOWHERE
    for word in range(words(p.prospects_used)):
        p.in_reach[word].of[number] = 0
    if w.kind == WalkerType.MISSIONARY:
        for hut in each(c, Role.NATIVE):
            if hears_missionary(c, hut, spot.tile):
                _reach(c, w, number, hut.id)
    else:
        for near in neighbours(c, spot.tile):
            _reach(c, w, number, near.building)


@rule
def _discount_route(c: CityState, classmate: Walker) -> None:
    """Meet the buildings along another child's route now, so that their need stays 0."""
    tile = classmate.tile
    for step in range(classmate.path_length + 1):
        for near in neighbours(c, tile):
            if not _is_sighted(c.scratch.patrol, near.building):
                _add_sighting(c.scratch.patrol, near.building, 0)
        if step < classmate.path_length:
            tile += c.derived.step[path_direction(classmate, step)]


@unit
def begin_survey(c: CityState, w: Walker) -> int:
    """Forget the last search, and give the spot on which the walker stands."""
    p = c.scratch.patrol
    p.spots_used, p.prospects_used, p.sightings_used, p.spots[NOWHERE].tile = 1, 1, 0, 0
    for item in range(MARKET_ITEMS):
        p.market_stock[item] = c.buildings[w.home].stock[ITEMS[item]]
    if w.kind == WalkerType.SCHOOL_CHILD:
        for other in walkers(c):
            same_class = other.home == w.home and other.kind == w.kind and other.roam_start == c.clock.now
            if same_class and other.activity == Activity.PATROLLING:
                _discount_route(c, other)
    return _spot(p, w.tile)
