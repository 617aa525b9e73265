"""Turns a decree into commands.

One function both tries a decree, for the mask, and carries it out, so that the two cannot disagree.
A decree of several commands succeeds if any of them does: its refusal is the least of theirs.
"""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, LABOUR_CATEGORIES
from c3gym.data.records import I64, Flag, Table, constant
from c3gym.data.resources import RESOURCES
from c3gym.envs.actions.decrees import DECREES, Act, Decree
from c3gym.envs.actions.refusals import TIRED_OF_GIFTS, UNCHANGED
from c3gym.envs.episode import Episode, Lever
from c3gym.envs.levers import issue
from c3gym.sim.arithmetic import clamp
from c3gym.sim.city.gifts import gift_favor
from c3gym.sim.city.requests import can_send_request, is_pending
from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.commands.dispatch import refusal
from c3gym.sim.commands.levers import lever_refusal
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner, Trading
from c3gym.sim.state.government import MAX_WAGE
from c3gym.sim.state.limits import MAX_SCHEDULED
from c3gym.sim.state.scenario import RANKS
from c3gym.sim.state.war import MAX_LEGIONS, Layout
from c3gym.sim.trade.empire import is_offered
from c3gym.sim.war.orders import can_command, is_legion

# Meat has two makers: this names the pig farm, and wharves are the other.
MAKERS = constant(
    max((kind for kind in BuildingType if made and BUILDINGS[kind].makes == made), default=0)
    for made in range(RESOURCES)
)


@rule
def _order(c: CityState, e: Episode, really: bool, command: int, subject: int, value: int) -> int:
    if really:
        return issue(c, e, command, subject, value, 0, 0)
    if Command.SET_TAX <= command <= Command.SET_MOTHBALLED:
        return lever_refusal(c, command, subject, value)
    return refusal(c, command, subject, value, 0, 0)


@rule
def _set_lever(c: CityState, e: Episode, really: bool, lever: int, value: int) -> int:
    if lever == Lever.WAGE:
        value = clamp(c.workforce.rome_wage + value, 0, MAX_WAGE)
    elif lever == Lever.SALARY:
        value = clamp(c.scenario.rank + value, 0, RANKS - 1)
    return UNCHANGED if e.chosen[lever] == value else _order(c, e, really, Command.SET_TAX + lever, 0, value)


@rule
def _prioritise(c: CityState, e: Episode, really: bool, first: int) -> int:
    categories = c.workforce.categories
    if first:
        is_first = categories[first].priority == 1
        return UNCHANGED if is_first else _order(c, e, really, Command.SET_PRIORITY, first, 1)
    refused = UNCHANGED
    for category in range(1, LABOUR_CATEGORIES):
        if categories[category].priority:
            refused = min(refused, _order(c, e, really, Command.SET_PRIORITY, category, 0))
    return refused


@rule
def _send_request(c: CityState, e: Episode, really: bool) -> int:
    """The most urgent one that the city can meet."""
    requests, chosen, refused = c.scenario.requests, -1, int(Refusal.NO_REQUEST)
    for slot in range(MAX_SCHEDULED):
        if is_pending(requests[slot]):
            refused = Refusal.CANNOT_MEET_REQUEST
            sooner = chosen < 0 or requests[slot].months_left < requests[chosen].months_left
            if sooner and can_send_request(c, slot):
                chosen = slot
    return refused if chosen < 0 else _order(c, e, really, Command.SEND_REQUEST, chosen, 0)


@rule
def _cheapest_route(c: CityState, resource: int, trading: int) -> int:
    """The partner with the cheapest closed route that trades a resource that way, or 0."""
    cities, best = c.trade.cities, 0
    for slot in range(1, c.trade.cities_used):
        city = cities[slot]
        deals = city.sells[resource] if trading == Trading.IMPORT else city.buys[resource]
        closed = city.partner == Partner.TRADING and not city.is_open
        if deals and closed and (not best or city.cost < cities[best].cost):
            best = slot
    return best


@rule
def _trade(c: CityState, e: Episode, really: bool, resource: int, trading: int) -> int:
    """Opens a route first, if none that is open will do."""
    if c.wares[resource].trading == trading:
        return UNCHANGED
    if trading != Trading.NONE and not is_offered(c, resource, trading):
        partner = _cheapest_route(c, resource, trading)
        refused = _order(c, e, really, Command.OPEN_ROUTE, partner, 0) if partner else Refusal.NO_PARTNER
        if refused or not really:
            return refused
    return _order(c, e, really, Command.SET_TRADING, resource, trading)


@rule
def _open_route(c: CityState, e: Episode, really: bool) -> int:
    """The cheapest one that adds to what the city already trades."""
    cities, best = c.trade.cities, 0
    for resource in range(1, RESOURCES):
        trading = c.wares[resource].trading
        partner = _cheapest_route(c, resource, trading) if trading else 0
        if partner and (not best or cities[partner].cost < cities[best].cost):
            best = partner
    return _order(c, e, really, Command.OPEN_ROUTE, best, 0) if best else UNCHANGED


@rule
def _keep(c: CityState, e: Episode, really: bool, loads: int) -> int:
    refused = UNCHANGED
    for resource in range(1, RESOURCES):
        if c.wares[resource].trading == Trading.EXPORT and c.wares[resource].keep != loads:
            refused = min(refused, _order(c, e, really, Command.SET_KEEP, resource, loads))
    return refused


@rule
def _has_source(c: CityState, resource: int) -> bool:
    maker, standing = MAKERS[resource], c.culture.standing
    return standing[maker] > 0 or (maker == BuildingType.PIG_FARM and standing[BuildingType.WHARF] > 0)


@rule
def _is_set(c: CityState, command: int, resource: int) -> bool:
    ware = c.wares[resource]
    return ware.stockpiled if command == Command.SET_STOCKPILING else ware.mothballed


@rule
def _switch(c: CityState, e: Episode, really: bool, command: int, resource: int) -> int:
    """Stockpile or mothball one resource, or none."""
    if resource:
        imported = command == Command.SET_STOCKPILING and c.wares[resource].trading == Trading.IMPORT
        changes = not _is_set(c, command, resource) and (imported or _has_source(c, resource))
        return _order(c, e, really, command, resource, 1) if changes else UNCHANGED
    refused = UNCHANGED
    for other in range(1, RESOURCES):
        if _is_set(c, command, other):
            refused = min(refused, _order(c, e, really, command, other, 0))
    return refused


@rule
def _command_legions(c: CityState, e: Episode, really: bool, act: int) -> int:
    war, refused = c.war, UNCHANGED
    if act == Act.TROOPS and (not war.battle.months_until or war.battle.roman_strength):
        return Refusal.NO_DISTANT_BATTLE
    for number in range(1, MAX_LEGIONS + 1):
        if not is_legion(c, number) or not can_command(c, number):
            continue
        legion = war.formations[number]
        if act == Act.TROOPS:
            refused = min(refused, _order(c, e, really, Command.SET_IMPERIAL_SERVICE, number, 1))
        elif act == Act.RECALL and not legion.at_fort:
            refused = min(refused, _order(c, e, really, Command.RECALL_LEGION, number, 0))
        elif act == Act.DEFEND and war.bands + war.outlaws > 0 and legion.layout != Layout.MOP_UP:
            refused = min(refused, _order(c, e, really, Command.SET_LAYOUT, number, Layout.MOP_UP))
    if act == Act.TROOPS and really and not refused:
        return _order(c, e, really, Command.DISPATCH_LEGIONS, 0, 0)
    return refused


@rule
def _proclaim(c: CityState, e: Episode, really: bool, decree: Decree) -> int:
    act, subject, value = decree.act, decree.subject, decree.value
    if act == Act.LEVER:
        return _set_lever(c, e, really, subject, value)
    if act == Act.FESTIVAL:
        return _order(c, e, really, Command.HOLD_FESTIVAL, subject, value)
    if act == Act.GIFT:
        # One that earns nothing would only put off the day when the emperor forgets the others.
        return _order(c, e, really, Command.SEND_GIFT, 0, value) if gift_favor(c, value) else TIRED_OF_GIFTS
    if act == Act.DONATE:
        return _order(c, e, really, Command.DONATE, 0, max(1, c.emperor.savings))
    if act == Act.PRIORITY:
        return _prioritise(c, e, really, subject)
    if act == Act.REQUEST:
        return _send_request(c, e, really)
    if act == Act.TRADE:
        return _trade(c, e, really, subject, value)
    if act == Act.ROUTE:
        return _open_route(c, e, really)
    if act == Act.KEEP:
        return _keep(c, e, really, value)
    if act == Act.STOCKPILE:
        return _switch(c, e, really, Command.SET_STOCKPILING, subject)
    if act == Act.MOTHBALL:
        return _switch(c, e, really, Command.SET_MOTHBALLED, subject)
    return _command_legions(c, e, really, act)


@unit
def enact(c: CityState, e: Episode, number: int) -> int:
    """Carry out a decree and return 0, or change nothing and return why not."""
    return _proclaim(c, e, True, DECREES[number])


@unit
def mask_decrees(c: CityState, e: Episode, mask: Table[Flag], places: Table[I64]) -> None:
    """Set `mask[places[decree]]` to whether `enact` would succeed."""
    for number in range(len(DECREES)):
        mask[places[number]] = not _proclaim(c, e, False, DECREES[number])
