"""Interquartile means and paired differences, with intervals from a bootstrap over each scenario's maps."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from c3gym.evaluation.suite import FIGURES, Result

RESAMPLES = 2000
INTERVAL = (2.5, 97.5)
OVERALL = "overall"


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def interquartile_mean(scores: np.ndarray) -> np.ndarray:
    """Along the last axis, the mean without the lowest and the highest quarter."""
    cut = scores.shape[-1] // 4
    return np.sort(scores)[..., cut : scores.shape[-1] - cut].mean(axis=-1)


def estimate(scores: np.ndarray, statistic: Callable[[np.ndarray], np.ndarray]) -> Estimate:
    """A statistic of scores indexed [scenario, map], with its 95% interval. The resampling is seeded."""
    picks = np.random.default_rng(0).integers(scores.shape[1], size=(RESAMPLES, *scores.shape))
    resampled = np.take_along_axis(scores[None], picks, axis=2).reshape(RESAMPLES, -1)
    low, high = np.percentile(statistic(resampled), INTERVAL).tolist()
    return Estimate(float(statistic(scores.ravel())), low, high)


def _groups(results: Sequence[Result]) -> dict[str, dict[str, list[list[Result]]]]:
    """By scenario, and overall if there are several; then by governor; then indexed [scenario][map]."""
    groups: dict[str, dict[str, list[list[Result]]]] = {}
    for result in results:
        groups.setdefault(result.scenario, {}).setdefault(result.governor, [[]])[0].append(result)
    if len(groups) > 1:
        governors = groups[results[0].scenario]
        groups[OVERALL] = {name: [group[name][0] for group in groups.values()] for name in governors}
    return groups


def summarise(results: Sequence[Result]) -> dict[str, list[dict[str, Any]]]:
    """The rankings and the differences, best governor first. All must have played the same maps."""
    rankings, differences = [], []
    for scenario, group in _groups(results).items():
        rows, scores = [], {}
        for governor, episodes in group.items():
            figures = {
                name: np.array([[r.figures[name] for r in maps] for maps in episodes]) for name in FIGURES
            }
            scores[governor] = figures["score"].astype(float)
            iqm = estimate(scores[governor], interquartile_mean)
            rows.append(
                {
                    "scenario": scenario,
                    "governor": governor,
                    "iqm": iqm.value,
                    "low": iqm.low,
                    "high": iqm.high,
                }
                | {name: float(values.mean()) for name, values in figures.items()}
                | {"errors": sum(bool(r.error) for maps in episodes for r in maps)}
            )
        rows.sort(key=lambda row: -row["iqm"])  # type: ignore[operator]
        rankings += rows
        for first, second in combinations([str(row["governor"]) for row in rows], 2):
            gap = scores[first] - scores[second]
            paired = estimate(gap, lambda gaps: gaps.mean(axis=-1))
            differences.append(
                {"scenario": scenario, "governor": first, "against": second, "difference": paired.value}
                | {"low": paired.low, "high": paired.high, "wins": float((gap > 0).mean())}
            )
    return {"rankings": rankings, "differences": differences}
