"""Keeps the orders of granaries and warehouses, so that no one resource crowds out the others."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.records import constant
from c3gym.data.resources import FOODS, GOODS, IS_FOOD, IS_RAW, LOAD, RESOURCES, Resource
from c3gym.envs.planner.plan import Plan, Zone
from c3gym.sim.buildings.records import each
from c3gym.sim.city.requests import is_pending
from c3gym.sim.commands.codes import Command
from c3gym.sim.commands.dispatch import execute
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import BAY_LOADS, BAYS, GRANARY_UNITS, Building, Order
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Trading

BAY = BAY_LOADS * LOAD
SPARE_BAYS = 3  # kept for what a warehouse has little of
TRADED_BAYS = 5
USUAL_BAYS = constant(0 if IS_FOOD[r] or IS_RAW[r] else 2 for r in Resource)
_FARMS = {BUILDINGS[kind].makes: kind for kind in BuildingType if BUILDINGS[kind].role == Role.FARM}
FARMS = constant(_FARMS[food] for food in FOODS)
FOR_HOUSES = constant(r in GOODS for r in Resource)


@rule
def _set_order(c: CityState, store: Building, resource: int, is_full: bool, is_short: bool) -> None:
    order = Order.REFUSE if is_full else Order.GET if is_short else Order.ACCEPT
    if store.orders[resource] != order:
        execute(c, Command.SET_STORE_ORDER, resource, order, store.tile, 0)


@rule
def _is_in_block(c: CityState, plan: Plan, store: Building) -> bool:
    return plan.zone[store.tile + c.derived.stride + 1] & Zone.BLOCK != 0


@rule
def _tend_granaries(c: CityState, plan: Plan) -> None:
    """Each food gets an equal share of the room, and a block's granary fetches what it is short of."""
    kinds = 0
    for i in range(len(FOODS)):
        ware = c.wares[FOODS[i]]
        growers = c.culture.standing[FARMS[i]] * (not ware.mothballed)
        fishers = c.culture.standing[BuildingType.WHARF] * (FOODS[i] == Resource.MEAT)
        kinds += growers + fishers > 0 or ware.trading == Trading.IMPORT
    share = GRANARY_UNITS // max(kinds, 1)
    for granary in each(c, Role.GRANARY):
        for i in range(len(FOODS)):
            stock = granary.stock[FOODS[i]]
            _set_order(
                c, granary, FOODS[i], stock >= share, stock < share // 2 and _is_in_block(c, plan, granary)
            )


@rule
def _tend_warehouses(c: CityState, plan: Plan) -> None:
    """There is more room for what is traded or requested, and a block's warehouse fetches goods."""
    traded = 0
    for resource in range(1, RESOURCES):
        traded |= (c.wares[resource].trading != 0 or c.wares[resource].stockpiled) << resource
    for i in range(len(c.scenario.requests)):
        traded |= is_pending(c.scenario.requests[i]) << c.scenario.requests[i].resource
    for warehouse in each(c, Role.WAREHOUSE):
        empty = 0
        for bay in range(BAYS):
            empty += warehouse.bay_loads[bay] == 0
        for resource in range(1, RESOURCES):
            stock = warehouse.stock[resource]
            bays = TRADED_BAYS if traded >> resource & 1 else USUAL_BAYS[resource]
            is_full = stock >= bays * BAY or (empty <= SPARE_BAYS and stock >= BAY)
            is_short = stock <= LOAD and FOR_HOUSES[resource] != 0 and _is_in_block(c, plan, warehouse)
            _set_order(c, warehouse, resource, is_full, is_short)


@unit
def tend_stores(c: CityState, plan: Plan) -> None:
    _tend_granaries(c, plan)
    _tend_warehouses(c, plan)
