"""What the envs cost, on towns that the scripted governor builds."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any

import gymnasium
import numpy as np

import c3gym
from c3gym.benchmarks.measures import Measure, cpu_seconds, median_seconds, resident_bytes
from c3gym.city import City
from c3gym.data.records import Table
from c3gym.envs.batch import usable_cores
from c3gym.envs.replays import RecordReplay, Replay
from c3gym.envs.single import CityEnv
from c3gym.envs.snapshots import Snapshot
from c3gym.envs.text import TextInterface
from c3gym.envs.vector import CityVectorEnv
from c3gym.envs.warming import fetch_city
from c3gym.governors.loading import load_governor
from c3gym.sim.jit import bind, rule
from c3gym.sim.schedule import advance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR, TICKS_A_DAY

GOVERNOR = c3gym.ENV_IDS["governor"]
RESIDENTS = 1000
SCENARIO = {"based_on": "village", "target_population": RESIDENTS, "goals": {"population": RESIDENTS}}
TOWN: dict[str, Any] = {"scenario": SCENARIO, "years": 100, "days_per_step": 1}
BATCH = 64
BATCHES = (BATCH, 256, 1024, 4096)
ROUNDS = 15
STEP_ROUNDS = 45  # a small difference between two large times needs more
US, MS, MB = 1e6, 1e3, 1e-6


@rule
def _pass_days(cities: Table[CityState], days: int) -> None:
    """The simulation alone, as a batch runs it."""
    for _ in range(days):
        for i in range(len(cities)):
            if i + 1 < len(cities):
                fetch_city(cities[i], cities[i + 1])
            advance(cities[i], TICKS_A_DAY - cities[i].clock.tick)


def _repeat(work: Callable[[], Any], times: int) -> None:
    for _ in range(times):
        work()


def _grow(env: CityEnv, residents: int) -> Iterator[int]:
    """Give each of the scripted governor's actions before it is taken, until the city is that large."""
    governor, ended = load_governor("scripted"), False
    obs, info = env.reset(seed=0)
    while info["population"] < residents and not ended:
        action = governor(obs, info)
        yield action
        obs, _, ended, _, info = env.step(action)


@cache
def town() -> Snapshot:
    """A 40x40 town of 1,000 residents."""
    env = CityEnv(**TOWN)
    list(_grow(env, RESIDENTS))
    if env.city.stats()["population"] < RESIDENTS:
        raise RuntimeError(f"the scripted governor's town never reached {RESIDENTS} residents")
    _repeat(partial(env.step, 0), DAYS_A_MONTH)  # until the planner has finished with the last order
    return env.snapshot()


def _step_costs(
    step: Callable[[], Any], restore: Callable[[], Any], cities: Any, days: int
) -> tuple[float, float]:
    """The seconds of one env's step, and how many of them are not the simulation's."""
    simulate, totals, extras = bind(_pass_days, cities), [], []
    for _ in range(STEP_ROUNDS):
        restore()
        totals.append(cpu_seconds(partial(_repeat, step, days)))
        restore()
        extras.append(totals[-1] - cpu_seconds(partial(simulate, days)))
    return median(totals) / days / len(cities), median(extras) / days / len(cities)


def _single_costs(obs: str) -> tuple[float, float]:
    env: Any = gymnasium.make(GOVERNOR, obs=obs, **TOWN)
    env.reset(seed=0)
    restore = partial(env.unwrapped.restore, town())
    return _step_costs(partial(env.step, 0), restore, env.unwrapped.batch.cities, DAYS_A_YEAR)


def _fill(envs: CityVectorEnv) -> None:
    """The same town everywhere, each with its own luck."""
    envs.restore(town(), event_seed=range(envs.num_envs))


def _towns(size: int, threads: int = 1) -> Callable[[], Any]:
    """The step of a batch that has run for long enough to have filled its caches."""
    envs = CityVectorEnv(size, threads=threads, **TOWN)
    _fill(envs)
    step = partial(envs.step, np.zeros(size, np.int64))
    _repeat(step, DAYS_A_MONTH)
    return step


def steps() -> Iterator[Measure]:
    total, extra = _single_costs("vector")
    yield Measure("Governor, 1,000 residents, a day a step", 1 / total, "steps/s", at_least=25_000)
    yield Measure("Step above simulation, single", extra * US, "us", at_most=10)
    yield Measure("Grid observation, 40x40", (_single_costs("both")[1] - extra) * US, "us", at_most=5)
    envs, waits = CityVectorEnv(BATCH, threads=1, **TOWN), np.zeros(BATCH, np.int64)
    _, extra = _step_costs(partial(envs.step, waits), partial(_fill, envs), envs.batch.cities, DAYS_A_MONTH)
    yield Measure(f"Step above simulation, batch of {BATCH}", extra * US, "us", at_most=3)
    if find_spec("stable_baselines3"):
        venv: Any = c3gym.make_sb3_vec_env(GOVERNOR, BATCH, seed=0, threads=1, **TOWN)
        venv.reset()
        _, extra = _step_costs(
            partial(venv.step, waits), partial(_fill, venv.envs), venv.batch.cities, DAYS_A_MONTH
        )
        yield Measure(f"Step above simulation, SB3 batch of {BATCH}", extra * US, "us", at_most=5)


def _wall_seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    _repeat(work, DAYS_A_MONTH)
    return time.perf_counter() - start


def _step_seconds(size: int) -> float:
    """Of one env. Every size plays the same days, on cities that have not played them before."""

    def month_of_new_batch() -> float:
        return cpu_seconds(partial(_repeat, _towns(size), DAYS_A_MONTH))

    return median(month_of_new_batch() for _ in range(min(ROUNDS, BATCHES[-1] // size))) / DAYS_A_MONTH / size


def scaling() -> Iterator[Measure]:
    """Threads are timed by the clock, so that figure needs an idle machine."""
    costs = [_step_seconds(size) for size in BATCHES]
    for size, cost in zip(BATCHES, costs, strict=True):
        yield Measure(f"A step in a batch of {size:,}, one thread", cost * US, "us")
    yield Measure(f"That of {BATCHES[-1]:,}, against that of {BATCH}", costs[-1] / costs[0], "x", at_most=1)
    if usable_cores() > 1:
        one, two = _towns(256), _towns(256, threads=2)
        gain = median(_wall_seconds(one) / _wall_seconds(two) for _ in range(7))
        yield Measure("Batch of 256 on 2 threads", gain, "x one thread", at_least=1.8)
    capital = CityEnv(scenario={"based_on": "capital", "target_population": 15_000}, years=100)
    for residents in (1000, 5000, 15_000):
        list(_grow(capital, residents))
        city = capital.city
        reached = city.stats()["population"]
        day = cpu_seconds(partial(city.advance, days=DAYS_A_YEAR)) / DAYS_A_YEAR
        yield Measure(
            f"A day of a generated city of {reached:,}", day / reached * 1000 * US, "us per 1,000 residents"
        )


def actions() -> Iterator[Measure]:
    # A step of four days includes the siting that the planner puts off.
    env, extras = CityEnv(scenario=SCENARIO, days_per_step=4), []
    for action in _grow(env, RESIDENTS):
        if env.action_names[action].startswith("build"):
            before, costs = env.snapshot(), []
            for choice in (0, 0, action):  # the first only warms the caches
                costs.append(cpu_seconds(partial(env.step, choice)))
                env.restore(before)
            extras.append(costs[2] - costs[1])
    yield Measure("A build action with siting, mean", mean(extras) * US, "us", at_most=50)
    architect = CityEnv("architect")
    architect.reset(seed=0)
    mask = partial(architect.tile_mask, architect.action_names.index("build market"))
    yield Measure("An exact tile mask, 40x40", median_seconds(mask, 1000) * US, "us", at_most=5)


def _record(governor_name: str, seed: int) -> Replay:
    env, governor, ended = RecordReplay(gymnasium.make(GOVERNOR)), load_governor(governor_name, seed), False
    obs, info = env.reset(seed=seed)
    while not ended:
        obs, _, ended, _, info = env.step(governor(obs, info))
    return env.replay()


def episodes() -> Iterator[Measure]:
    """The actions are played back, so that no policy's time is counted."""
    env = gymnasium.make(GOVERNOR)

    def play_back(replay: Replay) -> None:
        env.reset(options={"map_seed": replay.map_seed, "event_seed": replay.event_seed})
        for action in replay.actions:
            env.step(action)

    for name, target in (("random", 0.15), ("scripted", 0.3)):
        replays = [_record(name, seed) for seed in range(5)]
        seconds = median(cpu_seconds(partial(play_back, replay)) for replay in replays)
        yield Measure(f"A whole valley episode, {name}", seconds, "s", at_most=target)
    yield Measure("Its replay, every step checked", cpu_seconds(lambda: list(replays[0].rerun())), "s")


def conveniences() -> Iterator[Measure]:
    env = CityEnv(**TOWN)
    env.restore(town())
    round_trip = median_seconds(lambda: env.restore(env.snapshot()), 200)
    yield Measure("Snapshot and restore, 1,000 residents", round_trip * US, "us", at_most=20)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "town.c3city"
        yield Measure("Saving that town", median_seconds(partial(env.city.save, path)) * MS, "ms")
        yield Measure("Loading it", median_seconds(partial(City.load, path)) * MS, "ms")
    yield Measure("A step in words", median_seconds(partial(TextInterface(env).step, "wait"), 5) * MS, "ms")
    yield Measure("Reset with a new 40x40 map", median_seconds(env.reset, 40) * MS, "ms", at_most=1)


def memory() -> Iterator[Measure]:
    env = CityEnv(**TOWN)
    _repeat(env.reset, 100)
    before = resident_bytes()
    _repeat(env.reset, 1000)
    between = resident_bytes()
    yield Measure("Growth over 1,000 resets", (between - before) * MB, "MB", at_most=1)
    step = _towns(1024)
    _repeat(step, DAYS_A_YEAR - DAYS_A_MONTH)
    yield Measure("1,024 such towns after a year", (resident_bytes() - between) * MB, "MB", at_most=400)


def measure() -> Iterator[Measure]:
    for part in (steps, actions, episodes, conveniences, scaling):
        yield from part()
    if sys.platform == "linux":
        yield from memory()
