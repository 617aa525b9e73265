import numpy as np
import pytest

from c3gym.arguments import ORDER_NAMES
from c3gym.data.building_types import BuildingType
from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import free_records
from c3gym.sim.buildings.storage import store_load
from c3gym.sim.commands.site_mask import site_mask
from c3gym.sim.commands.sites import site_refusal
from c3gym.sim.jit import bind
from c3gym.sim.land.grid import Compass
from c3gym.sim.state.economy import Partner
from c3gym.sim.state.land import Ground, Terrain
from c3gym.sim.walkers.crowd import create_walker


def square(x, y, width, height=None):
    return {(x + dx, y + dy) for dx in range(width) for dy in range(height or width)}


def test_a_building_is_paid_at_once_and_takes_its_tiles(city):
    assert city.build("theater", 3, 4) == 50
    assert city.where("building") == square(3, 4, 2)
    assert city.ledger()["this_year"]["construction"] == 50
    city.refuses("not clear", city.build, "well", 4, 5)
    city.refuses("inside the map", city.build, "theater", 39, 0)


def test_the_debt_limit_is_checked_but_not_the_price(city):
    city.state.finance.treasury = -4999
    city.build("senate", 0, 0)
    assert city.stats()["treasury"] == -5399
    city.refuses("debt", city.build, "well", 9, 9)
    city.refuses("debt", city.clear, (0, 0))
    city.refuses("debt", city.hold_festival, "mars")


def test_the_scenario_decides_what_may_be_built(city):
    c = city.state
    c.scenario.allowed[BuildingType.WELL] = c.scenario.local[Resource.CLAY] = False
    city.refuses("does not allow", city.build, "well", 1, 1)
    city.refuses("cannot produce", city.build, "clay pit", 1, 1)
    city.refuses("raw material", city.build, "pottery workshop", 1, 1)
    c.trade.cities_used, c.trade.cities[1].partner = 2, Partner.TRADING
    c.trade.cities[1].sells[Resource.CLAY] = True
    assert city.build("pottery workshop", 1, 1) == 40


@pytest.mark.parametrize("kind", ["senate", "barracks", "hippodrome"])
@pytest.mark.parametrize("days", [0, 1])
def test_some_buildings_are_unique(city, kind, days):
    city.build(kind, 0, 0)
    city.advance(days=days)
    city.refuses("as many", city.build, kind, 0, 10)
    city.clear((0, 0))
    assert city.build(kind, 0, 10)


def test_forts_have_a_ground_and_a_legion_and_are_six_at_most(city):
    city.refuses("inside the map", city.build, "fort javelin", 0, 0)
    city.build("fort javelin", 0, 1)
    assert city.where("building") == square(0, 1, 3) | square(3, 0, 4)
    for y in range(6, 31, 5):
        city.build("fort mounted", 0, y)
    assert [legion.unit for legion in city.legions()] == ["javelineer"] + 5 * ["cavalryman"]
    city.refuses("as many", city.build, "fort legionaries", 20, 20)


def test_an_oracle_takes_two_loads_of_marble(city):
    city.road((0, 3), (5, 3))
    city.build("warehouse", 0, 0)
    city.advance(days=2)
    store_load(city.record(0, 0), Resource.MARBLE, 0)
    city.refuses("marble", city.build, "oracle", 9, 9)
    store_load(city.record(0, 0), Resource.MARBLE, 0)
    city.build("oracle", 9, 9)
    assert city.wares()["marble"].loads == 0


@pytest.mark.parametrize(
    ("kind", "terrain", "side", "reach"),
    [
        ("wheat farm", Terrain.MEADOW, 3, 1),
        ("iron mine", Terrain.ROCK, 2, 1),
        ("timber yard", Terrain.SHRUB, 2, 1),
        ("clay pit", Terrain.WATER, 2, 3),
    ],
)
def test_producers_need_their_terrain_nearby_and_the_border_is_none(city, kind, terrain, side, reach):
    city.paint(terrain, (20, 20))
    near = square(21 - side - reach, 21 - side - reach, side + 2 * reach)
    on_top = set() if terrain == Terrain.MEADOW else square(21 - side, 21 - side, side)
    assert {(x, y) for y, x in np.argwhere(city.sites(kind))} == near - on_top


def test_walkers_obstruct_buildings_but_not_lines_or_areas(city):
    create_walker(city.state, WalkerType.SHEEP, city.tile(5, 5), 0)
    city.refuses("standing there", city.build, "theater", 4, 4)
    assert city.build("garden", 5, 5) == 12


def test_warehouses_and_hippodromes_are_linked_records(city):
    city.build("warehouse", 1, 1)
    city.build("hippodrome", 10, 10)
    assert city.land()["building_id"][1:4, 1:4].ravel().tolist() == list(range(1, 10))
    assert city.land()["building_id"][12, 10:26:5].tolist() == [10, 11, 12, 0]
    assert [city.record(*tile).main for tile in [(3, 3), (24, 14)]] == [1, 10]
    assert city.stats()["buildings"] == 2


def test_a_tower_replaces_four_tiles_of_wall(city):
    city.build("wall", 5, 5, to=(7, 5))
    city.refuses("four tiles of wall", city.build, "tower", 5, 5)
    city.build("wall", 5, 6, to=(6, 6))
    city.build("tower", 5, 5)
    assert (city.where("gate"), city.where("wall")) == (square(5, 5, 2), {(7, 5)})


def test_a_gatehouse_follows_the_road_beneath_and_paves_its_approaches(city):
    city.road((5, 5), (6, 5))
    city.build("plaza", 5, 5)
    city.paint(Terrain.TREE, (7, 6))
    assert city.build("gatehouse", 5, 5, passage="north-south") == 100
    assert city.where("road") == square(4, 5, 4, 2) - {(7, 6)}
    assert not city.where("plaza")


@pytest.mark.parametrize(("passage", "roads"), [("north-south", (5, 4, 2, 4)), ("east-west", (4, 5, 4, 2))])
def test_without_a_road_the_player_turns_the_gatehouse(city, passage, roads):
    city.build("gatehouse", 5, 5, passage=passage)
    assert city.where("road") == square(*roads)


def test_an_arch_is_earned_and_keeps_only_the_road_through_its_middle(city):
    city.refuses("earned", city.build, "triumphal arch", 5, 5)
    city.state.war.arches_earned = 2
    city.road((5, 6), (7, 6))
    city.road((5, 6), (5, 5))
    assert city.build("triumphal arch", 5, 5) == 0
    city.build("triumphal arch", 20, 20, passage="east-west")
    assert city.where("road") == square(5, 6, 3, 1)
    walkable = {
        tile for tile in square(20, 20, 3) if city.state.derived.ground[city.tile(*tile)] & Ground.ROAD
    }
    assert walkable == square(20, 21, 3, 1)
    city.clear((5, 5))
    city.refuses("earned", city.build, "triumphal arch", 30, 30)


def test_shore_buildings_face_the_water(city):
    city.paint(Terrain.WATER, (10, 10), (19, 19))
    sites = {Compass.NORTH: (14, 19), Compass.EAST: (9, 14), Compass.SOUTH: (14, 9), Compass.WEST: (19, 14)}
    assert city.sites("wharf").sum() == 4 * 7  # a bank of ten, less the water needed at each end
    for facing, site in sites.items():
        city.build("wharf", *site)
        assert city.record(*site).facing == facing
    city.refuses("shore", city.build, "shipyard", 10, 19)


def test_a_dock_needs_a_way_to_the_river_entry(city):
    city.paint(Terrain.WATER, (0, 10), (39, 15))
    city.refuses("ships cannot", city.build, "dock", 30, 15)
    city.state.land.river_entry = city.tile(0, 12)
    assert city.sites("dock")[15, 30]
    city.build("low bridge", 20, 10)
    assert city.sites("dock")[15, 5]
    city.refuses("ships cannot", city.build, "dock", 30, 15)


def test_area_orders_skip_unsuitable_tiles_and_charge_for_the_rest(city):
    city.paint(Terrain.TREE, (6, 5))
    city.road((5, 7), (9, 7))
    assert city.build("house", 7, 7, to=(5, 5)) == 5 * 10
    assert city.land()["building_id"][5:7, 5:8].tolist() == [[1, 0, 2], [3, 4, 5]]
    assert city.build("plaza", 0, 0, to=(6, 39)) == 2 * 15
    assert city.build("plaza", 0, 0, to=(39, 39)) == 3 * 15
    city.refuses("no tile", city.build, "garden", 5, 5, to=(7, 7))


def test_running_out_of_records_refuses_the_whole_order(wide_city):
    city = wide_city
    city.refuses("1,999", city.build, "house", 0, 0, to=(49, 39))
    city.build("house", 0, 0, to=(50, 38))
    city.build("house", 0, 40, to=(1, 40))
    assert free_records(city.state) == 8
    city.refuses("1,999", city.build, "warehouse", 55, 50)
    city.build("house", 2, 40, to=(9, 40))
    city.refuses("1,999", city.build, "well", 55, 50)
    assert city.road((0, 50), (9, 50)) == 40


def test_nothing_is_built_within_twelve_tiles_of_an_invader_but_clearing_goes_on(city):
    city.build("well", 19, 19)
    create_walker(city.state, WalkerType.REBEL_GLADIATOR, city.tile(20, 20), 0)
    city.state.war.outlaws = 1
    city.refuses("enemy", city.build, "well", 8, 32)
    city.refuses("enemy", city.road, (0, 0), (8, 8))
    assert city.sites("well").sum() == 40 * 40 - 25 * 25
    assert city.road((7, 10), (33, 10)) == 27 * 4
    assert city.clear((19, 19)) == 2


@pytest.mark.parametrize("seed", range(3))
def test_the_site_mask_agrees_with_the_validator_on_every_tile(city, seed):
    random = np.random.default_rng(seed)
    city.paint(Terrain.WATER, (0, 25), (39, 31))
    city.state.land.river_entry = city.tile(0, 28)
    for terrain in 3 * ["WATER", "ROCK", "TREE", "MEADOW", "WALL", "ROAD"]:
        x, y = random.choice([0, 37, *random.integers(38, size=2)], 2)
        city.paint(Terrain[terrain], (x, y), (x + 2, y + 2))
    for x, y in random.integers(40, size=(5, 2)):
        create_walker(city.state, WalkerType.SHEEP, city.tile(x, y), 0)
    mask, refusal = np.zeros(1600, bool), bind(site_refusal, city.state)
    for kind in [*ORDER_NAMES, -1, BuildingType.BURNING_RUIN, 9999]:
        site_mask(city.state, kind, mask)
        assert mask.tolist() == [not refusal(kind, x, y) for y in range(40) for x in range(40)], kind
