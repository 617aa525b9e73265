"""Teaches a policy to act as a scripted governor does, before PPO takes over.

The method is DAgger: the pupil plays more and more of the steps, and the teacher says what it would have
done, so that the lessons include how to recover from the pupil's own mistakes.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from stable_baselines3.common.utils import obs_as_tensor

from c3gym.envs.batch import Batch
from c3gym.envs.vector import observation_of
from c3gym.governors.baselines import Governor
from c3gym.governors.builder import build_block
from c3gym.governors.networks import parts_of
from c3gym.governors.scripted import ScriptedGovernor
from c3gym.training.config import ImitationSettings

TEACHERS: dict[str, Callable[[], Governor]] = {
    "governor": ScriptedGovernor,
    "architect": lambda: build_block,
    "steward": ScriptedGovernor,
}
MEMORY_BYTES = 512 << 20
TEACHERS_TURN = 0.4  # the share of the lessons' budget over which the pupil takes over the play


class Memory:
    """The latest lessons, as a column of rows for each name."""

    def __init__(self) -> None:
        self.columns: dict[str, np.ndarray] = {}
        self.added = self.capacity = 0

    def add(self, rows: dict[str, np.ndarray], keep: np.ndarray) -> None:
        if not self.columns:
            self.capacity = max(len(keep), MEMORY_BYTES // sum(part[0].nbytes for part in rows.values()))
            self.columns = {
                name: np.empty((self.capacity, *part.shape[1:]), part.dtype) for name, part in rows.items()
            }
        places = (self.added + np.arange(keep.sum())) % self.capacity
        for name, part in rows.items():
            self.columns[name][places] = part[keep]
        self.added += len(places)

    def sample(self, size: int, generator: np.random.Generator) -> dict[str, np.ndarray]:
        places = generator.integers(min(self.added, self.capacity), size=size)
        return {name: column[places] for name, column in self.columns.items()}


class Imitation:
    def __init__(self, ppo: Any, batch: Batch, settings: ImitationSettings) -> None:
        self.ppo, self.batch, self.settings = ppo, batch, settings
        self.appoint = TEACHERS[batch.setup.task.name.lower()]
        self.teachers = [self.appoint() for _ in range(batch.size)]
        self.generator = np.random.default_rng([ppo.seed, ppo.num_timesteps])
        self.optimizer = torch.optim.Adam(ppo.policy.parameters(), fused=True)
        self.memory = Memory()
        self.obs = ppo.env.reset()

    def _ask_teacher(self, i: int) -> Any:
        mask, axes = self.batch.masks[i], self.batch.axis_slices
        info = {"action_mask": tuple(mask[axis] for axis in axes) if len(axes) > 1 else mask}
        return self.teachers[i](observation_of(self.obs, i), info)

    def _play(self, teachers_share: float) -> None:
        ppo, envs, masks = self.ppo, self.batch.size, self.batch.masks.copy()
        taught = np.array([self._ask_teacher(i) for i in range(envs)])
        with torch.no_grad():
            actions = ppo.policy(obs_as_tensor(self.obs, ppo.device), action_masks=masks)[0].cpu().numpy()
        both_wait = ~np.hstack([taught.reshape(envs, -1), actions.reshape(envs, -1)]).any(axis=1)
        keep = ~both_wait | (self.generator.random(envs) < self.settings.waits_kept)
        self.memory.add(parts_of(self.obs) | {"mask": masks, "taught": taught}, keep)

        led = self.generator.random(envs) < teachers_share
        actions[led] = taught[led]
        self.obs, _, ended, _ = ppo.env.step(actions)
        ppo.num_timesteps += envs
        for i in np.flatnonzero(ended):
            self.teachers[i] = self.appoint()

    def _study(self) -> float:
        lessons = obs_as_tensor(self.memory.sample(self.settings.batch_size, self.generator), self.ppo.device)
        assert isinstance(lessons, dict)
        taught, masks = lessons.pop("taught"), lessons.pop("mask")
        obs = lessons if len(lessons) > 1 else lessons.popitem()[1]
        loss = -self.ppo.policy.evaluate_actions(obs, taught, masks)[1].mean()
        self.optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.ppo.policy.parameters(), 1.0)
        self.optimizer.step()
        return loss.item()

    def take_round(self) -> None:
        """Play as many steps as a rollout has, and then study."""
        ppo, settings = self.ppo, self.settings
        progress = ppo.num_timesteps / settings.steps
        for _ in range(ppo.n_steps):
            self._play(1 - progress / TEACHERS_TURN)
        if self.memory.added:
            if progress < TEACHERS_TURN:
                ppo.policy.features_extractor.note(self.memory.sample(settings.batch_size, self.generator))
            self.optimizer.param_groups[0]["lr"] = settings.learning_rate * (1 - progress)
            ppo.logger.record("imitation/loss", np.mean([self._study() for _ in range(settings.updates)]))
            ppo.logger.dump(ppo.num_timesteps)
