"""What the compiled start of a city needs besides its template."""

from typing import Annotated

import numpy as np

from c3gym.data.records import I32, U8, Code, Flag, Record

MIN_SIDE = 40
VILLAGE_SIDE = 48  # the smallest map with room for natives


class Origin(Code):
    GENERATED = 0  # the template is bare, and each map seed gives it other land
    FIXED_MAP = 1  # the template has its land
    SAVE = 2  # the template is a city in progress


class Water(Code):
    RIVER = 0
    COAST = 1
    LAKE = 2


class MapPlan(Record):
    origin: Annotated[int, np.uint8, Origin]
    funds: I32  # before the difficulty's percentage
    water: Annotated[int, np.uint8, Water]
    navigable: Flag  # a river must carry ships or boats
    ponds: U8
    forest: U8  # percentages of the map
    rock: U8
    meadow: U8
    fishing_grounds: U8
    herds: U8
    natives: Flag
