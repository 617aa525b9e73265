"""Each house's happiness, and the city's sentiment, which is their mean."""

from c3gym.data.buildings import Role
from c3gym.data.houses import Level
from c3gym.data.records import constant
from c3gym.sim.arithmetic import band, clamp, div, share
from c3gym.sim.buildings.records import each
from c3gym.sim.city.census import leave_census
from c3gym.sim.city.difficulty import BASE_SENTIMENT, CONTENT
from c3gym.sim.city.residents import patricians, residents_of
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Grievance

VILLAGE, TOWN = 200, 300  # below these populations happiness is fixed
FRESH_START = 10  # added to the base sentiment for empty houses, and in a village
MOST_HUNGER = 3
MOST_FOOD_TERM = 2

TAX_RATES = constant([0, 3, 6, 8, 9, 11, 14, 18])
TAX_TERMS = constant([3, 2, 1, 0, -1, -2, -3, -5, -6])
WAGE_LEADS = constant([-1, 0, 1, 4, 7])  # over Rome's
WAGE_TERMS = constant([-1, 0, 1, 2, 3, 4])
UNEMPLOYMENT = constant([4, 10, 17, 25])
JOB_TERMS = constant([1, 0, -1, -2, -3])

# The fewer live in tents, and the better the others live, the worse it feels.
TENT_SHARES = constant([9, 25, 39, 56])
TENTS_AMONG_VILLAS = constant([-6, -5, -4, -3, 0])
TENTS_AMONG_INSULAE = constant([-5, -4, -3, -2, 0])
TENTS_AMONG_HOVELS = constant([-3, -2, -1, 0, 0])


@unit
def cap_and_change_happiness(c: CityState, cap: int, change: int) -> None:
    for b in each(c, Role.HOUSE):
        b.happiness = clamp(min(b.happiness, cap) + change, 0, 100)


@rule
def change_happiness(c: CityState, change: int) -> None:
    cap_and_change_happiness(c, 100, change)


@rule
def _wage_term(c: CityState) -> int:
    lead = c.workforce.wage - c.workforce.rome_wage
    return div(lead, 2) if lead < -1 else WAGE_TERMS[band(WAGE_LEADS, lead)]


@rule
def _tent_term(c: CityState, in_tents: int) -> int:
    if not in_tents:
        return 0
    column = band(TENT_SHARES, share(in_tents, c.people.population))
    if patricians(c)[0]:
        return TENTS_AMONG_VILLAS[column]
    if residents_of(c, Level.LARGE_INSULA, Level.GRAND_INSULA)[0]:
        return TENTS_AMONG_INSULAE[column]
    return TENTS_AMONG_HOVELS[column]


@rule
def mood_terms(c: CityState, in_tents: int) -> tuple[int, int, int, int]:
    """What taxes, wages and jobs add to every house's happiness, and what living in one adds to a tent's."""
    taxes = TAX_TERMS[band(TAX_RATES, c.finance.tax_rate)]
    jobs = JOB_TERMS[band(UNEMPLOYMENT, c.workforce.unemployment)]
    return taxes, _wage_term(c), jobs, _tent_term(c, in_tents)


@rule
def _food_term(b: Building) -> int:
    b.hunger = 0 if b.foods_eaten else min(b.hunger + 1, MOST_HUNGER)
    return min(b.foods_eaten, MOST_FOOD_TERM) - b.hunger


@rule
def _grievance(food: int, jobs: int, taxes: int, wages: int, tents: int) -> int:
    worst = min(food, jobs, taxes, wages, tents)
    if worst >= 0:
        return Grievance.NONE
    if food == worst:
        return Grievance.FOOD
    if jobs == worst:
        return Grievance.JOBS
    if taxes == worst:
        return Grievance.TAXES
    return Grievance.WAGES if wages == worst else Grievance.TENTS


@unit
def update_sentiment(c: CityState) -> None:
    in_tents, residents = residents_of(c, Level.SMALL_TENT, Level.LARGE_TENT)
    if c.people.population > residents:
        leave_census(c, c.people.population - residents)

    population, base = c.people.population, BASE_SENTIMENT[c.scenario.difficulty]
    taxes, wages, jobs, tents = mood_terms(c, in_tents if c.mood.tents_count_next else 0)
    c.mood.tents_count_next = not c.mood.tents_count_next

    houses = happiness = eaters = food_total = tent_total = 0
    for b in each(c, Role.HOUSE):
        if not b.residents or population < VILLAGE:
            b.happiness = base + FRESH_START
        elif population < TOWN:
            b.happiness = base
        else:
            if b.level <= Level.LARGE_TENT:
                b.hunger, own = 0, tents
                tent_total += own
            else:
                own = _food_term(b)
                food_total += own
                eaters += 1
            b.happiness = clamp(b.happiness + taxes + wages + jobs + own, 0, 100)
        if b.residents:
            houses += 1
            happiness += b.happiness

    c.mood.sentiment = happiness // houses if houses else CONTENT
    food, tents = div(food_total, max(1, eaters)), div(tent_total, max(1, houses))
    c.mood.grievance = _grievance(food, jobs, taxes, wages, tents)
