"""The settings of a training run. configs/governor.toml explains each, and holds these defaults."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from c3gym.formats.files import read_toml
from c3gym.formats.validation import validated

MAX_ROLLOUT = 1 << 20  # steps held at once, over all envs
FIRST_LOGITS = {"*": -2.0, "build *": 0.0, "rebuild": 0.0, "wait": 4.0}

Count = Annotated[int, Field(ge=1)]
Positive = Annotated[float, Field(gt=0)]
Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class EnvSettings(Section):
    """What is left out takes the task's default."""

    scenario: str | list[str] | None = None
    obs: Literal["vector", "grid", "both"] | None = None
    days_per_step: Count | None = None
    years: Count | None = None
    maps: Count | None = None
    head_start: Count | None = None
    rules: str | dict[str, bool] | None = None
    difficulty: str | None = None
    reward: Literal["level", "delta"] = "delta"
    weights: dict[str, float] | None = None


class PpoSettings(Section):
    """Named as in Stable-Baselines3."""

    n_steps: Annotated[int, Field(ge=2)] = 64
    batch_size: Annotated[int, Field(ge=2)] = 1024
    n_epochs: Count = 2
    learning_rate: Positive = 1e-3
    gamma: Share = 0.997
    gae_lambda: Share = 0.95
    clip_range: Positive = 0.2
    ent_coef: Share = 0.003
    vf_coef: Positive = 0.5


class PolicySettings(Section):
    layers: Annotated[list[Annotated[int, Field(ge=1, le=4096)]], Field(max_length=16)] = [128, 64]
    activation: Literal["tanh", "relu"] = "tanh"
    first_logits: dict[str, float] = FIRST_LOGITS


class EvaluationSettings(Section):
    times: Count = 10
    episodes: Annotated[int, Field(ge=1, le=10_000)] = 12


class Config(Section):
    task: Literal["governor", "architect", "steward"] = "governor"
    algorithm: Literal["MaskablePPO", "PPO"] = "MaskablePPO"
    seed: Annotated[int, Field(ge=0, lt=4096)] = 0
    minutes: Positive | None = None
    steps: Count | None = None
    envs: Annotated[int, Field(ge=1, le=4096)] = 128
    threads: Annotated[int, Field(ge=1, le=1024)] | None = None
    env: EnvSettings = EnvSettings()
    ppo: PpoSettings = PpoSettings()
    policy: PolicySettings = PolicySettings()
    evaluation: EvaluationSettings = EvaluationSettings()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.envs * self.ppo.n_steps > MAX_ROLLOUT:
            raise ValueError(f"envs times ppo.n_steps may be at most {MAX_ROLLOUT:,}")
        if self.minutes is None and self.steps is None:
            self.minutes = 10.0
        return self

    def with_options(self, **options: Any) -> "Config":
        """With the command line's options, but for those that are None. A new budget replaces the old."""
        given = {name: value for name, value in options.items() if value is not None}
        budget = {"minutes": None, "steps": None} if given.keys() & {"minutes", "steps"} else {}
        return validated(Config, self.model_dump() | budget | given, "options")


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
