"""Every generated map is playable, whatever its recipe and seed."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from c3gym.data.building_types import BuildingType
from c3gym.data.records import allocate
from c3gym.data.resources import Resource
from c3gym.formats import check_city
from c3gym.scenarios import load_scenario, scenario_names, start_city
from c3gym.sim.commands.site_mask import site_mask
from c3gym.sim.land.search import flood
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground, Terrain
from c3gym.views import plane
from tests.formats.game_files import started

EXTRACTORS = {
    Resource.WHEAT: BuildingType.WHEAT_FARM,
    Resource.CLAY: BuildingType.CLAY_PIT,
    Resource.TIMBER: BuildingType.TIMBER_YARD,
    Resource.IRON: BuildingType.IRON_MINE,
    Resource.MARBLE: BuildingType.MARBLE_QUARRY,
}


def reach(c, start, ground):
    labels = np.zeros(c.land.tiles, np.int16)
    flood(c, start, ground, labels)
    return labels > 0


def squares(flags, side):
    """Where a square fits wholly on flagged tiles."""
    return sliding_window_view(flags, (side, side)).all(axis=(2, 3))


def sites(c, kind):
    """The places for a building that can be walked to from the entry."""
    mask = np.zeros(c.land.height * c.land.width, bool)
    site_mask(c, kind, mask)
    walkable = np.pad(plane(c, c.land.entry_distance) > 0, (0, 1))
    return mask.reshape(c.land.height, c.land.width) & ~squares(~walkable, 2)


def assert_playable(c):
    check_city(c)
    land, scenario = c.land, c.scenario
    assert land.entry != land.exit and reach(c, land.entry, Ground.STREET)[land.exit]
    ours = plane(c, land.entry_distance) > 0
    buildable = ours & (plane(c, land.terrain) & Terrain.ROAD == 0)
    assert buildable.mean() > 0.25
    assert squares(buildable, land.width // 3).any()
    assert (buildable & (plane(c, land.terrain) & Terrain.MEADOW > 0)).mean() > 0.02
    dry = np.pad(plane(c, land.terrain) & Terrain.WATER == 0, 1, constant_values=True)
    assert (squares(buildable, 3) & ~squares(dry, 5)).sum() >= 4  # reservoirs that fill
    for resource, kind in EXTRACTORS.items():
        assert not scenario.local[resource] or sites(c, kind).sum() >= 4, kind.name
    assert all(land.entry_distance[point] for point in scenario.invasion_points if point)
    grounds = [point for point in scenario.fishing_points if point]
    if grounds or c.trade.cities["by_sea"][: c.trade.cities_used].any():
        assert reach(c, land.river_entry, Ground.BOAT)[[land.river_exit, *grounds]].all()
        assert sites(c, BuildingType.DOCK).sum() >= 2 and sites(c, BuildingType.WHARF).sum() >= 2
    for b in c.buildings[1 : c.buildings_used]:  # natives
        assert ours[max(int(b.y) - 1, 0) : b.y + 2, max(int(b.x) - 1, 0) : b.x + 2].any()


@pytest.mark.parametrize("name", scenario_names())
def test_the_built_in_recipes(name):
    c, scenario = allocate(CityState, 1)[0], load_scenario(name)
    for seed in [*range(20), 2**63 - 1]:
        start_city(c, scenario, seed, 0)
        assert_playable(c)
        assert (plane(c, c.land.entry_distance) > 0).mean() > 0.45


def random_recipe(rng):
    size, water = int(rng.choice([40, 41, 48, 57, 80, 121])), str(rng.choice(["river", "coast", "lake"]))
    forest = int(rng.choice([0, 10, 30, 50]))
    return {
        "resources": [resource.name for resource in EXTRACTORS],
        "map": {
            "size": size,
            "water": water,
            "forest": forest,
            "rock": int(rng.choice([0, 50 - forest])),
            "meadow": int(rng.choice([5, 60])),
            "ponds": int(rng.choice([0, 20])),
            "herds": int(rng.integers(5)),
            "fishing_grounds": 0 if water == "lake" else int(rng.choice([0, 1, 8])),
            "natives": size >= 48 and bool(rng.integers(2)),
        },
    }


def test_extreme_recipes():
    for seed in range(150):
        assert_playable(started(random_recipe(np.random.default_rng(seed)), seed))


def test_a_map_has_the_cover_that_was_asked_for():
    c = started({"map": {"size": 100, "water": "lake", "forest": 22, "rock": 4, "meadow": 30}})
    cover = [Terrain.TREE | Terrain.SHRUB, Terrain.ROCK, Terrain.MEADOW]
    shares = [100 * np.mean(plane(c, c.land.terrain) & flags > 0) for flags in cover]
    assert shares == pytest.approx([22, 4, 30], abs=0.5)


def test_seeds_give_different_maps_entered_from_every_side():
    cities = [started("village", seed) for seed in range(40)]
    assert len({c.land.terrain.tobytes() for c in cities}) == 40
    entries = np.array([divmod(c.land.entry, 42) for c in cities])
    assert all({1, 40} <= set(axis) for axis in entries.T.tolist())
    assert len(np.unique(plane(cities[0], cities[0].land.tile_byte))) > 250
