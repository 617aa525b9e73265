"""The emperor's favor."""

from c3gym.data.records import constant
from c3gym.sim.arithmetic import clamp
from c3gym.sim.chronicle import log
from c3gym.sim.city.victory import goals_met
from c3gym.sim.jit import rule
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState

YEARLY_FADE = -2
UNPAID_TRIBUTE = constant([0, -3, -5, -8])  # by the years in a row
PAID_TRIBUTE = 1  # under the tribute_favor rule
MODEST_SALARY = 1
MILESTONE_PERCENT = constant([25, 50, 75])
MILESTONE_MET, MILESTONE_MISSED = 5, -2


@rule
def change_favor(c: CityState, change: int) -> None:
    c.ratings.favor = clamp(c.ratings.favor + change, 0, 100)


@rule
def _milestone(c: CityState) -> int:
    for i in range(len(MILESTONE_PERCENT)):
        if c.scenario.goals.milestone_years[i] == c.clock.year:
            change = MILESTONE_MET if goals_met(c, MILESTONE_PERCENT[i]) else MILESTONE_MISSED
            log(c, News.MILESTONE, MILESTONE_PERCENT[i], change, 0)
            return change
    return 0


@rule
def favor_terms(c: CityState) -> tuple[int, int]:
    """What the tribute and the governor's salary add to the yearly change."""
    unpaid = c.finance.unpaid_tribute_years
    tribute = UNPAID_TRIBUTE[clamp(unpaid, 0, len(UNPAID_TRIBUTE) - 1)]
    if c.rules.tribute_favor and not unpaid:
        tribute = PAID_TRIBUTE
    overpaid = c.emperor.salary_rank - c.scenario.rank
    return tribute, MODEST_SALARY if overpaid < 0 else -overpaid


@rule
def review_favor(c: CityState) -> None:
    """The yearly change. A milestone sees the favor before it is clamped."""
    c.ratings.favor += YEARLY_FADE + sum(favor_terms(c))
    change_favor(c, _milestone(c))
