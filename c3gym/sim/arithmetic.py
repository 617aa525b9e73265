"""The game's integer arithmetic."""

from c3gym.data.records import I64, Table
from c3gym.sim.jit import multiply_add, rule

GOLDEN_GAP = 0x9E3779B97F4A7C15 - (1 << 64)
MIX_FIRST = 0xBF58476D1CE4E5B9 - (1 << 64)
MIX_SECOND = 0x94D049BB133111EB - (1 << 64)


@rule
def div(x: int, y: int) -> int:
    """Divide by a positive number, truncating towards zero."""
    return x // y if x >= 0 else -(-x // y)


@rule
def percent_of(percent: int, x: int) -> int:
    return div(x * percent, 100)


@rule
def share(x: int, whole: int) -> int:
    """`x` as a percentage of `whole`, and 0 of nothing."""
    return div(100 * x, whole) if whole > 0 else 0


@rule
def clamp(value: int, low: int, high: int) -> int:
    return min(max(value, low), high)


@rule
def sign(x: int) -> int:
    return int(x > 0) - int(x < 0)


@rule
def band(tops: Table[I64], value: int) -> int:
    """The first band whose top is at least `value`. One more band lies above the last top."""
    passed = 0
    for i in range(len(tops)):
        passed += value > tops[i]
    return passed


@rule
def mix(x: int) -> int:
    """A 64-bit hash: SplitMix64, with masks that make the shifts unsigned. Combine hashes by ^, not +."""
    x = multiply_add(x, 1, GOLDEN_GAP)
    x = multiply_add(x ^ (x >> 30 & 0x3FFFFFFFF), MIX_FIRST, 0)
    x = multiply_add(x ^ (x >> 27 & 0x1FFFFFFFFF), MIX_SECOND, 0)
    return x ^ (x >> 31 & 0x1FFFFFFFF)
