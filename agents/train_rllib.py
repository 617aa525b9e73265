"""Train RLlib's PPO with action masks on a Ray cluster: python agents/train_rllib.py [ITERATIONS]

It joins the cluster that RAY_ADDRESS names, or else starts one on this machine.
"""

import sys

import gymnasium
import numpy as np
import ray
from gymnasium import spaces
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.rl_module import RLModuleSpec
from ray.rllib.examples.rl_modules.classes.action_masking_rlm import ActionMaskingTorchRLModule
from ray.tune import register_env

RUNNERS = 2  # processes that play, on any nodes


class MaskInObservation(gymnasium.ObservationWrapper):
    """The form in which RLlib's masking module takes a mask."""

    def __init__(self, env):
        super().__init__(env)
        mask = spaces.Box(0, 1, (env.action_space.n,), np.float32)
        self.observation_space = spaces.Dict(observations=env.observation_space, action_mask=mask)

    def observation(self, obs):
        return {"observations": obs, "action_mask": self.unwrapped.action_masks().astype(np.float32)}


class MostlyWaits(ActionMaskingTorchRLModule):
    """A policy that starts out spending at random has lost its treasury in a year."""

    def setup(self):
        super().setup()
        *_, last_bias = self.pi.parameters()
        last_bias.data[0] = 5


def make_env(arguments):
    return MaskInObservation(gymnasium.make("c3gym:C3Gym/Governor-v0", **arguments))


if __name__ == "__main__":
    with ray.init(include_dashboard=False):
        register_env("governor", make_env)
        algorithm = (
            PPOConfig()
            .environment("governor", env_config={"scenario": "village"})
            .env_runners(num_env_runners=RUNNERS, num_envs_per_env_runner=4, sample_timeout_s=None)
            .rl_module(rl_module_spec=RLModuleSpec(MostlyWaits, model_config={"fcnet_hiddens": [128, 128]}))
            .training(
                gamma=0.997, lr=5e-4, train_batch_size_per_learner=4096, minibatch_size=512, num_epochs=3
            )
            .build_algo()
        )
        for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 100):
            # Under the default reward, an episode's return is its score.
            print(f"score {algorithm.train()['env_runners']['episode_return_mean']:.2f}", flush=True)
        algorithm.stop()
