from c3gym.data.building_types import BuildingType
from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import create_building
from c3gym.sim.buildings.storage import store_load
from c3gym.sim.state.land import Terrain
from c3gym.sim.walkers.crowd import create_walker


def test_a_building_is_one_item_and_frees_its_tiles_at_tick_40(city):
    city.build("hippodrome", 0, 0)
    city.build("warehouse", 0, 5)
    store_load(city.record(0, 5), Resource.OIL, 0)
    assert city.clear((1, 4), (12, 6)) == 4
    assert city.clear((1, 4), (12, 6)) == 0
    assert city.state.wares[Resource.OIL].lost == 100
    city.advance(ticks=40)
    assert city.where("building")
    city.advance(ticks=1)
    assert not city.where("building") | city.where("rubble")


def test_terrain_goes_at_once_and_meadow_stays(city):
    for x, terrain in enumerate(
        [Terrain.TREE, Terrain.SHRUB, Terrain.RUBBLE | Terrain.MEADOW, Terrain.GARDEN]
    ):
        city.paint(terrain, (x, 0))
    city.road((5, 0), (5, 2))
    city.build("plaza", 5, 0)
    city.build("aqueduct", 4, 1, to=(6, 1))
    assert city.clear((0, 0), (9, 9)) == 2 * (4 + 3 + 2)
    assert city.sites("well").all()
    assert (city.where("meadow"), city.where("plaza")) == ({(2, 0)}, set())


def test_what_cannot_be_cleared_is_free_except_ramps(city):
    for x, terrain in enumerate([Terrain.ROCK, Terrain.WATER, Terrain.SLOPE, Terrain.RAMP]):
        city.paint(terrain, (x, 0))
    for x, kind in enumerate([BuildingType.BURNING_RUIN, BuildingType.NATIVE_HUT, BuildingType.NATIVE_CROPS]):
        create_building(city.state, kind, x, 1)
    before = city.text_map()
    assert city.clear((0, 0), (9, 9)) == 2
    assert city.text_map() == before


def test_gatehouses_take_their_road_with_them_and_towers_leave_no_wall(city):
    city.build("gatehouse", 5, 5)
    for y in (5, 6):
        city.build("wall", 7, y, to=(8, y))
    city.build("tower", 7, 5)
    assert city.clear((5, 5), (8, 5)) == 4
    city.advance(days=1)
    assert city.where("road") == {(5, 4), (6, 4), (5, 7), (6, 7)}
    assert not city.where("wall") | city.where("gate")


def test_residents_of_a_cleared_house_become_homeless_at_once(city):
    city.road((0, 10), (9, 10))
    city.build("house", 5, 11)
    city.advance(days=20)
    residents = city.stats()["population"]
    city.clear((5, 11))
    homeless = [w.people for w in city.state.walkers[:9] if w.kind == WalkerType.HOMELESS]
    assert residents > 0
    assert (city.stats()["population"], homeless) == (0, [residents])


def test_touching_a_bridge_removes_it_for_nothing_unless_somebody_is_on_it(city):
    city.paint(Terrain.WATER, (0, 10), (39, 15))
    for x in (20, 21, 22):
        city.build("low bridge", x, 10)
    create_walker(city.state, WalkerType.SHEEP, city.tile(22, 15), 0)
    assert city.clear((21, 12), (22, 12)) == 0
    assert {x for x, _ in city.where("road") | city.where("pier")} == {20, 22}
    assert len(city.where("water")) == 6 * 40
