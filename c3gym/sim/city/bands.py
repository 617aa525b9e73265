"""Step tables: a value falls into one of several bands."""

from c3gym.data.records import I64, Table
from c3gym.sim.jit import rule


@rule
def band(tops: Table[I64], value: int) -> int:
    """The first band whose top is at least `value`. One more band lies above the last top."""
    passed = 0
    for i in range(len(tops)):
        passed += value > tops[i]
    return passed
