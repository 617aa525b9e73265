"""Train MaskablePPO directly, and score it on unseen maps: python agents/train_sb3.py [STEPS]"""

import sys

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecNormalize

import c3gym

ENV, GAMMA = "C3Gym/Governor-v0", 0.997

if __name__ == "__main__":
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    venv = c3gym.make_sb3_vec_env(ENV, n_envs=64, seed=0, scenario="village", reward="delta")
    scaled = VecNormalize(venv, norm_obs=False, gamma=GAMMA)
    model = MaskablePPO(
        "MlpPolicy", scaled, gamma=GAMMA, n_steps=64, batch_size=1024, n_epochs=2, device="cpu"
    )
    model.policy.action_net.bias.data[0] = 5  # mostly wait at first, or the treasury is gone in a year
    model.learn(steps, progress_bar=True)

    # Under the default reward, an episode's return is its score.
    unseen = c3gym.make_sb3_vec_env(ENV, n_envs=8, seed=0, scenario="village", split="test")
    score, _ = evaluate_policy(model, unseen, n_eval_episodes=8, deterministic=False)
    print(f"score {score:.2f}")
