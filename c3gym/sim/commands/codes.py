"""Every decision that a player has, and every reason to refuse one.

A command is five integers: command, subject, value, start tile and end tile. The comment on each
says which it reads; the others are ignored. An end tile of 0 means the start tile.
"""

from c3gym.data.records import Code
from c3gym.sim.city.treasury import DEBT_LIMIT
from c3gym.sim.state.limits import MAX_BUILDINGS

MAX_KEEP = 100


class Command(Code):
    WAIT = 0  # does nothing, and is never refused
    # subject: BuildingType. start: the north-west tile, a bridge's first water tile, or one end or
    # corner of a line or area. end: the other end or corner. value: Passage, for a gatehouse or arch.
    BUILD = 1
    BUILD_RESERVOIRS = 2  # start, end: two reservoirs, built if missing and joined by an aqueduct
    CLEAR = 3  # start, end: opposite corners
    SET_TAX = 4  # value: 0 to 25
    SET_COMMERCIAL_TAX = 5  # likewise, under the sector_taxes rule
    SET_INDUSTRIAL_TAX = 6
    SET_WAGE = 7  # value: 0 to 100
    SET_SALARY = 8  # value: the rank whose salary is drawn, 0 to 10
    DONATE = 9  # value: denarii from savings to the treasury
    HOLD_FESTIVAL = 10  # subject: God. value: FestivalSize
    SEND_GIFT = 11  # value: 0 modest, 1 generous, 2 lavish
    SET_PRIORITY = 12  # subject: Labour. value: 1 to 9, or 0 for none
    SEND_REQUEST = 13  # subject: its slot in scenario.requests
    OPEN_ROUTE = 14  # subject: the partner's slot in trade.cities
    SET_TRADING = 15  # subject: Resource. value: Trading
    SET_KEEP = 16  # subject: Resource. value: the loads not to export, 0 to 100
    SET_STOCKPILING = 17  # subject: Resource. value: 0 or 1
    SET_MOTHBALLED = 18  # subject: Resource. value: 0 or 1
    SET_STORE_ORDER = 19  # start: any tile of a granary or warehouse. subject: Resource. value: Order
    SET_EMPTYING = 20  # start: likewise. value: 0 or 1
    SET_TRADE_CENTRE = 21  # start: any tile of a warehouse
    MOVE_LEGION = 22  # subject: the legion's formation id. start: where its standard goes
    RECALL_LEGION = 23  # subject: likewise. It returns to its fort
    SET_LAYOUT = 24  # subject: likewise. value: Layout
    SET_IMPERIAL_SERVICE = 25  # subject: likewise. value: 0 or 1
    DISPATCH_LEGIONS = 26  # sends those in imperial service to the distant battle
    GOVERN_ON = 27  # value: 24 or 60 months, after a victory


class Passage(Code):
    """Which way a gatehouse or arch opens, where the road beneath does not decide it."""

    NORTH_SOUTH = 0
    EAST_WEST = 1


class Refusal(Code):
    NONE = 0
    UNKNOWN_COMMAND = 1
    BAD_SUBJECT = 2
    BAD_VALUE = 3
    OFF_MAP = 4
    IN_DEBT = 5
    NOT_BUILDABLE = 6
    NOT_ALLOWED = 7
    LIMIT_REACHED = 8
    NEEDS_MARBLE = 9
    ARCH_NOT_EARNED = 10
    NOT_LOCAL = 11
    NO_RAW_MATERIAL = 12
    TOO_MANY_BUILDINGS = 13
    ENEMY_NEAR = 14
    NOT_CLEAR = 15
    WALKER_IN_THE_WAY = 16
    NEEDS_MEADOW = 17
    NEEDS_ROCK = 18
    NEEDS_TREES = 19
    NEEDS_WATER = 20
    NEEDS_SHORE = 21
    NEEDS_OPEN_WATER = 22
    NEEDS_WALL = 23
    NO_LINE = 24
    NO_SPAN = 25
    NOTHING_TO_BUILD = 26
    NOTHING_TO_CLEAR = 27
    RULE_OFF = 28
    NO_SAVINGS = 29
    NO_SALARY = 30
    FESTIVAL_PENDING = 31
    NEEDS_WINE = 32
    NO_REQUEST = 33
    CANNOT_MEET_REQUEST = 34
    NO_PARTNER = 35
    ALREADY_OPEN = 36
    NO_ROUTE = 37
    NO_STORE = 38
    NOT_STORED_HERE = 39
    NO_WAREHOUSE = 40
    NO_LEGION = 41
    LEGION_UNAVAILABLE = 42
    UNREACHABLE = 43
    LAYOUT_NOT_LEARNED = 44
    NO_DISTANT_BATTLE = 45
    NO_LEGION_IN_SERVICE = 46
    NOT_WON = 47


MESSAGES = {
    Refusal.NONE: "",
    Refusal.UNKNOWN_COMMAND: "there is no such command",
    Refusal.BAD_SUBJECT: "the command does not apply to that",
    Refusal.BAD_VALUE: "the value is out of range",
    Refusal.OFF_MAP: "it does not lie inside the map",
    Refusal.IN_DEBT: f"the city is {-DEBT_LIMIT:,} denarii or more in debt",
    Refusal.NOT_BUILDABLE: "a governor cannot build that",
    Refusal.NOT_ALLOWED: "the scenario does not allow that building",
    Refusal.LIMIT_REACHED: "the city already has as many of those as it may",
    Refusal.NEEDS_MARBLE: "it takes 2 loads of marble from the warehouses",
    Refusal.ARCH_NOT_EARNED: "each arch must be earned by winning a distant battle",
    Refusal.NOT_LOCAL: "the province cannot produce that",
    Refusal.NO_RAW_MATERIAL: "its raw material is neither local nor sold by a trading city",
    Refusal.TOO_MANY_BUILDINGS: f"the city has reached its limit of {MAX_BUILDINGS - 1:,} building records",
    Refusal.ENEMY_NEAR: "an enemy is within 12 tiles",
    Refusal.NOT_CLEAR: "the ground is not clear",
    Refusal.WALKER_IN_THE_WAY: "somebody is standing there",
    Refusal.NEEDS_MEADOW: "a farm must be on or beside meadow",
    Refusal.NEEDS_ROCK: "it must be beside rock",
    Refusal.NEEDS_TREES: "it must be beside trees or shrubs",
    Refusal.NEEDS_WATER: "it must be within 3 tiles of water",
    Refusal.NEEDS_SHORE: "it must stand on a straight shore, with its front row in the water",
    Refusal.NEEDS_OPEN_WATER: "ships cannot sail there from the river entry",
    Refusal.NEEDS_WALL: "a tower must stand on four tiles of wall",
    Refusal.NO_LINE: "no line can be laid between those tiles",
    Refusal.NO_SPAN: "a bridge must run from a straight bank to another, over 2 (for ships 5) to 41 tiles",
    Refusal.NOTHING_TO_BUILD: "no tile there would change",
    Refusal.NOTHING_TO_CLEAR: "nothing there can be cleared",
    Refusal.RULE_OFF: "that needs the sector_taxes rule",
    Refusal.NO_SAVINGS: "the governor's savings are too small",
    Refusal.NO_SALARY: "a governor who stays on after a victory draws no salary",
    Refusal.FESTIVAL_PENDING: "a festival is already being prepared",
    Refusal.NEEDS_WINE: "the warehouses hold too little wine for a grand festival",
    Refusal.NO_REQUEST: "the emperor is not waiting for that request",
    Refusal.CANNOT_MEET_REQUEST: "the city does not have enough to send",
    Refusal.NO_PARTNER: "that city does not trade with this one",
    Refusal.ALREADY_OPEN: "the route is already open",
    Refusal.NO_ROUTE: "no open route trades that resource in that direction",
    Refusal.NO_STORE: "there is no granary or warehouse there",
    Refusal.NOT_STORED_HERE: "a granary stores only food",
    Refusal.NO_WAREHOUSE: "there is no warehouse there",
    Refusal.NO_LEGION: "there is no such legion",
    Refusal.LEGION_UNAVAILABLE: "the legion is away, cursed, empty or too shaken to obey",
    Refusal.UNREACHABLE: "the legion cannot reach that tile",
    Refusal.LAYOUT_NOT_LEARNED: "that legion cannot use that layout",
    Refusal.NO_DISTANT_BATTLE: "the emperor is not waiting for troops",
    Refusal.NO_LEGION_IN_SERVICE: "no manned legion is marked for imperial service",
    Refusal.NOT_WON: "only a governor who has just won may govern on",
}
