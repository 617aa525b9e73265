"""The names of sprites. A key says what is drawn and, in three small numbers, how it looks."""

from typing import NamedTuple

from c3gym.data.building_types import BUILDING_TYPES
from c3gym.data.records import Code
from c3gym.data.walkers import WALKER_TYPES
from c3gym.sim.jit import rule

FIGURES = BUILDING_TYPES  # subjects below are building types; from here on, walker types
FIRST_FEATURE = FIGURES + WALKER_TYPES
KEYS = 1 << 20
GROUND_PERIOD = 4  # the ground's texture repeats after so many tiles
RIPENESS = 5  # the stages of a crop, and of a granary's filling
FLICKERS = 4


class Feature(Code):
    """Subjects that are neither buildings nor walkers."""

    GROUND = FIRST_FEATURE
    OPEN_WATER = FIRST_FEATURE + 1
    EDGE = FIRST_FEATURE + 2
    PATCH = FIRST_FEATURE + 3  # a plain tile, for tinting
    TREE = FIRST_FEATURE + 4
    SHRUB = FIRST_FEATURE + 5
    ROCK = FIRST_FEATURE + 6
    CLIFF = FIRST_FEATURE + 7
    RAMP = FIRST_FEATURE + 8
    FAULT = FIRST_FEATURE + 9
    RUBBLE = FIRST_FEATURE + 10
    VACANT_LOT = FIRST_FEATURE + 11
    SIGNPOST = FIRST_FEATURE + 12
    STANDARD = FIRST_FEATURE + 13
    CORPSE = FIRST_FEATURE + 14


class Soil(Code):
    GRASS = 0
    MEADOW = 1
    BARE = 2
    WATER = 3


class Look(NamedTuple):
    """Each part is from 0 to 15. What it means depends on the subject."""

    shape: int = 0  # the sides that join on, a facing, a house's side, a bay's resource
    stage: int = 0  # growth, fill, water, a cargo
    style: int = 0  # mere variety


@rule
def key_of(subject: int, shape: int, stage: int, style: int) -> int:
    return subject << 12 | (shape & 15) << 8 | (stage & 15) << 4 | style & 15


def split_key(key: int) -> tuple[int, Look]:
    return key >> 12, Look(key >> 8 & 15, key >> 4 & 15, key & 15)
