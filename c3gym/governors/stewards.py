"""What a trained Steward is measured against."""

from typing import Any

import numpy as np

from c3gym.envs.actions.steward import AXES
from c3gym.envs.observations.vector import GOVERNOR_VECTOR
from c3gym.errors import lookup
from c3gym.governors.scripted.town import Town
from c3gym.governors.scripted.treasury import please_emperor, please_gods

PLACES = {
    name: (axis, choice) for axis, names in enumerate(AXES.values()) for choice, name in enumerate(names)
}


class FixedRates:
    """A constant tax and wage, with the scripted governor's salary, gifts, requests and festivals.

    On the validation maps of `valley` no pair beats the defaults by as much as 0.1.
    """

    def __init__(self, tax: int = 14, wage_lead: int = 5) -> None:
        self.rates = [lookup(name, list(PLACES), "rate") for name in (f"tax {tax}", f"wage {wage_lead:+}")]

    def __call__(self, obs: Any, info: dict[str, Any]) -> np.ndarray:
        vector = obs["vector"] if isinstance(obs, dict) else obs
        # Governor's vector is Steward's and then the planner's figures, which these advisors do not read.
        town = Town(np.pad(vector, (0, len(GOVERNOR_VECTOR.names) - len(vector))), np.zeros(0, bool))
        action = np.zeros(len(AXES), np.int64)
        for wish in (*self.rates, *please_emperor(town), *please_gods(town)):
            axis, choice = PLACES[wish]
            if info["action_mask"][axis][choice] and not action[axis]:
                action[axis] = choice
        return action
