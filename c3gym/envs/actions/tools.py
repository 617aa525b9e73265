"""Architect's commands: every one that a player has, with what each makes of the action's x and y."""

from typing import Annotated, Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, LABOUR_CATEGORIES, Labour, Site
from c3gym.data.records import I16, U8, Code, Record, Table, constant
from c3gym.data.resources import Resource
from c3gym.envs.actions.decrees import named
from c3gym.sim.city.gifts import Gift
from c3gym.sim.commands.codes import MAX_KEEP, Command, Passage
from c3gym.sim.state.building import Order
from c3gym.sim.state.economy import Trading
from c3gym.sim.state.government import MAX_TAX, MAX_WAGE, FestivalSize, God
from c3gym.sim.state.limits import MAX_EMPIRE_CITIES, MAX_SCHEDULED, MAX_TILES
from c3gym.sim.state.scenario import RANKS
from c3gym.sim.state.war import MAX_LEGIONS, Layout


class Operand(Code):
    NONE = 0
    VALUE = 1  # the number y * width + x is the command's value
    SUBJECT = 2  # that number is its subject
    MARK = 3  # the tile becomes the mark
    TILE = 4
    SPAN = 5  # from the mark to the tile; without a mark, the tile alone


class Tool(Record):
    command: Annotated[int, np.uint8, Command]
    operand: Annotated[int, np.uint8, Operand]
    subject: U8
    value: U8
    most: I16  # the highest number that it can take


def _tool(command: int, operand: int = Operand.NONE, subject: int = 0, value: int = 0, most: int = 0) -> Any:
    return command, operand, subject, value, most


def _building_tools() -> dict[str, Any]:
    tools = {}
    for name, kind in named(BuildingType):
        site = BUILDINGS[kind].site
        if site == Site.PASSAGE:
            for way, passage in named(Passage):
                tools[f"build {name} {way}"] = _tool(Command.BUILD, Operand.TILE, kind, passage)
        elif site != Site.NONE:
            operand = Operand.SPAN if site in (Site.LINE, Site.AREA) else Operand.TILE
            label = "housing" if kind == BuildingType.SMALL_TENT else name
            tools[f"build {label}"] = _tool(Command.BUILD, operand, kind)
    return tools


def _number_tools(verb: str, command: int, subjects: type[Code], most: int) -> dict[str, Any]:
    return {
        f"{verb} {name}": _tool(command, Operand.VALUE, code, most=most) for name, code in named(subjects)
    }


def _legion_tool(command: int, value: int = 0) -> Any:
    return _tool(command, Operand.SUBJECT, value=value, most=MAX_LEGIONS)


_TOOLS = {
    "wait": _tool(Command.WAIT),
    "mark": _tool(Command.WAIT, Operand.MARK),
    "clear": _tool(Command.CLEAR, Operand.SPAN),
    **_building_tools(),
    "link reservoirs": _tool(Command.BUILD_RESERVOIRS, Operand.SPAN),
    "tax": _tool(Command.SET_TAX, Operand.VALUE, most=MAX_TAX),
    "commercial tax": _tool(Command.SET_COMMERCIAL_TAX, Operand.VALUE, most=MAX_TAX),
    "industrial tax": _tool(Command.SET_INDUSTRIAL_TAX, Operand.VALUE, most=MAX_TAX),
    "wage": _tool(Command.SET_WAGE, Operand.VALUE, most=MAX_WAGE),
    "salary": _tool(Command.SET_SALARY, Operand.VALUE, most=RANKS - 1),
    "donate": _tool(Command.DONATE, Operand.VALUE, most=MAX_TILES),
    **{f"gift {name}": _tool(Command.SEND_GIFT, value=gift) for name, gift in named(Gift)},
    **_number_tools("festival", Command.HOLD_FESTIVAL, God, max(FestivalSize)),
    **_number_tools("priority", Command.SET_PRIORITY, Labour, LABOUR_CATEGORIES - 1),
    "send request": _tool(Command.SEND_REQUEST, Operand.SUBJECT, most=MAX_SCHEDULED - 1),
    "open route": _tool(Command.OPEN_ROUTE, Operand.SUBJECT, most=MAX_EMPIRE_CITIES - 1),
    **_number_tools("trade", Command.SET_TRADING, Resource, max(Trading)),
    **_number_tools("keep", Command.SET_KEEP, Resource, MAX_KEEP),
    **_number_tools("stockpile", Command.SET_STOCKPILING, Resource, 1),
    **_number_tools("mothball", Command.SET_MOTHBALLED, Resource, 1),
    **{
        f"{verb} {name}": _tool(Command.SET_STORE_ORDER, Operand.TILE, resource, order)
        for verb, order in named(Order)
        for name, resource in named(Resource)
    },
    "start emptying": _tool(Command.SET_EMPTYING, Operand.TILE, value=1),
    "stop emptying": _tool(Command.SET_EMPTYING, Operand.TILE),
    "trade centre": _tool(Command.SET_TRADE_CENTRE, Operand.TILE),
    **{f"move legion {n}": _tool(Command.MOVE_LEGION, Operand.TILE, n) for n in range(1, MAX_LEGIONS + 1)},
    "recall legion": _legion_tool(Command.RECALL_LEGION),
    **{
        f"layout {name}": _legion_tool(Command.SET_LAYOUT, layout)
        for name, layout in named(Layout)
        if layout <= Layout.MOP_UP
    },
    "start imperial service": _legion_tool(Command.SET_IMPERIAL_SERVICE, 1),
    "stop imperial service": _legion_tool(Command.SET_IMPERIAL_SERVICE),
    "send troops": _tool(Command.DISPATCH_LEGIONS),
}

COMMAND_NAMES = tuple(_TOOLS)
TAKES_TILE = tuple(tool[1] != Operand.NONE for tool in _TOOLS.values())  # or a number in its place
TOOLS: Table[Tool] = constant(_TOOLS.values(), Tool)
