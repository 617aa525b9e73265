"""The governor hears the advisors in order, and does the first thing they ask for that is possible."""

from typing import Any

import numpy as np

from c3gym.envs.actions.steward import AXES
from c3gym.governors.baselines import task_of
from c3gym.governors.scripted import army, housing, supplies, treasury
from c3gym.governors.scripted.town import ACTIONS, Town, Wishes, vector_of
from c3gym.sim.city.sentiment import TOWN
from c3gym.sim.state.limits import DAYS_A_MONTH

ADVISORS = (
    army.defend,
    housing.protect,
    housing.found,
    treasury.please_gods,
    treasury.please_emperor,
    housing.water,
    treasury.set_rates,
    supplies.feed,
    housing.serve,
    housing.relieve,
    supplies.furnish,
    army.arm,
    supplies.vary_diet,
    housing.improve,
    supplies.meet_requests,
    housing.employ,
    housing.cultivate,
    housing.raise_villas,
    supplies.export,
    housing.expand,
)
# Not heard while a village is stuck, so that its money lasts until a wave of immigrants makes it a town.
COSTLY = (treasury.set_rates, supplies.furnish, housing.improve)
STEWARD_ACTIONS = {
    name: (axis, choice) for axis, names in enumerate(AXES.values()) for choice, name in enumerate(names)
}


class ScriptedGovernor:
    """Call it with each observation and info of one episode."""

    def __init__(self) -> None:
        self._ever_possible = np.zeros(len(ACTIONS), bool)
        self._last_day = 0
        self._last_wish = "wait"
        self._has_grown = False

    def wishes(self, town: Town) -> Wishes:
        """Override this to add a tactic, or to hold one back."""
        self._has_grown |= town.population >= TOWN
        is_stuck = not self._has_grown and town.is_gloomy()
        for advisor in ADVISORS:
            if not (is_stuck and advisor in COSTLY):
                yield from advisor(town)

    def _build_or_decree(self, vector: np.ndarray, mask: np.ndarray) -> int:
        self._ever_possible |= mask
        town = Town(vector, self._ever_possible)
        step_days = (town["day"] - self._last_day) % DAYS_A_MONTH or DAYS_A_MONTH
        town.month_ends, self._last_day = town["day"] + step_days >= DAYS_A_MONTH, town["day"]
        uncounted = self._last_wish if step_days == 1 else None  # the counts of buildings lag by a day
        possible = (wish for wish in self.wishes(town) if mask[ACTIONS[wish]] and wish != uncounted)
        self._last_wish = next(possible, "wait")
        return ACTIONS[self._last_wish]

    def _pull_levers(self, vector: np.ndarray, masks: tuple[np.ndarray, ...]) -> np.ndarray:
        """A Steward takes the first wish on each axis, and passes over those for buildings."""
        action = np.zeros(len(AXES), np.int64)
        for wish in filter(STEWARD_ACTIONS.__contains__, self.wishes(Town.handed_over(vector))):
            axis, choice = STEWARD_ACTIONS[wish]
            if masks[axis][choice] and not action[axis]:
                action[axis] = choice
        return action

    def __call__(self, obs: Any, info: dict[str, Any]) -> Any:
        task, mask = task_of(info), info["action_mask"]
        if task == "architect":
            raise ValueError("the scripted governor plays only Governor and Steward")
        if task == "steward":
            return self._pull_levers(vector_of(obs), mask)
        return self._build_or_decree(vector_of(obs), np.asarray(mask, bool))
