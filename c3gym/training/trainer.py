"""PPO on the native batch, one rollout at a time, with evaluations and checkpoints."""

import io
import time
from collections.abc import Generator
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.logger import configure
from stable_baselines3.common.vec_env import VecNormalize

import c3gym
from c3gym.envs.batch import usable_cores
from c3gym.envs.sb3 import make_sb3_vec_env
from c3gym.errors import FormatError, unknown
from c3gym.evaluation.episodes import mean_score
from c3gym.formats.files import write_atomically
from c3gym.governors.loading import load_governor
from c3gym.governors.models import MODEL_NAME, Description, Model, interface_of, save_model
from c3gym.governors.networks import CityExtractor
from c3gym.governors.trained import TrainedGovernor
from c3gym.training.config import FIRST_LOGITS
from c3gym.training.runs import CHECKPOINT_NAME, LOGS_NAME, Evaluation, Run

SEED_SPACING = 1 << 20  # env i gets seed + i, so runs with neighbouring seeds would share episodes
CHECKPOINT_SECONDS = 60
LAST_RATE_SHARE = 0.1  # the learning rate falls to this share of its first value


class Trainer:
    """Making one checks the settings and touches no file."""

    def __init__(self, run: Run, folder: Path) -> None:
        self.run, self.folder = run, folder
        config = run.config
        threads = config.threads or usable_cores()
        torch.set_num_threads(threads)
        torch.distributions.Distribution.set_default_validate_args(False)  # a fifth of the time

        arguments = config.env.model_dump(exclude_none=True)
        self.venv: Any = make_sb3_vec_env(
            c3gym.ENV_IDS[config.task], config.envs, threads=threads, **arguments
        )
        self.setup = self.venv.batch.setup
        self.validation_envs = [
            gymnasium.make(
                c3gym.ENV_IDS[config.task], disable_env_checker=True, **arguments | {"scenario": province}
            )
            for province in self.setup.provinces
        ]
        self.scaled = VecNormalize(self.venv, norm_obs=False, gamma=config.ppo.gamma)
        self.ppo = self._make_ppo()
        if run.steps:
            self._resume()
        else:
            self._set_first_logits()

    def _make_ppo(self) -> Any:
        config, shown = self.run.config, self.setup.obs
        policy: dict[str, Any] = {
            "net_arch": config.policy.layers,
            "activation_fn": torch.nn.Tanh if config.policy.activation == "tanh" else torch.nn.ReLU,
        }
        if shown != "vector":
            policy["features_extractor_class"] = CityExtractor
        ppo = (MaskablePPO if config.algorithm == "MaskablePPO" else PPO)(
            "MultiInputPolicy" if shown == "both" else "MlpPolicy",
            self.scaled,
            policy_kwargs=policy,
            seed=config.seed * SEED_SPACING,
            device="cpu" if shown == "vector" else "auto",
            **config.ppo.model_dump(),
        )
        ppo.lr_schedule = lambda _: config.ppo.learning_rate * (1 - (1 - LAST_RATE_SHARE) * self.run.progress)
        return ppo

    def _set_first_logits(self) -> None:
        """A policy that starts out even squanders the treasury before it has learned anything."""
        names = self.setup.action_names
        names = [name for axis in names.values() for name in axis] if isinstance(names, dict) else names
        for pattern, logit in self.run.config.policy.first_logits.items():
            matching = [place for place, name in enumerate(names) if fnmatchcase(name, pattern)]
            if not matching and pattern not in FIRST_LOGITS:
                raise ValueError(f"policy.first_logits: {unknown(pattern, names, 'action')}")
            self.ppo.policy.action_net.bias.data[matching] = logit

    def _resume(self) -> None:
        run, path = self.run, self.folder / CHECKPOINT_NAME
        try:
            self.ppo.set_parameters(str(path))  # reads tensors only, and unpickles nothing else
        except (ValueError, RuntimeError) as error:
            raise FormatError(f"{path}: cannot resume from it: {str(error).splitlines()[0]}") from None
        self.ppo.num_timesteps = run.steps
        self.ppo.set_random_seed((run.config.seed * SEED_SPACING + run.steps) % 2**32)
        self.scaled.ret_rms.var, self.scaled.ret_rms.count = np.array(run.return_variance), run.returns_seen

    def model(self) -> Model:
        config = self.run.config
        about = Description(
            task=config.task,
            obs=self.setup.obs,
            activation=config.policy.activation,
            layers=len(config.policy.layers),
            interface=interface_of(config.task),
            steps=self.run.steps,
            config=config.model_dump(exclude_none=True),
        )
        acting = ("features_extractor.", "mlp_extractor.policy_net.", "action_net.")
        tensors = self.ppo.policy.state_dict()
        return Model(
            about, {name: tensors[name].cpu().numpy().copy() for name in tensors if name.startswith(acting)}
        )

    def score(self, baseline: str | None = None) -> float:
        """The mean score of the policy, or of a baseline, on the validation maps."""
        appoint = partial(load_governor, baseline) if baseline else partial(TrainedGovernor, self.model())
        episodes = self.run.config.evaluation.episodes
        return float(
            np.mean([mean_score(env, appoint, "validation", episodes) for env in self.validation_envs])
        )

    def evaluate(self) -> None:
        """Score the policy, and keep it as the run's model if it is the best so far."""
        run, score = self.run, self.score()
        if run.best_score is None or score >= run.best_score:
            save_model(self.folder / MODEL_NAME, self.model())
        run.evaluations.append(Evaluation(steps=run.steps, seconds=run.seconds, score=score))
        self.ppo.logger.record("validation/score", score)
        self.ppo.logger.dump(run.steps)

    def checkpoint(self) -> None:
        content = io.BytesIO()
        self.ppo.save(content, exclude=["lr_schedule", "_last_obs", "_last_original_obs"])
        write_atomically(self.folder / CHECKPOINT_NAME, content.getvalue())
        self.run.return_variance, self.run.returns_seen = (
            float(self.scaled.ret_rms.var),
            self.scaled.ret_rms.count,
        )
        self.run.save(self.folder)

    @property
    def recent_score(self) -> float | None:
        """The mean of the last hundred training episodes."""
        episodes = self.ppo.ep_info_buffer
        return float(np.mean([episode["score"] for episode in episodes])) if episodes else None

    def rollouts(self) -> Generator[None, None, None]:
        """Train until the budget is spent, pausing after each rollout. Closing this saves a checkpoint."""
        run, ppo, times = self.run, self.ppo, self.run.config.evaluation.times
        ppo.set_logger(configure(str(self.folder / LOGS_NAME), ["tensorboard"]))
        started, saved = time.monotonic() - run.seconds, run.seconds
        try:
            while run.progress < 1:
                stage = int(run.progress * times)
                ppo.learn(ppo.n_steps * ppo.n_envs, reset_num_timesteps=False)
                run.steps, run.seconds = ppo.num_timesteps, time.monotonic() - started
                if self.recent_score is not None:
                    ppo.logger.record("rollout/score", self.recent_score)
                if int(run.progress * times) > stage:
                    self.evaluate()
                if run.seconds - saved >= CHECKPOINT_SECONDS:
                    self.checkpoint()
                    saved = run.seconds
                yield
        finally:
            self.checkpoint()
            if not run.evaluations:
                save_model(self.folder / MODEL_NAME, self.model())
            ppo.logger.close()
            self.venv.close()
