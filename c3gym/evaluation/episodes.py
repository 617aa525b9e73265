"""Plays numbered episodes, so that every governor meets the same maps and the same luck."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium

from c3gym.envs.setup import map_seed
from c3gym.governors.baselines import Governor
from c3gym.governors.loading import attach


def infos_of(
    env: gymnasium.Env[Any, Any], governor: Governor, split: str, number: int
) -> Iterator[dict[str, Any]]:
    """Play an episode on a split's map with that number, giving each step's info."""
    seed = map_seed(split, number)
    obs, info = env.reset(options={"map_seed": seed, "event_seed": seed})
    attach(governor, env)
    terminated = truncated = False
    while not (terminated or truncated):
        obs, _, terminated, truncated, info = env.step(governor(obs, info))
        yield info


def play_episode(env: gymnasium.Env[Any, Any], governor: Governor, split: str, number: int) -> dict[str, Any]:
    """The last info of such an episode."""
    return deque(infos_of(env, governor, split, number), maxlen=1)[0]


def mean_score(
    env: gymnasium.Env[Any, Any], appoint: Callable[[int], Governor], split: str, episodes: int
) -> float:
    """Over a split's first maps. `appoint` makes a governor from a seed."""
    return (
        sum(play_episode(env, appoint(number), split, number)["score"] for number in range(episodes))
        / episodes
    )
