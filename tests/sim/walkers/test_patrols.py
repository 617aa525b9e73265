import numpy as np
import pytest

from c3gym.data.houses import Level, Service
from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.land.grid import Compass
from c3gym.sim.state.land import Terrain
from tests.sim.walkers.scenes import follow, roamer, row

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


@pytest.fixture
def street(field):
    field.c.rules.need_scored_routes = True
    field.road((0, 10), (39, 10))
    return field


def test_a_prefect_walks_towards_the_most_risk_and_retraces_his_steps(street):
    home = street.put("prefecture", 20, 9, heading=Compass.WEST)
    street.put("barber", 5, 11, fire_risk=80)
    for x in range(30, 34):
        street.put("barber", x, 11, fire_risk=30)
    assert follow(street, roamer(street, home, WalkerType.PREFECT))[0] == row(10, 19, 39, 19)
    assert follow(street, roamer(street, home, WalkerType.PREFECT))[0] == row(10, 19, 0, 19)


def test_need_is_weighted_by_area(street):
    home = street.put("engineers_post", 20, 9)
    street.put("barber", 30, 11, damage_risk=100)
    street.put("theater", 5, 11, damage_risk=26)
    assert follow(street, roamer(street, home, WalkerType.ENGINEER))[0] == row(10, 19, 0, 19)


@pytest.mark.parametrize(("workers", "steps"), [(1, 26), (2, 35)])
def test_full_staff_means_the_long_route(street, workers, steps):
    home = street.put("barber", 2, 9, workers=workers)
    house = street.put("small_tent", 20, 11, residents=5)
    assert follow(street, roamer(street, home, WalkerType.BARBER))[0] == row(10, 2, 2 + steps, 1)
    assert house.services[Service.BARBER] == 96


def test_a_trader_goes_where_she_sells_most_of_what_is_in_stock(street):
    market = street.put("market", 20, 8)
    market.stock[Resource.WHEAT], market.stock[Resource.POTTERY] = 10, 50
    for x in range(30, 36):
        street.put("large_tent", x, 11, residents=7, most_residents=7)
    assert street.put("small_casa", 5, 11, residents=7, most_residents=7).level == Level.SMALL_CASA
    assert follow(street, roamer(street, market, WalkerType.MARKET_TRADER))[0] == row(10, 21, 0, 21)


def test_classmates_leave_each_other_s_houses_alone(street):
    school = street.put("school", 20, 8)
    for x in (12, 27, 28):
        street.put("small_tent", x, 11, residents=5)
    first, second = (roamer(street, school, WalkerType.SCHOOL_CHILD) for _ in range(2))
    assert follow(street, first)[0] == row(10, 21, 34)
    assert street.place(second.tile) == (8, 10)


def test_a_walker_whose_road_is_gone_takes_the_shortest_way_home(street):
    home = street.put("barber", 2, 9)
    street.put("small_tent", 20, 11, residents=5)
    barber = roamer(street, home, WalkerType.BARBER)
    street.cover(0, (8, 10))
    assert follow(street, barber)[0] == row(10, 2, 7, 1)


@pytest.mark.parametrize(
    ("change", "far_end"),
    [
        (lambda street: None, 30),
        (lambda street: street.put("small_casa", 0, 12, residents=5), 30),
        (lambda street: [street.put("small_tent", x, 12, residents=5) for x in (0, 1)], 0),
        (lambda street: street.road((30, 10), (32, 10)), 32),
    ],
    ids=["nothing", "an equal need", "new houses", "a longer road"],
)
def test_a_remembered_route_lasts_only_as_long_as_the_layout(field, change, far_end):
    field.c.rules.need_scored_routes = True
    field.road((0, 10), (30, 10))
    home = field.put("barber", 20, 9)
    field.put("small_tent", 28, 11, residents=5)

    def turning_point():
        home.heading = Compass.EAST
        return max(
            follow(field, roamer(field, home, WalkerType.LABOUR_SEEKER))[0], key=lambda t: abs(t[0] - 20)
        )

    assert turning_point() == (30, 10)
    change(field)
    assert turning_point() == (far_end, 10)


def best_route(ways, risks, start, heading, limit):
    """The beam search, written as plainly as possible."""

    def score(route):
        return sum(
            risk for (x, y), risk in risks.items() if any(max(abs(x - a), abs(y - b)) <= 2 for a, b in route)
        )

    def onward(route):
        ahead = [(route[-1][0] + dx, route[-1][1] + dy) for dx, dy in STEPS[heading:] + STEPS[:heading]]
        return [
            [*route, tile] for tile in ahead if tile in ways and tile not in route and len(route) <= limit
        ]

    beam, complete = [[start]], []
    while beam:
        grown = [longer for route in beam for longer in onward(route)]
        complete += [route for route in grown if not onward(route)]
        rest = [route for route in grown if onward(route)]
        kept = sorted(range(len(rest)), key=lambda i: -score(rest[i]))[:64]
        beam = [rest[i] for i in sorted(kept)]
    return max(complete, key=score)


@pytest.mark.parametrize("seed", range(4))
def test_the_search_agrees_with_a_plain_one_in_a_maze_of_gardens(street, seed):
    random = np.random.default_rng(seed)
    home = street.put("prefecture", 20, 9, heading=2 * seed)
    ways, risks = set(row(10, 0, 39)), {}
    for y in range(11, 24 + 4 * seed):
        for x in range(10 - 3 * seed, 30 + 3 * seed):
            if random.random() < 0.7:
                street.cover(Terrain.GARDEN, (x, y))
                ways.add((x, y))
            else:
                risks[x, y] = street.put("barber", x, y).fire_risk = int(random.integers(4)) * 10
    prefect = roamer(street, home, WalkerType.PREFECT)
    route = best_route(ways, risks, (19, 10), seed, 43)
    assert follow(street, prefect)[0] == route + route[-2::-1]
