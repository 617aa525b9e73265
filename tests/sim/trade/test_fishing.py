import pytest

from c3gym.data.resources import Resource
from c3gym.sim.buildings.records import remove_building
from c3gym.sim.state.walker import Activity
from c3gym.sim.trade.fishing import build_boat


def launch(port, yard):
    """The boat, and the days that it took."""
    for day in range(1, 100):
        build_boat(port.c, yard)
        if yard.boat:
            return port.c.walkers[yard.boat], day
    raise AssertionError("no boat was launched")


@pytest.fixture
def yard(port):
    port.c.scenario.fishing_points[:2] = port.field.tile(35, 20), port.field.tile(22, 18)
    return port.on_shore("shipyard", 10, workers=6)


@pytest.mark.parametrize(("workers", "rest"), [(4, 180), (6, 10)])
def test_fishing_example(port, yard, workers, rest):
    wharf = port.on_shore("wharf", 20, workers)
    boat, days = launch(port, yard)
    assert days == 27
    port.until(lambda: boat.activity == Activity.WAITING)
    assert (yard.boat, wharf.boat) == (0, boat.id)
    assert port.until(lambda: boat.activity == Activity.GOING) == rest
    port.until(lambda: boat.activity == Activity.FISHING)
    assert port.field.place(boat.tile) == (22, 18)
    assert port.until(lambda: boat.units) == 200
    port.until(lambda: wharf.stock[Resource.MEAT] == 100)
    with pytest.raises(AssertionError):  # the catch has not been collected
        port.until(lambda: boat.activity == Activity.GOING, 500)


def test_boats_fish_side_by_side_and_go_down_with_their_wharf(port, yard):
    wharves, boats = [port.on_shore("wharf", x, 0) for x in (20, 25)], []
    for _ in wharves:
        boats.append(launch(port, yard)[0])
        port.until(lambda: boats[-1].activity == Activity.WAITING)
    for wharf in wharves:
        wharf.workers = 6
    port.until(lambda: all(boat.activity == Activity.FISHING for boat in boats))
    assert boats[0].tile != boats[1].tile
    remove_building(port.c, wharves[0])
    port.until(lambda: not boats[0].kind, 250)
    assert boats[1].kind


def test_of_two_boats_that_arrive_together_one_stays(port, yard):
    wharves, boats = [port.on_shore("wharf", x, 0) for x in (20, 22)], []
    for _ in wharves:
        boats.append(launch(port, yard)[0])
        port.until(lambda: boats[-1].activity == Activity.WAITING)
    port.until(lambda: port.c.clock.tick == 0)
    for wharf in wharves:
        wharf.workers = 6
    port.until(lambda: all(boat.activity == Activity.FISHING for boat in boats), 200)
    assert [port.field.place(boat.tile) for boat in boats] == [(22, 18), (21, 17)]


@pytest.mark.parametrize("finite", [False, True])
def test_finite_fish(port, yard, finite):
    port.c.rules.finite_fish, port.c.scenario.fish_left[:2] = finite, (1, 2)
    wharf = port.on_shore("wharf", 20, 6)
    launch(port, yard)
    for _ in range(3000):
        port.tick()
        wharf.stock[Resource.MEAT] = 0
    loads = port.c.wares[Resource.MEAT].made // 100
    assert loads == 3 if finite else loads > 5
