"""Keeps the city's main figures month by month."""

from c3gym.sim.jit import rule
from c3gym.sim.state.chronicle import HISTORY_MONTHS
from c3gym.sim.state.city import CityState


@rule
def record_month(c: CityState) -> None:
    chronicle, ratings = c.chronicle, c.ratings
    month = chronicle.months[chronicle.months_recorded % HISTORY_MONTHS]
    chronicle.months_recorded += 1
    chronicle.months_used = min(chronicle.months_recorded, HISTORY_MONTHS)
    month.population, month.treasury = c.people.population, c.finance.treasury
    month.culture, month.prosperity = ratings.culture, ratings.prosperity
    month.peace, month.favor = ratings.peace, ratings.favor
    month.sentiment, month.health = c.mood.sentiment, c.mood.health
    month.unemployment = c.workforce.unemployment
