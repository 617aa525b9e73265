"""Market buyers, who fetch food from granaries and goods from warehouses."""

from c3gym.data.buildings import Role
from c3gym.data.records import constant
from c3gym.data.resources import FOODS, IS_FOOD, LOAD, MARKET_WARES, Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import is_connected, take_load
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import create_walker, remove_walker
from c3gym.sim.walkers.movement import Walk, head_for, walk, walk_around
from c3gym.sim.walkers.serving import serve

SHOPPING_RANGE = 40
NEARLY_OUT = 50
GOODS_FETCHED = 2 * LOAD
LOW_FOOD = constant(600 if food == Resource.WHEAT else 400 for food in Resource)
FULL_FOOD = constant(800 if food == Resource.WHEAT else 600 for food in Resource)


@rule
def _source(c: CityState, market: Building, item: int) -> int:
    """The nearest store in range that holds an item, or 0."""
    best, nearest = 0, SHOPPING_RANGE
    if c.scenario.rome_supplies_wheat if IS_FOOD[item] else c.wares[item].stockpiled:
        return 0
    for store in each(c, Role.GRANARY if IS_FOOD[item] else Role.WAREHOUSE):
        if store.stock[item] > 0 and store.network == market.network and is_connected(store):
            gap = distance(c, market.tile, store.tile)
            if gap < nearest:
                best, nearest = store.id, gap
    return best


@rule
def _urgency(market: Building, index: int) -> int:
    """Highest for the lowest stock that is nearly out, then for the last low food. 0 if not wanted."""
    item = MARKET_WARES[index]
    if market.stock[item] < NEARLY_OUT:
        return len(FOODS) + NEARLY_OUT - market.stock[item]
    return index + 1 if IS_FOOD[item] and market.stock[item] < LOW_FOOD[item] else 0


@unit
def send_buyer(c: CityState, market: Building) -> None:
    wanted = source = highest = 0
    for index in range(len(MARKET_WARES)):
        good = index - len(FOODS)
        if good >= 0:
            if market.demand[good] == 0:
                continue
            market.demand[good] -= 1
        if _urgency(market, index) > highest:
            store = _source(c, market, MARKET_WARES[index])
            if store:
                wanted, source, highest = MARKET_WARES[index], store, _urgency(market, index)
    if source:
        market.seeker = create_walker(c, WalkerType.MARKET_BUYER, market.spawn_tile, market.id)
    if market.seeker:
        w, chosen = c.walkers[market.seeker], c.buildings[source]
        w.activity, w.cargo, w.target = Activity.GOING, wanted, source
        w.destination = chosen.access_tile if IS_FOOD[wanted] else chosen.spawn_tile


@rule
def finish_errand(c: CityState, w: Walker) -> None:
    """Whatever she has collected reaches the market, and she vanishes."""
    if w.home:
        c.buildings[w.home].stock[w.cargo] += w.units
        w.units = 0
    remove_walker(c, w)


@rule
def _collect(w: Walker, store: Building, market: Building) -> None:
    if IS_FOOD[w.cargo]:
        w.units = max(min(store.stock[w.cargo], FULL_FOOD[w.cargo] - market.stock[w.cargo]), 0) // LOAD * LOAD
        store.stock[w.cargo] -= w.units
    else:
        while w.units < GOODS_FETCHED and take_load(store, w.cargo):
            w.units += LOAD


@unit
def act_buyer(c: CityState, w: Walker) -> None:
    if w.home == 0:
        remove_walker(c, w)
        return
    serve(c, w)
    if w.activity == Activity.RETURNING:
        if walk_around(c, w) != Walk.MOVING:
            finish_errand(c, w)
        return
    outcome = walk(c, w)
    if outcome == Walk.MOVING:
        return
    w.activity = Activity.RETURNING
    head_for(c, w, w.origin)
    if outcome == Walk.ARRIVED:
        _collect(w, c.buildings[w.target], c.buildings[w.home])
        if w.units == 0:
            remove_walker(c, w)
