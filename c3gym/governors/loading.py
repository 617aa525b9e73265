"""Finds a governor by name or path."""

import os
from pathlib import Path

from c3gym.errors import lookup
from c3gym.governors.baselines import Governor, RandomGovernor, wait

BASELINES = ("wait", "random", "scripted")


def load_governor(name: str | os.PathLike[str], seed: int = 0) -> Governor:
    """A governor for one episode: a baseline, a model that `c3gym train` saved, or that run's folder.

    `seed` fixes the choices of those that draw lots.
    """
    path = Path(name).expanduser()
    if name not in BASELINES and (path.suffix or len(path.parts) > 1 or path.exists()):
        from c3gym.governors.models import load_model
        from c3gym.governors.trained import TrainedGovernor

        return TrainedGovernor(load_model(path), seed)
    baseline = lookup(name, BASELINES, "governor")
    if baseline == "scripted":
        from c3gym.governors.scripted import ScriptedGovernor

        return ScriptedGovernor()
    return RandomGovernor(seed) if baseline == "random" else wait
