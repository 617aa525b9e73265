"""The city as the advisors see it."""

from collections.abc import Iterator
from math import ceil
from typing import Any, Self

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDING_MODELS
from c3gym.data.houses import Level
from c3gym.envs.actions.governor import ACTION_NAMES
from c3gym.envs.observations.figures import GODS
from c3gym.envs.observations.vector import GOVERNOR_VECTOR
from c3gym.envs.planner.survey import BLOCK_RESIDENTS
from c3gym.sim.city.sentiment import FRESH_START, VILLAGE

ACTIONS = {name: number for number, name in enumerate(ACTION_NAMES)}
# The entry that counts what an action builds, where there is one.
BUILT_BY = {
    number: entry
    for name, number in ACTIONS.items()
    if (entry := f"built.{name.removeprefix('build ')}") in GOVERNOR_VECTOR.names
}
RESIDENTS = [f"residents.{level.name.lower()}" for level in Level]
STAFF = {kind.name.lower(): int(BUILDING_MODELS[kind].workers) for kind in BuildingType}
WELCOMING = 50  # the least sentiment at which people come
EXPECTED_LOAN = 1000
OVERDRAFT = -1500  # for what a city cannot get out of debt without
LOT_RESIDENTS = 84  # in the grand insula of a 2x2 plot

Wishes = Iterator[str]  # the names of actions, the most wanted first


def vector_of(obs: Any) -> np.ndarray:
    vector = obs["vector"] if isinstance(obs, dict) else obs
    if vector.ndim != 1:
        raise ValueError("a scripted governor reads the vector: make the env with obs='vector' or 'both'")
    return vector


class Town(dict[str, int]):
    """The vector's figures by name, and a few things that follow from them."""

    def __init__(self, vector: np.ndarray, ever_possible: np.ndarray) -> None:
        super().__init__(GOVERNOR_VECTOR.decode(vector))
        self._ever_possible = ever_possible
        self.month_ends = True  # during this step, as far as the governor can tell
        self.population = self["population"]
        self.districts = self["blocks"] + self["estates"]

    @classmethod
    def handed_over(cls, vector: np.ndarray) -> Self:
        """A Steward's town. It has no planner's figures, and can make only what it has the buildings for."""
        town = cls(
            np.pad(vector, (0, len(GOVERNOR_VECTOR.names) - len(vector))), np.zeros(len(ACTIONS), bool)
        )
        for number, entry in BUILT_BY.items():
            town._ever_possible[number] = town[entry] > 0
        town.districts = ceil(town.population / BLOCK_RESIDENTS)
        return town

    def built(self, kind: str) -> int:
        return self[f"built.{kind}"]

    def temples(self) -> int:
        return sum(self.built(f"small_temple_{god}") for god in GODS)

    def can_build(self, kind: str) -> bool:
        """Whether the mask has ever offered it, which is how the governor learns what the province has."""
        return bool(self._ever_possible[ACTIONS[f"build {kind}"]])

    def residents_from(self, level: Level) -> int:
        """How many live in houses of a level or better."""
        return sum(self[name] for name in RESIDENTS[level:])

    def is_gloomy(self) -> bool:
        """Whether a village's fixed sentiment turns immigrants away, or soon will, as on very hard."""
        return self["sentiment"] - FRESH_START * (self.population < VILLAGE) < WELCOMING

    def affords(self, reserve: int, workers: int = 0) -> bool:
        """Whether there is that much money, and people for that many more jobs.

        The rescue loan is free, so until it has come it counts as money in hand.
        """
        loan = EXPECTED_LOAN if self["debt_stage"] == 0 and self["years_played"] < 2 else 0
        has_money = self["treasury"] + loan >= reserve
        return has_money and (not workers or self["spare_workers"] + self["workers"] // 5 >= workers)
