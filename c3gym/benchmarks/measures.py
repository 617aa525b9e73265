"""A measured figure with its target, and the ways in which benchmarks take times and sizes."""

import gc
import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple


class Measure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool | None:
        """None without a target."""
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least


def cpu_seconds(work: Callable[[], Any]) -> float:
    """Unlike the time on the clock, this hardly depends on what else the machine is doing."""
    start = time.process_time()
    work()
    return time.process_time() - start


def median_seconds(work: Callable[[], Any], calls: int = 1, rounds: int = 5) -> float:
    """The CPU time of one call: the median over several rounds, after one call to warm up."""

    def round_of_calls() -> None:
        for _ in range(calls):
            work()

    work()
    return median(cpu_seconds(round_of_calls) for _ in range(rounds)) / calls


def resident_bytes() -> int:
    """Of this process. Only Linux tells."""
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
