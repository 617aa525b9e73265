"""The Stable-Baselines3 policy that `c3gym train` uses, for both PPO and MaskablePPO."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Discrete, MultiDiscrete
from sb3_contrib.common.maskable.distributions import make_masked_proba_distribution
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import Tensor, nn

from c3gym.governors.networks import CityExtractor

FORBIDDEN = -1e8  # the logit of a masked action
# Adam moves every parameter at one pace. These few are multiplied, so that they learn this much faster.
HASTE = 8.0
CRITIC = ("mlp_extractor.value_net.", "value_net.")

Link = tuple[int, int, int]  # an action, an entry of the vector, and the number of the cue that joins them


def link_cues(
    cues: Mapping[str, Sequence[str]], actions: Sequence[str], entries: Sequence[str]
) -> list[Link]:
    """A * in an entry stands for what it matched in the action: "build *" = ["built.*"]."""
    places = {name: place for place, name in enumerate(entries)}
    links: list[Link] = []
    for cue, (pattern, entry) in enumerate((key, entry) for key in cues for entry in cues[key]):
        matcher = re.compile(re.escape(pattern).replace(r"\*", "(.*)", 1) + "()")
        found = [
            (action, places[name], cue)
            for action, match in enumerate(map(matcher.fullmatch, actions))
            if match and (name := entry.replace("*", match[1])) in places
        ]
        if not found:
            raise ValueError(f"policy.cues: no action {pattern!r} has an entry {entry!r} in the vector")
        links += found
    return links


class Cues(nn.Module):
    """Direct weights from a few entries to the actions that they bear on. All start at 0.

    The links of one cue share a weight besides their own, so what is learned about building the school
    that a block lacks also holds for its theater. A network would have to learn that for each.
    """

    actions: Tensor
    entries: Tensor
    cues: Tensor

    def __init__(self, links: Sequence[Link], actions: int) -> None:
        super().__init__()
        columns = torch.tensor(links, dtype=torch.int64).reshape(-1, 3).T.contiguous()
        for name, column in zip(("actions", "entries", "cues"), columns, strict=True):
            self.register_buffer(name, column, persistent=False)
        self.own = nn.Parameter(torch.zeros(len(links)))
        self.shared = nn.Parameter(torch.zeros(len(self.cues.unique())))
        self.leaning = nn.Parameter(torch.zeros(actions))

    def matrix(self, features: int) -> Tensor:
        weights = HASTE * (self.own / 2 + self.shared[self.cues])
        places = self.actions, self.entries
        return weights.new_zeros(len(self.leaning), features).index_put(places, weights, accumulate=True)

    def forward(self, features: Tensor) -> Tensor:
        return torch.addmm(HASTE * self.leaning, features, self.matrix(features.shape[1]).T)


def masked(logits: Tensor, masks: Any) -> Tensor:
    if masks is None:
        return logits
    allowed = torch.as_tensor(masks, device=logits.device).reshape(logits.shape)
    return logits + (1 - allowed.float()) * FORBIDDEN


def pick(log_chances: Tensor, deterministic: bool) -> Tensor:
    """One choice along the last axis."""
    if deterministic:
        return log_chances.argmax(-1)
    running = log_chances.exp().cumsum(-1)
    lots = (1 - torch.rand_like(running[..., :1])) * running[..., -1:]
    return torch.searchsorted(running, lots).squeeze(-1)


def chosen(log_chances: Tensor, choices: Tensor) -> Tensor:
    return log_chances.gather(-1, choices.unsqueeze(-1)).squeeze(-1)


class CityPolicy(MaskableActorCriticPolicy):
    """An MLP with cues. One softmax for all axes is far quicker than a distribution for each."""

    places: Tensor
    real: Tensor
    prior: Tensor
    action_net: nn.Linear

    def __init__(
        self, *spaces: Any, links: Sequence[Link] = (), use_sde: bool = False, **options: Any
    ) -> None:
        self.links = links
        ours: Any = {
            "features_extractor_class": CityExtractor,
            "optimizer_kwargs": {"eps": 1e-5, "fused": True},
        }
        super().__init__(*spaces, **ours | options)

    def _axes(self) -> np.ndarray:
        """The number of logits on each axis."""
        space: Any = self.action_space
        return np.atleast_1d(space.nvec if space.shape else space.n)

    def _build(self, lr_schedule: Any) -> None:
        axes = self._axes()
        # The logits as a row for each axis, padded to the longest.
        real = np.arange(axes.max()) < axes[:, None]
        self.register_buffer("real", torch.tensor(real), persistent=False)
        self.register_buffer("places", torch.tensor(real.cumsum() - 1), persistent=False)
        self.register_buffer("prior", torch.zeros(real.shape))
        self.cues = Cues(self.links, int(axes.sum()))
        sizes = axes.tolist()
        self.action_dist = make_masked_proba_distribution(
            Discrete(*sizes) if len(sizes) == 1 else MultiDiscrete(sizes)
        )
        super()._build(lr_schedule)

    def lean_to(self, first_logits: np.ndarray) -> None:
        """Start from these logits, and have the entropy bonus pull back to them."""
        self.action_net.bias.data[: len(first_logits)] = torch.tensor(first_logits)
        self.prior = self.action_net.bias.data[self.places].reshape(self.real.shape)

    def entropy(self, log_chances: Tensor) -> Tensor:
        """Relative to the first logits. Plain entropy would pay for flipping levers back and forth."""
        bounded = log_chances.clamp(min=-30)  # the exponential of a masked logit is slow
        return (bounded.exp() * (self.prior - bounded)).flatten(1).sum(1)

    def think(self, obs: Any) -> tuple[Tensor, Tensor, Tensor]:
        """The values, the actor's last hidden layer and the logits."""
        features: Any = self.extract_features(obs)
        latent, for_values = self.mlp_extractor(features)
        return self.value_net(for_values), latent, self.action_net(latent) + self.cues(features)

    def _judge(self, obs: Any, masks: Any) -> tuple[Tensor, Tensor]:
        """The values, and the log chances indexed [env, axis, choice]."""
        values, _, logits = self.think(obs)
        logits = masked(logits, masks)
        if len(self.real) == 1:
            return values, logits.log_softmax(1)[:, None]
        rows = logits[:, self.places].unflatten(1, self.real.shape).where(self.real, FORBIDDEN)
        return values, rows.log_softmax(2)

    def forward(self, obs: Any, deterministic: bool = False, action_masks: Any = None) -> Any:
        values, log_chances = self._judge(obs, action_masks)
        actions = pick(log_chances, deterministic)
        return (
            actions.reshape(-1, *self.action_space.shape or ()),
            values,
            chosen(log_chances, actions).sum(1),
        )

    def evaluate_actions(self, obs: Any, actions: Tensor, action_masks: Any = None) -> Any:
        values, log_chances = self._judge(obs, action_masks)
        taken = chosen(log_chances, actions.long().reshape(log_chances.shape[:2]))
        return values, taken.sum(1), self.entropy(log_chances)

    def get_distribution(self, obs: Any, action_masks: Any = None) -> Any:
        return self.action_dist.proba_distribution(masked(self.think(obs)[2], action_masks))

    def _predict(self, observation: Any, deterministic: bool = False, action_masks: Any = None) -> Any:  # type: ignore[override]
        return self(observation, deterministic, action_masks)[0]

    def train_only_critic(self, only: bool) -> None:
        for name, parameter in self.named_parameters():
            parameter.requires_grad_(not only or name.startswith(CRITIC))

    def acting_weights(self) -> dict[str, np.ndarray]:
        """What `TrainedGovernor` needs."""
        unused = (*CRITIC, "prior", "cues.", "pi_features_extractor.", "vf_features_extractor.")
        weights = {name: tensor for name, tensor in self.state_dict().items() if not name.startswith(unused)}
        weights["action_net.bias"] = weights["action_net.bias"] + HASTE * self.cues.leaning
        weights["cues"] = self.cues.matrix(self.features_dim)
        return {name: tensor.detach().cpu().numpy().copy() for name, tensor in weights.items()}
