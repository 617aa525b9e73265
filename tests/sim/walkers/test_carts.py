import pytest

from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.spawning import send_walkers
from c3gym.sim.buildings.storage import NO_BAY, store_load
from c3gym.sim.state.building import Order
from c3gym.sim.state.land import Terrain
from c3gym.sim.walkers.crowd import create_walker
from c3gym.sim.walkers.serving import serve
from tests.sim.walkers.scenes import follow


@pytest.fixture
def street(field):
    field.road((0, 10), (39, 10))
    return field


def cart_of(field, b):
    send_walkers(field.c)
    return field.c.walkers[b.walker]


def warehouse(field, x, resource=Resource.OIL, loads=0, **fields):
    b = field.put("warehouse", x, 11, **fields)
    for _ in range(loads):
        store_load(b, resource, NO_BAY)
    return b


def test_a_farm_s_cart_delivers_at_277_ticks_and_is_gone_at_548(street):
    farm, granary = street.put("wheat_farm", 2, 7, progress=200), street.put("granary", 20, 11, workers=6)
    cart = cart_of(street, farm)
    tiles, _ = follow(street, cart, limit=277)
    assert (tiles[0], tiles[-1], len(tiles) - 1, granary.stock[Resource.WHEAT]) == ((4, 10), (21, 12), 18, 0)
    follow(street, cart, limit=1)
    assert granary.stock[Resource.WHEAT] == 100
    assert 278 + follow(street, cart)[1] == 548


@pytest.mark.parametrize("stockpiled", [False, True])
def test_clay_goes_to_the_cheapest_workshop_unless_it_is_stockpiled(street, stockpiled):
    pit, store = street.put("clay_pit", 9, 8, progress=200), warehouse(street, 10, workers=6)
    near, far = street.put("pottery_workshop", 14, 8), street.put("pottery_workshop", 25, 8)
    near.stock[Resource.CLAY] = 100
    pit.entry_distance, near.entry_distance, far.entry_distance = 50, 52, 58
    street.c.wares[Resource.CLAY].stockpiled = stockpiled
    cart = cart_of(street, pit)
    follow(street, cart, limit=1)
    assert cart.target == (store if stockpiled else far).id


@pytest.mark.parametrize(("held", "after"), [(4, [800, 200, 400]), (5, [500, 200, 800])])
def test_a_warehouse_that_is_getting_fetches_from_the_better_stocked_one(street, held, after):
    stores = [
        warehouse(street, 2, loads=held, workers=6),
        warehouse(street, 7, loads=2),
        warehouse(street, 17, loads=8),
    ]
    stores[0].orders[Resource.OIL] = Order.GET
    follow(street, cart_of(street, stores[0]))
    assert [b.stock[Resource.OIL] for b in stores] == after


def test_a_buyer_fetches_the_last_food_that_is_low(street):
    market, granary = street.put("market", 2, 8, workers=5, spawn_days=2), street.put("granary", 20, 11)
    warehouse(street, 10, Resource.POTTERY, loads=4)
    market.stock[[Resource.WHEAT, Resource.FRUIT, Resource.POTTERY]] = 250, 380, 60
    market.demand[:], granary.stock[[Resource.WHEAT, Resource.FRUIT]] = 10, 900
    send_walkers(street.c)
    follow(street, street.c.walkers[market.seeker])
    assert market.stock[[Resource.WHEAT, Resource.FRUIT, Resource.POTTERY]].tolist() == [250, 580, 60]


@pytest.mark.parametrize(
    ("six_months", "pottery", "stocks"), [(False, 4, [128, 7]), (False, 50, [128, 8]), (True, 50, [60, 12])]
)
def test_what_a_casa_is_sold_however_often_it_is_passed(street, six_months, pottery, stocks):
    c, items = street.c, [Resource.WHEAT, Resource.POTTERY]
    c.rules.six_month_stocks = six_months
    market, casa = street.put("market", 2, 8), street.put("small_casa", 9, 9, residents=17, most_residents=17)
    casa.stock[items], market.stock[[*items, Resource.FRUIT]] = (60, 3), (100, pottery, 200)
    trader = c.walkers[create_walker(c, WalkerType.MARKET_TRADER, street.tile(9, 10), market.id)]
    for _ in range(2):
        serve(c, trader)
        assert casa.stock[items].tolist() == stocks
        assert (casa.stock + market.stock)[items].tolist() == [160, 3 + pottery]
    assert (market.stock[Resource.FRUIT], market.demand[0]) == (200, 10)


@pytest.mark.parametrize(("switch", "workers", "delivered"), [(False, 5, 0), (True, 3, 100), (True, 2, 0)])
def test_half_staffed_stores_take_deliveries_only_under_that_rule(street, switch, workers, delivered):
    street.c.rules.half_staffed_stores = switch
    farm, granary = (
        street.put("wheat_farm", 2, 7, progress=200),
        street.put("granary", 20, 11, workers=workers),
    )
    follow(street, cart_of(street, farm), limit=600)
    assert granary.stock[Resource.WHEAT] == delivered


@pytest.mark.parametrize("switch", [False, True])
def test_carts_cut_through_a_garden_unless_they_avoid_them(street, switch):
    street.c.rules.carts_avoid_gardens = switch
    street.road((9, 10), (11, 13))
    street.cover(0, (10, 11), (10, 12))
    street.cover(Terrain.GARDEN, (10, 10))
    farm, granary = street.put("wheat_farm", 2, 7, progress=200), street.put("granary", 20, 11, workers=6)
    tiles, _ = follow(street, cart_of(street, farm))
    assert ((10, 10) in tiles, (10, 13) in tiles) == (not switch, switch)
    assert granary.stock[Resource.WHEAT] == 100
