import pytest

from c3gym.data.resources import Resource as R
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import remove_building
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.walker import Activity
from c3gym.sim.trade.docks import check_water_access, staff_dock
from c3gym.sim.walkers.crowd import create_walker


@pytest.fixture
def dock(port):
    dock = port.on_shore("dock", 20, workers=12)
    check_water_access(port.c)
    for _ in range(3):
        staff_dock(port.c, dock)
    return dock


def launch(port, city):
    ship = port.c.walkers[create_walker(port.c, WalkerType.TRADE_SHIP, port.c.land.river_entry, 0)]
    ship.city = city
    return ship


def test_a_dock_needs_a_way_to_the_river_entry(port, dock):
    assert dock.has_water
    port.field.cover(0, (10, 13), (10, 24))
    check_water_access(port.c)
    assert not dock.has_water


@pytest.mark.parametrize(("workers", "dockers"), [(9, 3), (8, 2), (6, 2), (5, 1), (0, 0)])
def test_the_crew_follows_the_staffing(port, dock, workers, dockers):
    dock.workers = workers
    for _ in range(3):
        staff_dock(port.c, dock)
    assert len(port.out(WalkerType.DOCKER)) == dockers


def test_a_ship_takes_twelve_loads_and_sails_back(port, dock):
    city = port.partner(buys={R.OIL: 40}, sells={R.WINE: 40}, by_sea=True)
    warehouse, ship = port.warehouse(10, *[R.OIL] * 20), launch(port, city)
    port.until(lambda: ship.activity == Activity.TRADING)
    assert port.field.place(ship.tile) == (21, 14)
    port.until(lambda: not ship.kind)
    assert ship.tile == port.c.land.river_entry and not dock.boat
    wine = warehouse.stock[R.WINE] // 100
    assert warehouse.stock[R.OIL] == 800 and 10 <= wine <= 12  # parallel trips may overshoot the limit
    assert port.c.finance.treasury == 10_000 + 12 * 140 - wine * 215
    assert max(port.c.trade.routes[city].traded) == 12


def test_with_nothing_to_trade_a_ship_stays_ten_ticks(port, dock):
    ship = launch(port, port.partner(buys={R.OIL: 40}, by_sea=True))
    port.until(lambda: ship.activity == Activity.TRADING)
    assert port.until(lambda: ship.activity == Activity.LEAVING) == 10


def test_a_second_ship_waits_its_turn(port, dock):
    city = port.partner(buys={R.OIL: 40}, by_sea=True)
    warehouse = port.warehouse(10, *[R.OIL] * 15)
    first, second = launch(port, city), launch(port, city)
    port.until(lambda: second.activity == Activity.QUEUING)
    assert (first.activity, port.field.place(second.tile)) == (Activity.TRADING, (21, 15))
    port.until(lambda: not second.kind)
    assert warehouse.stock[R.OIL] == 0


def test_ship_and_dockers_leave_a_demolished_dock(port, dock):
    port.warehouse(10, *[R.OIL] * 15)
    ship = launch(port, port.partner(buys={R.OIL: 40}, by_sea=True))
    port.until(lambda: ship.shipped)
    remove_building(port.c, dock)
    port.until(lambda: not ship.kind)
    assert port.c.land.terrain[ship.tile] == Terrain.WATER and not port.out(WalkerType.DOCKER)
