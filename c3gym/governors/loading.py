"""Finds a governor by name or path."""

import inspect
import os
import pkgutil
import re
from pathlib import Path
from typing import Any

from c3gym.errors import lookup
from c3gym.governors.baselines import Governor, RandomGovernor, wait

BASELINES = ("wait", "random", "scripted", "search", "ppo")
STRATEGY = re.compile(r"[\w.]{2,}:[\w.]+")  # not a Windows drive


def _strategy(name: str) -> Governor:
    try:
        found: Any = pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise ValueError(f"cannot import the strategy {name}: {error}") from error
    if not callable(found):
        raise ValueError(f"{name} is neither a function of (obs, info) nor a class of governors")
    governor: Any = found() if inspect.isclass(found) else found
    return governor


def _baseline(name: str, seed: int) -> Governor:
    if name == "scripted":
        from c3gym.governors.scripted import ScriptedGovernor

        return ScriptedGovernor()
    if name == "search":
        from c3gym.governors.search import SearchGovernor

        return SearchGovernor(seed)
    if name == "ppo":
        from c3gym.governors.trained import ShippedGovernor

        return ShippedGovernor(seed)
    return RandomGovernor(seed) if name == "random" else wait


def _find(name: str | os.PathLike[str], seed: int) -> Governor:
    if isinstance(name, str) and STRATEGY.fullmatch(name):
        return _strategy(name)
    path = Path(name).expanduser()
    if name not in BASELINES and (path.suffix or len(path.parts) > 1 or path.exists()):
        from c3gym.governors.models import load_model
        from c3gym.governors.trained import TrainedGovernor

        return TrainedGovernor(load_model(path), seed)
    return _baseline(lookup(name, BASELINES, "governor"), seed)


def attach(governor: Governor, env: Any) -> None:
    """Give a governor its env, if it has an `attach` method to take it."""
    if hasattr(governor, "attach"):
        governor.attach(env)


def load_governor(name: str | os.PathLike[str], seed: int = 0, env: Any = None) -> Governor:
    """A governor for one episode: a baseline, a model's file or run folder, or a `module:callable`.

    `seed` fixes the choices of those that draw lots. One that looks ahead needs the `env` that it will play.
    """
    governor = _find(name, seed)
    if env is not None:
        attach(governor, env)
    return governor
