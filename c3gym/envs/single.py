"""One city as a Gymnasium env."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from c3gym.city import City
from c3gym.envs.batch import NO_GRIDS, Batch, checked_seeds
from c3gym.envs.desk import STATUS, Turn, info_of
from c3gym.envs.display import RENDER_FPS, Display
from c3gym.envs.names import Named
from c3gym.envs.setup import RENDER_MODES, Setup
from c3gym.envs.snapshots import Snapshot

Step = tuple[Any, float, bool, bool, dict[str, Any]]
INTEGERS = (int, np.integer)
VIEWS = ("_action", "_vector", "_mask", "_display")


class CityEnv(Named, gymnasium.Env[Any, Any]):
    """Governor, Architect or Steward. docs/environments.md gives the arguments, rewards and endings."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": RENDER_FPS}

    def __init__(self, task: str = "governor", **arguments: Any) -> None:
        setup = Setup.of(task, **arguments)
        self.batch = Batch(setup, 1)
        self.action_space, self.observation_space = setup.action_space(), setup.observation_space()
        self.render_mode = setup.render_mode
        self._playing = False
        self._attach()

    def _attach(self) -> None:
        """Make what a copy of the env must not share. The views save indexing on every step."""
        batch = self.batch
        self._vector, self._mask = batch.vectors[0], batch.masks[0].view(np.int8)
        self._action = memoryview(batch.actions[0])
        self._choices = batch.setup.axes[0] if len(batch.axes) == 1 else 0
        self._display = Display()
        self._city_lent = False

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in VIEWS}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._attach()

    def _take_turn(self) -> Step:
        batch = self.batch
        shown = batch.setup.obs
        if shown == "vector":
            batch.play(NO_GRIDS)
            obs: Any = self._vector.copy()
        else:
            obs = np.empty(batch.grid_shape, np.uint8)
            batch.play(obs.reshape(-1))
            if shown == "both":
                obs = {"grid": obs, "vector": self._vector.copy()}
        status, mask = STATUS.unpack(batch.desk_bytes), self._mask
        reward, terminated = status[0], status[1]
        info = info_of(
            status, mask.copy() if self._choices else tuple(mask[axis].copy() for axis in batch.axis_slices)
        )
        self._playing = not terminated
        if self.render_mode == "human":
            self.render()
        return obs, reward, terminated, False, info

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`options` may give the `map_seed` and the `event_seed`."""
        seeds = checked_seeds(options)
        super().reset(seed=seed)
        self.batch.start(0, self.np_random, seeds)
        obs, *_, info = self._take_turn()
        return obs, info

    def step(self, action: Any) -> Step:
        if not self._playing:
            raise ResetNeeded("no episode is under way; call reset()")
        if isinstance(action, INTEGERS) and 0 <= action < self._choices:
            self._action[0] = int(action)
        else:
            self.batch.set_actions(np.reshape(action, -1))
        return self._take_turn()

    @property
    def city(self) -> City:
        """The env's own city, not a copy. Whatever is done to it is part of the episode."""
        self._city_lent = True
        return self.batch.city(0)

    def observe(self) -> tuple[Any, dict[str, Any]]:
        """The observation and info of the city as it is now, with no step."""
        if not self.batch.started[0]:
            raise ResetNeeded("call reset() first")
        self.batch.turns[0] = Turn.SHOW
        obs, *_, info = self._take_turn()
        return obs, info

    def action_masks(self) -> np.ndarray:
        """Which actions would succeed. The axes of a MultiDiscrete space follow each other."""
        if self._city_lent:  # it may have changed since the last step
            self.batch.turns[0] = Turn.SHOW
            self.batch.play(NO_GRIDS)
        return self._mask.astype(bool)

    def tile_mask(self, command: int | str) -> np.ndarray:
        """Where an Architect's command would succeed, indexed [y, x]."""
        return self.batch.tile_masks([command])[0]

    def snapshot(self) -> Snapshot:
        return self.batch.snapshot(0)

    def restore(self, snapshot: Snapshot, *, event_seed: int | None = None) -> tuple[Any, dict[str, Any]]:
        """Go back to a snapshot, and return its observation and info. An `event_seed` redraws future luck."""
        self.batch.restore(snapshot, 0, event_seed)
        obs, *_, info = self._take_turn()
        return obs, info

    def digest(self) -> str:
        """A hash of the episode's state."""
        return self.batch.digest(0)

    def render(self) -> Any:
        return self._display.render(self.batch, 0)

    def close(self) -> None:
        self._display.close()
