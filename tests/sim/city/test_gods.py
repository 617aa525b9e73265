import pytest

from c3gym.data.building_types import BuildingType as B
from c3gym.data.houses import Level
from c3gym.data.resources import FOODS, Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.city.culture import update_coverage
from c3gym.sim.city.gods import update_gods
from c3gym.sim.city.miracles import bless, major_curse, minor_curse
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.government import God
from c3gym.sim.walkers.crowd import create_walker


def temples(town, counts):
    for god, count in enumerate(counts):
        for _ in range(count):
            town.add(B.SMALL_TEMPLE_CERES + god, workers=2)
    update_coverage(town.c)


def live(town, months):
    """The gods' acts, as (news, god)."""
    c = town.c
    for _ in range(16 * months):
        update_gods(c)
        c.clock.days += 1
        c.clock.day = c.clock.days % 16
    events = c.chronicle.events[: c.chronicle.events_used]
    return [(event.news, event.subject) for event in events if event.news != News.GOD_ANGRY]


def test_target_example(town):
    town.set_census({30: 2000})
    temples(town, [2, 1, 1, 0, 1])
    town.c.gods["months_since_festival"] = [20, 5, 50, 12, 0]
    update_gods(town.c)
    assert town.c.gods["target"].tolist() == [100, 44, 9, 0, 49]
    assert town.c.gods["mood"].tolist() == [51, 49, 49, 49, 49]


def test_venus_does_not_notice_having_the_most_temples(town):
    town.set_census({30: 15000})
    temples(town, [1, 1, 1, 1, 2])
    update_gods(town.c)
    assert town.c.gods["target"].tolist() == [17, 17, 17, 17, 22]


@pytest.mark.parametrize(("resets", "again"), [(False, False), (True, True)])
def test_a_blessing_resets_the_mood_only_under_that_rule(town, resets, again):
    town.c.rules.blessing_resets_mood = resets
    town.set_census({30: 50})
    temples(town, [0, 0, 0, 1, 0])
    while not (acts := live(town, 1)):
        pass
    assert (acts, town.c.war.mars_kills) == ([(News.BLESSING, God.MARS)], 10)
    assert town.c.gods[God.MARS].mood == (65 if resets else 100)
    assert (len(live(town, 100)) > 1) == again


def test_a_neglected_god_curses_once_lightly_and_then_heavily(town):
    town.set_census({30: 700})
    temples(town, [0, 1, 1, 1, 1])
    acts = [news for news, god in live(town, 40) if god == God.CERES]
    assert acts[:3] == [News.MINOR_CURSE, News.MAJOR_CURSE, News.MAJOR_CURSE]


def test_gods_can_be_switched_off(town):
    town.set_census({30: 700})
    town.c.scenario.gods_act = False
    assert live(town, 30) == []
    assert town.c.gods["wrath"].tolist() == [50] * 5


def test_mercury(town):
    c, full, low = town.c, town.add(B.GRANARY), town.add(B.GRANARY)
    full.stock[Resource.WHEAT], low.stock[Resource.MEAT] = 2000, 1000
    warehouse = town.warehouse(*[Resource.OIL] * 12, *[Resource.IRON] * 10)
    bless(c, God.MERCURY)
    assert low.stock[FOODS].tolist() == [600, 600, 200, 1000]
    minor_curse(c, God.MERCURY)
    assert low.stock[FOODS].tolist() == [0, 0, 0, 800]
    minor_curse(c, God.MERCURY)
    assert (warehouse.stock[Resource.OIL], warehouse.stock[Resource.IRON]) == (0, 600)
    major_curse(c, God.MERCURY)
    assert full.kind == B.BURNING_RUIN
    assert c.wares["lost"].sum() == 1600 + 1600 + 2000


def test_neptune(town):
    c = town.c
    boats = [c.walkers[create_walker(c, WalkerType.FISHING_BOAT, town.field.tile(5, 5), 0)]]
    major_curse(c, God.NEPTUNE)
    assert boats[0].kind and not c.trade.sea_blocked_days  # there is no sea route

    c.trade.cities_used = 2
    c.trade.cities[1].is_open = c.trade.cities[1].by_sea = True
    town.add(B.DOCK, workers=1, has_water=True)
    major_curse(c, God.NEPTUNE)
    assert not boats[0].kind and c.trade.sea_blocked_days == 80


@pytest.mark.parametrize(("health", "left"), [(80, 30), (60, 20), (59, 39)])
def test_venus(town, health, left):
    c, house = town.c, town.house(Level.SMALL_TENT, 400, happiness=70)
    c.workforce.unemployment, c.mood.health = 5, health + 10
    bless(c, God.VENUS)
    assert house.happiness == 95
    minor_curse(c, God.VENUS)
    assert (c.mood.sentiment, c.mood.health) == (45, health)
    major_curse(c, God.VENUS)
    assert (c.mood.sentiment, c.mood.health, c.mood.plague_pending) == (30, left, True)
