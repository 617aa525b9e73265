"""The city-wide decisions: rates, festivals, the emperor and trade."""

from c3gym.data.resources import Resource
from c3gym.sim.buildings.storage import city_stock
from c3gym.sim.city.festivals import festival_wine, order_festival
from c3gym.sim.city.gifts import gift_cost, send_gift
from c3gym.sim.city.labour import set_priority
from c3gym.sim.city.requests import can_send_request, is_pending, send_request
from c3gym.sim.city.treasury import can_spend, donate
from c3gym.sim.city.victory import can_govern_on, govern_on
from c3gym.sim.commands.bounds import LONG_TERM, SHORT_TERM, bounds_refusal
from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner, Trading
from c3gym.sim.state.government import FestivalSize
from c3gym.sim.trade.empire import is_offered, open_route


@rule
def _festival_refusal(c: CityState, size: int) -> int:
    if c.festival.scale != FestivalSize.NONE:
        return Refusal.FESTIVAL_PENDING
    if not can_spend(c):
        return Refusal.IN_DEBT
    wine = festival_wine(c, size)
    return Refusal.NEEDS_WINE if wine and city_stock(c, Resource.WINE) < wine else Refusal.NONE


@rule
def _request_refusal(c: CityState, slot: int) -> int:
    if not is_pending(c.scenario.requests[slot]):
        return Refusal.NO_REQUEST
    return Refusal.NONE if can_send_request(c, slot) else Refusal.CANNOT_MEET_REQUEST


@rule
def _route_refusal(c: CityState, slot: int) -> int:
    if slot >= c.trade.cities_used or c.trade.cities[slot].partner != Partner.TRADING:
        return Refusal.NO_PARTNER
    return Refusal.ALREADY_OPEN if c.trade.cities[slot].is_open else Refusal.NONE


@rule
def lever_refusal(c: CityState, command: int, subject: int, value: int) -> int:
    """All of `refusal` for the commands of this file. It inlines, for masks that ask often."""
    refusal = bounds_refusal(command, subject, value)
    if refusal:
        return refusal
    if command == Command.HOLD_FESTIVAL:
        return _festival_refusal(c, value)
    if command == Command.SEND_REQUEST:
        return _request_refusal(c, subject)
    if command == Command.OPEN_ROUTE:
        return _route_refusal(c, subject)
    if command == Command.SET_TRADING and value != Trading.NONE and not is_offered(c, subject, value):
        return Refusal.NO_ROUTE
    if command == Command.SEND_GIFT and gift_cost(c, value) > c.emperor.savings:
        return Refusal.NO_SAVINGS
    if command == Command.DONATE and value > c.emperor.savings:
        return Refusal.NO_SAVINGS
    if command == Command.SET_SALARY and value and c.ratings.months_governing_on:
        return Refusal.NO_SALARY
    if command == Command.SET_COMMERCIAL_TAX or command == Command.SET_INDUSTRIAL_TAX:
        return Refusal.NONE if c.rules.sector_taxes else Refusal.RULE_OFF
    if command == Command.GOVERN_ON:
        if value != SHORT_TERM and value != LONG_TERM:
            return Refusal.BAD_VALUE
        return Refusal.NONE if can_govern_on(c) else Refusal.NOT_WON
    return Refusal.NONE


@rule
def _set_ware(c: CityState, command: int, resource: int, value: int) -> None:
    ware = c.wares[resource]
    if command == Command.SET_KEEP:
        ware.keep = value
    elif command == Command.SET_MOTHBALLED:
        ware.mothballed = value != 0
    elif command == Command.SET_TRADING:
        ware.trading = value
        if value == Trading.EXPORT:
            ware.stockpiled = False
    else:
        ware.stockpiled = value != 0
        if value and ware.trading == Trading.EXPORT:
            ware.trading = Trading.NONE


@unit
def pull_lever(c: CityState, command: int, subject: int, value: int) -> None:
    """Carry out a command of this file that is not refused."""
    if command == Command.SET_TAX:
        c.finance.tax_rate = value
    elif command == Command.SET_COMMERCIAL_TAX:
        c.finance.commercial_rate = value
    elif command == Command.SET_INDUSTRIAL_TAX:
        c.finance.industrial_rate = value
    elif command == Command.SET_WAGE:
        c.workforce.wage = value
    elif command == Command.SET_SALARY:
        c.emperor.salary_rank = value
    elif command == Command.DONATE:
        donate(c, value)
    elif command == Command.HOLD_FESTIVAL:
        order_festival(c, subject, value)
    elif command == Command.SEND_GIFT:
        send_gift(c, value)
    elif command == Command.SET_PRIORITY:
        set_priority(c, subject, value)
    elif command == Command.SEND_REQUEST:
        send_request(c, subject)
    elif command == Command.OPEN_ROUTE:
        open_route(c, subject)
    elif Command.SET_TRADING <= command <= Command.SET_MOTHBALLED:
        _set_ware(c, command, subject, value)
    elif command == Command.GOVERN_ON:
        govern_on(c, value)
