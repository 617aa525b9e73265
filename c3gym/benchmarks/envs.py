"""What the envs cost. Each function returns figures by name; times are medians of CPU time."""

import gc
import os
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import mean, median
from typing import Any

import gymnasium
import numpy as np

import c3gym
from c3gym.data.records import Table
from c3gym.envs.single import CityEnv
from c3gym.envs.snapshots import Snapshot
from c3gym.envs.vector import CityVectorEnv
from c3gym.governors.loading import load_governor
from c3gym.sim.jit import bind, rule
from c3gym.sim.schedule import advance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import TICKS_A_DAY

TOWN: dict[str, Any] = {
    "scenario": {"based_on": "village", "goals": {"population": 1000}, "years": 100},
    "days_per_step": 1,
}
RESIDENTS = 1000
BATCH = 64
ROUNDS = 15
MICROSECONDS = 1e6
MEGABYTE = 1e6

Figures = dict[str, float]


@rule
def _pass_days(cities: Table[CityState], days: int) -> None:
    """The simulation alone, in the order in which a batch runs it."""
    for _ in range(days):
        for i in range(len(cities)):
            advance(cities[i], TICKS_A_DAY)


def _seconds(
    work: Callable[[], Any], times: int = 1, clock: Callable[[], float] = time.process_time
) -> float:
    start = clock()
    for _ in range(times):
        work()
    return (clock() - start) / times


def _typical(work: Callable[[], Any], times: int) -> float:
    return median(_seconds(work, times) for _ in range(ROUNDS))


@cache
def town() -> Snapshot:
    """The scripted governor's 40x40 town when it reaches 1,000 residents."""
    env, governor = CityEnv(**TOWN), load_governor("scripted")
    obs, info = env.reset(seed=0)
    while info["population"] < RESIDENTS:
        obs, _, ended, _, info = env.step(governor(obs, info))
        if ended:
            raise RuntimeError(f"the scripted governor's town never reached {RESIDENTS} residents")
    return env.snapshot()


def _step_costs(
    step: Callable[[], Any], restore: Callable[[], Any], cities: Any, days: int
) -> tuple[float, float]:
    """The microseconds of one env's step, and how many of them are not the simulation's."""
    simulate, totals, extras = bind(_pass_days, cities), [], []
    for _ in range(ROUNDS):
        restore()
        totals.append(_seconds(step, days))
        restore()
        extras.append(totals[-1] - _seconds(lambda: simulate(days)) / days)
    return median(totals) * MICROSECONDS / len(cities), median(extras) * MICROSECONDS / len(cities)


def _single_costs(obs: str) -> tuple[float, float]:
    env: Any = gymnasium.make(c3gym.ENV_IDS["governor"], obs=obs, **TOWN)
    env.reset(seed=0)
    return _step_costs(
        lambda: env.step(0), lambda: env.unwrapped.restore(town()), env.unwrapped.batch.cities, 192
    )


def single_step() -> Figures:
    """Governor through `gymnasium.make`, a day a step, with the mask in the info."""
    total, extra = _single_costs("vector")
    return {
        "steps_per_second": MICROSECONDS / total,
        "overhead_us": extra,
        "grid_us": _single_costs("both")[1] - extra,
    }


def _towns(size: int, threads: int = 1) -> CityVectorEnv:
    envs = CityVectorEnv(size, threads=threads, **TOWN)
    envs.restore(town(), event_seed=range(size))
    return envs


def _restorer(envs: CityVectorEnv) -> Callable[[], Any]:
    return lambda: envs.restore(town(), event_seed=range(envs.num_envs))


def batched_step(size: int = BATCH) -> Figures:
    envs, waits = _towns(size), np.zeros(size, np.int64)
    total, extra = _step_costs(lambda: envs.step(waits), _restorer(envs), envs.batch.cities, 16)
    return {"steps_per_second": MICROSECONDS / total, "overhead_us": extra}


def sb3_step() -> Figures:
    """Through the VecEnv and its VecMonitor. Needs the `train` extra."""
    venv: Any = c3gym.make_sb3_vec_env(c3gym.ENV_IDS["governor"], BATCH, seed=0, threads=1, **TOWN)
    venv.reset()
    waits = np.zeros(BATCH, np.int64)
    total, extra = _step_costs(lambda: venv.step(waits), _restorer(venv.envs), venv.batch.cities, 16)
    return {"steps_per_second": MICROSECONDS / total, "overhead_us": extra}


def thread_gain(threads: int = 2, size: int = 256) -> Figures:
    """By the wall clock, so the machine must be otherwise idle."""

    def wall_seconds(count: int) -> float:
        envs, waits = _towns(size, count), np.zeros(size, np.int64)
        seconds = median(_seconds(lambda: envs.step(waits), 16, time.perf_counter) for _ in range(5))
        envs.close()
        return seconds

    return {"speed_up": wall_seconds(1) / wall_seconds(threads)}


def actions() -> Figures:
    """What a build order adds to its step, over the scripted governor's; and an exact tile mask."""
    env, governor = CityEnv(**TOWN), load_governor("scripted")
    obs, info = env.reset(seed=0)
    extras = []
    while info["population"] < RESIDENTS:
        action = governor(obs, info)
        if env.action_names[action].startswith("build"):
            before, costs = env.snapshot(), []
            for choice in (0, 0, action):  # the first only warms the caches
                env.restore(before)
                costs.append(_seconds(lambda: env.step(choice)))  # noqa: B023
            extras.append(costs[2] - costs[1])
            env.restore(before)
        obs, *_, info = env.step(action)
    architect = CityEnv("architect")
    architect.reset(seed=0)
    market = architect.action_names.index("build market")
    return {
        "build_us": median(extras) * MICROSECONDS,
        "build_mean_us": mean(extras) * MICROSECONDS,
        "tile_mask_us": _typical(lambda: architect.tile_mask(market), 200) * MICROSECONDS,
    }


def episodes(maps: int = 5) -> Figures:
    """Whole episodes of `valley`, reset included. Actions are played back, so no policy's time is in them."""
    env, figures = gymnasium.make(c3gym.ENV_IDS["governor"]), {}
    for name in ("scripted", "random"):
        seconds = []
        for seed in range(maps):
            governor, played, ended = load_governor(name, seed), [], False
            obs, info = env.reset(seed=seed)
            while not ended:
                played.append(governor(obs, info))
                obs, _, ended, _, info = env.step(played[-1])
            start = time.process_time()
            env.reset(seed=seed)
            for action in played:
                env.step(action)
            seconds.append(time.process_time() - start)
        figures[f"{name}_s"] = median(seconds)
    return figures


def snapshots_and_resets() -> Figures:
    env = CityEnv(**TOWN)
    env.restore(town())
    return {
        "snapshot_and_restore_us": _typical(lambda: env.restore(env.snapshot()), 100) * MICROSECONDS,
        "snapshot_kb": (town().city.nbytes + town().episode.nbytes) / 1000,
        "reset_us": _typical(env.reset, 10) * MICROSECONDS,
    }


def resident_bytes() -> int:
    """Of this process. Only Linux tells."""
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def memory(towns: int = 1024, resets: int = 1000) -> Figures:
    """What a batch of towns adds after running for three months, and what resets add. Linux only."""
    env = CityEnv(**TOWN)
    env.restore(town())
    for _ in range(resets // 10):
        env.reset()
    before = resident_bytes()
    for _ in range(resets):
        env.reset()
    between = resident_bytes()
    envs = _towns(towns)
    for _ in range(48):
        envs.step(np.zeros(towns, np.int64))
    return {"towns_mb": (resident_bytes() - between) / MEGABYTE, "resets_mb": (between - before) / MEGABYTE}
