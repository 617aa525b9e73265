"""PPO on the native batch, one rollout at a time, with evaluations and checkpoints."""

import io
import time
from collections.abc import Generator
from functools import partial
from operator import attrgetter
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
from c3gym.envs.setup import DEFAULTS
from c3gym.errors import FormatError
from c3gym.evaluation.episodes import mean_score
from c3gym.formats.files import write_atomically
from c3gym.governors.loading import load_governor
from c3gym.governors.models import MODEL_NAME, Description, Model, interface_of, save_model
from c3gym.governors.trained import TrainedGovernor
from c3gym.training.coaching import Coach
from c3gym.training.config import by_pattern
from c3gym.training.imitation import Imitation
from c3gym.training.policies import CityPolicy, link_cues
from c3gym.training.runs import CHECKPOINT_NAME, LOGS_NAME, Evaluation, Run, read_run
from c3gym.training.tiles import ArchitectPolicy, TileMaskBuffer, connect

SEED_SPACING = 1 << 20  # env i gets seed + i, so runs with neighbouring seeds would share episodes
CHECKPOINT_SECONDS = 60
SHAPING_THE_NETWORKS = ("task", "policy.layers", "policy.critic_layers", "policy.activation", "policy.cues")
LAST_RATE_SHARE = 0.1  # the learning rate falls to this share of its first value


class Trainer:
    """Making one checks the settings and touches no file."""

    def __init__(self, run: Run, folder: Path) -> None:
        self.run, self.folder = run, folder
        config = run.config
        threads = config.threads or usable_cores()
        if config.device == "cuda" and not torch.cuda.is_available():  # SB3 would fall back in silence
            raise ValueError('device = "cuda", but torch finds no GPU; leave that setting out to use the CPU')
        torch.set_num_threads(threads)

        arguments = config.env.model_dump(exclude_none=True)
        self.venv: Any = make_sb3_vec_env(
            c3gym.ENV_IDS[config.task], config.envs, threads=threads, **arguments
        )
        self.setup = self.venv.batch.setup
        if config.imitation.steps and self.setup.obs not in ("both", DEFAULTS[self.setup.task].obs):
            raise ValueError(f"imitation.steps: the teacher cannot play with obs={self.setup.obs!r}")
        self.validation_envs = [
            gymnasium.make(
                c3gym.ENV_IDS[config.task], disable_env_checker=True, **arguments | {"scenario": province}
            )
            for province in self.setup.provinces
        ]
        self.coach = Coach(
            self.venv, self.venv.batch, config.coaching, config.seed * SEED_SPACING + run.steps
        )
        self.scaled = VecNormalize(self.coach, norm_obs=False, gamma=config.ppo.gamma)
        self.ppo = self._make_ppo()
        self.imitation: Imitation | None = None
        if run.steps:
            self._resume()

    def _make_ppo(self) -> Any:
        config, shown, names = self.run.config, self.setup.obs, self.setup.choice_names
        masking = config.algorithm == "MaskablePPO"
        by_tile = masking and config.task == "architect" and shown == "both"
        cues = {} if shown == "grid" else config.policy.cues
        ppo: Any = (MaskablePPO if masking else PPO)(
            ArchitectPolicy if by_tile else CityPolicy,  # type: ignore[arg-type]
            self.scaled,
            policy_kwargs={
                "net_arch": {"pi": config.policy.layers, "vf": config.policy.critic_layers},
                "activation_fn": torch.nn.Tanh if config.policy.activation == "tanh" else torch.nn.ReLU,
                "links": link_cues(cues, names, self.setup.vector.names),
            },
            rollout_buffer_class=TileMaskBuffer if by_tile else None,
            seed=config.seed * SEED_SPACING,
            device=config.device or ("cpu" if shown == "vector" else "auto"),
            **config.ppo.model_dump(),
        )
        if by_tile:
            connect(ppo, self.venv.batch.tile_masks)
        ppo.policy.lean_to(by_pattern(config.policy.first_logits, names, "policy.first_logits"))
        ppo.lr_schedule = lambda _: config.ppo.learning_rate * (1 - (1 - LAST_RATE_SHARE) * self.run.progress)
        return ppo

    def _load(self, run: Run, folder: Path) -> None:
        """Take over a run's networks and optimiser, and the scale of rewards that its critic knows."""
        path = folder / CHECKPOINT_NAME
        try:
            self.ppo.set_parameters(str(path))  # reads tensors only, and unpickles nothing else
        except (ValueError, RuntimeError) as error:
            raise FormatError(f"{path}: cannot go on from it: {str(error).splitlines()[0]}") from None
        self.scaled.ret_rms.var, self.scaled.ret_rms.count = np.array(run.return_variance), run.returns_seen

    def _resume(self) -> None:
        run = self.run
        self._load(run, self.folder)
        self.ppo.num_timesteps = run.steps
        self.ppo.set_random_seed((run.config.seed * SEED_SPACING + run.steps) % 2**32)

    def start_from(self, folder: Path) -> None:
        """Begin with the latest networks of another run, which is left as it is."""
        earlier = read_run(folder)
        for key in SHAPING_THE_NETWORKS:
            ours, theirs = (attrgetter(key)(run.config) for run in (self.run, earlier))
            if ours != theirs:
                raise ValueError(f"{folder} was trained with {key} = {theirs!r}, not {ours!r}")
        self._load(earlier, folder)
        self.run.earlier_steps = earlier.earlier_steps + earlier.steps

    def model(self) -> Model:
        config = self.run.config
        about = Description(
            task=config.task,
            obs=self.setup.obs,
            activation=config.policy.activation,
            layers=len(config.policy.layers),
            temperature=config.evaluation.temperature,
            interface=interface_of(config.task),
            steps=self.run.earlier_steps + self.run.steps,
            config=config.model_dump(exclude_none=True),
        )
        return Model(about, self.ppo.policy.acting_weights())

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
        run.evaluations.append(
            Evaluation(steps=run.steps, seconds=run.seconds, cpu_seconds=run.cpu_seconds, score=score)
        )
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

    def _learn(self) -> None:
        """One round of imitation or one rollout of PPO."""
        ppo, lessons = self.ppo, self.run.config.imitation
        if ppo.num_timesteps < lessons.steps:
            self.imitation = self.imitation or Imitation(ppo, self.venv.batch, lessons)
            self.imitation.take_round()
            return
        self.imitation = None
        # A critic that knows nothing yet would undo what the policy has been taught.
        ppo.policy.train_only_critic(ppo.num_timesteps < lessons.steps + lessons.critic_steps)
        ppo.learn(ppo.n_steps * ppo.n_envs, reset_num_timesteps=False)
        if not lessons.steps and not self.run.earlier_steps:  # a taught policy needs its inputs to stay
            ppo.policy.features_extractor.note(ppo.rollout_buffer.observations)

    def rollouts(self) -> Generator[None, None, None]:
        """Train until the budget is spent, pausing after each rollout. Closing this saves a checkpoint."""
        run, ppo, times = self.run, self.ppo, self.run.config.evaluation.times
        ppo.set_logger(configure(str(self.folder / LOGS_NAME), ["tensorboard"]))
        started, saved = time.monotonic() - run.seconds, run.seconds
        cpu_started = time.process_time() - run.cpu_seconds
        try:
            while run.progress < 1:
                stage = int(run.progress * times)
                self._learn()
                run.steps, run.seconds = ppo.num_timesteps, time.monotonic() - started
                run.cpu_seconds = time.process_time() - cpu_started
                ppo.logger.record("rollout/standing", self.coach.standing)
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
