"""Plays numbered episodes, so that every governor meets the same maps and the same luck."""

from collections.abc import Callable
from typing import Any

import gymnasium

from c3gym.envs.setup import map_seed
from c3gym.governors.baselines import Governor


def play_episode(env: gymnasium.Env[Any, Any], governor: Governor, split: str, number: int) -> dict[str, Any]:
    """The last info of an episode on a split's map with that number."""
    seed = map_seed(split, number)
    obs, info = env.reset(options={"map_seed": seed, "event_seed": seed})
    terminated = truncated = False
    while not (terminated or truncated):
        obs, _, terminated, truncated, info = env.step(governor(obs, info))
    return info


def mean_score(
    env: gymnasium.Env[Any, Any], appoint: Callable[[int], Governor], split: str, episodes: int
) -> float:
    """Over a split's first maps. `appoint` makes a governor from a seed."""
    return (
        sum(play_episode(env, appoint(number), split, number)["score"] for number in range(episodes))
        / episodes
    )
