"""The top-down view: one flat colour for each tile, which is quick on any map."""

from functools import cache

import numpy as np

from c3gym.data.building_types import BUILDING_TYPES
from c3gym.data.building_types import BuildingType as B
from c3gym.data.buildings import BUILDINGS, Labour, Role
from c3gym.data.houses import LEVELS
from c3gym.data.walkers import WALKERS, Side
from c3gym.render.art.ground import LANDSCAPES
from c3gym.render.stamps import OPAQUE
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Climate
from c3gym.sim.state.war import Duty
from c3gym.views import places, plane

BY_LABOUR = {
    Labour.ENGINEERING: 0x56647A,
    Labour.WATER: 0x58D0F8,
    Labour.PREFECTURES: 0xE02828,
    Labour.MILITARY: 0x8C1C24,
    Labour.FOOD: 0xE8C840,
    Labour.INDUSTRY: 0x7A5434,
    Labour.ENTERTAINMENT: 0xF080B8,
    Labour.HEALTH: 0x3C74D0,
    Labour.GOVERNANCE: 0x9458B8,
}
BY_KIND: dict[int, int] = {
    **dict.fromkeys((B.RESERVOIR, B.WELL), BY_LABOUR[Labour.WATER]),
    **dict.fromkeys((B.NATIVE_HUT, B.NATIVE_MEETING, B.NATIVE_CROPS, B.FORT_GROUND), 0xA88850),
    B.WAREHOUSE_SPACE: 0x9A7448,
    B.BURNING_RUIN: 0xFF6A00,
}
MONUMENT = 0xF6F2E8
POOREST, RICHEST = np.array([0xF0, 0xC4, 0x9C]), np.array([0xC0, 0x40, 0x14])
BY_SIDE = {Side.ARMED: 0xFF2020, Side.HOSTILE: 0x000000, Side.CRIMINAL: 0x000000, Side.ANIMAL: 0xD0C8B0}
WALKER_COLOURS = np.array([OPAQUE | BY_SIDE.get(Side(w.side), 0xFFFFFF) for w in WALKERS], np.uint32)


def _building_colour(kind: int) -> int:
    facts = BUILDINGS[kind]
    if facts.role == Role.HOUSE:
        rgb = POOREST + (RICHEST - POOREST) * (kind - B.SMALL_TENT) // (LEVELS - 1)
        return int(rgb @ (1 << 16, 1 << 8, 1))
    labour = Labour.FOOD if facts.role == Role.FARM else Labour(facts.labour)
    return BY_KIND.get(kind) or BY_LABOUR.get(labour, MONUMENT)


BUILDING_COLOURS = np.array([OPAQUE | _building_colour(kind) for kind in range(BUILDING_TYPES)], np.uint32)


@cache
def _terrain_colours(climate: int) -> np.ndarray:
    """A colour for each set of terrain flags. Later rows cover earlier ones."""
    land, flags = LANDSCAPES[Climate(climate)], np.arange(1 << 16)
    colours = np.full(len(flags), OPAQUE | land.grass, np.uint32)
    for flag, colour in (
        (Terrain.MEADOW, land.meadow),
        (Terrain.SLOPE, land.bare),
        (Terrain.SHRUB, 0x5C8C40),
        (Terrain.TREE, 0x356C34),
        (Terrain.ROCK, 0x8C887E),
        (Terrain.WATER, land.water),
        (Terrain.GARDEN, 0x50C060),
        (Terrain.RUBBLE, 0x50483E),
        (Terrain.ROAD, 0xDCD2B8),
        (Terrain.AQUEDUCT, 0x8CD4EC),
        (Terrain.WALL, 0x64666C),
    ):
        colours[flags & flag != 0] = OPAQUE | colour
    return colours


def _dimmed(pixels: np.ndarray) -> np.ndarray:
    return pixels - (pixels >> 2 & 0x3F3F3F)


def top_down(c: CityState, scale: int = 1, tints: np.ndarray | None = None) -> np.ndarray:
    """0xAARRGGBB pixels indexed [y, x], `scale` of them to a tile's side."""
    ids = plane(c, c.land.building)
    colours = _terrain_colours(int(c.scenario.climate))[plane(c, c.land.terrain)]
    colours = np.where(ids, BUILDING_COLOURS[c.buildings["kind"][ids]], colours)
    if tints is not None:
        grey = OPAQUE | (colours >> 9 & 127) * 0x010101
        colours = np.where(plane(c, tints), plane(c, tints) | OPAQUE, grey).astype(np.uint32)
    pixels = colours.repeat(scale, axis=1).repeat(scale, axis=0)
    cells = pixels.reshape(len(ids), scale, -1, scale)
    if scale >= 4:  # outline each building
        y, x = np.nonzero(ids[:-1] != ids[1:])
        cells[y, -1, x, :] = _dimmed(cells[y, -1, x, :])
        y, x = np.nonzero(ids[:, :-1] != ids[:, 1:])
        cells[y, :, x, -1] = _dimmed(cells[y, :, x, -1])
    walkers = c.walkers[: c.walkers_used]
    shown = (walkers["kind"] != 0) & (walkers["tile"] != 0) & (walkers["fighter"]["duty"] != Duty.OFF_MAP)
    x, y = places(c, walkers["tile"][shown])
    dot = slice(scale // 3, scale - scale // 3)
    cells[y, dot, x, dot] = WALKER_COLOURS[walkers["kind"][shown], None, None]
    return pixels
