"""Architect's policy: it picks the command, and then the tile under that command's exact mask."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from sb3_contrib.common.maskable.buffers import MaskableDictRolloutBuffer
from torch import Tensor

from c3gym.envs.actions.tools import TAKES_TILE
from c3gym.governors.networks import TileHead
from c3gym.training.policies import CityPolicy, chosen, masked, pick

COMMANDS = len(TAKES_TILE)


class ArchitectPolicy(CityPolicy):
    """For MaskablePPO with `obs="both"` and a `TileMaskBuffer`; `connect` joins the three."""

    tile_masks: Callable[[Any], np.ndarray] | None = None  # of each env's command
    used_masks: np.ndarray  # by the last `forward`: each env's commands, and then its tiles
    takes_tile: Tensor

    def _axes(self) -> np.ndarray:
        return np.array([COMMANDS])

    def _build_mlp_extractor(self) -> None:
        super()._build_mlp_extractor()
        space: Any = self.observation_space
        self.width = space["grid"].shape[2]
        self.tile_head = TileHead(space["grid"].shape, self.mlp_extractor.latent_dim_pi, COMMANDS)
        self.register_buffer("takes_tile", torch.tensor(TAKES_TILE), persistent=False)

    def _tile_chances(self, obs: Any, latent: Tensor, commands: Tensor, masks: Any) -> tuple[Tensor, Tensor]:
        """The envs whose command takes a tile, and their log chances. Most steps wait, and skip all this."""
        envs = self.takes_tile[commands].nonzero()[:, 0]
        logits = self.tile_head(obs["grid"][envs] / 255, latent[envs], commands[envs])
        allowed = None if masks is None else torch.as_tensor(masks, device=envs.device)[envs]
        return envs, masked(logits, allowed).log_softmax(1)

    def forward(self, obs: Any, deterministic: bool = False, action_masks: Any = None) -> Any:
        allowed = None if action_masks is None else np.atleast_2d(action_masks)[:, :COMMANDS]
        values, latent, logits = self.think(obs)
        for_commands = masked(logits, allowed).log_softmax(1)
        commands, sites = pick(for_commands, deterministic), None
        if self.tile_masks and allowed is not None:
            sites = self.tile_masks(commands.tolist()).reshape(len(commands), -1)
            self.used_masks = np.hstack([allowed, sites])
        envs, for_tiles = self._tile_chances(obs, latent, commands, sites)
        tiles = torch.zeros_like(commands).index_put((envs,), pick(for_tiles, deterministic))
        taken = chosen(for_commands, commands).index_add(0, envs, chosen(for_tiles, tiles[envs]))
        return torch.stack([commands, tiles % self.width, tiles // self.width], dim=1), values, taken

    def evaluate_actions(self, obs: Any, actions: Tensor, action_masks: Any = None) -> Any:
        """Masks as the env gives them leave every tile allowed."""
        commands, x, y = actions.long().T
        allowed = None if action_masks is None else action_masks[:, :COMMANDS]
        exact = allowed is not None and action_masks.shape[1] == COMMANDS + obs["grid"][0, 0].numel()
        values, latent, logits = self.think(obs)
        for_commands = masked(logits, allowed).log_softmax(1)
        envs, for_tiles = self._tile_chances(
            obs, latent, commands, action_masks[:, COMMANDS:] if exact else None
        )
        taken = chosen(for_commands, commands).index_add(
            0, envs, chosen(for_tiles, (y * self.width + x)[envs])
        )
        # The tiles' entropy is left out, or the bonus would pay for commands that have many sites.
        return values, taken, self.entropy(for_commands)


class TileMaskBuffer(MaskableDictRolloutBuffer):
    """Keeps the masks that the policy used, as the tiles' one is known only once the command is."""

    policy: ArchitectPolicy

    def reset(self) -> None:
        super().reset()
        self.mask_dims = COMMANDS + int(np.prod(self.obs_shape["grid"][1:]))
        self.action_masks = np.ones((self.buffer_size, self.n_envs, self.mask_dims), bool)

    def add(self, *step: Any, action_masks: np.ndarray | None = None, **named: Any) -> None:
        super().add(*step, action_masks=self.policy.used_masks, **named)


def connect(ppo: Any, tile_masks: Callable[[Any], np.ndarray]) -> None:
    ppo.policy.tile_masks, ppo.rollout_buffer.policy = tile_masks, ppo.policy
