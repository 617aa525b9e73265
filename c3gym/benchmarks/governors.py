"""How the baselines fare in each scenario, on test maps."""

from collections.abc import Iterable
from statistics import mean, median
from typing import NamedTuple

from c3gym.data.houses import Level
from c3gym.envs.single import CityEnv
from c3gym.evaluation.episodes import play_episode
from c3gym.governors.loading import load_governor
from c3gym.governors.scripted.town import RESIDENTS

GOVERNORS = ("scripted", "random", "wait")
GOALS = ("population", "culture", "prosperity", "peace", "favor")


class Ending(NamedTuple):
    """How one episode ended."""

    score: float
    success: bool  # the goals were met at some time
    thriving: bool  # they are still met, the city is solvent, and half its people live in insulae or better
    population: int
    patricians: int


class Showing(NamedTuple):
    """A governor's episodes in a scenario."""

    scenario: str
    governor: str
    endings: list[Ending]

    def share(self, field: str) -> float:
        return mean(getattr(ending, field) for ending in self.endings)

    def middle(self, field: str) -> float:
        return median(getattr(ending, field) for ending in self.endings)


def _play(env: CityEnv, governor: str, number: int) -> Ending:
    info = play_episode(env, load_governor(governor, number), "test", number)
    city = env.decode(env.observe()[0])
    residents = [city[name] for name in RESIDENTS]
    well_housed = 2 * sum(residents[Level.SMALL_INSULA :]) >= city["population"] > 0
    thriving = well_housed and city["treasury"] >= 0 and not any(city[f"{goal}_to_goal"] for goal in GOALS)
    return Ending(
        info["score"], info["is_success"], thriving, city["population"], sum(residents[Level.SMALL_VILLA :])
    )


def measure(scenario: str, episodes: int, governors: Iterable[str] = GOVERNORS) -> list[Showing]:
    """Have each governor play a scenario's first test maps."""
    env = CityEnv(scenario=scenario)
    return [
        Showing(scenario, name, [_play(env, name, number) for number in range(episodes)])
        for name in governors
    ]
