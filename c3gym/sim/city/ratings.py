"""Culture, prosperity and peace, and when all four ratings are reviewed."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.houses import Level
from c3gym.data.records import constant
from c3gym.sim.arithmetic import band, clamp, share
from c3gym.sim.buildings.records import each
from c3gym.sim.city.favor import review_favor
from c3gym.sim.city.gifts import forget_gifts
from c3gym.sim.city.residents import patricians, residents_of
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MONTHS_A_YEAR

COVERAGES = constant([30, 50, 70, 85, 99])
THEATER_POINTS = constant([0, 3, 8, 12, 18, 25])
RELIGION_POINTS = constant([0, 3, 9, 14, 22, 30])
SCHOOL_POINTS = constant([0, 1, 4, 6, 10, 15])
ACADEMY_POINTS = constant([0, 1, 2, 4, 7, 10])
LIBRARY_POINTS = constant([0, 2, 4, 8, 14, 20])

PROFIT, LOSS = 5, -1
LOW_UNEMPLOYMENT, HIGH_UNEMPLOYMENT = 5, 15
GENEROUS_WAGE_LEAD = 2
MANY_POOR, MANY_PATRICIANS = 30, 10  # percent
SLOW_GAIN = 2  # under the slow_prosperity rule

PEACE_GAIN, SETTLED_PEACE_GAIN = 2, 5
YEARS_TO_SETTLE = 2
CRIME_PENALTY, RIOT_PENALTY, MOST_BATTERED_PENALTY = 1, 5, 12

OPEN_PLAY_FAVOR = 50


@rule
def culture_points(c: CityState) -> tuple[int, int, int, int, int]:
    culture = c.culture
    return (
        THEATER_POINTS[band(COVERAGES, culture.theater)],
        RELIGION_POINTS[band(COVERAGES, culture.religion)],
        SCHOOL_POINTS[band(COVERAGES, culture.school)],
        ACADEMY_POINTS[band(COVERAGES, culture.academy)],
        LIBRARY_POINTS[band(COVERAGES, culture.library)],
    )


@rule
def _prosperity_cap(c: CityState) -> int:
    houses = worth = 0
    for b in each(c, Role.HOUSE):
        houses += 1
        worth += c.model.houses[b.level].prosperity
    return worth // max(1, houses)


@rule
def _has_races(c: CityState) -> bool:
    for b in each(c, Role.VENUE):
        if b.kind == BuildingType.HIPPODROME and b.shows[0]:
            return True
    return False


@rule
def prosperity_terms(
    c: CityState, construction: int, wage: int
) -> tuple[int, int, int, int, int, int, int, int]:
    """The yearly change, given the year's construction spending and mean wage."""
    unemployment, wage_lead = c.workforce.unemployment, wage - c.workforce.rome_wage
    poor = residents_of(c, Level.SMALL_TENT, Level.LARGE_SHACK)[0]
    return (
        PROFIT if c.finance.treasury + construction > c.ratings.reviewed_treasury else LOSS,
        int(unemployment < LOW_UNEMPLOYMENT) - int(unemployment >= HIGH_UNEMPLOYMENT),
        int(c.food.most_kinds_eaten > 1),
        int(wage_lead >= GENEROUS_WAGE_LEAD) - int(wage_lead < 0),
        -int(share(poor, c.people.population) > MANY_POOR),
        int(share(patricians(c)[0], c.people.population) > MANY_PATRICIANS),
        -int(c.finance.unpaid_tribute_years > 0),
        int(_has_races(c)),
    )


@rule
def _review_prosperity(c: CityState) -> None:
    finance, workforce, ratings = c.finance, c.workforce, c.ratings
    change = sum(prosperity_terms(c, finance.last_year.construction, workforce.wage_total // MONTHS_A_YEAR))
    if c.rules.slow_prosperity:
        change = min(change, SLOW_GAIN)

    ratings.prosperity = clamp(min(ratings.prosperity + change, ratings.prosperity_cap), 0, 100)
    ratings.reviewed_treasury = finance.treasury
    workforce.wage_total = 0


@rule
def peace_terms(c: CityState) -> tuple[int, int, int, int]:
    """The yearly change: the gain, and what crime, riots and attackers take from it."""
    ratings = c.ratings
    return (
        SETTLED_PEACE_GAIN if ratings.quiet_years >= YEARS_TO_SETTLE else PEACE_GAIN,
        -CRIME_PENALTY * (ratings.petty_crimes > 0),
        -RIOT_PENALTY * (ratings.riots > 0),
        -min(ratings.buildings_battered, MOST_BATTERED_PENALTY),
    )


@rule
def _review_peace(c: CityState) -> None:
    ratings = c.ratings
    ratings.peace = clamp(ratings.peace + sum(peace_terms(c)), 0, 100)
    ratings.quiet_years = 0 if ratings.riots or ratings.buildings_battered else ratings.quiet_years + 1
    ratings.petty_crimes = ratings.riots = ratings.buildings_battered = 0


@unit
def review_ratings(c: CityState) -> None:
    """As a month begins. In January the old year's books must already be closed."""
    new_year = c.clock.month == 0
    c.ratings.culture = sum(culture_points(c)) if c.people.population else 0
    forget_gifts(c)
    if c.scenario.open_play:
        c.ratings.favor = OPEN_PLAY_FAVOR
    elif new_year:
        review_favor(c)
    c.ratings.prosperity_cap = _prosperity_cap(c)
    if new_year:
        _review_prosperity(c)
        _review_peace(c)
