"""Plays a trained policy. One that reads only the vector runs on NumPy alone."""

from functools import cache
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

from c3gym.envs.actions.tools import TAKES_TILE
from c3gym.errors import MissingExtraError
from c3gym.governors.baselines import task_of
from c3gym.governors.models import Model, load_model

WEIGHTS = Path(__file__).with_name("weights")


class TrainedGovernor:
    """Draws each action from the policy, among those that the mask allows."""

    def __init__(self, model: Model, seed: int = 0) -> None:
        self.about, self.weights = model.about, model.weights
        self.generator = np.random.default_rng(seed)
        self.layers = [
            (self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]) for name in self.about.layer_names
        ]
        self.reader: Any = None
        self.env: Any = None

    def attach(self, env: Any) -> None:
        """An Architect that knows its env picks only among the tiles where its command will succeed."""
        self.env = env.unwrapped

    def _features(self, obs: Any) -> np.ndarray:
        shown = "both" if isinstance(obs, dict) else "vector" if obs.ndim == 1 else "grid"
        if shown == "both" and self.about.obs != "both":
            obs, shown = obs[self.about.obs], self.about.obs
        if shown != self.about.obs:
            raise ValueError(f"the model was trained with obs={self.about.obs!r}, not {shown!r}")
        if shown == "vector":
            return (obs - self.weights["features_extractor.mean"]) * self.weights["features_extractor.gain"]
        if self.reader is None:
            if not find_spec("stable_baselines3"):
                raise MissingExtraError("a model that reads the grid needs torch: pip install 'c3gym[train]'")
            from c3gym.governors.networks import GridReader

            self.reader = GridReader(obs, self.weights)
        return self.reader.features(obs)

    def _think(self, obs: Any) -> tuple[np.ndarray, np.ndarray]:
        """The last hidden layer, and the logits."""
        signal = features = self._features(obs)
        for weight, bias in self.layers[:-1]:
            signal = weight @ signal + bias
            signal = np.tanh(signal) if self.about.activation == "tanh" else np.maximum(signal, 0)
        weight, bias = self.layers[-1]
        return signal, weight @ signal + bias + self.weights["cues"] @ features

    def logits(self, obs: Any) -> np.ndarray:
        return self._think(obs)[1]

    def _noisy(self, logits: np.ndarray, allowed: Any) -> np.ndarray:
        """The largest logit plus Gumbel noise is a draw from their softmax."""
        noise = self.about.temperature * self.generator.gumbel(size=len(logits))
        return np.where(allowed, logits + noise, -np.inf)

    def _place(self, obs: Any, latent: np.ndarray, command: int, width: int) -> np.ndarray:
        tile = 0
        if TAKES_TILE[command]:
            allowed = True if self.env is None else self.env.tile_mask(command).ravel()
            tile = int(self._noisy(self.reader.tile_logits(obs, latent, command), allowed).argmax())
        return np.array([command, tile % width, tile // width])

    def __call__(self, obs: Any, info: dict[str, Any]) -> Any:
        if task_of(info) != self.about.task:
            raise ValueError(f"the model was trained for {self.about.task.title()}, not for this task")
        mask, (latent, logits) = info["action_mask"], self._think(obs)
        if not isinstance(mask, tuple):
            return int(self._noisy(logits, mask).argmax())
        if hasattr(self.reader, "tile_head"):
            return self._place(obs, latent, int(self._noisy(logits, mask[0]).argmax()), len(mask[1]))
        ends = list(accumulate(map(len, mask)))
        if ends[-1] != len(logits):
            raise ValueError("the model was trained on a map of another size")
        return np.array(
            [axis.argmax() for axis in np.split(self._noisy(logits, np.concatenate(mask)), ends[:-1])]
        )


@cache
def shipped_model(task: str) -> Model:
    return load_model(WEIGHTS / f"{task}.npz")


class ShippedGovernor:
    """The baseline `ppo`: the shipped model of whichever task it is given."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed
        self.env: Any = None
        self.trained: TrainedGovernor | None = None

    def attach(self, env: Any) -> None:
        self.env = env.unwrapped

    def __call__(self, obs: Any, info: dict[str, Any]) -> Any:
        self.trained = self.trained or TrainedGovernor(shipped_model(task_of(info)), self.seed)
        self.trained.env = self.env
        return self.trained(obs, info)
