"""The two governors that any other should beat. Both play every task."""

from collections.abc import Callable
from typing import Any

import numpy as np

Governor = Callable[[Any, dict[str, Any]], Any]


def task_of(info: dict[str, Any]) -> str:
    mask = info["action_mask"]
    return "governor" if not isinstance(mask, tuple) else "architect" if len(mask) == 3 else "steward"


def wait(obs: Any, info: dict[str, Any]) -> Any:
    """Never does anything."""
    mask = info["action_mask"]
    return np.zeros(len(mask), np.int64) if isinstance(mask, tuple) else 0


class RandomGovernor:
    """Picks evenly among the actions that the mask allows."""

    def __init__(self, seed: int = 0) -> None:
        self.generator = np.random.default_rng(seed)

    def _pick(self, mask: np.ndarray) -> int:
        allowed = mask.nonzero()[0]
        return int(allowed[int(self.generator.random() * len(allowed))])

    def __call__(self, obs: Any, info: dict[str, Any]) -> Any:
        mask = info["action_mask"]
        return np.array([self._pick(axis) for axis in mask]) if isinstance(mask, tuple) else self._pick(mask)
