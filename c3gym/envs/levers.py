"""Commands as an env takes them: rates creep towards the chosen values, and a salary waits for January.

Otherwise the best policy would flip the rates around collection day.
"""

from c3gym.envs.episode import LEVERS, Episode, Lever
from c3gym.sim.arithmetic import clamp
from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.commands.dispatch import execute, refusal
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState

MONTHLY_PACE = 2


@rule
def in_force(c: CityState, lever: int) -> int:
    """The value that the city uses now."""
    if lever == Lever.TAX:
        return c.finance.tax_rate
    if lever == Lever.COMMERCIAL_TAX:
        return c.finance.commercial_rate
    if lever == Lever.INDUSTRIAL_TAX:
        return c.finance.industrial_rate
    return c.workforce.wage if lever == Lever.WAGE else c.emperor.salary_rank


@rule
def hold_levers(c: CityState, e: Episode) -> None:
    """Choose the values that are in force."""
    for lever in range(LEVERS):
        e.chosen[lever] = in_force(c, lever)


@rule
def move_levers(c: CityState, e: Episode) -> None:
    """Run after each month end and its sentiment update."""
    for lever in range(LEVERS):
        now, value = in_force(c, lever), e.chosen[lever]
        if lever != Lever.SALARY:
            value = clamp(value, now - MONTHLY_PACE, now + MONTHLY_PACE)
        elif c.clock.month != 0:
            value = now
        if value != now:
            execute(c, Command.SET_TAX + lever, 0, value, 0, 0)


@rule
def issue(c: CityState, e: Episode, command: int, subject: int, value: int, start: int, end: int) -> int:
    """Carry out a command, or note the value chosen for a lever. Returns the refusal, if any."""
    lever = command - Command.SET_TAX
    if not 0 <= lever < LEVERS:
        return execute(c, command, subject, value, start, end)
    refused = refusal(c, command, subject, value, start, end)
    if refused == Refusal.NONE:
        e.chosen[lever] = value
    return refused
