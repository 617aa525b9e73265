"""What the search for a need-scored route learns of the tiles and buildings that it meets."""

from c3gym.data.buildings import Role
from c3gym.data.resources import MARKET_WARES
from c3gym.data.walkers import WalkerType
from c3gym.sim.arithmetic import mix
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.neighbours import houses_near, neighbours
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import ROAD_BOUND
from c3gym.sim.state.patrol import BEAM, SPOTS, Patrol, Spot, Trail
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.patrol_needs import join_class, need_of
from c3gym.sim.walkers.serving import hears_missionary

NOWHERE = 0  # the spot beyond every dead end, which all trails count as trodden
NOBODY = 1  # the prospect that stands for all that need nothing, which all trails count as served; 0 is none


@rule
def words(members: int) -> int:
    """The length of a set."""
    return (members + 63) >> 6


@unit
def _widen_spot_sets(p: Patrol, word: int) -> None:
    for trail in range(BEAM):
        p.beams[0].trails[trail].trodden[word] = p.beams[1].trails[trail].trodden[word] = 0


@unit
def _widen_prospect_sets(p: Patrol, word: int) -> None:
    for trail in range(BEAM):
        p.beams[0].trails[trail].served[word] = p.beams[1].trails[trail].served[word] = 0
    for spot in range(SPOTS):
        p.in_reach[word].of[spot] = 0


@rule
def add_spot(p: Patrol, tile: int) -> int:
    number = p.spots_used
    if number == SPOTS:
        return NOWHERE
    p.spots_used, p.spot_of[tile] = number + 1, number
    p.spots[number].tile, p.spots[number].surveyed, p.spots[number].opened = tile, False, False
    if number & 63 == 0:
        _widen_spot_sets(p, number >> 6)
    return number


@unit
def meet(c: CityState, w: Walker, building: int) -> None:
    """Find out what a building needs."""
    p = c.scratch.patrol
    prospect = p.prospects_used
    need = need_of(c, w, c.buildings[building], p.wants[prospect])
    p.met[p.buildings_met], p.prospect_of[building] = building, prospect if need > 0 else NOBODY
    p.buildings_met += 1
    if need > 0:
        p.need[prospect], p.prospects_used = need, prospect + 1
        p.needs_hash ^= mix(building << 32 | need)
        if prospect & 63 == 0:
            _widen_prospect_sets(p, prospect >> 6)


@rule
def _serve_from(c: CityState, w: Walker, spot: int, building: int) -> int:
    """Put a building in a spot's set. Its first word is left to the caller, who gets the bit."""
    p = c.scratch.patrol
    if not p.prospect_of[building]:
        meet(c, w, building)
    prospect = p.prospect_of[building]
    if prospect < 64:
        return 1 << prospect
    p.in_reach[prospect >> 6].of[spot] |= 1 << (prospect & 63)
    return 0


@rule
def _find_ways(c: CityState, spot: Spot, heading: int) -> None:
    p, here = c.scratch.patrol, spot.tile
    for turn in range(4):
        tile = here + c.derived.step[heading + 2 * turn & 7]
        beside = p.spot_of[tile]
        if (c.derived.ground[tile] & ROAD_BOUND != 0) & (beside == NOWHERE):
            beside = add_spot(p, tile)
        spot.beside[turn], spot.words[turn] = beside, beside >> 6


@rule
def _survey(c: CityState, w: Walker, spot: int, heading: int) -> None:
    """Find the needy buildings that are served from a spot, and the ways on."""
    p = c.scratch.patrol
    tile, first_word = p.spots[spot].tile, 0
    _find_ways(c, p.spots[spot], heading)
    if w.kind == WalkerType.MISSIONARY:
        for hut in each(c, Role.NATIVE):
            if hears_missionary(c, hut, tile):
                first_word |= _serve_from(c, w, spot, hut.id)
    elif w.kind == WalkerType.PREFECT or w.kind == WalkerType.ENGINEER:
        for near in neighbours(c, tile):
            first_word |= _serve_from(c, w, spot, near.building)
    else:
        for near in houses_near(c, tile):
            first_word |= _serve_from(c, w, spot, near.building)
    p.in_reach[0].of[spot], p.spots[spot].surveyed = first_word, True


@unit
def look_ahead(c: CityState, w: Walker, trail: Trail, heading: int) -> None:
    """Survey all the spots to which a trail can go on."""
    for turn in range(4):
        if not c.scratch.patrol.spots[trail.beside[turn]].surveyed:
            _survey(c, w, trail.beside[turn], heading)


@rule
def begin_survey(c: CityState, w: Walker) -> None:
    """Forget the last search."""
    p = c.scratch.patrol
    for spot in range(p.spots_used):
        p.spot_of[p.spots[spot].tile] = NOWHERE
    for index in range(p.buildings_met):
        p.prospect_of[p.met[index]] = 0
    p.spots_used, p.prospects_used, p.buildings_met, p.needs_hash = NOWHERE + 1, NOBODY + 1, 0, 0
    p.spots[NOWHERE].surveyed = True
    if w.kind == WalkerType.MARKET_TRADER:
        for item in range(len(MARKET_WARES)):
            p.market_stock.units[item] = c.buildings[w.home].stock[MARKET_WARES[item]]
    elif w.kind == WalkerType.SCHOOL_CHILD:
        join_class(c, w)
    p.last_planned = w.id
