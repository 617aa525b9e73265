"""Short episodes of any task."""

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

import c3gym
from c3gym.governors.baselines import RandomGovernor

GOVERNOR, ARCHITECT, STEWARD = c3gym.ENV_IDS.values()


def brief(env_id, **arguments):
    """The arguments for a year in twelve steps on a small map."""
    towns = {"head_start": 2, "maps": 3} if env_id == STEWARD else {}
    return {"scenario": "village", "years": 1, "days_per_step": 16} | towns | arguments


def make(env_id, **arguments):
    return gymnasium.make(env_id, **brief(env_id, **arguments))


def make_vec(env_id, size, **arguments):
    return gymnasium.make_vec(env_id, size, **brief(env_id, **arguments))


def play(env, obs, info, steps=10**9, governor=None):
    """The results of each step, by default of masked-random play."""
    governor, results = governor or RandomGovernor(0), []
    while len(results) < steps and not (results and results[-1][2]):
        results.append(env.step(governor(obs, info)))
        obs, *_, info = results[-1]
    return results


def grown(env, steps):
    """Let the scripted governor play, and return the last observation and info."""
    obs, *_, info = play(env, *env.reset(seed=0), steps, c3gym.load_governor("scripted"))[-1]
    return obs, info


def order(env, name):
    """Take the Governor's action of that name, and return the info."""
    return env.step(env.unwrapped.action_names.index(name))[-1]


def same(first, second):
    """Exactly equal, types and dtypes included."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(same(first[key], second[key]) for key in first)
    objects = isinstance(first, np.ndarray) and first.dtype == object
    if objects or isinstance(first, list | tuple):
        alike = type(first) is type(second) and len(first) == len(second)
        return alike and all(map(same, first, second))
    return data_equivalence(first, second, exact=True)
