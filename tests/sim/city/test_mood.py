import pytest

from c3gym.data.building_types import BuildingType as B
from c3gym.data.houses import Level, Service
from c3gym.data.resources import Resource
from c3gym.sim.city.festivals import count_down_festival, festival_cost, order_festival
from c3gym.sim.city.health import update_health
from c3gym.sim.city.sentiment import update_sentiment
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.government import FestivalSize, God, Grievance


def test_sentiment_example(town):
    c = town.c
    c.finance.tax_rate, c.workforce.wage, c.workforce.unemployment, c.mood.tents_count_next = 10, 35, 12, True
    houses = [town.house(Level.SMALL_TENT, 20, happiness=60)]
    for foods in (1, 1, 2, 0):
        houses.append(town.house(Level.LARGE_INSULA, 84, happiness=60, foods_eaten=foods, hunger=1))
    update_sentiment(c)
    assert [house.happiness for house in houses] == [55, 61, 61, 62, 58]
    assert (c.mood.sentiment, c.mood.grievance) == (59, Grievance.TAXES)
    update_sentiment(c)
    assert houses[0].happiness == 55  # tents count every second time


@pytest.mark.parametrize(("wage", "term"), [(23, -3), (28, -1), (29, -1), (30, 0), (31, 1), (37, 3), (38, 4)])
def test_wage_term(town, wage, term):
    town.c.workforce.wage, town.c.workforce.unemployment = wage, 5
    town.house(Level.SMALL_TENT, 300, happiness=50)
    update_sentiment(town.c)
    assert town.c.mood.sentiment == 50 + term


@pytest.mark.parametrize(("residents", "sentiment"), [(0, 60), (199, 60), (200, 50), (300, 5)])
def test_small_towns_ignore_taxes(town, residents, sentiment):
    town.c.finance.tax_rate = 25
    town.house(Level.SMALL_TENT, residents, happiness=10)
    update_sentiment(town.c)
    assert town.c.mood.sentiment == sentiment


def test_the_census_drops_those_who_live_nowhere(town):
    town.house(Level.SMALL_CASA, 17).residents = 10
    update_sentiment(town.c)
    assert town.c.people.population == town.c.people.census.sum() == 10


def test_festival_example(town):
    c = town.c
    house, warehouse = town.house(Level.SMALL_CASA, 2340), town.warehouse(*[Resource.WINE] * 6)
    assert [festival_cost(c, size) for size in (1, 2, 3)] == [127, 254, 508]
    c.gods[God.MARS].months_since_festival = 30
    order_festival(c, God.MARS, FestivalSize.GRAND)
    assert (c.finance.treasury, warehouse.stock[Resource.WINE]) == (1000 - 508, 100)
    happiness = []
    for _ in ("March", "April", "May", "June"):
        count_down_festival(c)
        happiness.append(house.happiness)
    assert happiness == [50, 50, 50, 62]
    assert c.gods[God.MARS].months_since_festival == 0


def test_two_festivals_a_year_please(town):
    house, gains = town.house(Level.SMALL_CASA, 10, happiness=0), []
    for _ in range(7):
        before = house.happiness
        order_festival(town.c, God.CERES, FestivalSize.SMALL)
        count_down_festival(town.c)
        count_down_festival(town.c)
        gains.append(house.happiness - before)
    assert gains == [7, 2, 0, 0, 0, 0, 7]


def doctored(house):
    house.services[Service.DOCTOR] = 96
    return house


def test_health_example(town):
    town.c.mood.health = 60
    town.house(Level.LARGE_TENT, 7)
    doctored(town.house(Level.LARGE_INSULA, 84))
    town.house(Level.LARGE_INSULA, 83)
    doctored(town.house(Level.LARGE_INSULA, 82, hunger=1))
    town.house(Level.LARGE_INSULA, 44, hunger=1)
    update_health(town.c)
    assert (town.c.mood.health_target, town.c.mood.health) == (41, 58)


@pytest.mark.parametrize(("nurses", "burnt"), [(0, [1, 2]), (30, [2]), (50, [])])
def test_an_epidemic_takes_the_undoctored_and_then_tents(town, nurses, burnt):
    houses = [
        doctored(town.house(Level.LARGE_INSULA, 450)),
        doctored(town.house(Level.LARGE_TENT, 30)),
        town.house(Level.SMALL_CASA, 20),
    ]
    town.add(B.HOSPITAL, workers=nurses)
    town.c.mood.health, town.c.mood.plague_pending = 20, True
    update_health(town.c)  # 35 to 50 fall sick
    assert [i for i, house in enumerate(houses) if house.kind == B.BURNING_RUIN] == burnt
    assert town.c.people.population + town.c.people.died == 500
    assert (town.c.mood.health, town.c.mood.plague_pending, town.news()) == (32, False, [News.EPIDEMIC])


def test_the_chance_of_an_epidemic(town):
    town.house(Level.LARGE_INSULA, 200, hunger=1)
    town.add(B.HOSPITAL, workers=30)
    for town.c.clock.days in range(4000):
        town.c.mood.health = 27  # and so 25
        update_health(town.c)
    assert town.c.chronicle.events_logged / 4000 == pytest.approx(16 / 64, abs=0.025)
