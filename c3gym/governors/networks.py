"""The parts of a policy that need torch to play: those that read the grid."""

from typing import Any, TypeVar

import numpy as np
import torch
from gymnasium import spaces
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

CHANNELS = 16
CELLS = 10  # a side of the coarse map that the convolutions end in, whatever the map's size
GRID_FEATURES = 128
TILE_CHANNELS = 8
QUERY_FEATURES = 128
LEAST_VARIANCE = 0.02  # so that an entry that has never moved does no harm when it does

Network = TypeVar("Network", bound=nn.Module)


def parts_of(obs: Any) -> dict[str, Any]:
    """An observation, or its space, by "grid" and "vector"."""
    if isinstance(obs, dict | spaces.Dict):
        return dict(obs)
    return {"vector" if len(obs.shape) < 3 else "grid": obs}


class CityExtractor(BaseFeaturesExtractor):
    """The vector, standardised, and then a summary of the grid.

    Most entries use little of their range. Stable-Baselines3's own convolutions would drop the map's last
    rows and columns.
    """

    mean: Tensor
    square: Tensor
    gain: Tensor
    batches: Tensor

    def __init__(self, space: Any) -> None:
        parts = parts_of(space)
        entries = parts["vector"].shape[0] if "vector" in parts else 0
        super().__init__(space, entries + GRID_FEATURES * ("grid" in parts))
        self.register_buffer("mean", torch.zeros(entries))
        self.register_buffer("square", torch.zeros(entries))
        self.register_buffer("gain", torch.ones(entries))
        self.register_buffer("batches", torch.zeros(()))
        if "grid" in parts:
            self.grid = nn.Sequential(
                nn.Conv2d(parts["grid"].shape[0], CHANNELS, 2, stride=2),
                nn.ReLU(),
                nn.Conv2d(CHANNELS, CHANNELS, 2, stride=2, padding=1),
                nn.ReLU(),
                nn.AdaptiveAvgPool2d(CELLS),
                nn.Flatten(),
                nn.Linear(CHANNELS * CELLS * CELLS, GRID_FEATURES),
                nn.ReLU(),
            )

    def forward(self, obs: Any) -> Tensor:
        parts = parts_of(obs)
        features = [(parts["vector"] - self.mean) * self.gain] if "vector" in parts else []
        if "grid" in parts:
            features.append(self.grid(parts["grid"]))
        return torch.cat(features, dim=1) if len(features) > 1 else features[0]

    def note(self, obs: Any) -> None:
        """Take a batch into the vector's running mean and variance."""
        if len(self.mean):
            vectors = torch.as_tensor(parts_of(obs)["vector"], device=self.mean.device)
            self.batches += 1
            self.mean.lerp_(vectors.mean(0), 1 / self.batches)
            self.square.lerp_(vectors.square().mean(0), 1 / self.batches)
            self.gain.copy_((self.square - self.mean.square() + LEAST_VARIANCE).rsqrt())


class TileHead(nn.Module):
    """A tile's logit for a command: one for what lies around it, plus its row's and its column's."""

    def __init__(self, grid_shape: tuple[int, ...], latent_features: int, commands: int) -> None:
        super().__init__()
        planes, height, width = grid_shape
        self.sizes = [TILE_CHANNELS, height, width]
        self.surroundings = nn.Sequential(
            nn.Conv2d(planes, TILE_CHANNELS, 1),
            nn.ReLU(),
            nn.Conv2d(TILE_CHANNELS, TILE_CHANNELS, 3, padding=1),
            nn.ReLU(),
            nn.Conv2d(TILE_CHANNELS, TILE_CHANNELS, 3, padding=2, dilation=2),
        )
        self.situation = nn.Linear(latent_features, QUERY_FEATURES)
        self.command = nn.Embedding(commands, QUERY_FEATURES)
        self.query = nn.Linear(QUERY_FEATURES, sum(self.sizes))

    def forward(self, grids: Tensor, latent: Tensor, commands: Tensor) -> Tensor:
        """Indexed [env, y * width + x]."""
        query = self.query((self.situation(latent) + self.command(commands)).relu())
        wanted, rows, columns = query.split(self.sizes, dim=1)
        fit = (self.surroundings(grids) * wanted[:, :, None, None]).sum(1)
        return (fit + rows[:, :, None] + columns[:, None, :]).flatten(1)


def _restored(network: Network, prefix: str, weights: dict[str, np.ndarray]) -> Network:
    own = {
        name.removeprefix(prefix): torch.tensor(weights[name]) for name in weights if name.startswith(prefix)
    }
    try:
        network.load_state_dict(own)
    except RuntimeError:
        raise ValueError("the model was trained for another task, or on a map of another size") from None
    return network.requires_grad_(False)


class GridReader:
    """A saved policy's convolutions, for one observation at a time as an env gives it."""

    def __init__(self, obs: Any, weights: dict[str, np.ndarray]) -> None:
        boxes: Any = {key: spaces.Box(0, 1, part.shape) for key, part in parts_of(obs).items()}
        self.extractor = _restored(CityExtractor(spaces.Dict(boxes)), "features_extractor.", weights)
        if "tile_head.query.weight" in weights:
            commands, latent_features = weights["action_net.weight"].shape
            self.tile_head = _restored(
                TileHead(boxes["grid"].shape, latent_features, commands), "tile_head.", weights
            )

    @staticmethod
    def _batch(obs: Any) -> dict[str, Tensor]:
        batch = {key: torch.tensor(part)[None] for key, part in parts_of(obs).items()}
        return batch | {"grid": batch["grid"] / 255}

    def features(self, obs: Any) -> np.ndarray:
        return self.extractor(self._batch(obs))[0].numpy()

    def tile_logits(self, obs: Any, latent: np.ndarray, command: int) -> np.ndarray:
        return self.tile_head(self._batch(obs)["grid"], torch.tensor(latent)[None], torch.tensor([command]))[
            0
        ].numpy()
