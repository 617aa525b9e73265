"""Plays a trained policy. One that reads only the vector runs on NumPy alone."""

from itertools import accumulate
from typing import Any

import numpy as np

from c3gym.governors.models import Model


class TrainedGovernor:
    """Draws each action from the policy, among those that the mask allows, as in training."""

    def __init__(self, model: Model, seed: int = 0) -> None:
        self.about, weights = model.about, model.weights
        self.generator = np.random.default_rng(seed)
        self.layers = [
            (weights[f"{name}.weight"], weights[f"{name}.bias"]) for name in self.about.layer_names
        ]
        self.weights = weights
        self.extractor: Any = None

    def _features(self, obs: Any) -> np.ndarray:
        shown = "both" if isinstance(obs, dict) else "vector" if obs.ndim == 1 else "grid"
        if shown != self.about.obs:
            raise ValueError(f"the model was trained with obs={self.about.obs!r}, not {shown!r}")
        if shown == "vector":
            return obs
        if self.extractor is None:
            from c3gym.governors.networks import CityExtractor

            self.extractor = CityExtractor.restore(obs, self.weights)
        return self.extractor.features_of(obs)

    def logits(self, obs: Any) -> np.ndarray:
        signal = self._features(obs)
        if len(signal) != self.layers[0][0].shape[1]:
            raise ValueError(f"the model was trained for {self.about.task.title()}, not for this task")
        for weight, bias in self.layers[:-1]:
            signal = weight @ signal + bias
            signal = np.tanh(signal) if self.about.activation == "tanh" else np.maximum(signal, 0)
        weight, bias = self.layers[-1]
        return weight @ signal + bias

    def __call__(self, obs: Any, info: dict[str, Any]) -> Any:
        mask, logits = info["action_mask"], self.logits(obs)
        allowed = np.concatenate(mask) if isinstance(mask, tuple) else mask
        if len(allowed) != len(logits):
            raise ValueError(f"the model was trained for {self.about.task.title()} on a map of another size")
        # The largest logit plus Gumbel noise is a draw from their softmax.
        drawn = np.where(allowed, logits + self.generator.gumbel(size=len(logits)), -np.inf)
        if not isinstance(mask, tuple):
            return int(drawn.argmax())
        return np.array([axis.argmax() for axis in np.split(drawn, list(accumulate(map(len, mask)))[:-1])])
