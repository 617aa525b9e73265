"""Trees, rocks, ruins and the rim of the map."""

from random import Random

from c3gym.render.art import palette as p
from c3gym.render.art.ground import LANDSCAPES
from c3gym.render.art.model import Model
from c3gym.render.art.palette import Grain, Paint
from c3gym.render.art.parts import broadleaf, circle, cypress, enclosure, flag, flame, palm, smoke, statue
from c3gym.render.looks import Look
from c3gym.sim.state.scenario import Climate

ROCKS = {
    Climate.CENTRAL: Paint(0xB0A998, Grain.ROUGH),
    Climate.NORTHERN: Paint(0x92979A, Grain.ROUGH),
    Climate.DESERT: Paint(0xB8946E, Grain.ROUGH),
}


def _fir(m: Model, x: float, y: float, size: float) -> None:
    with m.at(x, y, scale=size):
        m.post(p.DARK_WOOD, 0, 0, 0.07, 0.2)
        for tier in range(3):
            m.cone(p.DARK_LEAF.shade(0.9 + 0.12 * tier), 0, 0, 0.33 - 0.08 * tier, 0.48, 0.15 + 0.25 * tier)


def _stone_pine(m: Model, x: float, y: float, size: float) -> None:
    with m.at(x, y, scale=size):
        m.beam(p.WOOD.shade(0.8), (0, 0, 0), (0.04, 0, 0.8), 0.065)
        for u, v in circle(0.04, 0, 0.17, 3):
            m.ball(p.DARK_LEAF.shade(1.2), u, v, 0.84 + 0.1 * u, 0.27, 0.45)


def tree(m: Model, look: Look) -> None:
    dice = Random(look.style)
    x, y, size = dice.uniform(0.3, 0.7), dice.uniform(0.3, 0.7), dice.uniform(0.95, 1.35)
    if m.climate == Climate.DESERT:
        palm(m, x, y, 0.8 * size)
        palm(m, 1.1 - x, 1.2 - y, 0.45 * size)
    elif m.climate == Climate.NORTHERN and look.style % 4:
        _fir(m, x, y, size)
    elif look.style % 8 == 1:
        cypress(m, x, y, 1.1 * size)
        cypress(m, x + 0.27, y - 0.1, 0.8 * size)
    elif look.style % 8 in (2, 5):
        _stone_pine(m, x, y, size)
    else:
        broadleaf(m, x, y, size, Paint(dice.choice([0x4C8A36, 0x5E9638, 0x427C38, 0x74993A]), Grain.LEAVES))


def shrub(m: Model, look: Look) -> None:
    dice = Random(look.style)
    for _ in range(3):
        leaf = (p.OLIVE_LEAF if m.climate == Climate.DESERT else p.LEAF).shade(dice.uniform(0.9, 1.2))
        m.ball(leaf, dice.uniform(0.2, 0.8), dice.uniform(0.2, 0.8), 0.08, dice.uniform(0.12, 0.2), 0.8)


def boulder(m: Model, paint: Paint, x: float, y: float, radius: float, h: float) -> None:
    with m.at(x, y, turn=9 * (x + radius)):
        m.lathe(paint, 0, 0, [(radius, 0), (0.85 * radius, 0.55 * h), (0.45 * radius, 0.92 * h), (0, h)], 5)


def rock(m: Model, look: Look) -> None:
    """The more sides of it that are rock too, the higher it is."""
    dice = Random(look.style)
    for radius in (0.52, 0.33, 0.22):
        x, y = (dice.uniform(0.8 * radius, 1 - 0.8 * radius) for _ in range(2))
        h = radius * dice.uniform(0.6, 1.2) * (1 + 0.17 * look.stage)
        boulder(m, ROCKS[m.climate].shade(dice.uniform(0.88, 1.08)), x, y, radius, h)


def cliff(m: Model, look: Look) -> None:
    dice, turf = Random(look.style), Paint(LANDSCAPES[m.climate].dry, Grain.ROUGH)
    with m.at(0.5, 0.5, turn=dice.random()):
        h = dice.uniform(0.24, 0.32)
        m.lathe(ROCKS[m.climate].shade(0.9), 0, 0, [(0.72, 0), (0.6, h)], 7)
        m.lathe(turf, 0, 0, [(0.6, h), (0, h + 0.04)], 7)


def ramp(m: Model, look: Look) -> None:
    m.flat(p.DIRT, -0.02, -0.02, 1.04, 1.04)


def fault(m: Model, look: Look) -> None:
    with m.at(0.5, 0.5, turn=look.style / 3):
        m.lathe(p.DARK, 0, 0, [(0.72, 0.01), (0, 0.01)], 5)


def rubble(m: Model, look: Look) -> None:
    dice = Random(look.style)
    m.disc(p.ROCK.shade(0.68), 0.5, 0.5, 0.52)
    m.box(p.STONE.shade(0.75), 0.15, 0.15, dice.uniform(0.2, 0.55), 0.08, dice.uniform(0.12, 0.3))
    m.beam(p.DARK, (0.2, 0.7, 0.03), (0.7, dice.uniform(0.3, 0.8), 0.14), 0.05)
    for _ in range(8):
        with m.at(dice.uniform(0.15, 0.85), dice.uniform(0.15, 0.85), turn=dice.random()):
            m.post(dice.choice([p.STONE, p.ROCK, p.BRICK]), 0, 0, dice.uniform(0.07, 0.16), 0.07)


def burning_ruin(m: Model, look: Look) -> None:
    """`stage` is the moment of its flicker, and `shape` says that plague lit it."""
    rubble(m, look)
    dice = Random(look.stage)
    for x, y in circle(0.5, 0.5, 0.24, 4):
        flame(m, x, y, 0.03, dice.uniform(0.45, 0.95))
    with m.at(0.45, 0.4, 0.65 + 0.05 * look.stage, scale=1.8):
        smoke(m, 0, 0, 0, Paint(0x66784A if look.shape else 0x55504E, Grain.ROUGH))


def edge(m: Model, look: Look) -> None:
    """The cut through the earth below the map's rim: south or, by `shape`, east. `stage`: under water."""
    top = Paint(LANDSCAPES[m.climate].deep) if look.stage else p.LOAM.shade(1.15)
    with m.turned(3 * look.shape, 1):
        for paint, z, h in (
            (top, -0.3, 0.31),
            (p.LOAM.shade(0.8), -0.55, 0.25),
            (p.ROCK.shade(0.6), -0.8, 0.25),
        ):
            m.panel(paint, 0.5, z, 1.1, h, 1)


def patch(m: Model, look: Look) -> None:
    m.flat(Paint(0xFFFFFF, Grain.GLOW), 0.02, 0.02, 0.96, 0.96)


def signpost(m: Model, look: Look) -> None:
    """Where the road from Rome comes in or, by `shape`, goes out."""
    m.drum(p.MARBLE, 0.12, 0.12, 0.1, 0.3)
    flag(m, p.BLUE if look.shape else p.RED, 0.12, 0.12, 0.95)


def garden(m: Model, look: Look) -> None:
    m.flat(p.LAWN, -0.02, -0.02, 1.04, 1.04)
    if look.style == 1:
        broadleaf(m, 0.5, 0.5, 0.75, Paint(0xE8B0C0, Grain.LEAVES))
    elif look.style == 2:
        m.disc(p.SAND, 0.5, 0.5, 0.42)
        statue(m, 0.5, 0.5, 0.8)
    elif look.style % 3 == 0:
        m.disc(p.SAND, 0.5, 0.5, 0.3)
        cypress(m, 0.5, 0.5, 0.8)
    else:
        enclosure(m, p.DARK_LEAF.shade(1.25), (0.14, 0.14, 0.72, 0.72), 0.11, 0.1)
        for x, y in circle(0.5, 0.5, 0.15, 5):
            m.ball((p.RED, p.YELLOW, p.WHITE, p.PINK)[look.style % 4], x, y, 0.08, 0.07)
