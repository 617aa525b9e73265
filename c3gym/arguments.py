"""Turns the names, numbers and places that users pass to `City` into the integers of a command."""

import operator
from collections.abc import Mapping
from typing import Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.data.records import Code
from c3gym.data.resources import Resource
from c3gym.errors import CommandError, lookup
from c3gym.sim.commands.codes import Command
from c3gym.sim.land.grid import tile_at
from c3gym.sim.state.city import CityState
from c3gym.sim.state.war import Layout

LARGEST = 2**63 - 1

ORDER_NAMES = {kind: kind.name.lower() for kind in BuildingType if BUILDINGS[kind].site}
ORDER_NAMES[BuildingType.SMALL_TENT] = "house"
SYNONYMS = {
    **dict.fromkeys(("housing", "vacant_lot", "small_tent"), BuildingType.SMALL_TENT),
    "clinic": BuildingType.DOCTOR,
    "baths": BuildingType.BATHHOUSE,
    "theatre": BuildingType.THEATER,
    "amphitheatre": BuildingType.AMPHITHEATER,
}
ORDERS = {name: kind for kind, name in ORDER_NAMES.items()} | SYNONYMS
SECTORS = {
    "residential": Command.SET_TAX,
    "commercial": Command.SET_COMMERCIAL_TAX,
    "industrial": Command.SET_INDUSTRIAL_TAX,
}
RANK_NAMES = (
    *("citizen", "clerk", "engineer", "architect", "quaestor", "procurator"),
    *("aedile", "praetor", "consul", "proconsul", "caesar"),
)
RANKS = {name: rank for rank, name in enumerate(RANK_NAMES)}
LAYOUTS = {layout.name.lower(): layout for layout in Layout if layout <= Layout.MOP_UP}


def member(name: Any, choices: type[Code] | Mapping[str, Any], what: str, none: bool = False) -> Any:
    """The choice with that name. An enum's NONE is a choice only if `none` says so."""
    if not isinstance(choices, Mapping):
        choices = {code.name.lower(): code for code in choices if none or code.name != "NONE"}
    return lookup(name.name if isinstance(name, Code) else name, choices, what, CommandError)


def building(name: str) -> BuildingType:
    return member(name, ORDERS, "building")


def resource(name: str) -> Resource:
    return member(name, Resource, "resource")


def whole(number: Any) -> int:
    """An integer that fits compiled code. One too large for it is out of every range anyway."""
    if isinstance(number, np.bool_):
        return int(number)
    try:
        return max(-LARGEST, min(operator.index(number), LARGEST))
    except TypeError:
        raise CommandError(f"{number!r} is not a whole number") from None


def tile(c: CityState, point: Any) -> int:
    try:
        x, y = point
    except (TypeError, ValueError):
        raise CommandError(f"{point!r} is not a tile; give (x, y)") from None
    if not (0 <= whole(x) < c.land.width and 0 <= whole(y) < c.land.height):
        far = f"({c.land.width - 1}, {c.land.height - 1})"
        raise CommandError(f"({x}, {y}) is outside the map, which runs from (0, 0) to {far}")
    return tile_at(c, int(x), int(y))
