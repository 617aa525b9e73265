"""How long it is until something happens."""

from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MONTHS_A_YEAR, TICKS_A_DAY

# The jobs of the schedule that walkers wait for.
SPAWNING_TICK = 31
RUINS_TICK = 43


@rule
def ticks_until_job(c: CityState, tick: int) -> int:
    """For a walker, who acts when the clock has already moved on."""
    return (tick - c.clock.tick) % TICKS_A_DAY + 1


@rule
def months_until(c: CityState, year: int, month: int) -> int:
    """Negative for a date in the past."""
    return (year - c.clock.year) * MONTHS_A_YEAR + month - c.clock.month
