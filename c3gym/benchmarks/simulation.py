"""The simulation's speed on real cities, against the reference engine's."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean, median

from c3gym.benchmarks.measures import Measure, cpu_seconds
from c3gym.benchmarks.reference import Reference, read_rows
from c3gym.city import City
from c3gym.sim.state.limits import DAYS_A_YEAR
from c3gym.sim.state.scenario import Rules

ROUNDS = 7
SPEED_COLUMN = "julius_days_per_yardstick_unit"


def _yardstick(reference: Reference) -> float:
    """The CPU seconds of a fixed workload, which carries the reference's speeds over to this machine."""
    command = [sys.executable, str(reference.folder / "yardstick.py")]
    return float(subprocess.run(command, capture_output=True, check=True, text=True).stdout)


def _first_year(city: City) -> float:
    """CPU seconds, on a fresh copy so that no route is cached yet."""
    return cpu_seconds(partial(city.copy().advance, days=DAYS_A_YEAR))


def _with_all_switches(city: City) -> City:
    alternate = city.copy()
    for switch in Rules.hints:
        setattr(alternate.state.rules, switch, True)
    return alternate


def measure(reference: Reference) -> Iterator[Measure]:
    rows = read_rows(reference.folder / "speed.csv", ("city", SPEED_COLUMN))
    cities = [City.load(reference.save(row["city"])) for row in rows]
    _first_year(cities[0])  # loads the machine code
    units, classic, alternate = [], [], []
    for _ in range(ROUNDS):
        units.append(_yardstick(reference))
        classic.append([_first_year(city) for city in cities])
        alternate.append([_first_year(_with_all_switches(city)) for city in cities])
    ratios, slowdowns = [], []
    for index, row in enumerate(rows):
        seconds = median(times[index] for times in classic)
        ratios.append(DAYS_A_YEAR / seconds * median(units) / float(row[SPEED_COLUMN]))
        slowdowns.append(median(times[index] for times in alternate) / seconds)
        yield Measure(
            f"{row['city']}, {DAYS_A_YEAR / seconds:,.0f} days/s", ratios[-1], "x Julius", at_least=5
        )
    yield Measure("Real cities, geometric mean", geometric_mean(ratios), "x Julius", at_least=10)
    yield Measure("Alternate rules' time, geometric mean", geometric_mean(slowdowns), "x classic", at_most=2)
    yield Measure("Alternate rules' time, worst city", max(slowdowns), "x classic")
