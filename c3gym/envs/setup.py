"""The arguments that all envs take, checked, and the spaces that follow from them."""

import math
import operator
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from c3gym.envs.actions import governor, steward
from c3gym.envs.actions.tools import COMMAND_NAMES
from c3gym.envs.episode import Reward, Task, Weights
from c3gym.envs.observations.grid import PLANES
from c3gym.envs.observations.vector import ARCHITECT_VECTOR, CITY_VECTOR, GOVERNOR_VECTOR, Vector
from c3gym.errors import lookup, unknown
from c3gym.render.options import Options
from c3gym.scenarios import Province, load_scenario
from c3gym.scenarios.schema import MAX_YEARS
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR

MAPS_A_SPLIT = 10**9
SPLITS = ("train", "validation", "test")  # their map seeds start at 0, 1 and 2 times MAPS_A_SPLIT
RENDER_MODES = ("human", "rgb_array", "ansi")
WEIGHTS = {"prosperity": 2.0, "culture": 1.0, "favor": 1.0, "peace": 0.0}


class Defaults(NamedTuple):
    scenario: str
    obs: str
    days_per_step: int
    maps: int
    vector: Vector


OBSERVATIONS = ("vector", "grid", "both")
DEFAULTS = {
    Task.GOVERNOR: Defaults("valley", "vector", 4, MAPS_A_SPLIT, GOVERNOR_VECTOR),
    Task.ARCHITECT: Defaults("village", "both", 1, MAPS_A_SPLIT, ARCHITECT_VECTOR),
    Task.STEWARD: Defaults("crossroads", "vector", DAYS_A_MONTH, 64, CITY_VECTOR),
}


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    try:
        if least <= operator.index(value) <= most and not isinstance(value, bool):
            return int(value)
    except TypeError:
        pass
    raise ValueError(f"{name} must be a whole number from {least:,} to {most:,}, not {value!r:.40}")


def _weights(given: Mapping[str, float] | None) -> dict[str, float]:
    """Ratings that are not named keep their usual weights."""
    if not isinstance(given, Mapping | None):
        raise ValueError(f"weights must be a dict such as {WEIGHTS}, not {given!r:.40}")
    weights = WEIGHTS | {
        lookup(name, list(WEIGHTS), "rating"): value for name, value in (given or {}).items()
    }
    if not all(isinstance(value, Real) and 0 <= float(value) < math.inf for value in weights.values()):
        raise ValueError(f"weights must be numbers of 0 or more, not {given}")
    if not any(weights.values()):
        raise ValueError("at least one weight must be above 0")
    return {name: float(weights[name]) for name in Weights.hints}


@dataclass(frozen=True)
class Setup:
    """docs/environments.md describes the arguments."""

    task: Task
    provinces: tuple[Province, ...]
    obs: str
    days_per_step: int
    years: int | None
    split: str
    maps: int
    reward: Reward
    weights: dict[str, float]
    render_mode: str | None
    render_options: Options
    head_start: int
    town_builder: str | None

    @classmethod
    def of(
        cls,
        task: str,
        *,
        scenario: Any = None,
        obs: str | None = None,
        days_per_step: int | None = None,
        years: int | None = None,
        split: str = "train",
        maps: int | None = None,
        rules: str | dict[str, bool] | None = None,
        difficulty: str | None = None,
        reward: str = "level",
        weights: Mapping[str, float] | None = None,
        render_mode: str | None = None,
        render_options: Mapping[str, Any] | None = None,
        head_start: int = 0,
        town_builder: str | None = None,
        **misspelt: Any,
    ) -> "Setup":
        for name in misspelt:
            raise TypeError(unknown(name, cls.of.__kwdefaults__ or (), "argument"))
        kind = lookup(task, Task, "task")
        usual = DEFAULTS[kind]
        scenarios = scenario if isinstance(scenario, list | tuple) else [scenario]
        provinces = tuple(
            load_scenario(usual.scenario if source is None else source, rules=rules, difficulty=difficulty)
            for source in scenarios
        )
        if len({(province.width, province.height) for province in provinces}) != 1:
            found = ", ".join(f"{p.name} is {p.width}x{p.height}" for p in provinces) or "none was given"
            raise ValueError(f"a batch needs scenarios of one map size, but {found}")
        if head_start and not town_builder:
            raise ValueError("only Steward takes a head_start")
        days = usual.days_per_step if days_per_step is None else days_per_step
        return cls(
            task=kind,
            provinces=provinces,
            obs=lookup(usual.obs if obs is None else obs, OBSERVATIONS, "obs"),
            days_per_step=whole_number("days_per_step", days, 1, MAX_YEARS * DAYS_A_YEAR),
            years=None if years is None else whole_number("years", years, 1, MAX_YEARS),
            split=lookup(split, SPLITS, "split"),
            maps=whole_number("maps", usual.maps if maps is None else maps, 1, MAPS_A_SPLIT),
            reward=lookup(reward, Reward, "reward"),
            weights=_weights(weights),
            render_mode=None if render_mode is None else lookup(render_mode, RENDER_MODES, "render_mode"),
            render_options=Options.of(render_options),
            head_start=whole_number("head_start", head_start, 1, MAX_YEARS) if town_builder else 0,
            town_builder=town_builder,
        )

    @property
    def vector(self) -> Vector:
        return DEFAULTS[self.task].vector

    @property
    def grid_shape(self) -> tuple[int, int, int]:
        return PLANES, self.provinces[0].height, self.provinces[0].width

    @property
    def action_names(self) -> Any:
        """Governor's actions, Architect's commands, or each of Steward's axes with its choices."""
        if self.task == Task.STEWARD:
            return dict(steward.AXES)
        return governor.ACTION_NAMES if self.task == Task.GOVERNOR else COMMAND_NAMES

    @property
    def choice_names(self) -> list[str]:
        """The names of the mask's entries, but for Architect's x and y."""
        names = self.action_names
        return [name for axis in names.values() for name in axis] if isinstance(names, dict) else list(names)

    @property
    def axes(self) -> tuple[int, ...]:
        """The number of choices on each axis of an action."""
        if self.task == Task.STEWARD:
            return tuple(map(len, steward.AXES.values()))
        _, height, width = self.grid_shape
        return (
            (len(COMMAND_NAMES), width, height)
            if self.task == Task.ARCHITECT
            else (len(governor.ACTION_NAMES),)
        )

    def action_space(self) -> spaces.Space[Any]:
        return spaces.MultiDiscrete(list(self.axes)) if len(self.axes) > 1 else spaces.Discrete(self.axes[0])

    def observation_space(self) -> spaces.Space[Any]:
        both: dict[str, spaces.Space[Any]] = {
            "grid": spaces.Box(0, 255, self.grid_shape, np.uint8),
            "vector": spaces.Box(-1, 1, (len(self.vector.names),), np.float32),
        }
        return spaces.Dict(both) if self.obs == "both" else both[self.obs]


def map_seed(split: str, number: int) -> int:
    """The seed of a split's map with that number."""
    return SPLITS.index(split) * MAPS_A_SPLIT + number
