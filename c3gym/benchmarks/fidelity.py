"""Runs real cities hands-off and compares them with a reference engine. docs/fidelity.md gives the method."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from c3gym.benchmarks.reference import Pair, Reference, Runs
from c3gym.city import City
from c3gym.sim.state.limits import MONTHS_A_YEAR

FIGURES = ("population", "treasury", "culture", "prosperity", "peace", "favor")
GATED_MONTHS = (12, 24)
REPORTED_MONTHS = (*GATED_MONTHS, 60)
PASS_PERCENT = 95

RATING_MARGINS = {"culture": 6, "prosperity": 5, "peace": 3, "favor": 2}
POPULATION_MARGIN, LEAST_POPULATION_MARGIN = 0.05, 25
TREASURY_MARGIN, LEAST_TREASURY_MARGIN = 0.10, 500  # of its change since the start; a year
OTHER_MARGIN, LEAST_OTHER_MARGIN = 0.10, 3  # for the columns that only help to find a difference
INCOMPARABLE = ("walkers",)  # the reference also counts flotsam, gulls, donkeys and other scenery


class Check(NamedTuple):
    city: str
    figure: str
    month: int
    ours: float  # the median
    low: int  # the reference runs' range
    high: int
    passed: bool


class Invasion(NamedTuple):
    """The first one of a run."""

    starts: int  # the first month with enemies
    ends: int | None  # the next month without


def run_city(save: Path, seeds: int, months: int) -> Runs:
    """`City.stats` month by month, with nobody playing."""
    runs = []
    for seed in range(seeds):
        city = City.load(save, seed=seed)
        runs.append([city.stats()])
        for _ in range(months):
            city.advance(months=1)
            runs[-1].append(city.stats())
    return {name: np.array([[month[name] for month in run] for run in runs]) for name in runs[0][0]}


def margin(figure: str, reference: np.ndarray) -> np.ndarray:
    """How far outside the reference runs' range a figure may lie, month by month."""
    typical = np.median(reference, axis=0)
    if figure == "population":
        return np.maximum(POPULATION_MARGIN * typical, LEAST_POPULATION_MARGIN)
    if figure == "treasury":
        years = np.maximum(np.arange(len(typical)) / MONTHS_A_YEAR, 1)
        return np.maximum(TREASURY_MARGIN * abs(typical - typical[0]), LEAST_TREASURY_MARGIN * years)
    if figure in RATING_MARGINS:
        return np.full(len(typical), RATING_MARGINS[figure])
    return np.maximum(OTHER_MARGIN * abs(typical), LEAST_OTHER_MARGIN)


def first_invasions(runs: Runs) -> list[Invasion]:
    """One for each run that meets an enemy."""
    invasions = []
    for enemies in runs["enemies"]:
        if enemies.any():
            starts = int(np.argmax(enemies > 0))
            calm = np.flatnonzero(enemies[starts:] == 0)
            invasions.append(Invasion(starts, starts + int(calm[0]) if len(calm) else None))
    return invasions


@dataclass
class Comparison:
    """One city's runs, ours and the reference's, over the same months."""

    city: str
    ours: Runs
    reference: Runs

    @property
    def months(self) -> int:
        return self.ours["population"].shape[1] - 1

    def bounds(self, figure: str) -> tuple[np.ndarray, np.ndarray]:
        theirs = self.reference[figure]
        return theirs.min(axis=0) - margin(figure, theirs), theirs.max(axis=0) + margin(figure, theirs)

    def agrees(self, figure: str) -> np.ndarray:
        """Whether our median is within the widened range, month by month."""
        (low, high), ours = self.bounds(figure), np.median(self.ours[figure], axis=0)
        return (low <= ours) & (ours <= high)

    def check(self, figure: str, month: int) -> Check:
        ours, theirs = float(np.median(self.ours[figure][:, month])), self.reference[figure][:, month]
        passed = bool(self.agrees(figure)[month])
        return Check(self.city, figure, month, ours, int(theirs.min()), int(theirs.max()), passed)

    def checks(self, months: Sequence[int]) -> list[Check]:
        return [self.check(figure, month) for month in months if month <= self.months for figure in FIGURES]

    def at_peace(self, month: int) -> bool:
        """Whether no reference run has met an enemy by then."""
        return not self.reference["enemies"][:, : month + 1].any()

    def partings(self) -> list[Check]:
        """The first month in which each column leaves its widened range, earliest first."""
        columns = [name for name in self.reference if name in self.ours and name not in INCOMPARABLE]
        firsts = [self.check(name, int(np.argmin(self.agrees(name)))) for name in columns]
        return sorted((check for check in firsts if not check.passed), key=lambda check: check.month)


def compare(reference: Reference, city: str, seeds: int, months: int) -> Comparison:
    theirs = {
        name: runs[:, : months + 1] for name, runs in reference.runs(city, (*FIGURES, "enemies")).items()
    }
    return Comparison(city, run_city(reference.save(city), seeds, theirs["population"].shape[1] - 1), theirs)


def gate_failures(comparisons: Sequence[Comparison]) -> Iterator[str]:
    """Each reason why the gate is not passed."""
    early, late = GATED_MONTHS
    if any(comparison.months < late for comparison in comparisons):
        yield f"the gate needs runs of {late} months"
        return
    checks = [check for comparison in comparisons for check in comparison.checks(GATED_MONTHS)]
    passed = sum(check.passed for check in checks)
    if 100 * passed < PASS_PERCENT * len(checks):
        yield f"only {passed} of {len(checks)} checks pass, which is under {PASS_PERCENT}%"
    for comparison in comparisons:
        failed = [check.figure for check in comparison.checks([early]) if not check.passed]
        if failed and comparison.at_peace(early):
            yield f"{comparison.city} has met no enemy by month {early}, yet differs in {', '.join(failed)}"
    # The largest city is the most finely tuned, so a walker that strays shows there first.
    largest = max(comparisons, key=lambda comparison: comparison.reference["population"][0, 0])
    if largest.at_peace(late) and not largest.agrees("population")[: late + 1].all():
        yield f"{largest.city} does not keep the reference's population for {late} months"


def run_pair(pair: Pair, seeds: int) -> tuple[dict[str, float], dict[str, int]]:
    """Our median figures after the pair's ticks, and those of its after-save."""
    ends = []
    for seed in range(seeds):
        city = City.load(pair.start, seed=seed)
        city.advance(ticks=pair.ticks)
        ends.append(city.stats())
    medians = {name: float(np.median([end[name] for end in ends])) for name in ends[0]}
    return medians, City.load(pair.after).stats()
