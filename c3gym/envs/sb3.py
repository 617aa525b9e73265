"""Many cities as a Stable-Baselines3 VecEnv, which is not a Gymnasium vector env."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from stable_baselines3.common.vec_env import VecEnv, VecMonitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from c3gym.envs.batch import checked_seeds
from c3gym.envs.desk import STATUS, info_of
from c3gym.envs.names import Named
from c3gym.envs.vector import CityVectorEnv, observation_of

SHARED = ("render_mode", "metadata", "spec", "action_names", "vector_names", "plane_names", "action_masks")


class CityVecEnv(Named, VecEnv):
    """Equals a `DummyVecEnv` of single envs. `envs` is the Gymnasium form, with snapshots and tile masks."""

    def __init__(self, envs: CityVectorEnv) -> None:
        self.envs, self.batch = envs, envs.batch
        self._attributes: list[dict[str, Any]] = [{} for _ in range(envs.num_envs)]
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata["render_fps"] = envs.metadata["render_fps"]

    def _note_resets(self, indices: Iterable[int]) -> None:
        masks = self.envs.masks_by_env()
        for i in indices:
            mask = deepcopy(masks[i])  # a row would keep the whole batch's masks alive
            self.reset_infos[i] = info_of(STATUS.unpack_from(self.batch.desk_bytes, i * STATUS.size), mask)

    def reset(self) -> Any:
        seeds = [checked_seeds(options) for options in self._options]
        for i in range(self.num_envs):
            self.envs.start(i, self._seeds[i], seeds[i])
        self._reset_seeds()
        self._reset_options()
        self.batch.run()
        self._note_resets(range(self.num_envs))
        return self.batch.observations()

    def step_async(self, actions: np.ndarray) -> None:
        if not self.batch.started[0]:
            raise ResetNeeded("call reset() first")
        self.batch.set_actions(actions)

    def step_wait(self) -> Any:
        self.batch.run()
        rewards, ended = self.batch.columns["reward"].astype(np.float32), self.envs.ended()
        infos = list(map(info_of, STATUS.iter_unpack(self.batch.desk_bytes), self.envs.masks_by_env()))
        for info in infos:
            info["TimeLimit.truncated"] = False
        if restarted := ended.nonzero()[0].tolist():
            for i in restarted:
                infos[i]["TimeLimit.truncated"] = not self.batch.columns["terminated"][i]
                infos[i]["terminal_observation"] = observation_of(self.batch.observations(lasting=False), i)
            self.envs.restart(ended)
            self._note_resets(restarted)
        return self.batch.observations(), rewards, ended, infos

    def action_masks(self) -> np.ndarray:
        return self.envs.action_masks()

    def _attribute(self, name: str, i: int) -> Any:
        if name in self._attributes[i]:
            return self._attributes[i][name]
        if name == "city":
            return self.envs.city(i)
        if name not in SHARED:
            raise AttributeError(f"the envs have no attribute {name!r}")
        return getattr(self.envs, name)

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [self._attribute(attr_name, i) for i in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if attr_name in (*SHARED, "city"):
            raise AttributeError(f"{attr_name} is fixed when the envs are made")
        for i in self._get_indices(indices):
            self._attributes[i][attr_name] = value

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> Any:
        methods = {
            "action_masks": self.envs.action_masks,
            "tile_mask": self.envs.tile_masks,
            "digest": self.envs.digests,
            "snapshot": lambda: [self.envs.snapshot(i) for i in range(self.num_envs)],
            "render": lambda: self.envs.render() or [None] * self.num_envs,
        }
        if method_name not in methods:
            raise AttributeError(f"the envs have no method {method_name!r}")
        results = methods[method_name](*args, **kwargs)  # type: ignore[operator]
        return list(results) if indices is None else [results[i] for i in self._get_indices(indices)]

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[np.ndarray | None]:
        return self.envs.render() if self.render_mode == "rgb_array" else [None] * self.num_envs

    def close(self) -> None:
        self.envs.close()


def make_sb3_vec_env(env_id: str, n_envs: int = 1, seed: int | None = None, **arguments: Any) -> VecMonitor:
    """A native batch for Stable-Baselines3. Env i gets `seed + i`; the other arguments are `make_vec`'s."""
    envs = gymnasium.make_vec(env_id, n_envs, vectorization_mode="vector_entry_point", **arguments)
    if not isinstance(envs, CityVectorEnv):
        raise ValueError(f"{env_id} is not one of c3gym's envs")
    venv = CityVecEnv(envs)
    venv.seed(seed)
    return VecMonitor(venv, info_keywords=("score",))
