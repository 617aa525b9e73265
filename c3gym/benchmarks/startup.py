"""How long a new process takes to get going."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

from c3gym.benchmarks.measures import Measure

FIRST_STEP = "import gymnasium; e = gymnasium.make('c3gym:C3Gym/Governor-v0'); e.reset(seed=0); e.step(0)"
ROUNDS = 5


def _seconds(*arguments: str, **variables: str) -> float:
    """By the clock, since that is what a user waits for."""
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=os.environ | variables, capture_output=True, check=True)
    return time.perf_counter() - start


def _typical(*arguments: str) -> float:
    return median(_seconds(*arguments) for _ in range(ROUNDS))


def measure() -> Iterator[Measure]:
    with tempfile.TemporaryDirectory() as empty:
        yield Measure(
            "Cold compile to first step", _seconds("-c", FIRST_STEP, NUMBA_CACHE_DIR=empty), "s", 90
        )
    yield Measure("Warm start to first step", _typical("-c", FIRST_STEP), "s", 1.5)
    yield Measure("import c3gym", _typical("-c", "import c3gym"), "s", 0.4)
    yield Measure("c3gym --help", _typical("-m", "c3gym", "--help"), "s", 0.4)
