import numpy as np
import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.walkers import WalkerType
from c3gym.sim.commands.codes import Command
from c3gym.sim.commands.dispatch import refusal
from c3gym.sim.commands.span_mask import span_mask
from c3gym.sim.jit import bind
from c3gym.sim.state.land import Terrain
from c3gym.sim.walkers.crowd import create_walker

KINDS = ["ROAD", "WALL", "AQUEDUCT", "SMALL_TENT", "GARDEN", "PLAZA", "WELL", "NONE"]
ORDERS = [
    *((Command.BUILD, BuildingType[kind]) for kind in KINDS),
    (Command.CLEAR, 0),
    (Command.BUILD_RESERVOIRS, 0),
]


@pytest.mark.parametrize("seed", range(2))
def test_the_mask_of_ends_agrees_with_the_validator_on_every_tile(city, seed):
    random = np.random.default_rng(seed)
    city.paint(Terrain.WATER, (30, 0), (31, 39))
    city.paint(Terrain.ROAD, (0, 12), (29, 12))
    city.paint(Terrain.AQUEDUCT, (20, 13), (20, 39))
    for x, y in random.integers(40, size=(250, 2)):
        city.paint(random.choice([Terrain.ROCK, Terrain.TREE]), (x, y))
    city.paint(0, (4, 4), (8, 8))
    if seed:
        create_walker(city.state, WalkerType.REBEL_GLADIATOR, city.tile(25, 35), 0)
        city.state.war.outlaws = 1
    mask, refused = np.zeros(1600, bool), bind(refusal, city.state)
    tiles = [city.tile(x, y) for y in range(40) for x in range(40)]
    for start in (0, -1, city.tile(5, 5), city.tile(39, 39), random.choice(tiles)):
        for command, kind in ORDERS:
            span_mask(city.state, command, kind, start, mask)
            expected = [not refused(command, kind, 0, start or tile, tile) for tile in tiles]
            assert mask.tolist() == expected, (command, kind, start)
