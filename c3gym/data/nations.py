"""The peoples who invade, and what their armies are made of."""

from typing import Annotated

import numpy as np

from c3gym.data.records import U8, Code, Record, Table, constant
from c3gym.data.tables import read_table
from c3gym.data.walkers import WalkerKind


class Nation(Code):
    BARBARIANS = 0
    NUMIDIANS = 1
    GAULS = 2
    CELTS = 3
    GOTHS = 4
    PERGAMUM = 5
    SELEUCIDS = 6
    ETRUSCANS = 7
    GREEKS = 8
    EGYPTIANS = 9
    CARTHAGINIANS = 10
    CAESAR = 11


class BattleOrder(Code):
    MOB = 0
    SQUARE = 1
    LOOSE_SQUARE = 2
    DOUBLE_LINE = 3


class NationFacts(Record):
    first: WalkerKind
    second: WalkerKind
    second_percent: U8
    order: Annotated[int, np.uint8, BattleOrder]
    morale: U8  # the cap
    missile: WalkerKind


NATION_FACTS: Table[NationFacts] = read_table("nations.csv", NationFacts, Nation, len(Nation))

# By the enemy number of a scenario.
ENEMY_NATIONS = constant([0, 7, 7, 10, 8, 8, 9, 5, 6, 3, 3, 3, 2, 2, 4, 4, 4, 6, 1, 6])
