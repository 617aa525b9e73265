import pytest

from c3gym.data.houses import Service
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.services import decay_labour_access
from c3gym.sim.buildings.spawning import send_walkers
from c3gym.sim.land.grid import Compass
from c3gym.sim.state.walker import Activity
from c3gym.sim.walkers.crowd import create_walker
from c3gym.sim.walkers.serving import serve
from c3gym.sim.walkers.wandering import AIMED
from tests.sim.walkers.scenes import follow, roamer, row


@pytest.fixture
def street(field):
    field.road((0, 10), (39, 10))
    return field


def walker(field, kind, place, home=0, **fields):
    w = field.c.walkers[create_walker(field.c, kind, field.tile(*place), home)]
    for name, value in fields.items():
        w[name] = value
    return w


@pytest.mark.parametrize(("workers", "days"), [(3, 16), (4, 8)])
def test_staffing_sets_the_delay_between_walkers(street, workers, days):
    clinic = street.put("doctor", 5, 9, workers=workers)
    for _ in range(days):
        assert not clinic.walker
        send_walkers(street.c)
    assert street.c.walkers[clinic.walker].kind == WalkerType.DOCTOR


def test_a_path_cuts_the_corner_of_a_road(field):
    field.road((0, 0), (2, 0))
    field.road((2, 0), (2, 2))
    home = field.put("barber", 3, 3)
    barber = walker(field, WalkerType.BARBER, (0, 0), home.id, activity=Activity.RETURNING)
    barber.destination = field.tile(2, 2)
    assert follow(field, barber) == ([(0, 0), (1, 0), (2, 1), (2, 2)], 45)


def test_an_immigrant_crosses_open_land_diagonally_towards_the_end(field):
    field.road((9, 7))
    house = field.put("small_tent", 10, 8)
    party = walker(field, WalkerType.IMMIGRANT, (5, 5), people=1, target=house.id)
    house.immigrant = party.id
    assert follow(field, party)[0][:5] == [(5, 5), (6, 5), (7, 5), (8, 6), (9, 7)]


@pytest.mark.parametrize(
    ("heading", "farthest", "gone"), [(Compass.EAST, 38, 1005), (Compass.NORTH, 31, 795)]
)
def test_a_barber_s_round_on_a_straight_road_with_a_target_and_without(street, heading, farthest, gone):
    home = street.put("barber", 5, 9, heading=heading)
    assert follow(street, roamer(street, home, WalkerType.BARBER)) == (row(10, 5, farthest, 4), gone)


def test_a_prefect_s_round_of_a_loop(field):
    for side in [((10, 10), (18, 10)), ((10, 18), (18, 18)), ((10, 10), (10, 18)), ((18, 10), (18, 18))]:
        field.road(*side)
    home = field.put("prefecture", 12, 9, heading=Compass.SOUTH)
    tiles, gone = follow(field, roamer(field, home, WalkerType.PREFECT))
    assert (tiles[0], tiles[8], tiles[8 + 43], len(tiles) - 1, gone) == (
        (11, 10),
        (11, 18),
        (18, 14),
        61,
        948,
    )


@pytest.mark.parametrize(("byte", "taken"), [(201, (10, 9)), (197, (10, 11))])
def test_the_tile_byte_steers_a_roamer_at_a_junction(field, byte, taken):
    field.road((5, 10), (10, 10))
    field.road((10, 5), (10, 15))
    field.c.land.tile_byte[field.tile(10, 10)] = byte
    home = field.put("barber", 5, 9)
    barber = walker(field, WalkerType.BARBER, (10, 10), home.id, activity=Activity.WANDERING, reaim_in=AIMED)
    barber.direction, barber.wander_count = Compass.EAST, 4
    assert follow(field, barber, limit=1)[0] == [(10, 10), taken]


def test_labour_access_counts_house_tiles_and_a_seeker_leaves_at_fifty(street):
    c = street.c
    c.people.population = 6
    farm = street.put("wheat_farm", 2, 7)
    street.put("large_insula", 20, 11, residents=4)
    for x in (20, 21):
        street.put("small_tent", x, 9, residents=1)
    seeker = walker(street, WalkerType.LABOUR_SEEKER, (20, 10), farm.id)
    for _ in range(10):
        serve(c, seeker)
    assert farm.labour_access == 60
    for _ in range(10):
        assert not farm.seeker
        decay_labour_access(c)
        send_walkers(c)
    assert farm.seeker


def test_an_actor_goes_to_the_venue_with_the_lowest_distance_plus_show(street):
    colony = street.put("actor_colony", 0, 7)
    theater, amphitheater = street.put("theater", 7, 11), street.put("amphitheater", 20, 11)
    theater.shows[:], amphitheater.shows[:] = (20, 0), (30, 3)
    house = street.put("small_tent", 12, 9, residents=1)
    follow(street, walker(street, WalkerType.ACTOR, (2, 10), colony.id))
    assert (theater.shows.tolist(), amphitheater.shows.tolist()) == ([20, 0], [30, 32])
    assert house.services.nonzero()[0].tolist() == [Service.AMPHITHEATER, Service.AMPHITHEATER_DOUBLE]


def test_a_roamer_with_no_road_home_vanishes_without_serving_his_last_tile(street):
    home = street.put("barber", 5, 20)
    house = street.put("small_tent", 30, 11, residents=1)
    barber = walker(
        street, WalkerType.BARBER, (30, 10), home.id, activity=Activity.WANDERING, roam_start=-384
    )
    assert follow(street, barber) == ([(30, 10)], 0)
    assert house.services[Service.BARBER] == home.labour_access == 0
