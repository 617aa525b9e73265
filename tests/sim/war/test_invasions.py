import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.walkers import WalkerType
from c3gym.formats import check_city
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Difficulty, InvasionKind, TargetClass
from c3gym.sim.state.war import Company, Duty
from c3gym.sim.war.mars import major_curse_of_mars, minor_curse_of_mars
from c3gym.sim.war.melee import kill
from c3gym.sim.war.objectives import RIOT_LIST, best_target

GREEKS, NUMIDIANS = 4, 18


def bands(field):
    return [(WalkerType(band.unit), band.men) for band in field.formations(Company.BAND)]


def test_an_army_is_split_into_bands(field):
    field.c.scenario.enemy = GREEKS
    field.invade(50, kind=InvasionKind.ENEMY_ARMY)
    swords = WalkerType.HEAVY_SWORDSMAN
    assert bands(field) == [(swords, 14), (swords, 13), (swords, 13), (WalkerType.SKIRMISHER, 10)]
    last = field.members(field.formations(Company.BAND)[1])[2]
    assert field.until(lambda: last.fighter.duty != Duty.OFF_MAP, 300) == 200 + 2 * 10 + 10 + 1


@pytest.mark.parametrize(
    ("difficulty", "listed", "men"), [(Difficulty.EASY, 50, 30), (Difficulty.VERY_HARD, 140, 150)]
)
def test_difficulty_sizes_an_army(field, difficulty, listed, men):
    field.c.scenario.difficulty = difficulty
    field.invade(listed)
    assert field.c.war.invaders == men


@pytest.mark.parametrize(
    ("terrain", "comes"),
    [
        (Terrain.ROCK, False),
        (Terrain.WATER, False),
        (Terrain.WATER | Terrain.ROAD, True),
        (Terrain.WALL, True),
    ],
)
def test_the_ground_at_the_invasion_point(field, terrain, comes):
    field.cover(terrain, (0, 30))
    assert field.invade(5) == comes
    assert not field.c.land.terrain[field.tile(0, 30)] & Terrain.WALL


def test_a_scheduled_army_is_announced_each_year_and_comes_at_the_end_of_its_month(field):
    invasion = field.c.scenario.invasions[0]
    invasion.kind, invasion.year, invasion.month = InvasionKind.ENEMY_ARMY, 3, 4
    invasion.men, invasion.point, invasion.warning_years = 10, 2, 2
    field.c.scenario.invasion_points[5] = field.tile(59, 7)
    field.days(3 * 192 + 5 * 16 - 1)
    assert [event.amount for event in field.news(News.INVASION_WARNING)] == [2, 1]
    assert (field.c.war.warning_years, field.c.war.invaders) == (1, 0)
    field.days(1)
    assert (field.c.war.warning_years, field.c.war.invaders) == (0, 10)
    assert field.news(News.INVASION)[0].tile == field.tile(59, 7)


def test_the_first_type_listed_is_the_target_and_then_the_nearest(field):
    field.put("market", 2, 2)
    far, near = field.put("granary", 50, 50), field.put("granary", 30, 30)
    assert best_target(field.c, TargetClass.FOOD, field.tile(0, 0)) == near.id
    assert best_target(field.c, RIOT_LIST, 0) == far.id
    assert best_target(field.c, TargetClass.GOLD, field.tile(0, 0)) == 0


def test_an_army_gathers_for_sixteen_days_and_then_wrecks_its_target(field):
    granary = field.put("granary", 30, 30)
    field.invade(8)
    field.days(15)
    assert max(field.place(w.tile)[0] for w in field.living(WalkerType.RAIDER)) <= 4
    field.days(15)
    assert granary.kind != BuildingType.GRANARY
    assert field.c.land.terrain[field.tile(31, 31)] & Terrain.RUBBLE
    assert field.c.ratings.buildings_battered == len(field.news(News.BUILDING_BATTERED)) == 1


@pytest.mark.parametrize(
    ("obstacle", "blows"), [("aqueduct", 11), ("well", 11), ("tower", 151), ("wall", 201)]
)
def test_the_blows_that_each_obstacle_takes(field, obstacle, blows):
    field.cover(Terrain.ROCK, (10, 0), (11, 59))
    field.cover(0, (10, 20), (11, 21) if obstacle == "tower" else (11, 20))
    if obstacle in ("well", "tower"):
        field.put(obstacle, 10, 20)
    else:
        field.cover(Terrain[obstacle.upper()], (10, 20))
    field.band(WalkerType.AXEMAN, 1, 9, 20, heading_for=(15, 20))
    tile, stands = field.tile(10, 20), Terrain.BUILDING | Terrain.WALL | Terrain.AQUEDUCT
    days, extra = divmod(blows, 13)
    assert field.until(lambda: not field.c.land.terrain[tile] & stands, 1000) == 50 * days + 4 * extra
    assert field.c.ratings.buildings_battered == 0


def test_invaders_take_any_detour_round_a_wall(field):
    field.cover(Terrain.WALL, (15, 10), (15, 59))
    granary = field.put("granary", 20, 30)
    field.invade(1, gathered=True)
    field.days(25)
    assert granary.kind != BuildingType.GRANARY
    assert not any(field.c.land.blows[field.tile(15, y)] for y in range(60))
    assert all(field.c.land.terrain[field.tile(15, y)] & Terrain.WALL for y in range(10, 60))


@pytest.mark.parametrize(("men", "ignores"), [(48, False), (49, True)])
def test_an_army_scorns_a_city_with_under_half_its_strength(field, men, ignores):
    field.legion(men=16)
    field.invade(men)
    field.days(1)
    assert all(band.ignores_legions == ignores for band in field.formations(Company.BAND))


def test_a_nearby_legion_draws_an_army_from_its_target(field):
    field.put("granary", 5, 5)
    field.legion(x=14, y=40)
    field.invade(10, gathered=True)
    field.days(20)
    x, y = field.place(field.formations(Company.BAND)[0].tile)
    assert max(abs(x - 17), abs(y - 39)) <= 4
    assert field.c.ratings.buildings_battered == 0


def test_a_rout_shakes_one_side_and_heartens_the_other(field):
    legion = field.legion()
    field.invade(20)
    broken, other = field.formations(Company.BAND)
    field.days(8)
    broken.morale, other.morale = 20, 70
    field.days(1)
    assert (other.morale, legion.morale) == (60, 60)
    field.days(3)
    assert bands(field) == [(WalkerType.RAIDER, 10)]
    check_city(field.c)


def test_a_blessing_of_mars_kills_ten_once_the_army_moves(field):
    field.c.war.mars_kills = 10
    field.invade(16)
    field.days(16)
    assert len(field.living(WalkerType.RAIDER)) == 16
    field.days(1)
    assert len(field.living(WalkerType.RAIDER)) == 6
    assert (field.c.war.mars_kills, field.formations(Company.BAND)[0].morale) == (0, 80)


def test_the_curses_of_mars(field):
    field.c.scenario.uprising_size = 6
    major_curse_of_mars(field.c)
    assert field.c.war.invaders == 0
    minor_curse_of_mars(field.c)
    assert field.c.war.invaders == 6
    javelins, legionaries = field.legion(WalkerType.JAVELINEER, 16, y=40), field.legion(men=16)
    major_curse_of_mars(field.c)
    field.days(1)
    assert (javelins.men, legionaries.men, legionaries.cursed, field.c.war.invaders) == (16, 1, 94, 12)


def anger_caesar(field):
    field.c.ratings.favor = 10
    field.days(1)
    field.c.ratings.favor = 20
    field.days(191)
    assert field.c.war.imperial_soldiers == 0
    field.days(1)


def test_caesars_army_comes_a_year_after_the_disgrace_and_beating_it_earns_respect(field):
    anger_caesar(field)
    assert (field.c.war.imperial_soldiers, field.c.war.invaders) == (32, 64)
    field.c.ratings.favor = 5
    for w in field.living(WalkerType.IMPERIAL_LEGIONARY):
        kill(field.c, w)
    field.days(5)
    assert (field.c.ratings.favor, field.c.war.caesar.days_until_army) == (15, 0)


def test_caesars_army_retreats_when_favor_recovers(field):
    anger_caesar(field)
    field.c.ratings.favor = 22
    field.days(10)
    assert field.c.war.imperial_soldiers == 0
    assert len(field.news(News.CAESAR_RETREATS)) == 1


def test_caesars_army_waits_while_favor_is_high(field):
    anger_caesar(field)
    field.c.ratings.favor = 0
    field.days(17)
    field.c.ratings.favor = 35
    field.put("governors_house", 30, 10)
    field.days(60)
    assert (field.c.war.imperial_soldiers, field.c.ratings.buildings_battered) == (32, 0)


def test_a_death_does_not_hurry_those_who_have_yet_to_enter(field):
    field.invade(40)
    first, *_, last = field.members(field.formations(Company.BAND)[2])
    kill(field.c, first)
    assert field.until(lambda: last.fighter.duty != Duty.OFF_MAP, 600) == 2 * 200 + 13 * 10 + 1
