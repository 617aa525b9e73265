"""Millions of random and scripted steps, in search of a crash, a hang, a leak or a broken invariant."""

import faulthandler
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from math import ceil
from typing import Any, NamedTuple
from unittest.mock import patch

import gymnasium
import numpy as np

from c3gym import ENV_IDS
from c3gym.benchmarks.audit import Audit
from c3gym.benchmarks.measures import resident_bytes
from c3gym.envs.single import CityEnv
from c3gym.envs.vector import CityVectorEnv
from c3gym.evaluation.workers import worker_pool
from c3gym.governors.scripted import ScriptedGovernor
from c3gym.scenarios import scenario_names
from c3gym.sim.state.limits import DAYS_A_YEAR, MONTHS_A_YEAR

RULE_SETS = ("classic", "alternate")
STEPS_AN_ENV = 2000  # a trial with more steps gets more envs
MOST_ENVS = 64
AUDIT_DAYS = 8 * DAYS_A_YEAR  # and at the end of each episode
PATIENCE = 600  # seconds without progress, compiling included, that count as a hang
UNMASKED = 0.05  # the share of steps whose random actions ignore the masks
CHECKED_SHARE = 0.1  # of the steps, which run with every table index checked
ROUNDS = 3  # of the others, so that the memory can be compared between like moments
MOST_GROWTH = 1.1
LONG_GAME = {"based_on": "valley", "funds": 1_000_000}  # to outlast the slumps when a generation retires
TOWNS = gymnasium.spec(ENV_IDS["steward"]).kwargs | {"maps": 2}


class Style(NamedTuple):
    share: float  # of all steps
    arguments: dict[str, Any]
    scripted: float = 0  # the chance that the scripted governor chooses an action


STYLES = {
    "Governor, random": Style(0.56, {"task": "governor", "days_per_step": 1}),
    "Governor, scripted": Style(0.015, {"task": "governor"}, scripted=1),
    "Governor, scripted with slips": Style(0.025, {"task": "governor"}, scripted=0.9),
    "Architect, random": Style(0.25, {"task": "architect", "obs": "vector"}),
    "Architect, random in a town": Style(0.05, TOWNS | {"task": "architect", "obs": "vector"}),
    "Architect, random with the grid": Style(0.01, TOWNS | {"task": "architect"}),
    "Steward, random": Style(0.09, TOWNS | {"days_per_step": 1}),
}


class Trial(NamedTuple):
    style: str
    scenario: str
    rules: str
    seed: int
    steps: int  # at least


def trials(steps: int, seed: int) -> list[Trial]:
    """Every style in every scenario under both rule sets."""
    settings = list(product(scenario_names(), RULE_SETS))
    return [
        Trial(name, scenario, rules, seed, ceil(steps * style.share / len(settings)))
        for name, style in STYLES.items()
        for scenario, rules in settings
    ]


def _expect(holds: Any, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)


def _random_actions(envs: CityVectorEnv, masks: np.ndarray, generator: np.random.Generator) -> np.ndarray:
    draws = generator.random(masks.shape, np.float32) + masks
    return np.stack([draws[:, axis].argmax(axis=1) for axis in envs.batch.axis_slices], axis=1)


def run_trial(trial: Trial) -> Counter[str]:
    """Raises at the first fault. The same trial always meets the same fault."""
    style, generator = STYLES[trial.style], np.random.default_rng(trial.seed)
    size = min(ceil(trial.steps / STEPS_AN_ENV), MOST_ENVS)
    envs = CityVectorEnv(size, scenario=trial.scenario, rules=trial.rules, threads=1, **style.arguments)
    days = envs.batch.setup.days_per_step
    obs, infos = envs.reset(seed=trial.seed * MOST_ENVS)
    audits, governors = (
        [Audit(envs.city(i).state) for i in range(size)],
        [ScriptedGovernor() for _ in range(size)],
    )
    ended, counts, turn = np.zeros(size, bool), Counter(episodes=size), 0
    while counts["steps"] < trial.steps:
        turn += 1
        masks = envs.action_masks()
        actions = _random_actions(envs, masks & (generator.random() >= UNMASKED), generator)
        for i in np.flatnonzero(generator.random(size) < style.scripted).tolist():
            actions[i] = governors[i](obs[i], {"action_mask": masks[i]})
        restarted = ended
        obs, rewards, ended, _, infos = envs.step(actions)

        _expect(obs in envs.observation_space, "an observation is outside its space")
        _expect(((rewards >= 0) & (infos["score"] <= 100)).all(), "a reward or a score is out of range")
        if actions.shape[1] == 1:  # only Governor's mask is exact
            as_masked = masks[range(size), actions[:, 0]] != infos["refusal"].astype(bool)
            _expect((as_masked | restarted).all(), "a mask disagrees with the action's result")
        for i in np.flatnonzero(restarted).tolist():
            audits[i], governors[i] = Audit(envs.city(i).state), ScriptedGovernor()
        if turn * days % DAYS_A_YEAR == 0:
            for audit in audits:
                audit.carry_forward()
        restarts = int(restarted.sum())
        counts.update(steps=size - restarts, days=(size - restarts) * days, episodes=restarts)
        all_due = turn * days % AUDIT_DAYS == 0 or counts["steps"] >= trial.steps
        for i in np.flatnonzero(ended | all_due).tolist():
            audits[i].check()
            counts["audits"] += 1
    return counts


def long_game(years: int, seed: int) -> dict[str, int]:
    """One audited city, governed by `scripted`. After a defeat it runs on by itself."""
    env, governor = CityEnv(scenario=LONG_GAME, years=years), ScriptedGovernor()
    obs, info = env.reset(seed=seed)
    audit, over, governed = Audit(env.city.state), False, 0
    for year in range(1, years + 1):
        while not over and env.city.state.clock.year < year:
            obs, _, over, _, info = env.step(governor(obs, info))
            _expect(obs in env.observation_space, "an observation is outside its space")
            governed = year
        if env.city.state.clock.year < year:
            env.city.advance(months=MONTHS_A_YEAR - int(env.city.state.clock.month))
        audit.check()
    stats = env.city.stats()
    return {"years": years, "governed": governed} | {key: stats[key] for key in ("population", "treasury")}


def _watched(job: Any, *arguments: Any) -> tuple[Any, int]:
    """Compiled code cannot be interrupted, so a hang ends the process with a traceback."""
    faulthandler.enable()
    faulthandler.dump_traceback_later(PATIENCE, exit=True)
    try:
        return job(*arguments), resident_bytes() if sys.platform == "linux" else 0
    finally:
        faulthandler.cancel_dump_traceback_later()


def _run_apart(jobs: list[tuple[Any, ...]], bounds_checked: bool) -> Iterator[tuple[Any, int]]:
    """Run jobs in one new process. Yields each result with the memory that the process then holds."""
    with (
        patch.dict(os.environ, {"NUMBA_BOUNDSCHECK": "1"} if bounds_checked else {}),
        worker_pool(1) as worker,
    ):
        for job in jobs:
            try:
                yield worker.submit(_watched, *job).result()
            except Exception as error:
                error.add_note(f"in {job[0].__name__}{job[1:]}, bounds checked: {bounds_checked}")
                raise


class Findings(NamedTuple):
    counts: dict[str, Counter[str]]  # by style
    memory: list[int]  # bytes after each round; 0 where the system does not tell
    long_game: dict[str, int]

    @property
    def leaks(self) -> bool:
        return self.memory[-1] > self.memory[0] * MOST_GROWTH


def soak(steps: int, years: int, seed: int, progress: Callable[[int], None]) -> Findings:
    """`progress` hears of each trial's steps."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    memory, checked_steps = {}, ceil(steps * CHECKED_SHARE)
    *seeds, last_seed = range(seed * (ROUNDS + 1), (seed + 1) * (ROUNDS + 1))
    plain = [trial for each in seeds for trial in trials(ceil((steps - checked_steps) / ROUNDS), each)]
    for chosen, checked in ((plain, False), (trials(checked_steps, last_seed), True)):
        results = _run_apart([(run_trial, trial) for trial in chosen], checked)
        for trial, (done, resident) in zip(chosen, results, strict=True):
            counts[trial.style].update(done, checked=done["steps"] * checked)
            memory[trial.seed] = resident
            progress(done["steps"])
    [(game, _)] = _run_apart([(long_game, years, seed)], bounds_checked=True)
    return Findings(counts, [memory[each] for each in seeds], game)
