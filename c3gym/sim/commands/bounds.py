"""The subjects and values that each command accepts."""

from c3gym.data.buildings import LABOUR_CATEGORIES
from c3gym.data.records import I64, Record, Table, constant
from c3gym.data.resources import RESOURCES
from c3gym.sim.city.gifts import Gift
from c3gym.sim.commands.codes import MAX_KEEP, MESSAGES, Command, Refusal
from c3gym.sim.jit import rule
from c3gym.sim.state.building import Order
from c3gym.sim.state.economy import Trading
from c3gym.sim.state.government import GODS, MAX_TAX, MAX_WAGE, FestivalSize
from c3gym.sim.state.limits import MAX_EMPIRE_CITIES, MAX_SCHEDULED
from c3gym.sim.state.scenario import RANKS


class Bounds(Record):
    """A command's lowest and highest subject and value."""

    first_subject: I64
    last_subject: I64
    least: I64
    most: I64


SHORT_TERM, LONG_TERM = 24, 60  # the months for which a winner may govern on
ANY = (-(2**63), 2**63 - 1)
RESOURCE = (1, RESOURCES - 1)
SWITCH = (0, 1)
_BOUNDS = {
    Command.BUILD: (*ANY, *SWITCH),
    Command.SET_TAX: (*ANY, 0, MAX_TAX),
    Command.SET_COMMERCIAL_TAX: (*ANY, 0, MAX_TAX),
    Command.SET_INDUSTRIAL_TAX: (*ANY, 0, MAX_TAX),
    Command.SET_WAGE: (*ANY, 0, MAX_WAGE),
    Command.SET_SALARY: (*ANY, 0, RANKS - 1),
    Command.DONATE: (*ANY, 1, ANY[1]),
    Command.HOLD_FESTIVAL: (0, GODS - 1, FestivalSize.SMALL, FestivalSize.GRAND),
    Command.SEND_GIFT: (*ANY, min(Gift), max(Gift)),
    Command.SET_PRIORITY: (1, LABOUR_CATEGORIES - 1, 0, LABOUR_CATEGORIES - 1),
    Command.SEND_REQUEST: (0, MAX_SCHEDULED - 1, *ANY),
    Command.OPEN_ROUTE: (0, MAX_EMPIRE_CITIES - 1, *ANY),
    Command.SET_TRADING: (*RESOURCE, min(Trading), max(Trading)),
    Command.SET_KEEP: (*RESOURCE, 0, MAX_KEEP),
    Command.SET_STOCKPILING: (*RESOURCE, *SWITCH),
    Command.SET_MOTHBALLED: (*RESOURCE, *SWITCH),
    Command.SET_STORE_ORDER: (*RESOURCE, min(Order), max(Order)),
    Command.SET_EMPTYING: (*ANY, *SWITCH),
    Command.SET_IMPERIAL_SERVICE: (*ANY, *SWITCH),
}
BOUNDS: Table[Bounds] = constant((_BOUNDS.get(command, (*ANY, *ANY)) for command in Command), Bounds)


@rule
def bounds_refusal(command: int, subject: int, value: int) -> int:
    if not 0 <= command < len(BOUNDS):
        return Refusal.UNKNOWN_COMMAND
    bounds = BOUNDS[command]
    if not bounds.first_subject <= subject <= bounds.last_subject:
        return Refusal.BAD_SUBJECT
    return Refusal.NONE if bounds.least <= value <= bounds.most else Refusal.BAD_VALUE


def explain(command: int, refusal: int) -> str:
    """A refusal in words, with the range of values where that is the trouble."""
    if refusal != Refusal.BAD_VALUE:
        return MESSAGES[Refusal(refusal)]
    if command == Command.GOVERN_ON:
        return f"the term must be {SHORT_TERM} or {LONG_TERM} months"
    least, most = BOUNDS[command].least, BOUNDS[command].most
    return (
        f"the value must be at least {least}"
        if most == ANY[1]
        else f"the value must be from {least} to {most}"
    )
