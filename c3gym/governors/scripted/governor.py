"""The governor hears the advisors in order, and does the first thing they ask for that is possible."""

from typing import Any

import numpy as np

from c3gym.governors.scripted import army, housing, supplies, treasury
from c3gym.governors.scripted.town import ACTIONS, Town, Wishes

ADVISORS = (
    army.defend,
    housing.protect,
    housing.found,
    treasury.set_rates,
    treasury.please_emperor,
    housing.water,
    supplies.feed,
    housing.serve,
    treasury.please_gods,
    housing.relieve,
    housing.expand,
    army.arm,
    supplies.furnish,
    housing.improve,
    supplies.meet_requests,
    housing.cultivate,
    supplies.vary_diet,
    housing.raise_villas,
    supplies.export,
    housing.employ,
)


class ScriptedGovernor:
    """Call it with each observation and info of one episode."""

    def __init__(self) -> None:
        self._ever_possible = np.zeros(len(ACTIONS), bool)

    def wishes(self, town: Town) -> Wishes:
        """Override this to add a tactic, or to hold one back."""
        for advisor in ADVISORS:
            yield from advisor(town)

    def __call__(self, obs: Any, info: dict[str, Any]) -> int:
        if isinstance(info["action_mask"], tuple):
            raise ValueError("the scripted governor plays only the Governor task")
        mask = np.asarray(info["action_mask"], bool)
        self._ever_possible |= mask
        town = Town(obs["vector"] if isinstance(obs, dict) else obs, self._ever_possible)
        for wish in self.wishes(town):
            if mask[ACTIONS[wish]]:
                return ACTIONS[wish]
        return ACTIONS["wait"]
