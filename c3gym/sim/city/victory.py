"""Goals, victory, defeat and governing on."""

from c3gym.sim.arithmetic import percent_of
from c3gym.sim.chronicle import log
from c3gym.sim.jit import rule
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Outcome

INVADERS_TOLERATED = 2  # beyond the number of the city's soldiers
RUINED_FRACTION = 4  # an overrun city is lost below its highest population divided by this


@rule
def has_goals(c: CityState) -> bool:
    goals = c.scenario.goals
    return (goals.population | goals.culture | goals.prosperity | goals.peace | goals.favor) != 0


@rule
def goals_met(c: CityState, percent: int) -> bool:
    """Whether every goal has reached that percentage of its target."""
    goals, ratings = c.scenario.goals, c.ratings
    return (
        c.people.population >= percent_of(percent, goals.population)
        and ratings.culture >= percent_of(percent, goals.culture)
        and ratings.prosperity >= percent_of(percent, goals.prosperity)
        and ratings.peace >= percent_of(percent, goals.peace)
        and (goals.favor == 0 or ratings.favor >= percent_of(percent, goals.favor))
    )


@rule
def is_overrun(c: CityState) -> bool:
    people = c.people
    if c.war.invaders > c.war.soldiers + INVADERS_TOLERATED:
        return people.population < max(1, people.highest // RUINED_FRACTION)
    return c.war.invaders > 0 and people.population == 0


@rule
def _verdict(c: CityState) -> int:
    goals = c.scenario.goals
    years = goals.time_limit if goals.time_limit else goals.survival_time
    if c.scenario.open_play or not (years or has_goals(c)):
        return Outcome.UNDECIDED
    if is_overrun(c):
        return Outcome.LOST
    if years and c.clock.year >= years:
        return Outcome.LOST if goals.time_limit else Outcome.WON
    return Outcome.WON if has_goals(c) and goals_met(c, 100) else Outcome.UNDECIDED


@rule
def judge(c: CityState) -> None:
    """Record the first victory or defeat. The city runs on after either."""
    if c.ratings.outcome == Outcome.UNDECIDED:
        verdict = _verdict(c)
        if verdict != Outcome.UNDECIDED:
            c.ratings.outcome = verdict
            log(c, News.VICTORY if verdict == Outcome.WON else News.DEFEAT, 0, 0, 0)


@rule
def can_govern_on(c: CityState) -> bool:
    return c.ratings.outcome == Outcome.WON and c.ratings.months_governing_on == 0


@rule
def govern_on(c: CityState, months: int) -> None:
    """Stay on after a victory, unpaid."""
    c.ratings.months_governing_on = months
    c.emperor.salary_rank = 0


@rule
def count_down_term(c: CityState) -> None:
    if c.ratings.months_governing_on > 0:
        c.ratings.months_governing_on -= 1
