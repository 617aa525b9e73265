"""A feature extractor for the grid. Stable-Baselines3's own would drop the map's last rows and columns."""

from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

CHANNELS = 16
CELLS = 5  # a side of the coarse map that the convolutions end in, whatever the map's size
GRID_FEATURES = 128
PREFIX = "features_extractor."


class CityExtractor(BaseFeaturesExtractor):
    """Convolves the grid, and appends the vector if there is one."""

    def __init__(self, space: Any) -> None:
        both = isinstance(space, spaces.Dict)
        planes = (space["grid"] if both else space).shape[0]
        super().__init__(space, GRID_FEATURES + (space["vector"].shape[0] if both else 0))
        self.grid = nn.Sequential(
            nn.Conv2d(planes, CHANNELS, 2, stride=2),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, stride=2, padding=1),
            nn.ReLU(),
            nn.AdaptiveAvgPool2d(CELLS),
            nn.Flatten(),
            nn.Linear(CHANNELS * CELLS * CELLS, GRID_FEATURES),
            nn.ReLU(),
        )

    def forward(self, obs: Any) -> torch.Tensor:
        if isinstance(obs, dict):
            return torch.cat([self.grid(obs["grid"]), obs["vector"]], dim=1)
        return self.grid(obs)

    @classmethod
    def restore(cls, obs: Any, weights: dict[str, np.ndarray]) -> "CityExtractor":
        """The extractor of a saved policy, for observations like `obs`."""
        boxes = {key: spaces.Box(0, 1, part.shape) for key, part in _parts(obs).items()}
        extractor = cls(spaces.Dict(**boxes) if isinstance(obs, dict) else boxes["grid"])  # type: ignore[arg-type]
        own = {name.removeprefix(PREFIX): array for name, array in weights.items() if name.startswith(PREFIX)}
        extractor.load_state_dict({name: torch.tensor(array) for name, array in own.items()})
        return extractor

    @torch.no_grad()
    def features_of(self, obs: Any) -> np.ndarray:
        """For one observation as an env gives it."""
        batch = {key: torch.tensor(part)[None] for key, part in _parts(obs).items()}
        batch["grid"] = batch["grid"] / 255
        return self(batch if isinstance(obs, dict) else batch["grid"])[0].numpy()


def _parts(obs: Any) -> dict[str, np.ndarray]:
    return obs if isinstance(obs, dict) else {"grid": obs}
