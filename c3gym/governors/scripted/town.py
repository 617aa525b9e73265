"""The city as the advisors see it."""

from collections.abc import Iterator

import numpy as np

from c3gym.data.houses import Level
from c3gym.envs.actions.governor import ACTION_NAMES
from c3gym.envs.observations.vector import GOVERNOR_VECTOR

ACTIONS = {name: number for number, name in enumerate(ACTION_NAMES)}
RESIDENTS = [f"residents.{level.name.lower()}" for level in Level]
EXPECTED_LOAN = 1000
OVERDRAFT = -1500  # for what a city cannot get out of debt without
LOT_RESIDENTS = 80  # in the insulae of a 2x2 plot

Wishes = Iterator[str]  # the names of actions, the most wanted first


class Town(dict[str, int]):
    """The vector's figures by name, and a few things that follow from them."""

    def __init__(self, vector: np.ndarray, ever_possible: np.ndarray) -> None:
        super().__init__(GOVERNOR_VECTOR.decode(vector))
        self._ever_possible = ever_possible
        self.population = self["population"]
        self.districts = self["blocks"] + self["estates"]

    def built(self, kind: str) -> int:
        return self[f"built.{kind}"]

    def can_build(self, kind: str) -> bool:
        """Whether the mask has ever offered it, which is how the governor learns what the province has."""
        return bool(self._ever_possible[ACTIONS[f"build {kind}"]])

    def residents_from(self, level: Level) -> int:
        """How many live in houses of a level or better."""
        return sum(self[name] for name in RESIDENTS[level:])

    def affords(self, reserve: int, workers: int = 0) -> bool:
        """Whether there is that much money, and people for that many more jobs.

        The rescue loan is free, so until it has come it counts as money in hand.
        """
        loan = EXPECTED_LOAN if self["debt_stage"] == 0 and self["years_played"] < 2 else 0
        has_money = self["treasury"] + loan >= reserve
        return has_money and (not workers or self["spare_workers"] + self["workers"] // 12 >= workers)
