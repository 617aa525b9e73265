"""Replays: an episode's settings, seeds and actions, with digests to check a re-run against."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self, SupportsFloat

import gymnasium
import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

import c3gym
from c3gym.arguments import LARGEST
from c3gym.envs.batch import Batch
from c3gym.envs.game import CHECK_DIGITS, Game, Move, Order
from c3gym.envs.setup import MAX_YEARS
from c3gym.envs.single import CityEnv
from c3gym.errors import FormatError
from c3gym.formats.files import FilePath, find_beside, read_bytes, write_atomically
from c3gym.formats.validation import validated
from c3gym.scenarios.province import PATH_KEYS
from c3gym.sim.state.limits import DAYS_A_YEAR, TICKS_A_DAY

SUFFIX = ".c3replay"
MAX_REPLAY_BYTES = 4 << 20  # unpacked
MAX_TICKS = MAX_YEARS * DAYS_A_YEAR * TICKS_A_DAY
GZIP_WINDOW = 16 + zlib.MAX_WBITS

Seed = Annotated[int, Field(ge=0, le=LARGEST)]


class Arguments(BaseModel):
    """All that a replay may pass to an env."""

    model_config = ConfigDict(extra="forbid", strict=True)

    scenario: dict[str, Any]
    days_per_step: int
    years: int | None
    reward: str
    weights: dict[str, float]
    head_start: int


class Replay(BaseModel):
    """Saved as gzipped JSON."""

    model_config = ConfigDict(extra="forbid", strict=True)

    format: Literal[1] = 1
    env: str
    arguments: Arguments
    files: dict[str, str]  # the SHA-256 of each outside file, by path
    map_seed: Seed
    event_seed: Seed
    score: float
    digest: str  # of the last state
    actions: Annotated[list[int | list[int]], Field(fail_fast=True)] = []
    checks: str = ""  # the start of each state's digest, from the reset on
    # A game from `c3gym play` has these in place of actions.
    ticks: Annotated[int, Field(ge=0, le=MAX_TICKS)] = 0
    moves: Annotated[list[Move], Field(fail_fast=True)] = []

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.env not in c3gym.ENV_IDS.values():
            raise ValueError(
                f"it is of {self.env:.40}, and this version has {', '.join(c3gym.ENV_IDS.values())}"
            )
        if self.actions and len(self.checks) != CHECK_DIGITS * (len(self.actions) + 1):
            raise ValueError("it does not have a check for each step")
        times = [0, *(move.tick for move in self.moves), self.ticks]
        if times != sorted(times) or (self.actions and self.is_game):
            raise ValueError("its moves are out of order")
        if any(not move.by_agent and len(move.numbers) != len(Order._fields) for move in self.moves):
            raise ValueError("one of its moves is no command")
        return self

    @property
    def is_game(self) -> bool:
        return bool(self.ticks or self.moves)

    @property
    def steps(self) -> int:
        """A game is re-run in stretches as long as an agent's steps."""
        return len(self.actions) or -(-self.ticks // self._step_ticks)

    @property
    def _step_ticks(self) -> int:
        return max(self.arguments.days_per_step, 1) * TICKS_A_DAY

    @classmethod
    def of_game(cls, game: Game) -> Self:
        return cls.of(game.env.batch, ticks=game.ticks, moves=game.moves)

    @classmethod
    def of(cls, batch: Batch, **moves: Any) -> Self:
        """The settings and present state of a single env's episode, with the `moves` that led there."""
        setup, episode = batch.setup, batch.episodes[0]
        (province,) = setup.provinces
        arguments = Arguments(
            scenario=province.settings,
            days_per_step=setup.days_per_step,
            years=setup.years,
            reward=setup.reward.name.lower(),
            weights=setup.weights,
            head_start=setup.head_start,
        )
        return cls(
            env=c3gym.ENV_IDS[setup.task.name.lower()],
            arguments=arguments,
            files={str(path): _sha256(path) for path in province.files},
            map_seed=int(episode.terms.map_seed),
            event_seed=int(episode.terms.event_seed),
            score=float(episode.score),
            digest=batch.digest(0),
            **moves,
        )

    def save(self, path: FilePath) -> None:
        write_atomically(path, gzip.compress(self.model_dump_json().encode(), mtime=0))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Outside files are looked for where they were, and then beside the replay."""
        unpacker = zlib.decompressobj(GZIP_WINDOW)
        try:
            text = unpacker.decompress(read_bytes(path, MAX_REPLAY_BYTES), MAX_REPLAY_BYTES)
            fault = (
                "it is too large" if unpacker.unconsumed_tail else "" if unpacker.eof else "it is cut short"
            )
            data = None if fault else json.loads(text)
        except (zlib.error, json.JSONDecodeError, UnicodeDecodeError, RecursionError):
            fault = "it is damaged, or not a replay"
        if fault:
            raise FormatError(f"{path}: {fault}")
        replay = validated(cls, data, path)
        found = {name: str(_find(name, sha256, path)) for name, sha256 in replay.files.items()}
        scenario = replay.arguments.scenario
        for key in PATH_KEYS:
            if scenario.get(key):
                if not isinstance(scenario[key], str) or scenario[key] not in found:
                    raise FormatError(f"{path}: it gives no hash of the scenario's {key}")
                scenario[key] = found[scenario[key]]
        return replay

    def make_env(self, **viewing: Any) -> Any:
        """An env at the replay's start. `viewing` may give `obs`, `render_mode` and `render_options`."""
        env = gymnasium.make(self.env, **dict(self.arguments), **viewing).unwrapped
        env.reset(options={"map_seed": self.map_seed, "event_seed": self.event_seed})
        return env

    def rerun(self, **viewing: Any) -> Iterator[CityEnv]:
        """Give the env after the reset and after each step. Raises at the first that differs."""
        with self.make_env(**viewing) as env:
            if self.is_game:
                yield from self._rerun_game(env)
                return
            ended = False
            for step in range(len(self.actions) + 1):
                if ended:
                    raise ReplayDiffersError(step, env)
                if step:
                    ended = env.step(self.actions[step - 1])[2]
                check = self.checks[CHECK_DIGITS * step : CHECK_DIGITS * (step + 1)]
                if not env.digest().startswith(self.digest if step == len(self.actions) else check):
                    raise ReplayDiffersError(step, env)
                yield env

    def _rerun_game(self, env: CityEnv) -> Iterator[CityEnv]:
        game, moves = Game(env), self.moves[::-1]
        for step in range(self.steps + 1):
            end, is_last = min(step * self._step_ticks, self.ticks), step == self.steps
            while moves and (moves[-1].tick < end or is_last):
                game.run(moves[-1].tick - game.ticks)
                if not game.repeat(moves.pop()):
                    raise ReplayDiffersError(step, env)
            game.run(end - game.ticks)
            if is_last and env.digest() != self.digest:
                raise ReplayDiffersError(step, env)
            yield env


class ReplayDiffersError(ValueError):
    """A re-run has left the recording. Step 0 is the reset."""

    def __init__(self, step: int, env: CityEnv) -> None:
        super().__init__(f"the re-run first differs at step {step}, on {env.city.date}")
        self.step = step


def _sha256(path: Path) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest()


def _find(recorded: str, sha256: str, replay: FilePath) -> Path:
    name = recorded.replace("\\", "/").rpartition("/")[2]
    for path in (Path(recorded), find_beside(replay, name)):
        if path and path.is_file() and _sha256(path) == sha256:
            return path
    raise FormatError(f"{replay}: it needs {name} with SHA-256 {sha256:.16}...; put that file beside it")


class RecordReplay(gymnasium.Wrapper[Any, Any, Any, Any], gymnasium.utils.RecordConstructorArgs):
    """Records the current episode. Put it inside any wrapper that changes actions."""

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)
        if not isinstance(env.unwrapped, CityEnv):
            raise TypeError("RecordReplay wraps one of c3gym's single envs")
        self._batch = env.unwrapped.batch
        self._actions: list[Any] = []
        self._checks: list[str] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        first = super().reset(seed=seed, options=options)
        self._actions, self._checks = [], [self._batch.digest(0)[:CHECK_DIGITS]]
        return first

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        result = super().step(action)
        # After looking ahead, a snapshot takes the episode back, and the record with it.
        steps = int(self._batch.episodes[0].steps)
        self._actions[steps - 1 :] = [np.squeeze(action).tolist()]
        self._checks[steps:] = [self._batch.digest(0)[:CHECK_DIGITS]]
        return result

    def replay(self) -> Replay:
        """The episode so far."""
        digest, steps = self._batch.digest(0), int(self._batch.episodes[0].steps)
        if self._checks[steps : steps + 1] != [digest[:CHECK_DIGITS]]:
            raise ValueError(
                "the city was changed other than by the recorded actions, so it cannot be replayed"
            )
        return Replay.of(
            self._batch, actions=self._actions[:steps], checks="".join(self._checks[: steps + 1])
        )
