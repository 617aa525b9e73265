"""The yearly round of birthdays, deaths and births. Nothing in it is random."""

from c3gym.data.buildings import Role
from c3gym.data.records import U8, constant
from c3gym.sim.arithmetic import percent_of
from c3gym.sim.buildings.records import each_after
from c3gym.sim.city.census import aged
from c3gym.sim.city.residents import capacity
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import AGES

DECADE = 10
DECADES = AGES // DECADE
DEATH_ROUNDS = 4  # the most that one house loses to one age group

# fmt: off
# A row for each ten points of health, a column for each decade of age.
DEATH_PERCENT = constant([
    20, 10, 5, 10, 20, 30, 50, 85, 100, 100,
    15,  8, 4,  8, 16, 25, 45, 70,  90, 100,
    10,  6, 2,  6, 12, 20, 30, 55,  80,  90,
     5,  4, 0,  4,  8, 15, 25, 40,  65,  80,
     3,  2, 0,  2,  6, 12, 20, 30,  50,  70,
     2,  0, 0,  0,  4,  8, 15, 25,  40,  60,
     1,  0, 0,  0,  2,  6, 12, 20,  30,  50,
     0,  0, 0,  0,  0,  4,  8, 15,  20,  40,
     0,  0, 0,  0,  0,  2,  6, 10,  15,  30,
     0,  0, 0,  0,  0,  0,  4,  5,  10,  20,
     0,  0, 0,  0,  0,  0,  0,  2,   5,  10,
], U8)
# fmt: on
BIRTH_PERCENT = constant([0, 3, 16, 9, 2, 0, 0, 0, 0, 0], U8)


@rule
def _take_from_houses(c: CityState, deaths: int) -> int:
    """Take one resident from each house in turn. Returns how many were found."""
    taken = 0
    for _ in range(DEATH_ROUNDS):
        for b in each_after(c, Role.HOUSE, c.people.last_death_house):
            if taken == deaths:
                return taken
            if b.residents:
                b.residents -= 1
                c.people.last_death_house = b.id
                taken += 1
    return taken


@rule
def _add_to_houses(c: CityState, births: int) -> int:
    """Add one baby to each house in turn. Returns how many found room."""
    added = 0
    for b in each_after(c, Role.HOUSE, c.people.last_birth_house):
        if added == births:
            break
        if b.residents and b.entry_distance:
            c.people.last_birth_house = b.id
            if b.residents < capacity(c, b):
                b.residents += 1
                b.room = capacity(c, b) - b.residents
                added += 1
    return added


@rule
def _strike_off(c: CityState, youngest: int, deaths: int) -> None:
    """Take the dead off the census, one from each age of a decade in turn."""
    left = min(deaths, aged(c, youngest, youngest + DECADE - 1))
    while left > 0:
        for age in range(youngest, youngest + DECADE):
            if left and c.people.census[age] > 0:
                c.people.census[age] -= 1
                left -= 1


@unit
def age_population(c: CityState) -> None:
    people = c.people
    people.ageing_due = False
    centenarians = people.census[AGES - 1]
    for age in range(AGES - 1, 0, -1):
        people.census[age] = people.census[age - 1]
    people.census[0] = 0

    for decade in range(DECADES - 1, -1, -1):
        youngest = decade * DECADE
        rate = DEATH_PERCENT[c.mood.health // 10 * DECADES + decade]
        deaths = percent_of(rate, aged(c, youngest, youngest + DECADE - 1))
        # As in the original, the centenarians are struck off a second time, among those in their nineties.
        deaths = _take_from_houses(c, deaths + centenarians)
        _strike_off(c, youngest, deaths)
        people.died += deaths
        centenarians = 0

    for decade in range(DECADES - 1, -1, -1):
        parents = aged(c, decade * DECADE, (decade + 1) * DECADE - 1)
        births = _add_to_houses(c, percent_of(BIRTH_PERCENT[decade], parents))
        people.census[0] += births
        people.born += births

    people.population = aged(c, 0, AGES - 1)
    people.highest = max(people.highest, people.population)
