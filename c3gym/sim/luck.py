"""Chance. Outside events depend on the seed and the date alone, so all strategies meet the same ones."""

from c3gym.data.records import Code
from c3gym.sim.arithmetic import GOLDEN_GAP, mix
from c3gym.sim.jit import multiply_add, rule
from c3gym.sim.state.city import CityState


class Luck(Code):
    """What a number is drawn for. No two purposes share a number."""

    RISK = 0
    FIRE_SPREAD = 1
    WIND = 2
    DEALING_START = 3
    DEALING_STRIDE = 4
    GOD = 5
    RANDOM_EVENT = 6
    WAGE_CHANGE = 7
    EPIDEMIC = 8
    SICK = 9
    REQUEST_MONTH = 10
    REQUEST_DELIVERY = 11
    INVASION_MONTH = 12
    INVASION_POINT = 13
    PRICE_MONTH = 14
    DEMAND_MONTH = 15
    REVOLT_MONTH = 16
    EMPEROR_MONTH = 17
    QUAKE_MONTH = 18
    QUAKE_ATTEMPTS = 19
    QUAKE_STEP = 20
    CRIME = 21
    THEFT = 22
    HERD = 23
    TARGET_CLASS = 24


@rule
def _below(bits: int, count: int) -> int:
    return (bits & 0xFFFFFFFF) * count >> 32


@rule
def luck_for(c: CityState, purpose: int, index: int, count: int) -> int:
    """0 to count - 1, for the index-th draw of a purpose."""
    return _below(mix(mix(c.seed) ^ (index << 8 | purpose)), count)


@rule
def luck(c: CityState, purpose: int, count: int) -> int:
    """0 to count - 1, the same all day."""
    return luck_for(c, purpose, c.clock.days, count)


@rule
def draw(c: CityState, count: int) -> int:
    """0 to count - 1, from the city's own stream."""
    c.stream = multiply_add(c.stream, 1, GOLDEN_GAP)
    return _below(mix(c.stream), count)
