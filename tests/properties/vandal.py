"""A governor who gives seeded random commands, mostly beside roads so that a town comes to life."""

import random

import numpy as np

from c3gym.arguments import ORDER_NAMES
from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Site
from c3gym.sim.commands.codes import Command
from c3gym.sim.commands.site_mask import site_mask
from c3gym.sim.land.grid import DX, DY
from c3gym.sim.state.land import Terrain

STAPLES = [
    "prefecture",
    "engineers_post",
    "well",
    "market",
    "granary",
    "warehouse",
    "wheat_farm",
    "forum",
    "barracks",
]
KINDS = [*ORDER_NAMES, *(4 * [BuildingType[name.upper()] for name in STAPLES])]
EXTREMES = [-(2**63), -(2**31), -1, 0, 1, 255, 256, 2**15, 2**31, 2**63 - 1]


class Vandal:
    def __init__(self, c, seed):
        self.c, self.random = c, random.Random(seed)
        self.width, self.height = int(c.land.width), int(c.land.height)
        self.moves = [self.road, self.houses, self.building, self.clearing, self.lever, self.nonsense]

    def command(self):
        """Command, subject, value, start and end."""
        return tuple(map(int, self.random.choices(self.moves, weights=[3, 3, 8, 1, 8, 2])[0]()))

    def tiles(self, terrain):
        return np.flatnonzero(self.c.land.terrain[: self.c.land.tiles] & int(terrain))

    def near(self, tile, reach):
        dx, dy = (self.random.randint(-reach, reach) for _ in range(2))
        return int(tile) + dx + dy * (self.width + 2)

    def street(self):
        return self.random.choice([self.c.land.entry, *self.tiles(Terrain.ROAD)[-3000:]])

    def road(self):
        start, direction = int(self.street()), 2 * self.random.randrange(4)
        step = DX[direction] + DY[direction] * (self.width + 2)
        return Command.BUILD, BuildingType.ROAD, 0, start, start + self.random.randint(3, 12) * step

    def houses(self):
        start = self.near(self.street(), 1)
        return Command.BUILD, BuildingType.SMALL_TENT, 0, start, self.near(start, 2)

    def building(self):
        kind, mask = self.random.choice(KINDS), np.zeros(self.width * self.height, bool)
        site_mask(self.c, kind, mask)
        ys, xs = np.divmod(np.flatnonzero(mask), self.width)
        if not len(xs):
            return self.nonsense()
        y, x = np.divmod(int(self.street()), self.width + 2)
        centre = (BUILDINGS[kind].side - 1) / 2 + 1
        nearest = np.argmin(np.hypot(xs + centre - x, ys + centre - y))
        start = (ys[nearest] + 1) * (self.width + 2) + xs[nearest] + 1
        if kind == BuildingType.RESERVOIR and self.random.random() < 0.5:
            return Command.BUILD_RESERVOIRS, 0, 0, start, self.near(start, 9)
        end = self.near(start, 3) if BUILDINGS[kind].site in (Site.LINE, Site.AREA) else 0
        return Command.BUILD, kind, self.random.randrange(2), start, end

    def clearing(self):
        start = self.near(self.street(), 3)
        return Command.CLEAR, 0, 0, start, self.near(start, 2)

    def lever(self):
        command = self.random.randrange(Command.SET_TAX, len(Command))
        subject = self.random.randrange(self.random.choice([3, 16]))
        value = self.random.randrange(24, 40) if command == Command.SET_WAGE else self.random.randrange(7)
        value = self.random.choice([0, 1, 2, value, value]) if command != Command.SET_WAGE else value
        return command, subject, value, self.random.choice([self.street(), *self.tiles(Terrain.BUILDING)]), 0

    def nonsense(self):
        def anything(usual):
            return self.random.choice([*EXTREMES, *(self.random.randrange(usual) for _ in range(10))])

        start = anything(self.c.land.tiles)
        end = self.random.choice(EXTREMES) if abs(start) > 2**20 else self.near(start, 2)
        return anything(len(Command)), anything(130), anything(3), start, end
