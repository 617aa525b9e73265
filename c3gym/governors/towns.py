"""The towns that Steward takes over, built by the scripted governor."""

from functools import lru_cache

from c3gym.envs.setup import MAX_YEARS
from c3gym.envs.single import CityEnv
from c3gym.envs.snapshots import Snapshot
from c3gym.governors.loading import load_governor
from c3gym.scenarios import Province
from c3gym.sim.state.limits import DAYS_A_YEAR

TOWNS_KEPT = 512


@lru_cache(maxsize=TOWNS_KEPT)
def build_town(province: Province, map_seed: int, years: int) -> Snapshot:
    """The city and its plan after some years; if it falls sooner, as at its last new year in peace.

    Its luck comes from the map seed too, so it can be kept.
    """
    # The governor plans as for a whole episode that starts when it hands over.
    env = CityEnv(scenario=province, years=min(years + province.years, MAX_YEARS))
    governor = load_governor("scripted")
    obs, info = env.reset(options={"map_seed": map_seed, "event_seed": map_seed})
    in_peace = env.snapshot()
    for _ in range(years):
        for _ in range(DAYS_A_YEAR // env.batch.setup.days_per_step):
            obs, _, ended, _, info = env.step(governor(obs, info))
            if ended:
                return in_peace
        if not env.batch.cities[0].war.invaders:
            in_peace = env.snapshot()
    return env.snapshot()
