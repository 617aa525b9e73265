"""The settings of a training run. configs/governor.toml explains each, and holds these defaults."""

import os
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from c3gym.envs.episode import Reward
from c3gym.envs.setup import MAX_YEARS
from c3gym.errors import unknown
from c3gym.formats.files import read_toml
from c3gym.formats.validation import one_of, validated
from c3gym.governors.models import Activation, ObsName, TaskName
from c3gym.training.hints import HINTS

MAX_ROLLOUT = 1 << 20  # steps held at once, over all envs

Count = Annotated[int, Field(ge=1)]
Positive = Annotated[float, Field(gt=0)]
Share = Annotated[float, Field(ge=0, le=1)]
Layers = Annotated[list[Annotated[int, Field(ge=1, le=4096)]], Field(max_length=16)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class EnvSettings(Section):
    """What is left out takes the task's default."""

    scenario: str | list[str] | None = None
    obs: ObsName | None = None
    days_per_step: Count | None = None
    years: Count | None = None
    maps: Count | None = None
    head_start: Count | None = None
    rules: str | dict[str, bool] | None = None
    difficulty: str | None = None
    reward: Annotated[str, one_of((reward.name.lower() for reward in Reward), "reward")] = "delta"
    weights: dict[str, float] | None = None


class PpoSettings(Section):
    """Named as in Stable-Baselines3."""

    n_steps: Annotated[int, Field(ge=2)] = 64
    batch_size: Annotated[int, Field(ge=2)] = 512
    n_epochs: Count = 2
    learning_rate: Positive = 1e-3
    gamma: Share = 0.993
    gae_lambda: Share = 0.9
    clip_range: Positive = 0.2
    ent_coef: Share = 0.005
    vf_coef: Positive = 0.5


class PolicySettings(Section):
    layers: Layers = [64]
    critic_layers: Layers = [128, 64]
    activation: Activation = "tanh"
    first_logits: dict[str, float] = {}  # by default the task's hints, as are the cues and the shaping
    cues: dict[str, list[str]] = {}


class CoachingSettings(Section):
    shaping: dict[str, float] = {}
    late_shaping: dict[str, float] = {}
    years: Annotated[list[Annotated[int, Field(ge=1, le=MAX_YEARS)]], Field(max_length=100)] = [6, 6, 10, 20]
    least_treasury: int = -3000


class ImitationSettings(Section):
    steps: Annotated[int, Field(ge=0)] = 0
    critic_steps: Annotated[int, Field(ge=0)] = 0
    updates: Count = 64
    batch_size: Annotated[int, Field(ge=2, le=65_536)] = 256
    learning_rate: Positive = 2e-3
    waits_kept: Share = 1.0


class EvaluationSettings(Section):
    times: Count = 5
    episodes: Annotated[int, Field(ge=1, le=10_000)] = 12
    temperature: Annotated[float, Field(ge=0)] = 1.0


class Config(Section):
    task: TaskName = "governor"
    algorithm: Annotated[str, one_of(("MaskablePPO", "PPO"), "algorithm")] = "MaskablePPO"
    seed: Annotated[int, Field(ge=0, lt=4096)] = 0
    minutes: Positive | None = None
    steps: Count | None = None
    envs: Annotated[int, Field(ge=1, le=4096)] = 64
    threads: Annotated[int, Field(ge=1, le=1024)] | None = None
    device: Annotated[str, one_of(("cpu", "cuda", "auto"), "device")] | None = None
    env: EnvSettings = EnvSettings()
    ppo: PpoSettings = PpoSettings()
    policy: PolicySettings = PolicySettings()
    coaching: CoachingSettings = CoachingSettings()
    imitation: ImitationSettings = ImitationSettings()
    evaluation: EvaluationSettings = EvaluationSettings()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.envs * self.ppo.n_steps > MAX_ROLLOUT:
            raise ValueError(f"envs times ppo.n_steps may be at most {MAX_ROLLOUT:,}")
        if self.minutes is None and self.steps is None:
            self.minutes = 10.0
        for name, table in HINTS[self.task]._asdict().items():
            section = self.policy if name in PolicySettings.model_fields else self.coaching
            if name not in section.model_fields_set:
                setattr(section, name, table)
        return self

    def with_options(self, **options: Any) -> "Config":
        """With the command line's options, but for those that are None. A new budget replaces the old."""
        given = {name: value for name, value in options.items() if value is not None}
        budget = {"minutes": None, "steps": None} if given.keys() & {"minutes", "steps"} else {}
        return validated(Config, self.model_dump() | budget | given, "options")


def by_pattern(values: Mapping[str, float], names: Sequence[str], setting: str) -> np.ndarray:
    """For each name, the value of the last pattern that matches it, or 0."""
    found = np.zeros(len(names), np.float32)
    for pattern, value in values.items():
        matching = [fnmatchcase(name, pattern) for name in names]
        if not any(matching):
            raise ValueError(f"{setting}: {unknown(pattern, names, 'name')}")
        found[matching] = value
    return found


def read_config(path: Path) -> Config:
    """A scenario's path counts from the folder of the file."""
    config = validated(Config, read_toml(path), path)

    def placed(scenario: str) -> str:
        return (
            os.path.abspath(path.parent / os.path.expanduser(scenario)) if Path(scenario).suffix else scenario
        )

    given = config.env.scenario
    if given is not None:
        config.env.scenario = placed(given) if isinstance(given, str) else [placed(each) for each in given]
    return config
