"""The towns that Steward takes over, built by the scripted governor."""

from functools import lru_cache

import numpy as np

from c3gym.envs.single import CityEnv
from c3gym.governors.loading import load_governor
from c3gym.scenarios import Province
from c3gym.sim.state.limits import DAYS_A_YEAR

TOWNS_KEPT = 512


@lru_cache(maxsize=TOWNS_KEPT)
def build_town(province: Province, map_seed: int, years: int) -> np.ndarray:
    """The packed city after some years. Its luck comes from the map seed too, so it can be kept."""
    # The governor plans as for a whole episode that starts when it hands over.
    env, governor = CityEnv(scenario=province, years=years + province.years), load_governor("scripted")
    obs, info = env.reset(options={"map_seed": map_seed, "event_seed": map_seed})
    for _ in range(years * DAYS_A_YEAR // env.batch.setup.days_per_step):
        obs, _, lost, _, info = env.step(governor(obs, info))
        if lost:
            break
    return env.snapshot().city
