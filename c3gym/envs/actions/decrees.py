"""The decisions that need no tile. Governor and Steward both choose from these."""

from typing import Annotated

import numpy as np

from c3gym.data.buildings import Labour
from c3gym.data.records import I16, U8, Code, Record, Table, constant
from c3gym.data.resources import Resource
from c3gym.envs.episode import Lever
from c3gym.sim.city.gifts import Gift
from c3gym.sim.state.economy import Trading
from c3gym.sim.state.government import FestivalSize, God
from c3gym.sim.state.scenario import RANKS


class Act(Code):
    LEVER = 0  # subject: Lever. A wage counts from Rome's, and a salary from the governor's own rank
    FESTIVAL = 1
    GIFT = 2
    DONATE = 3
    PRIORITY = 4  # subject: the category to put first, or 0 to rank none
    REQUEST = 5
    TRADE = 6
    ROUTE = 7
    KEEP = 8
    STOCKPILE = 9  # subject: the resource, or 0 to release all
    MOTHBALL = 10  # likewise
    DEFEND = 11
    RECALL = 12
    TROOPS = 13


class Decree(Record):
    act: Annotated[int, np.uint8, Act]
    subject: U8
    value: I16


def named(codes: type[Code]) -> list[tuple[str, int]]:
    """An enum's members but NONE, with their names."""
    return [(code.name.lower(), code) for code in codes if code.name != "NONE"]


# Every rate that is the highest with its effect on sentiment, and those around the usual one.
TAX_RATES = (0, 3, 6, 7, 8, 9, 10, 11, 12, 14, 18, 25)
SECTOR_RATES = (0, 5, 10, 20)
WAGE_LEADS = (-4, -2, 0, 1, 2, 5, 8)
SALARIES = {"none": -RANKS, "-1": -1, "own": 0, "+1": 1, "+3": 3, "caesar": RANKS}
KEPT_LOADS = (0, 4, 8, 16)
TRADE_VERBS = {"import": Trading.IMPORT, "export": Trading.EXPORT, "stop trading": Trading.NONE}

# Each group is one axis of Steward's action.
GROUPS: dict[str, dict[str, tuple[int, int, int]]] = {
    "tax": {f"tax {rate}": (Act.LEVER, Lever.TAX, rate) for rate in TAX_RATES},
    "sector_taxes": {
        f"{sector} tax {rate}": (Act.LEVER, lever, rate)
        for sector, lever in (("commercial", Lever.COMMERCIAL_TAX), ("industrial", Lever.INDUSTRIAL_TAX))
        for rate in SECTOR_RATES
    },
    "wage": {f"wage {lead:+}": (Act.LEVER, Lever.WAGE, lead) for lead in WAGE_LEADS},
    "salary": {f"salary {name}": (Act.LEVER, Lever.SALARY, ranks) for name, ranks in SALARIES.items()},
    "savings": {
        **{f"gift {name}": (Act.GIFT, 0, gift) for name, gift in named(Gift)},
        "donate": (Act.DONATE, 0, 0),
    },
    "priority": {f"priority {group.name.lower()}": (Act.PRIORITY, group, 0) for group in Labour},
    "request": {"send request": (Act.REQUEST, 0, 0)},
    "festival": {
        f"festival {size_name} {god_name}": (Act.FESTIVAL, god, size)
        for size_name, size in named(FestivalSize)
        for god_name, god in named(God)
    },
    "trade": {
        **{
            f"{verb} {name}": (Act.TRADE, resource, trading)
            for verb, trading in TRADE_VERBS.items()
            for name, resource in named(Resource)
        },
        "open route": (Act.ROUTE, 0, 0),
        **{f"keep {loads}": (Act.KEEP, 0, loads) for loads in KEPT_LOADS},
    },
    "industry": {
        **{f"stockpile {name}": (Act.STOCKPILE, resource, 0) for name, resource in named(Resource)},
        "release stockpiles": (Act.STOCKPILE, 0, 0),
        **{f"mothball {name}": (Act.MOTHBALL, resource, 0) for name, resource in named(Resource)},
        "resume industries": (Act.MOTHBALL, 0, 0),
    },
    "troops": {
        "defend": (Act.DEFEND, 0, 0),
        "recall legions": (Act.RECALL, 0, 0),
        "send troops": (Act.TROOPS, 0, 0),
    },
}

DECREE_NAMES = tuple(name for group in GROUPS.values() for name in group)
DECREES: Table[Decree] = constant((row for group in GROUPS.values() for row in group.values()), Decree)
