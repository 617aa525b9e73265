"""The city's goods, and its trade with the empire."""

from typing import Annotated

import numpy as np

from c3gym.data.records import I16, I32, I64, U8, Code, Flag, Record, Table, table
from c3gym.data.resources import RESOURCES, ResourceId
from c3gym.sim.state.limits import MAX_EMPIRE_CITIES, MAX_ROUTES, BuildingId, RouteId, WalkerId


class Trading(Code):
    NONE = 0
    IMPORT = 1
    EXPORT = 2


class Partner(Code):
    """What an empire city is to the player, numbered as in the game's files."""

    DISTANT_ROMAN = 0
    OURS = 1
    TRADING = 2
    FUTURE_TRADING = 3
    FOREIGN = 4
    VULNERABLE_ROMAN = 5
    FUTURE_ROMAN = 6


class Ware(Record):
    """One resource."""

    trading: Annotated[int, np.uint8, Trading]
    keep: U8  # loads that are not exported
    stockpiled: Flag
    mothballed: Flag
    import_price: I16
    export_price: I16
    # In units. All that buildings and walkers hold always equals made + imported - exported - used - lost.
    made: I64
    imported: I64
    exported: I64
    used: I64
    lost: I64


class Food(Record):
    most_kinds_eaten: U8  # by any house at the last month end
    eaten_last_month: I32
    wine_sources: U8


class EmpireCity(Record):
    partner: Annotated[int, np.uint8, Partner]
    name: U8  # its number among the game's city names
    route: RouteId
    is_open: Flag
    by_sea: Flag
    cost: I16
    countdown: I16
    buys: Table[Flag] = table(RESOURCES)
    sells: Table[Flag] = table(RESOURCES)
    traders: Table[WalkerId] = table(3)


class Route(Record):
    quota: Table[U8] = table(RESOURCES)
    traded: Table[I16] = table(RESOURCES)


class Trade(Record):
    centre: BuildingId
    caravan_turn: ResourceId
    caravan_fallback_turn: ResourceId
    import_turn: ResourceId
    export_turn: ResourceId
    land_blocked_days: I16
    sea_blocked_days: I16
    neptune_blessing: Flag
    cities_used: Annotated[int, np.int16, range(MAX_EMPIRE_CITIES + 1)]  # slot 0 included, which is no city
    cities: Table[EmpireCity] = table(MAX_EMPIRE_CITIES, "cities_used")
    routes: Table[Route] = table(MAX_ROUTES)
