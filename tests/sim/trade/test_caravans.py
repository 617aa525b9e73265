import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import Resource as R
from c3gym.data.walkers import WalkerType
from c3gym.sim.state.building import Order
from c3gym.sim.state.economy import Partner, Trading
from c3gym.sim.state.walker import Activity
from c3gym.sim.trade.arrivals import welcome_traders
from c3gym.sim.trade.changes import change_terms, start_trading_year
from c3gym.sim.walkers.crowd import create_walker


def send(port, city, kind=WalkerType.CARAVAN):
    trader = port.c.walkers[create_walker(port.c, kind, port.c.land.entry, 0)]
    trader.city = city
    return trader


def arrival_days(port, days):
    arrivals = []
    for day in range(1, days + 1):
        welcome_traders(port.c)
        arrivals += [day] * (port.c.walkers_used - 1 - len(arrivals))
    return arrivals


def test_arrivals_example(port):
    port.partner(buys={R.OIL: 15, R.WINE: 15}, sells={R.CLAY: 25})
    assert arrival_days(port, 40) == [5, 10]


def test_a_disruption_holds_caravans_back(port):
    port.partner(buys={R.OIL: 15})
    port.c.trade.land_blocked_days = 48
    assert arrival_days(port, 60) == [50]


def test_ships_need_a_working_dock(port):
    port.partner(buys={R.OIL: 25}, by_sea=True)
    assert arrival_days(port, 40) == []
    port.on_shore("dock", 20, workers=1).has_water = True
    assert arrival_days(port, 80) == [5, 36]


def test_caravan_example(port):
    c, city = port.c, port.partner(buys={R.POTTERY: 15})
    warehouse = port.warehouse(10, *[R.POTTERY] * 9)
    c.wares[R.POTTERY].keep, c.trade.routes[city].traded[R.POTTERY] = 3, 11
    caravan = send(port, city)
    port.until(lambda: caravan.activity == Activity.TRADING)
    assert port.until(lambda: c.finance.this_year.exports == 560) == 44
    assert port.until(lambda: caravan.activity == Activity.LEAVING) == 11
    port.until(lambda: not caravan.kind)
    assert (warehouse.stock[R.POTTERY], c.finance.treasury) == (500, 10_560)


def test_import_limit_example(port):
    c, city = port.c, port.partner(sells={R.CLAY: 40})
    warehouse = port.warehouse(10, *[R.CLAY] * 5)
    c.culture.staffed[BuildingType.POTTERY_WORKSHOP] = 3
    caravan = send(port, city)
    port.until(lambda: not caravan.kind)
    assert (c.finance.this_year.imports, warehouse.bay_loads[:3].tolist()) == (120, [4, 4, 0])


def test_a_caravan_tours_warehouses_with_eight_loads_each_way(port):
    c, city = port.c, port.partner(buys={R.OIL: 40}, sells={R.WINE: 40, R.MARBLE: 40})
    c.trade.neptune_blessing = True
    near, far = port.warehouse(5, *[R.OIL] * 5), port.warehouse(30, *[R.OIL] * 5)
    near.orders[:] = Order.REFUSE
    caravan = send(port, city)
    port.until(lambda: not caravan.kind)
    assert near.stock[R.OIL] + far.stock[R.OIL] == 200
    assert (far.stock[R.WINE], far.stock[R.MARBLE]) == (400, 400)
    assert c.finance.this_year.exports == 2 * 8 * 140


def test_a_native_trader_buys_three_loads_without_a_route(port):
    port.c.wares[R.OIL].trading = Trading.EXPORT
    warehouse = port.warehouse(10, *[R.OIL] * 5)
    native = send(port, 0, WalkerType.NATIVE_TRADER)
    port.until(lambda: not native.kind)
    assert (warehouse.stock[R.OIL], native.tile) == (200, port.c.land.entry)


def test_wine_sources(port):
    port.partner(sells={R.WINE: 15})
    port.partner(sells={R.WINE: 15})
    port.c.culture.standing[BuildingType.WINE_WORKSHOP] = 4
    welcome_traders(port.c)
    assert port.c.food.wine_sources == 3
    port.c.wares[R.WINE].trading = Trading.NONE
    welcome_traders(port.c)
    assert port.c.food.wine_sources == 1


@pytest.mark.parametrize(("amount", "prices"), [(5, (38, 32)), (-10, (8, 2)), (-11, (2, 0)), (-30, (2, 0))])
def test_two_price_changes(port, amount, prices):
    c = port.c
    changes = c.scenario.price_changes[:2]
    changes["year"], changes["resource"], changes["amount"] = 1, R.WHEAT, amount
    change_terms(c)
    c.clock.year = 1
    change_terms(c)
    assert (c.wares[R.WHEAT].import_price, c.wares[R.WHEAT].export_price) == prices


@pytest.mark.parametrize(("rises", "quotas"), [(True, [25, 40, 40]), (False, [0, 0, 0])])
def test_demand_moves_in_steps(port, rises, quotas):
    c, city = port.c, port.partner(buys={R.OIL: 15})
    change = c.scenario.demand_changes[0]
    change.year, change.route, change.resource, change.rises, c.clock.year = 1, city, R.OIL, rises, 1
    assert [change_terms(c) or c.trade.routes[city].quota[R.OIL] for _ in quotas] == quotas


def test_the_new_year_resets_quotas_and_expands_the_empire(port):
    c, city = port.c, port.partner(buys={R.OIL: 15})
    c.trade.cities[city].partner, c.scenario.expansion_year = Partner.FUTURE_TRADING, 1
    for c.clock.year, partner in ((1, Partner.FUTURE_TRADING), (2, Partner.TRADING)):
        c.trade.routes[city].traded[R.OIL], c.trade.neptune_blessing = 15, True
        start_trading_year(c)
        assert c.trade.cities[city].partner == partner
        assert not c.trade.routes[city].traded.any() and not c.trade.neptune_blessing
