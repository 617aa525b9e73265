"""Orders to one granary or warehouse."""

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import IS_FOOD
from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.jit import rule
from c3gym.sim.state.building import Building, Status
from c3gym.sim.state.city import CityState


@rule
def _store_at(c: CityState, tile: int) -> Building:
    return c.buildings[c.buildings[c.land.building[tile]].main]


@rule
def store_refusal(c: CityState, command: int, resource: int, tile: int) -> int:
    b = _store_at(c, tile)
    if b.status == Status.REMOVED or b.kind != BuildingType.WAREHOUSE:
        if command == Command.SET_TRADE_CENTRE:
            return Refusal.NO_WAREHOUSE
        if b.status == Status.REMOVED or b.kind != BuildingType.GRANARY:
            return Refusal.NO_STORE
        if command == Command.SET_STORE_ORDER and not IS_FOOD[resource]:
            return Refusal.NOT_STORED_HERE
    return Refusal.NONE


@rule
def order_store(c: CityState, command: int, resource: int, value: int, tile: int) -> None:
    b = _store_at(c, tile)
    if command == Command.SET_STORE_ORDER:
        b.orders[resource] = value
    elif command == Command.SET_EMPTYING:
        b.emptying = value != 0
    else:
        c.trade.centre = b.id
