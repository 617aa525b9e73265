"""Everything at once on a random map: the state stays valid, and no cache affects the outcome."""

import numpy as np
import pytest

from c3gym.data.records import allocate
from c3gym.data.walkers import WalkerType
from c3gym.formats import check_city
from c3gym.sim.buildings.records import remove_building
from c3gym.sim.memory import copy_city, digest, rebuild
from c3gym.sim.schedule import advance
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import InvasionKind
from c3gym.sim.state.war import Layout
from c3gym.sim.war import orders
from c3gym.sim.war.herds import place_herds
from c3gym.sim.war.mars import major_curse_of_mars
from c3gym.sim.war.natives import settle_natives

BUILDINGS = ["granary", "market", "forum", "prefecture", "tower", "gatehouse", "native_hut", "native_meeting"]
SOLDIERS = [WalkerType.JAVELINEER, WalkerType.CAVALRYMAN, WalkerType.LEGIONARY]


def lay_out(field, rng):
    c = field.c
    c.seed, c.scenario.climate, c.scenario.enemy = (rng.integers(count) for count in (1000, 3, 20))
    for terrain in [Terrain.TREE, Terrain.WATER, Terrain.WALL, Terrain.AQUEDUCT] * 4:
        (x, y), (across, down) = rng.integers(1, 40, 2), rng.permutation([1, rng.integers(20)])
        field.cover(terrain, (x, y), (x + across, min(y + down, 42)))
    field.road((0, 10), (59, 10))
    for cell in rng.choice(140, 30, replace=False):
        field.put(str(rng.choice(BUILDINGS)), 4 * (cell % 14) + 2, 4 * (cell // 14) + 3)
    legions = [field.legion(rng.choice(SOLDIERS), rng.integers(17), 9 * n, 56) for n in range(6)]
    c.scenario.herd_points[:2] = field.tile(59, 45), field.tile(0, 0)
    settle_natives(c)
    place_herds(c)
    return legions


def meddle(field, rng, legion):
    c, slot, tile, roll = field.c, legion.id, field.tile(*rng.integers(60, size=2)), rng.integers(20)
    layout = rng.choice(list(Layout))
    if roll < 3:
        kind = rng.choice([InvasionKind.UPRISING, InvasionKind.ENEMY_ARMY, InvasionKind.CAESAR])
        field.invade(
            rng.integers(150),
            *rng.permutation([rng.choice([0, 59]), rng.integers(60)]),
            kind,
            rng.integers(5),
        )
    elif roll < 9 and orders.can_move_legion(c, slot, tile):
        orders.move_legion(c, slot, tile)
    elif roll < 16 and orders.can_set_layout(c, slot, layout):
        orders.set_layout(c, slot, layout)
    elif roll == 16 and orders.can_recall_legion(c, slot):
        orders.recall_legion(c, slot)
    elif roll == 17 and slot:
        remove_building(c, c.buildings[legion.fort])
    elif roll == 18:
        major_curse_of_mars(c)


@pytest.mark.parametrize("seed", range(6))
def test_a_random_war(field, seed):
    rng, c, twin = np.random.default_rng(seed), field.c, allocate(CityState, 1)[0]
    legions = lay_out(field, rng)
    field.invade(40)
    for _ in range(40):
        meddle(field, rng, legions[rng.integers(len(legions))])
        copy_city(twin, c)
        rebuild(twin)
        for cache in ("ground", "crowd"):
            assert (twin.derived[cache][: c.land.tiles] == c.derived[cache][: c.land.tiles]).all()
        assert twin.derived.routes_held == c.derived.routes_held
        ticks = rng.integers(1, 300)
        field.run(ticks)
        advance(twin, ticks)
        assert digest(twin) == digest(c)
        check_city(c)
    assert field.news(News.BUILDING_BATTERED)
