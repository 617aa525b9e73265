"""Crime, the gladiators' revolt, natives and herds."""

from itertools import pairwise

import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.walkers import WalkerType
from c3gym.formats import check_city
from c3gym.sim.buildings.records import link_part
from c3gym.sim.memory import rebuild
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.land import Mark
from c3gym.sim.state.scenario import Climate, Phase
from c3gym.sim.state.walker import Activity
from c3gym.sim.state.war import Company, Duty
from c3gym.sim.war.crime import commit_crime
from c3gym.sim.war.herds import place_herds, scare_herds
from c3gym.sim.war.melee import kill
from c3gym.sim.war.natives import settle_natives


def roll_crime(field, sentiment, days=40):
    field.c.mood.sentiment = sentiment
    for field.c.clock.days in range(days):
        commit_crime(field.c)
    field.c.clock.days = 0


@pytest.fixture
def house(field):
    field.road((0, 10), (40, 10))
    return field.put("small_tent", 5, 11)


@pytest.mark.parametrize(
    ("sentiment", "happiness", "criminal"),
    [
        (29, 10, WalkerType.RIOTER),
        (29, 11, WalkerType.THIEF),
        (30, 10, WalkerType.THIEF),
        (59, 30, WalkerType.PROTESTER),
        (60, 0, WalkerType.PROTESTER),
        (0, 50, None),
    ],
)
def test_the_unhappiest_house_offends_once(field, house, sentiment, happiness, criminal):
    house.happiness, field.c.people.population = happiness, 100
    roll_crime(field, sentiment)
    criminals = field.living(WalkerType.PROTESTER, WalkerType.THIEF, WalkerType.RIOTER)
    assert [w.kind for w in criminals] == ([criminal] if criminal else [])
    assert field.c.ratings.petty_crimes + field.c.ratings.riots == len(criminals)


def test_the_daily_chance_of_crime(field, house):
    field.c.mood.sentiment, house.happiness = 44, 40
    for field.c.clock.days in range(3200):
        house.crime_mark = 0
        commit_crime(field.c)
    assert field.c.ratings.petty_crimes == pytest.approx(3200 * (88 - 44) / 128, rel=0.08)


@pytest.mark.parametrize(("taxes", "least", "most"), [(20, 0, 0), (1000, 250, 250), (5000, 337, 400)])
def test_what_a_thief_takes(field, house, taxes, least, most):
    finance = field.c.finance
    house.happiness, finance.this_year.taxes, before = 20, taxes, int(finance.treasury)
    roll_crime(field, 40)
    assert least <= before - finance.treasury == finance.this_year.sundries <= most


def test_a_riot_burns_the_house_and_then_the_best_building(field, house):
    other, senate = field.put("small_tent", 8, 11, happiness=35), field.put("senate", 25, 11)
    house.happiness, field.c.people.population = 5, 900
    roll_crime(field, 10)
    field.c.people.population = 0
    assert (house.kind, other.happiness) == (BuildingType.BURNING_RUIN, 55)
    assert len(field.living(WalkerType.RIOTER)) == 4
    field.days(12)
    assert senate.kind != BuildingType.SENATE


def test_a_prefect_runs_down_a_rioter(field):
    field.road((0, 10), (40, 10))
    field.put("senate", 50, 50)
    prefect, rioter = field.walker(WalkerType.PREFECT, 5, 10), field.walker(WalkerType.RIOTER, 15, 20)
    prefect.home, prefect.activity, prefect.destination = (
        field.put("prefecture", 40, 11).id,
        Activity.RETURNING,
        field.tile(40, 10),
    )
    rioter.wake, field.c.war.outlaws = 640, 1
    field.until(lambda: rioter.fighter.dead, 400)


def test_gladiators_rebel_and_die_when_the_revolt_ends(field):
    field.road((0, 10), (40, 10))
    forum = field.put("forum", 20, 20)
    gladiator = field.walker(WalkerType.GLADIATOR, 5, 10)
    gladiator.wake, field.c.scenario.revolt.phase = 64, Phase.UNDER_WAY
    field.put("well", 55, 55)
    field.days(8)
    assert gladiator.kind == WalkerType.REBEL_GLADIATOR
    assert forum.kind != BuildingType.FORUM
    assert not field.news(News.FIRE)
    field.c.scenario.revolt.phase = Phase.OVER
    field.days(1)
    assert gladiator.fighter.dead


@pytest.fixture
def village(field):
    huts = field.put("native_hut", 40, 40), field.put("native_meeting", 20, 40)
    settle_natives(field.c)
    return huts


@pytest.mark.parametrize(
    ("kind", "x", "attack"),
    [
        ("well", 43, True),
        ("well", 44, False),
        ("well", 27, True),
        ("well", 28, False),
        ("mission_post", 42, False),
    ],
)
def test_trespass(field, village, kind, x, attack):
    field.days(1)
    field.put(kind, x, 40)
    field.days(1)
    assert bool(field.c.war.native_attack_days) == bool(field.news(News.NATIVES_ATTACK)) == attack


def test_a_calmed_hut_claims_nothing_for_a_hundred_days(field, village):
    village[0].anger = 0
    well = field.put("well", 43, 40)
    field.days(100)
    assert not field.c.land.marks[well.tile] & Mark.NATIVE_LAND
    field.days(1)
    assert field.c.land.marks[well.tile] & Mark.NATIVE_LAND
    field.days(30)
    assert well.kind != BuildingType.WELL
    assert field.c.war.native_attack_days == 0


def test_a_villager_visits_the_meeting_hut_and_traders_wait_for_a_mission(field, village):
    field.days(5)
    (villager,) = field.living(WalkerType.NATIVE)
    field.until(lambda: villager.fighter.duty == Duty.RETURNING, 400)
    assert field.place(villager.tile) == (20, 39)
    field.days(10)
    assert not village[1].walker
    field.c.war.mission_worked = True
    assert field.until(lambda: village[1].walker, 500) // 50 == 8


def herd_in(field, climate):
    field.c.scenario.climate, field.c.scenario.herd_points[0] = climate, field.tile(30, 30)
    place_herds(field.c)
    return field.formations(Company.HERD)[0]


@pytest.mark.parametrize(
    ("climate", "kind", "animals", "updates", "tiles"),
    [
        (Climate.CENTRAL, WalkerType.SHEEP, 10, 21, 8),
        (Climate.NORTHERN, WalkerType.WOLF, 8, 7, 16),
        (Climate.DESERT, WalkerType.ZEBRA, 12, 5, 20),
    ],
)
def test_a_herd_moves_on_at_its_own_pace(field, climate, kind, animals, updates, tiles):
    herd = herd_in(field, climate)
    assert len(field.living(kind)) == animals
    assert field.until(lambda: herd.standard != field.tile(30, 30), 600) == 25 * (updates - 1) + 6
    x, y = field.place(herd.standard)
    assert sorted([abs(x - 30), abs(y - 30)]) == [0, tiles]


def test_building_drives_a_herd_the_other_way_unless_the_city_is_there_too(field):
    herd = herd_in(field, Climate.CENTRAL)
    scare_herds(field.c, field.tile(24, 30))
    field.days(4)
    assert field.place(field.members(herd)[0].tile) == (38, 30)
    field.put("large_statue", 49, 30)
    field.days(2)
    scare_herds(field.c, field.tile(33, 30))
    field.days(1)
    assert field.place(herd.standard) == (38, 38)


def test_a_provoked_pack_hunts_and_a_dead_wolf_is_replaced(field):
    pack = herd_in(field, Climate.NORTHERN)
    pack.provoked = True
    doctor = field.walker(WalkerType.DOCTOR, 30, 24)
    doctor.wake = 6400
    field.until(lambda: doctor.fighter.dead, 300)
    kill(field.c, field.members(pack)[3])
    field.days(18)
    assert pack.men == 7
    field.days(2)
    assert (pack.men, pack.standard) == (8, field.tile(30, 30))


def test_a_hippodrome_that_a_rioter_reaches_burns_and_the_city_still_loads(field):
    thirds = [field.put("hippodrome", x, 20) for x in (10, 15, 20)]
    for last, part in pairwise(thirds):
        link_part(last, part)
    rebuild(field.c)
    field.walker(WalkerType.RIOTER, 22, 19)
    field.run(1)
    assert all(part.kind == BuildingType.BURNING_RUIN for part in thirds)
    check_city(field.c)
