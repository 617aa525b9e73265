"""Looks ahead on snapshots. It redraws their luck, so that it cannot foresee what will really happen."""

import copy
from typing import Any

import numpy as np

from c3gym.envs.batch import EVENT_SEEDS
from c3gym.envs.episode import Task
from c3gym.envs.single import CityEnv
from c3gym.envs.snapshots import Snapshot
from c3gym.governors.baselines import Governor, wait
from c3gym.governors.scripted import ScriptedGovernor
from c3gym.sim.state.limits import DAYS_A_YEAR


class SearchGovernor:
    """Follows a guide: `scripted`, or in Architect waiting.

    Every few months, when the guide would wait, it tries a few other actions and lets the guide play on
    from each. It takes the best one if that also beats waiting under fresh luck.
    """

    def __init__(
        self,
        seed: int = 0,
        candidates: int = 6,
        confirmations: int = 2,
        interval_days: int = DAYS_A_YEAR // 2,
        horizon_days: int = 2 * DAYS_A_YEAR,
    ) -> None:
        self.generator = np.random.default_rng(seed)
        self.candidates, self.confirmations = candidates, confirmations
        self.interval_days, self.horizon_days = interval_days, horizon_days
        self.env: CityEnv | None = None
        self.next_day = 0

    def attach(self, env: Any) -> None:
        self.env = env.unwrapped
        setup = env.unwrapped.batch.setup
        self.scratch = CityEnv(setup.task.name, scenario=setup.provinces[0], obs="vector")
        self.guide: Governor = wait if setup.task == Task.ARCHITECT else ScriptedGovernor()

    def _value(self, start: Snapshot, action: Any, luck: int) -> float:
        """The episode's score, if the rest were played halfway between this standing and that at the cap."""
        guide, episode = copy.deepcopy(self.guide), self.scratch.batch.episodes[0]
        self.scratch.restore(start, event_seed=luck)
        for _ in range(max(1, self.horizon_days // int(episode.terms.days_per_step))):
            obs, _, ended, _, info = self.scratch.step(action)
            if ended:
                break
            action = guide(obs, info)
        ratings, weight = self.scratch.batch.cities[0].ratings, episode.terms.weights.prosperity
        rise = (max(1, ratings.prosperity_cap) / max(1, ratings.prosperity)) ** weight
        return info["score"] + info["standing"] * (1 + rise) / 2 * (1 - episode.days / episode.terms.horizon)

    def _alternative(self, env: CityEnv, mask: Any) -> Any:
        """An allowed action that does one thing."""
        if env.batch.setup.task == Task.STEWARD:
            choices = [(axis, n) for axis, allowed in enumerate(mask) for n in np.flatnonzero(allowed)[1:]]
            axis, number = self.generator.choice(choices)
            return np.eye(len(mask), dtype=np.int64)[axis] * number
        if env.batch.setup.task == Task.GOVERNOR:
            return int(self.generator.choice(np.flatnonzero(mask)[1:]))
        command = int(self.generator.choice(np.flatnonzero(mask[0])[1:]))
        tiles = np.argwhere(env.tile_mask(command))
        return (
            np.array([command, *self.generator.choice(tiles)[::-1]]) if len(tiles) else np.zeros(3, np.int64)
        )

    def __call__(self, obs: Any, info: dict[str, Any]) -> Any:
        if self.env is None:
            raise ValueError("search looks ahead in its env: use load_governor('search', env=env)")
        usual, today = self.guide(obs, info), int(self.env.batch.episodes[0].days)
        if np.any(usual) or today < self.next_day:
            return usual
        start = self.env.snapshot()
        luck, *fresh = self.generator.integers(EVENT_SEEDS, size=1 + self.confirmations).tolist()
        actions = [self._alternative(self.env, info["action_mask"]) for _ in range(self.candidates)]
        best = max(actions, key=lambda action: self._value(start, action, luck))
        self.next_day = today + self.interval_days
        gains = (self._value(start, best, seed) - self._value(start, usual, seed) for seed in fresh)
        return best if all(gain > 0 for gain in gains) else usual
