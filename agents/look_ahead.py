"""Choose a Steward's tax each year by trying every rate in a batch: python agents/look_ahead.py [YEARS]"""

import sys

import gymnasium
import numpy as np

ENV, FUTURES, MONTHS_AHEAD = "c3gym:C3Gym/Steward-v0", 3, 24

if __name__ == "__main__":
    env = gymnasium.make(ENV, years=int(sys.argv[1]) if len(sys.argv) > 1 else 10).unwrapped
    rates = env.action_names["tax"]  # the first axis
    futures = gymnasium.make_vec(ENV, len(rates) * FUTURES, obs="vector")
    waits = np.zeros(futures.action_space.shape, np.int64)
    trials = waits.copy()
    trials[:, 0] = np.repeat(np.arange(len(rates)), FUTURES)
    luck = np.random.default_rng(0)

    obs, info = env.reset(seed=0)
    while months_left := env.decode(obs)["months_left"]:
        # Every rate meets the same few futures, and none of them is the real one.
        futures.restore(env.snapshot(), event_seed=np.tile(luck.integers(2**32, size=FUTURES), len(rates)))
        returns, playing = np.zeros(futures.num_envs), np.ones(futures.num_envs, bool)
        for month in range(min(MONTHS_AHEAD, months_left)):
            _, rewards, ended, _, _ = futures.step(waits if month else trials)
            returns += rewards * playing
            playing &= ~ended
        best = returns.reshape(len(rates), FUTURES).mean(axis=1).argmax()
        for month in range(12):
            obs, _, terminated, _, info = env.step(waits[0] if month else trials[best * FUTURES])
            if terminated:
                break
        print(f"{env.city.date}: {rates[best]}, standing {info['standing']:.1f}")
        if terminated:
            break
    print(f"score {info['score']:.2f}")
