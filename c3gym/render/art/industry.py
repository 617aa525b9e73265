"""Farms, pits, workshops, stores and the waterfront."""

from collections.abc import Callable
from itertools import product

from c3gym.data.resources import Resource
from c3gym.render.art import palette as p
from c3gym.render.art.figures import hull
from c3gym.render.art.model import FILM, Model
from c3gym.render.art.nature import ROCKS, boulder
from c3gym.render.art.palette import Grain, Paint
from c3gym.render.art.parts import (
    beast,
    broadleaf,
    crane,
    fence,
    flame,
    goods,
    hall,
    shed,
    smoke,
    spread,
    yard,
)
from c3gym.render.looks import RIPENESS, Look

SPROUT = Paint(0x86B440, Grain.LEAVES)


def _wheat(m: Model, ripe: float) -> None:
    colour = (0x86B440, 0x9CBC44, 0xC4C248, 0xE2C24A, 0xF0C848)[round(ripe * (RIPENESS - 1))]
    for y in spread(0, 1, 0.25):
        m.box(
            Paint(colour, Grain.LEAVES), 0, y - 0.06 - 0.04 * ripe, 1, 0.12 + 0.08 * ripe, 0.04 + 0.13 * ripe
        )


def _vegetables(m: Model, ripe: float) -> None:
    for x, y in product(spread(0, 1, 0.25), spread(0, 1, 0.33)):
        m.ball(p.GOODS[Resource.VEGETABLES].shade(1.15 - 0.4 * y), x, y, 0.04, 0.055 + 0.044 * ripe)


def _fruit(m: Model, ripe: float) -> None:
    broadleaf(m, 0.5, 0.5, 0.7 + 0.15 * ripe, SPROUT.shade(0.85))
    for x, y, z in (
        (0.72, 0.62, 0.45),
        (0.5, 0.78, 0.42),
        (0.6, 0.62, 0.66),
        (0.7, 0.36, 0.55),
        (0.34, 0.66, 0.58),
    ):
        m.ball(p.GOODS[Resource.FRUIT], x, y, z, 0.035 + 0.03 * ripe)


def _olives(m: Model, ripe: float) -> None:
    for place in (0.28, 0.72):
        broadleaf(m, place, 1 - place, 0.5 + 0.2 * ripe, p.OLIVE_LEAF)


def _vines(m: Model, ripe: float) -> None:
    for y in (0.25, 0.75):
        m.box(p.LEAF, 0, y - 0.06, 1, 0.12, 0.08 + 0.1 * ripe, 0.1)
        for x in spread(0, 1, 0.33):
            m.post(p.DARK_WOOD, x, y, 0.035, 0.32)
            m.ball(p.GOODS[Resource.VINES], x + 0.12, y + 0.07, 0.17, 0.04 + 0.035 * ripe)


def _pigs(m: Model, ripe: float) -> None:
    fence(m, (0.03, 0.03, 0.94, 0.94))
    for x, y, turn in ((0.35, 0.62, 0.7), (0.68, 0.35, 2.2)):
        with m.at(x, y, -0.04, turn, 0.6 + 0.3 * ripe):
            beast(m, p.GOODS[Resource.MEAT], neck=-0.03)
            m.ball(p.GOODS[Resource.MEAT], 0, 0, 0.22, 0.14)


CROPS: dict[int, Callable[[Model, float], None]] = {
    Resource.WHEAT: _wheat,
    Resource.VEGETABLES: _vegetables,
    Resource.FRUIT: _fruit,
    Resource.OLIVES: _olives,
    Resource.VINES: _vines,
    Resource.MEAT: _pigs,
}


def farm(crop: int, m: Model, look: Look) -> None:
    """`stage` is how ripe the crop is."""
    yard(m, p.LOAM.shade(1.15), 3)
    m.flat(p.DIRT, 0.03, 0.03, 1.05, 1.05, 2 * FILM)
    hall(m, (0.12, 0.12, 0.85, 0.55), p.PLASTER, p.THATCH)
    goods(m, crop, 0.8, 0.88, size=0.8)
    for x, y in list(product(range(3), repeat=2))[1:]:
        with m.at(0.12 + 0.92 * x, 0.12 + 0.92 * y, scale=0.92):
            CROPS[crop](m, look.stage / (RIPENESS - 1))


def native_crops(m: Model, look: Look) -> None:
    yard(m, p.LOAM, 1)
    _vegetables(m, 0.5)


def marble_quarry(m: Model, look: Look) -> None:
    yard(m, p.ROCK.shade(1.25), 2)
    for step in range(3):
        reach, paint = 0.9 - 0.27 * step, Paint(0xECE8DE, Grain.MASONRY)
        m.box(paint, 0.08, 0.08, 1.8 - 0.3 * step, reach, 0.22 * (step + 1))
        m.box(paint, 0.08, 0.08, reach - 0.15, 1.7 - 0.35 * step, 0.22 * (step + 1))
    crane(m, 1.7, 1.15, 1, p.MARBLE)
    goods(m, Resource.MARBLE, 1.2, 1.7)


def iron_mine(m: Model, look: Look) -> None:
    yard(m, p.ROCK.shade(0.7), 2)
    for x, y, radius, h in ((0.85, 0.7, 0.75, 0.9), (1.5, 0.5, 0.45, 0.55), (0.4, 1.1, 0.38, 0.45)):
        boulder(m, ROCKS[m.climate].shade(0.66), x, y, radius, h)
    m.box(p.WOOD, 0.7, 0.9, 0.52, 0.55, 0.46)
    m.panel(p.DARK.shade(0.5), 0.96, 0, 0.36, 0.38, 1.46)
    goods(m, Resource.IRON, 1.6, 1.35)
    m.dome(Paint(0x8A4A34, Grain.ROUGH), 1.45, 1.72, 0.2, 0)


def timber_yard(m: Model, look: Look) -> None:
    yard(m, p.DIRT, 2)
    hall(m, (0.12, 0.12, 0.95, 0.6), p.PLANKS.shade(0.8), p.SHINGLE)
    broadleaf(m, 1.6, 0.4, 0.9)
    for x, y in ((0.55, 1.4), (1.4, 1.4)):
        goods(m, Resource.TIMBER, x, y, size=1.9)


def clay_pit(m: Model, look: Look) -> None:
    clay = p.GOODS[Resource.CLAY]._replace(grain=Grain.ROUGH)
    yard(m, p.DIRT, 2)
    m.lathe(clay, 1.12, 1.12, [(0.82, 0), (0.68, 0.17), (0.4, 0.02)], 11)
    m.disc(Paint(0x7C7462), 1.12, 1.12, 0.44, 0.03)
    shed(m, (0.1, 0.1, 0.65, 0.45), p.THATCH)
    crane(m, 1.65, 0.45, 0.75, clay)
    goods(m, Resource.CLAY, 0.3, 1.7)


def _vat(m: Model, liquid: int) -> None:
    m.drum(p.WOOD, 0, 0, 0.33, 0.24)
    m.disc(p.GOODS[Resource(liquid)], 0, 0, 0.28, 0.25)


def _wine_press(m: Model) -> None:
    _vat(m, Resource.WINE)


def _oil_mill(m: Model) -> None:
    _vat(m, Resource.OIL)
    m.beam(p.ROCK, (-0.07, 0, 0.4), (0.07, 0, 0.4), 0.33, 10)
    m.beam(p.DARK_WOOD, (-0.45, 0, 0.4), (0.45, 0, 0.4), 0.04)


def _forge(m: Model) -> None:
    m.post(p.GREY_STONE.shade(0.7), 0, 0, 0.5, 0.2)
    m.post(p.GREY_STONE.shade(0.7), -0.13, -0.13, 0.24, 0.9)
    flame(m, 0.1, 0.1, 0.2, 0.32)


def _bench(m: Model) -> None:
    goods(m, Resource.FURNITURE, 0, 0, size=1.9)


def _kiln(m: Model) -> None:
    m.dome(p.BRICK, 0, 0, 0.35, 0, 1.5)
    m.drum(p.BRICK, 0, 0, 0.09, 0.7)
    m.arch(p.FLAME, 0, 0, 0.17, 0.2, 0.35)


WORKSHOPS: dict[int, tuple[int, Callable[[Model], None]]] = {
    Resource.WINE: (0x7E2A4E, _wine_press),
    Resource.OIL: (0x8E9636, _oil_mill),
    Resource.WEAPONS: (0x484C56, _forge),
    Resource.FURNITURE: (0xB98A4A, _bench),
    Resource.POTTERY: (0x94492C, _kiln),
}


def workshop(product: int, material: int, m: Model, look: Look) -> None:
    """`stage` says that it is at work."""
    roof, tool = WORKSHOPS[product]
    yard(m, p.DIRT, 2)
    hall(m, (0.12, 0.12, 1.72, 0.74), p.STONE, Paint(roof, Grain.TILES), arcade=True)
    m.post(p.BRICK, 0.45, 0.35, 0.15, 0.75)
    with m.at(1.48, 1.36):
        tool(m)
    goods(m, product, 0.75, 1.65, size=1.25)
    if look.stage:
        goods(m, material, 0.33, 1.2)
        smoke(m, 0.45, 0.35, 0.75)


def granary(m: Model, look: Look) -> None:
    """`stage` is how full it is, and `shape` the food that it has most of."""
    yard(m, p.PAVING, 3)
    for x, y in product((0.55, 2.45), repeat=2):
        m.drum(p.STONE, x, y, 0.42, 0.4)
        m.disc(p.DARK_WOOD, x, y, 0.35, 0.41)
    for x, y in ((2.45, 2.45), (0.55, 2.45), (2.45, 0.55), (0.55, 0.55))[: look.stage]:
        m.cone(p.GOODS[Resource(look.shape)]._replace(grain=Grain.ROUGH), x, y, 0.38, 0.32, 0.4)
    hall(m, (0.85, 0.85, 1.3, 1.3), p.PLASTER, p.THATCH.shade(1.05), 3, hip=True, dado=p.BRICK, arcade=True)
    hall(m, (1.3, 1.3, 0.4, 0.4), p.WOOD, p.THATCH, hip=True, z=1.08)


def warehouse(m: Model, look: Look) -> None:
    m.flat(p.PLANKS.shade(0.9), 0, 0, 1, 1)
    hall(m, (0.08, 0.08, 0.84, 0.84), p.BRICK, p.SHINGLE, 2, arcade=True)


def warehouse_space(m: Model, look: Look) -> None:
    """`stage` loads of the resource `shape`. `style` has a bit for each side that is the yard's edge."""
    m.box(p.PLANKS.shade(0.9), 0, 0, 1, 1, 0.03)
    for side in range(4):
        with m.turned(side, 1):
            if look.style >> side & 1:
                m.box(p.BRICK, 0, 0.02, 1, 0.06, 0.14)
    for x, y in list(product((0.3, 0.7), repeat=2))[: look.stage if look.shape else 0]:
        goods(m, look.shape, x, y, 0.03, 1.05)


def _pier(m: Model, side: int) -> None:
    """The water is to the north. For all three `shape` is the facing."""
    m.box(p.PLANKS, 0.06, 0.1, side - 0.12, side - 0.16, 0.08)
    for x in spread(0, side, 0.6):
        m.drum(p.DARK_WOOD, x, 0.1, 0.05, 0.3, -0.08)


def dock(m: Model, look: Look) -> None:
    with m.turned(look.shape // 2, 3):
        _pier(m, 3)
        hall(m, (0.2, 1.95, 2.6, 0.85), p.STONE, p.SLATE, 2, arcade=True, z=0.08)
        crane(m, 2.3, 0.4, 1.3, p.WOOD)
        for x, ware in ((0.5, Resource.WINE), (1, Resource.TIMBER), (1.5, Resource.OIL)):
            goods(m, ware, x, 0.5 + x / 2, 0.08, 1.2)


def wharf(m: Model, look: Look) -> None:
    with m.turned(look.shape // 2, 2):
        _pier(m, 2)
        hall(m, (0.2, 1.2, 1, 0.62), Paint(0x7FA6B8), p.THATCH, z=0.08)
        m.beam(p.DARK_WOOD, (0.3, 0.55, 0.5), (1.7, 0.55, 0.5), 0.04)
        for x in (0.3, 1.7):
            m.post(p.DARK_WOOD, x, 0.55, 0.05, 0.52)
        for x in spread(0.35, 1.3, 0.22):
            m.ball(p.STEEL, x, 0.55, 0.37, 0.05, 2.3)
        goods(m, Resource.MEAT, 1.55, 1.4, 0.08)


def shipyard(m: Model, look: Look) -> None:
    with m.turned(look.shape // 2, 2):
        _pier(m, 2)
        shed(m, (0.15, 1, 0.6, 0.85), h=0.45)
        goods(m, Resource.TIMBER, 0.45, 0.55, 0.08, 1.2)
        with m.at(1.3, 0.95, 0.14, scale=1.15):
            hull(m, p.OCHRE)
            for y, x in product(spread(-0.4, 0.8, 0.2), (-0.2, 0.2)):
                m.beam(p.WOOD, (x, y, 0.1), (1.25 * x, y, 0.38), 0.03)
