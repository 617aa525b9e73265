import pytest

from c3gym.data.houses import Level, Service
from c3gym.data.resources import FOODS, Resource
from c3gym.data.walkers import WalkerType
from c3gym.formats import check_city
from c3gym.sim.buildings.houses import evolve_houses
from c3gym.sim.buildings.meals import feed_houses
from c3gym.sim.buildings.services import score_services
from c3gym.sim.city.census import join_census
from c3gym.sim.city.culture import update_coverage
from c3gym.sim.city.migration import evict_surplus, measure_room, migrate
from c3gym.sim.state.land import Terrain
from tests.sim.walkers.scenes import follow


def live(field, house, desirabilities):
    """The house's level after each day."""
    levels = []
    for desirability in desirabilities:
        house.desirability = desirability
        evolve_houses(field.c)
        levels.append(house.level)
    return levels


def test_entertainment_and_education_are_scored_from_visits(field):
    c = field.c
    for x, kind in enumerate(5 * ["theater"] + 2 * ["amphitheater"] + ["colosseum"]):
        field.put(kind, 5 * x, 20, workers=1)
    house = field.put("small_tent", 5, 5, residents=1)
    visits = [Service.THEATER, Service.AMPHITHEATER, Service.COLOSSEUM, Service.COLOSSEUM_DOUBLE]
    house.services[[*visits, Service.SCHOOL, Service.ACADEMY]] = 96
    c.people.population = 2400
    update_coverage(c)
    score_services(c)
    assert (c.culture.theater, c.culture.amphitheater, c.culture.colosseum) == (100, 66, 62)
    assert (house.entertainment, house.education) == (56, 1)


@pytest.fixture
def hovel(field):
    """Four small hovels that have merged."""
    field.road((0, 10), (9, 10))
    for x, y in [(5, 11), (6, 11), (5, 12), (6, 12)]:
        house = field.put("small_hovel", x, y, residents=13, has_water=True, gods=1, desirability=5)
        house.stock[Resource.WHEAT] = 25
    join_census(field.c, 52)
    evolve_houses(field.c)
    return field.c.buildings[1]


def test_four_like_houses_merge_and_pool_what_they_have(hovel):
    assert (hovel.side, hovel.residents, hovel.stock[Resource.WHEAT]) == (2, 52, 100)


def test_three_tiles_in_eight_never_start_a_merge(field):
    field.c.land.tile_byte[field.tile(5, 5)] = 13
    houses = [field.put("small_tent", x, y, residents=1) for y in (5, 6) for x in (5, 6)]
    evolve_houses(field.c)
    assert [house.side for house in houses] == [1, 1, 1, 1]


@pytest.mark.parametrize(("entertainment", "level"), [(10, Level.LARGE_HOVEL), (9, Level.SMALL_HOVEL)])
def test_a_house_evolves_on_the_day_it_meets_the_next_level(field, hovel, entertainment, level):
    hovel.entertainment = entertainment
    assert live(field, hovel, [8]) == [level]


def test_a_house_devolves_on_its_third_failing_day_in_a_row_and_then_evicts(field, hovel):
    assert live(field, hovel, [2, 2, 3, 2, 2, 2]) == 5 * [Level.SMALL_HOVEL] + [Level.LARGE_SHACK]
    measure_room(field.c)
    evict_surplus(field.c)
    assert (field.c.walkers[1].kind, field.c.walkers[1].people) == (WalkerType.HOMELESS, 8)


def test_a_large_villa_splits_into_a_medium_one_and_five_insulae(field):
    field.c.clock.day = 3
    villa = field.put("large_villa", 10, 10, residents=89, failing_days=2)
    villa.stock[Resource.POTTERY] = 20
    evolve_houses(field.c)
    houses = [(b.x, b.y, b.level, b.residents, b.stock[Resource.POTTERY]) for b in field.c.buildings[1:7]]
    insulae = [(12, 10), (12, 11), (10, 12), (11, 12), (12, 12)]
    assert houses == [
        (10, 10, Level.MEDIUM_VILLA, 19, 5),
        *((*at, Level.MEDIUM_INSULA, 14, 3) for at in insulae),
    ]


def test_an_insula_expands_onto_clear_land_before_gardens(field):
    field.cover(Terrain.GARDEN, (11, 11))
    house = field.put("medium_insula", 10, 10, residents=20, has_water=True, entertainment=99, education=3)
    house.gods, house.health, house.services[:], house.stock[:] = 3, 2, 96, 50
    assert live(field, house, [60]) == [Level.LARGE_INSULA]
    assert (house.x, house.y, house.side) == (9, 9, 2)


def test_a_house_eats_a_ration_of_each_kind_that_it_needs(field):
    house = field.put("grand_insula", 10, 10, residents=83)
    house.stock[FOODS] = 0, 15, 100, 50
    feed_houses(field.c)
    assert house.stock[FOODS].tolist() == [0, 0, 80, 50]
    assert (house.foods_eaten, field.c.food.eaten_last_month) == (2, 40)


def test_newcomers_to_an_emptied_villa_start_in_tents_and_the_city_still_loads(field):
    field.road((0, 10), (39, 10))
    villa = field.put("large_villa", 2, 11)
    measure_room(field.c)
    migrate(field.c)
    follow(field, field.c.walkers[villa.immigrant])
    assert (villa.level, villa.side, villa.residents) == (Level.SMALL_TENT, 3, 4)
    check_city(field.c)
