"""Trains governors with Stable-Baselines3. Needs the `train` extra."""

from importlib.util import find_spec


def can_train() -> bool:
    """Whether the train extra is installed."""
    return all(map(find_spec, ("sb3_contrib", "tensorboard")))
