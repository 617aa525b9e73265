"""The count of residents by age."""

from c3gym.sim.jit import rule, unit
from c3gym.sim.luck import draw
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import AGES

DRAWN_AGES = 64
MISSES_ALLOWED = 100


@unit
def join_census(c: CityState, people: int) -> None:
    """Count a party of newcomers, who are mostly of working age."""
    for member in range(people):
        age = draw(c, DRAWN_AGES)
        if age > 50:
            age -= 30
        elif age < 10 and member & 1:
            age += 20
        c.people.census[age] += 1
    c.people.population += people
    c.people.highest = max(c.people.highest, c.people.population)


@unit
def leave_census(c: CityState, people: int) -> None:
    """Remove people of random ages; once the draws keep missing, one of each age in turn."""
    census = c.people.census
    people = min(people, c.people.population)
    c.people.population -= people
    misses, turn = 0, 10
    while people > 0:
        drawing = misses < MISSES_ALLOWED
        age = draw(c, DRAWN_AGES) if drawing else turn % AGES
        turn += int(not drawing)
        misses += 1
        if census[age] > 0:
            census[age] -= 1
            people -= 1
            if drawing:
                misses = 0


@rule
def aged(c: CityState, first: int, last: int) -> int:
    """The number of people from one age to another, both included."""
    total = 0
    for age in range(first, last + 1):
        total += c.people.census[age]
    return total
