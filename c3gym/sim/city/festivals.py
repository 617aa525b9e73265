"""Festivals: paid for when ordered, held some months later."""

from c3gym.data.records import constant
from c3gym.data.resources import Resource
from c3gym.sim.buildings.storage import use_from_warehouses
from c3gym.sim.chronicle import log
from c3gym.sim.city.sentiment import change_happiness
from c3gym.sim.city.treasury import pay_sundries
from c3gym.sim.jit import rule
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import FestivalSize
from c3gym.sim.state.limits import MONTHS_A_YEAR

# By FestivalSize.
BASE_COST = constant([0, 10, 20, 40])
PEOPLE_A_DENARIUS = constant([1, 20, 10, 5])
MONTHS_TO_PREPARE = constant([0, 2, 3, 4])
FIRST_BONUS = constant([0, 7, 9, 12])  # each bonus can be had once in twelve months
SECOND_BONUS = constant([0, 2, 3, 5])

PEOPLE_A_LOAD = 500  # of wine, at a grand festival


@rule
def festival_cost(c: CityState, size: int) -> int:
    return c.people.population // PEOPLE_A_DENARIUS[size] + BASE_COST[size]


@rule
def festival_wine(c: CityState, size: int) -> int:
    """In loads."""
    return c.people.population // PEOPLE_A_LOAD + 1 if size == FestivalSize.GRAND else 0


@rule
def order_festival(c: CityState, god: int, size: int) -> None:
    c.festival.god, c.festival.scale = god, size
    c.festival.months_to_go = MONTHS_TO_PREPARE[size]
    pay_sundries(c, festival_cost(c, size))
    use_from_warehouses(c, Resource.WINE, festival_wine(c, size))


@rule
def count_down_festival(c: CityState) -> None:
    festival = c.festival
    festival.first_cooldown = max(0, festival.first_cooldown - 1)
    festival.second_cooldown = max(0, festival.second_cooldown - 1)
    if festival.scale == FestivalSize.NONE:
        return
    festival.months_to_go -= 1
    if festival.months_to_go > 0:
        return

    if not festival.first_cooldown:
        festival.first_cooldown = MONTHS_A_YEAR
        change_happiness(c, FIRST_BONUS[festival.scale])
    elif not festival.second_cooldown:
        festival.second_cooldown = MONTHS_A_YEAR
        change_happiness(c, SECOND_BONUS[festival.scale])
    c.gods[festival.god].months_since_festival = 0
    log(c, News.FESTIVAL, festival.god, festival.scale, 0)
    festival.scale = FestivalSize.NONE
