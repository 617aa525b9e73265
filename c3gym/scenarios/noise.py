"""The map generator's chance, in integers, so that a seed gives the same land on every machine."""

from c3gym.sim.arithmetic import mix
from c3gym.sim.jit import rule

MIDDLE = 128  # of the noise's range
SEED_MASK = (1 << 62) - 1  # leaves room to add a position without overflow


@rule
def branch(seed: int, part: int) -> int:
    """An unrelated seed for each part of a job."""
    return mix(mix(seed) ^ part) & SEED_MASK


@rule
def roll(seed: int, part: int, low: int, high: int) -> int:
    """`low` to `high`, both included."""
    return low + (branch(seed, part) & 0xFFFFFFFF) % (high - low + 1)


@rule
def _eased(one: int, other: int, position: int, scale: int) -> int:
    along = (position << 8 >> scale) & 255
    return one + ((other - one) * along * along * (768 - 2 * along) >> 24)


@rule
def swell(seed: int, x: int, y: int, scale: int) -> int:
    """0 to 255, in smooth hills 2 ** `scale` tiles apart."""
    x, y = x + (seed & 63), y + (seed >> 6 & 63)
    corner = seed + (y >> scale << 16) + (x >> scale)
    north = _eased(mix(corner) & 255, mix(corner + 1) & 255, x, scale)
    south = _eased(mix(corner + (1 << 16)) & 255, mix(corner + (1 << 16) + 1) & 255, x, scale)
    return _eased(north, south, y, scale)


@rule
def noise(seed: int, x: int, y: int, scale: int) -> int:
    """As `swell`, with ragged sides. The ripples lie diagonally, which hides the grid of both."""
    return 3 * swell(seed, x, y, scale) + swell(~seed, x + y, x - y + 256, scale // 2 + scale % 2) >> 2
