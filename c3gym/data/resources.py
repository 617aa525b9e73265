"""The fifteen resources, numbered as in the game's files."""

from typing import Annotated

import numpy as np

from c3gym.data.records import Code, constant

RESOURCES = 16  # the length of a table indexed by resource
LOAD = 100  # units in a cart load


class Resource(Code):
    NONE = 0
    WHEAT = 1
    VEGETABLES = 2
    FRUIT = 3
    OLIVES = 4
    VINES = 5
    MEAT = 6
    WINE = 7
    OIL = 8
    IRON = 9
    TIMBER = 10
    CLAY = 11
    MARBLE = 12
    WEAPONS = 13
    FURNITURE = 14
    POTTERY = 15


ResourceId = Annotated[int, np.uint8, Resource]

FOODS = constant([Resource.WHEAT, Resource.VEGETABLES, Resource.FRUIT, Resource.MEAT])
GOODS = constant([Resource.POTTERY, Resource.FURNITURE, Resource.OIL, Resource.WINE])
MARKET_WARES = constant([*FOODS, *GOODS])
RAW_MATERIALS = constant([Resource.OLIVES, Resource.VINES, Resource.IRON, Resource.TIMBER, Resource.CLAY])
IS_FOOD = constant(resource in FOODS for resource in Resource)
IS_RAW = constant(resource in RAW_MATERIALS for resource in Resource)

IMPORT_PRICES = constant([0, 28, 38, 38, 42, 44, 44, 215, 180, 60, 50, 40, 200, 250, 200, 180])
EXPORT_PRICES = constant([0, 22, 30, 30, 34, 36, 36, 160, 140, 40, 35, 30, 140, 180, 150, 140])
