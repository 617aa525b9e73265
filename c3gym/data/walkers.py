"""The kinds of walker, numbered as in the game's files. Figures that affect nothing are left out."""

from typing import Annotated

import numpy as np

from c3gym.data.records import I16, U8, Code, Record, Table
from c3gym.data.tables import read_table

WALKER_TYPES = 73


class WalkerType(Code):
    NONE = 0
    IMMIGRANT = 1
    EMIGRANT = 2
    HOMELESS = 3
    CART_PUSHER = 4
    LABOUR_SEEKER = 5
    TAX_COLLECTOR = 7
    ENGINEER = 8
    STORE_CARTER = 9
    PREFECT = 10
    JAVELINEER = 11
    CAVALRYMAN = 12
    LEGIONARY = 13
    ACTOR = 15
    GLADIATOR = 16
    LION_TAMER = 17
    CHARIOTEER = 18
    CARAVAN = 19
    TRADE_SHIP = 20
    PROTESTER = 22
    THIEF = 23
    RIOTER = 24
    FISHING_BOAT = 25
    MARKET_TRADER = 26
    PRIEST = 27
    SCHOOL_CHILD = 28
    TEACHER = 29
    LIBRARIAN = 30
    BARBER = 31
    BATH_WORKER = 32
    DOCTOR = 33
    SURGEON = 34
    DOCKER = 38
    MARKET_BUYER = 39
    NATIVE = 41
    SENTRY = 42
    SKIRMISHER = 43
    LIGHT_SWORDSMAN = 44
    HEAVY_SWORDSMAN = 45
    CAMEL_ARCHER = 46
    ELEPHANT = 47
    CHARIOT = 48
    RAIDER = 49
    TRIBAL_SWORDSMAN = 50
    NUMIDIAN_SPEARMAN = 51
    HORSE_ARCHER = 52
    AXEMAN = 53
    REBEL_GLADIATOR = 54
    IMPERIAL_LEGIONARY = 57
    NATIVE_TRADER = 58
    ARROW = 59
    JAVELIN = 60
    BOLT = 61
    BALLISTA = 62
    MISSIONARY = 64
    SHEEP = 68
    WOLF = 69
    ZEBRA = 70
    SPEAR = 71


WalkerKind = Annotated[int, np.uint8, WalkerType]


class Side(Code):
    NONE = 0
    CITIZEN = 1
    ARMED = 2
    HOSTILE = 3
    CRIMINAL = 4
    NATIVE = 5
    ANIMAL = 6


class Travel(Code):
    """The ground that a walker plans its route over."""

    ROADS = 0
    CART = 1  # as ROADS, unless carts avoid gardens
    PREFER_ROADS = 2
    FREE = 3
    ANIMAL = 4
    HOSTILE = 5
    WALLS = 6
    BOAT = 7


class WalkerFacts(Record):
    side: Annotated[int, np.uint8, Side]
    health: U8
    attack: U8
    defence: U8
    missile_defence: U8
    speed: U8  # tiles in 15 ticks
    travel: Annotated[int, np.uint8, Travel]
    patrol_steps: U8  # of a short need-scored route
    roam_ticks: I16


WALKERS: Table[WalkerFacts] = read_table("walkers.csv", WalkerFacts, WalkerType, WALKER_TYPES)
