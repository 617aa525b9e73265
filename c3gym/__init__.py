"""A complete Caesar III style city as a Gymnasium environment.

Importing the package registers the envs. All else is imported, and compiled, when first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import gymnasium

from c3gym.errors import CommandError, FormatError

if TYPE_CHECKING:
    from c3gym.city import City
    from c3gym.envs.sb3 import make_sb3_vec_env
    from c3gym.governors.loading import load_governor

__version__ = "0.1.0"
__all__ = ["ENV_IDS", "City", "CommandError", "FormatError", "load_governor", "make_sb3_vec_env"]

# A version goes up with any change that could alter what an agent learns.
ENV_IDS = {"governor": "C3Gym/Governor-v0", "architect": "C3Gym/Architect-v0", "steward": "C3Gym/Steward-v0"}

_HOMES = {
    "City": "c3gym.city",
    "load_governor": "c3gym.governors.loading",
    "make_sb3_vec_env": "c3gym.envs.sb3",
}
# Steward's towns are built by a governor, which envs do not import.
_TOWNS = {"town_builder": "c3gym.governors.towns:build_town", "head_start": 4}

for _task, _id in ENV_IDS.items():
    gymnasium.register(
        _id,
        entry_point="c3gym.envs.single:CityEnv",
        vector_entry_point="c3gym.envs.vector:CityVectorEnv",
        kwargs={"task": _task} | (_TOWNS if _task == "steward" else {}),
    )


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'c3gym' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
