"""Many cities as a Gymnasium vector env, stepped in compiled code on the machine's cores."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from c3gym.city import City
from c3gym.envs.actions.refusals import REASONS
from c3gym.envs.batch import Batch, checked_seeds
from c3gym.envs.desk import INFO_KEYS, Turn
from c3gym.envs.display import RENDER_FPS, Display
from c3gym.envs.names import Named
from c3gym.envs.setup import RENDER_MODES, Setup, whole_number
from c3gym.envs.snapshots import Snapshot
from c3gym.errors import lookup

Infos = dict[str, Any]
REASON_WORDS = np.array(REASONS, object)
PRESENCE_KEYS = tuple(f"_{key}" for key in (*INFO_KEYS, "action_mask"))


def observation_of(observations: Any, i: int) -> Any:
    """A copy of one env's part."""
    if isinstance(observations, dict):
        return {key: part[i].copy() for key, part in observations.items()}
    return observations[i].copy()


class CityVectorEnv(Named, VectorEnv):
    """Equals a `SyncVectorEnv` of single envs step for step. docs/batches.md gives the details."""

    def __init__(
        self,
        num_envs: int = 1,
        task: str = "governor",
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        threads: int | None = None,
        **arguments: Any,
    ) -> None:
        setup = Setup.of(task, **arguments)
        self.batch = Batch(setup, num_envs, threads, max_episode_steps)
        self.num_envs, self.render_mode = self.batch.size, setup.render_mode
        self.autoreset_mode = lookup(autoreset_mode, AutoresetMode, "autoreset_mode")
        self.metadata = {
            "render_modes": list(RENDER_MODES),
            "render_fps": RENDER_FPS,
            "autoreset_mode": self.autoreset_mode,
        }
        self.single_action_space, self.single_observation_space = (
            setup.action_space(),
            setup.observation_space(),
        )
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._all_present = np.ones((len(PRESENCE_KEYS), self.num_envs), bool)
        self._generators: dict[int, np.random.Generator] = {}
        self._display = Display()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_display": Display()}

    def start(self, i: int, seed: int | None = None, seeds: dict[str, int] | None = None) -> None:
        """Give env i a new city, which the batch's next run shows."""
        if seed is not None or i not in self._generators:
            self._generators[i] = np_random(seed)[0]
        self.batch.start(i, self._generators[i], seeds or {})

    def ended(self) -> np.ndarray:
        return self.batch.columns["terminated"] | self.batch.columns["truncated"]

    def restart(self, ended: np.ndarray) -> None:
        """Begin new episodes within a step. The other envs' results stay as they are."""
        for i in np.flatnonzero(ended).tolist():
            self.start(i)
        self.batch.run_only(ended)

    def masks_by_env(self) -> Any:
        """Each env's mask as its action space's `sample` takes it."""
        masks = self.batch.masks.view(np.int8)
        if len(self.batch.axes) == 1:
            return masks.copy()
        axes = [masks[:, axis].copy() for axis in self.batch.axis_slices]
        return np.fromiter(zip(*axes, strict=True), object, self.num_envs)

    def _infos(self, only: np.ndarray | None = None) -> Infos:
        columns = self.batch.columns
        infos = {key: columns[key].copy() for key in INFO_KEYS}
        infos["refusal"] = REASON_WORDS.take(infos["refusal"])
        infos["action_mask"] = self.masks_by_env()
        present = self._all_present.copy()
        if only is not None:
            present &= only
            for column in infos.values():
                column[~only] = None if column.dtype == object else 0
        infos.update(zip(PRESENCE_KEYS, present, strict=True))
        return infos

    def _each(self, name: str, value: Any) -> list[Any]:
        """One value for all envs, or one for each, as a list."""
        if np.ndim(value) == 0:
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise ValueError(
                f"{name} must have a value for each of the {self.num_envs} envs, not {len(value)}"
            )
        return list(value)

    def _chosen(self, name: str, mask: Any) -> np.ndarray:
        if mask is None:
            return np.ones(self.num_envs, bool)
        chosen = np.asarray(mask)
        if chosen.dtype != bool or chosen.shape != (self.num_envs,) or not chosen.any():
            raise ValueError(f"{name} must be {self.num_envs} booleans, at least one of them true")
        if not (chosen | self.batch.started).all():
            raise ResetNeeded(f"reset all envs once before using {name}")
        return chosen

    def _show(self, chosen: np.ndarray) -> tuple[Any, Infos]:
        self.batch.turns[~chosen] = Turn.SHOW
        self.batch.run()
        return self.batch.observations(), self._infos(chosen)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Infos]:
        """Env i gets `seed + i`. The options `map_seed` and `event_seed` may be a number or a list."""
        options = dict(options or {})
        chosen = self._chosen("reset_mask", options.pop("reset_mask", None))
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)
        generator_seeds = [
            None if each is None else whole_number("seed", each, 0, 2**128)
            for each in self._each("seed", seed)
        ]
        columns = {key: self._each(key, value) for key, value in options.items()}
        seeds = [
            checked_seeds({key: column[i] for key, column in columns.items()}) for i in range(self.num_envs)
        ]
        for i in np.flatnonzero(chosen).tolist():
            self.start(i, generator_seeds[i], seeds[i])
        return self._show(chosen)

    def step(self, actions: Any) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray, Infos]:
        batch = self.batch
        if not batch.started[0]:
            raise ResetNeeded("call reset() first")
        batch.set_actions(actions)
        for i in self.ended().nonzero()[0].tolist():
            if self.autoreset_mode == AutoresetMode.DISABLED:
                raise ResetNeeded(f"env {i} has ended; reset it with options={{'reset_mask': ...}}")
            self.start(i)
        batch.run()
        rewards, terminated, truncated = (
            batch.columns[key].copy() for key in ("reward", "terminated", "truncated")
        )
        finals: Infos = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            final_obs = np.full(self.num_envs, None, object)
            for i in np.flatnonzero(ended).tolist():
                final_obs[i] = observation_of(batch.observations(lasting=False), i)
            finals = {
                "final_obs": final_obs,
                "_final_obs": ended,
                "final_info": self._infos(ended),
                "_final_info": ended.copy(),
            }
            self.restart(ended)
        if self.render_mode == "human":
            self.render()
        return batch.observations(), rewards, terminated, truncated, self._infos() | finals

    def city(self, i: int) -> City:
        """Env i's own city, not a copy."""
        return self.batch.city(self._index(i))

    def _index(self, i: int) -> int:
        return whole_number("an env's index", i, 0, self.num_envs - 1)

    def action_masks(self) -> np.ndarray:
        """A row for each env, as the single env's."""
        return self.batch.masks.copy()

    def tile_masks(self, commands: Any) -> np.ndarray:
        """Where one Architect's command, or one for each env, would succeed, indexed [env, y, x]."""
        return self.batch.tile_masks(self._each("commands", commands))

    def snapshot(self, i: int) -> Snapshot:
        return self.batch.snapshot(self._index(i))

    def restore(self, snapshot: Snapshot, mask: Any = None, *, event_seed: Any = None) -> tuple[Any, Infos]:
        """Put a snapshot into all envs, or those of a boolean mask, and return what `reset` would.

        An `event_seed`, or one for each env, redraws future luck.
        """
        chosen = self._chosen("mask", mask)
        seeds = [checked_seeds({"event_seed": seed}) for seed in self._each("event_seed", event_seed)]
        for i in np.flatnonzero(chosen).tolist():
            self.batch.restore(snapshot, i, seeds[i].get("event_seed"))
        return self._show(chosen)

    def digests(self) -> list[str]:
        return [self.batch.digest(i) for i in range(self.num_envs)]

    def render(self) -> Any:
        """A frame for each env. A window shows the first."""
        shown = 1 if self.render_mode == "human" else self.num_envs
        frames = tuple(self._display.render(self.batch, i) for i in range(shown))
        return None if self.render_mode in (None, "human") else frames

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_display"):  # not after bad arguments
            self.batch.close()
            self._display.close()
