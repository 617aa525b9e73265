"""What training adds to an env. None of it touches the score, or the episodes that a policy is judged on."""

from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper

from c3gym.envs.batch import NO_LIMIT, Batch
from c3gym.envs.episode import Reward
from c3gym.sim.state.limits import DAYS_A_YEAR
from c3gym.training.config import CoachingSettings, by_pattern


class Coach(VecEnvWrapper):
    """Pays for changes in some of the vector's entries, cuts episodes short, and counts deep debt as defeat.

    Ratings answer a building years later, while the figures that lead to them answer at once. Most of an
    episode's decisions fall in its first years, and envs of unlike ages make a more varied batch. In deep
    debt hardly anything can be done, so there is nothing to learn.
    """

    def __init__(self, venv: VecEnv, batch: Batch, settings: CoachingSettings, seed: int) -> None:
        super().__init__(venv)
        self.batch, self.generator = batch, np.random.default_rng(seed)
        self.weights = by_pattern(settings.shaping, batch.setup.vector.names, "coaching.shaping")
        self.late_weights = by_pattern(
            settings.late_shaping, batch.setup.vector.names, "coaching.late_shaping"
        )
        self.lengths = np.array(settings.years) * DAYS_A_YEAR / batch.setup.days_per_step
        self.least_treasury = settings.least_treasury
        self.standing = 0.0  # the envs' mean, smoothed over about a hundred steps

    def _promise(self) -> np.ndarray:
        vectors, grown = self.batch.vectors, self.batch.statuses["population_factor"].astype(np.float32)
        return vectors @ self.weights + grown * (vectors @ self.late_weights)

    def _cut(self, i: int, share: float) -> None:
        steps = np.ceil(share * self.generator.choice(self.lengths)) if len(self.lengths) else NO_LIMIT
        self.batch.desks["step_limit"][i] = steps

    def reset(self) -> Any:
        for i in range(self.num_envs):
            self._cut(i, self.generator.uniform(0.1, 1))
        return self.venv.reset()

    def step_wait(self) -> Any:
        before = self._promise()
        ruined = self.batch.statuses["treasury"] < self.least_treasury
        self.batch.desks["step_limit"][ruined] = 1
        obs, rewards, ended, infos = self.venv.step_wait()
        after = np.where(ended, before, self._promise())
        for i in np.flatnonzero(ended).tolist():
            info = infos[i]
            if ruined[i] or not (info["TimeLimit.truncated"] or info["standing"]):  # a defeat takes all back
                after[i], info["TimeLimit.truncated"] = 0, False
                rewards[i] -= info["standing"] * (self.batch.setup.reward == Reward.DELTA)
            self._cut(i, 1)
        self.standing += (self.batch.statuses["standing"].mean() - self.standing) / 100
        return obs, rewards + after - before, ended, infos
