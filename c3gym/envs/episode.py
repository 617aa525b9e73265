"""What an env remembers about an episode, besides its city."""

from typing import Annotated

import numpy as np

from c3gym.data.records import F64, I16, I32, I64, U8, Code, Flag, Record, Table, table
from c3gym.envs.planner.plan import Plan
from c3gym.sim.state.limits import TileId


class Task(Code):
    GOVERNOR = 0
    ARCHITECT = 1
    STEWARD = 2


class Reward(Code):
    LEVEL = 0  # the return is the score
    DELTA = 1  # the return is the final standing, less the first


class Lever(Code):
    """What does not change at once, in the order of the commands from SET_TAX on."""

    TAX = 0
    COMMERCIAL_TAX = 1
    INDUSTRIAL_TAX = 2
    WAGE = 3
    SALARY = 4


LEVERS = len(Lever)


class Weights(Record):
    """The ratings' exponents in the standing. They add up to 1."""

    prosperity: F64
    culture: F64
    favor: F64
    peace: F64


class Terms(Record):
    """What stays fixed through an episode."""

    task: Annotated[int, np.uint8, Task]
    reward: Annotated[int, np.uint8, Reward]
    days_per_step: I32
    horizon: I32  # days
    target_population: I32
    weights: Weights
    map_seed: I64
    event_seed: I64


class Episode(Record):
    terms: Terms
    steps: I32
    days: I32
    score: F64
    standing: F64
    paid: F64  # the score or standing that has been rewarded
    merit: F64  # the standing before the population factor
    merit_ratings: I32  # the ratings that it stands for
    succeeded: Flag
    defeated: Flag
    refusal: U8  # of the last action
    mark: TileId  # where an architect's next line or area starts
    chosen: Table[I16] = table(LEVERS)
    plan: Plan
