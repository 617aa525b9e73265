"""What the city remembers for its governor: recent events and monthly figures."""

from typing import Annotated

import numpy as np

from c3gym.data.records import I16, I32, U8, Code, Record, Table, table
from c3gym.sim.state.limits import TileId

LOG_LENGTH = 256
HISTORY_MONTHS = 2400


class News(Code):
    """The kinds of event, and what each one's subject and amount are."""

    FIRE = 0  # building type
    COLLAPSE = 1  # building type
    EPIDEMIC = 2  # amount: the sick
    GOD_ANGRY = 3  # god
    BLESSING = 4  # god
    MINOR_CURSE = 5  # god
    MAJOR_CURSE = 6  # god
    FESTIVAL = 7  # god, size
    RESCUE_LOAN = 8  # amount: denarii
    DEBT_WARNING = 9  # stage
    TRIBUTE_UNPAID = 10
    REQUEST = 11  # resource, amount
    REQUEST_OVERDUE = 12  # resource, amount
    REQUEST_LAPSED = 13  # resource, amount
    REQUEST_RECEIVED = 14  # resource, favor
    MILESTONE = 15  # percentage, favor
    RANDOM_EVENT = 16  # RandomEvent
    PRICE_CHANGE = 17  # resource, change
    DEMAND_CHANGE = 18  # resource, new quota
    EMPIRE_EXPANDS = 19
    NEW_EMPEROR = 20
    EARTHQUAKE = 21
    ROAD_TO_ROME_BLOCKED = 22
    THEFT = 23  # amount: denarii
    RIOT = 24  # amount: rioters
    GLADIATOR_REVOLT = 25
    NATIVES_ATTACK = 26
    INVASION_WARNING = 27  # InvasionKind, years ahead
    INVASION = 28  # InvasionKind, men
    CAESAR_ANGRY = 29
    CAESAR_RETREATS = 30
    BUILDING_BATTERED = 31  # building type
    TROOPS_REQUESTED = 32  # amount: the enemy's strength
    DISTANT_BATTLE = 33  # amount: favor
    TROOPS_RETURN = 34
    VICTORY = 35
    DEFEAT = 36


class Event(Record):
    day: I32  # clock.days
    amount: I32
    tile: TileId
    news: Annotated[int, np.uint8, News]
    subject: U8


class MonthFigures(Record):
    population: I32
    treasury: I32
    culture: U8
    prosperity: U8
    peace: U8
    favor: U8
    sentiment: U8
    health: U8
    unemployment: U8


class Chronicle(Record):
    """Both tables are rings: entry n is at n modulo the capacity."""

    fires: I32  # buildings lost to their own risks
    collapses: I32
    plague_houses: I32
    events_logged: I32
    months_recorded: I32
    events_used: I16
    months_used: I16
    events: Table[Event] = table(LOG_LENGTH, "events_used")
    months: Table[MonthFigures] = table(HISTORY_MONTHS, "months_used")
