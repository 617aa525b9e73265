"""Public buildings. Homes have terracotta roofs; each of these has a colour or a sign of its own."""

from c3gym.data.resources import Resource
from c3gym.render.art import palette as p
from c3gym.render.art.model import FILM, Model
from c3gym.render.art.palette import Grain, Paint
from c3gym.render.art.parts import (
    awning,
    beast,
    broadleaf,
    bystander,
    circle,
    column,
    crane,
    cypress,
    flag,
    flame,
    goods,
    hall,
    peristyle,
    person,
    pool,
    portico,
    smoke,
    statue,
    steps,
    yard,
)
from c3gym.render.looks import Look
from c3gym.sim.state.government import God

GOD_COLOURS = {
    God.CERES: 0x74A648,
    God.NEPTUNE: 0x3AA6C0,
    God.MERCURY: 0xE4B63E,
    God.MARS: 0xB41E24,
    God.VENUS: 0xE294B2,
}


def temple(god: int, side: int, m: Model, look: Look) -> None:
    roof = Paint(GOD_COLOURS[God(god)], Grain.TILES)
    yard(m, p.PAVING, side)
    with m.at(0, 0, scale=side / 2):
        z = steps(m, (0.22, 0.06, 1.56, 1.8), 3)
        m.box(p.PLASTER.shade(0.85), 0.62, 0.35, 0.76, 0.85, 0.55, z)
        m.panel(p.DARK, 1, z, 0.24, 0.38, 1.21)
        peristyle(m, (0.4, 0.22, 1.2, 1.46), 0.55, z, 0.3 if side == 2 else 0.21)
        m.roof(roof, 0.4, 0.22, 1.2, 1.46, z + 0.62, p.MARBLE)
        m.face(Paint(roof.colour), (0.68, 1.69, z + 0.65), (1.32, 1.69, z + 0.65), (1, 1.69, z + 0.83))
        m.ball(p.GOLD, 1, 1.68, z + 0.98, 0.06)
        for x in (0.16, 1.84) if side > 2 else ():
            statue(m, x, 1.82, 0.75, p.GOLD)


def oracle(m: Model, look: Look) -> None:
    yard(m, p.LAWN, 2)
    m.drum(p.STONE, 1, 1, 0.86, 0.07)
    m.drum(p.MARBLE, 1, 1, 0.75, 0.14)
    for x, y in circle(1, 1, 0.6, 10):
        column(m, x, y, 0.7, 0.14)
    flame(m, 1.15, 1.15, 0.14, 0.45)
    m.drum(p.MARBLE, 1, 1, 0.69, 0.1, 0.84)
    m.dome(p.MARBLE, 1, 1, 0.6, 0.94, 0.6)
    m.ball(p.GOLD, 1, 1, 1.34, 0.08)


def prefecture(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 1)
    hall(m, (0.1, 0.36, 0.8, 0.52), p.MARBLE, p.RED_TILES, dado=p.RED)
    m.post(p.MARBLE, 0.32, 0.28, 0.34, 0.85)
    for _ in m.walls(0.17, 0.13, 0.3, 0.3):
        m.post(p.DARK_WOOD, 0, 0, 0.04, 0.2, 0.85)
    m.ball(p.GOLD, 0.32, 0.28, 0.93, 0.07)
    m.roof(p.RED_TILES, 0.13, 0.09, 0.38, 0.38, 1.05)


def engineers_post(m: Model, look: Look) -> None:
    yard(m, p.DIRT, 1)
    hall(m, (0.1, 0.1, 0.5, 0.62), p.GREY_STONE, p.SLATE)
    crane(m, 0.84, 0.5, 1.05, p.MARBLE)
    m.box(p.STONE, 0.66, 0.74, 0.24, 0.18, 0.12)


def _cross(m: Model, x: float, y: float, z: float, size: float) -> None:
    m.flat(p.GREEN, x - size / 2, y - size / 6, size, size / 3, z + FILM)
    m.flat(p.GREEN, x - size / 6, y - size / 2, size / 3, size, z + FILM)


def doctor(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 1)
    hall(m, (0.1, 0.1, 0.8, 0.8), p.MARBLE, None, dado=p.GREEN)
    _cross(m, 0.5, 0.5, 0.36, 0.56)


def hospital(m: Model, look: Look) -> None:
    yard(m, p.LAWN, 3)
    green = Paint(0x4BA872, Grain.TILES)
    for x in (0.15, 2.15):
        hall(m, (x, 0.2, 0.7, 2.6), p.MARBLE, green, dado=p.GREEN)
    hall(m, (0.8, 0.15, 1.4, 1.4), p.MARBLE, None, 2, arcade=True)
    _cross(m, 1.5, 0.85, 0.66, 1)
    m.flat(p.PAVING, 1.3, 1.5, 0.4, 1.45, 2 * FILM)
    cypress(m, 1.08, 2.6, 0.6)


def barber(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 1)
    hall(m, (0.1, 0.1, 0.66, 0.5), p.PLASTER, p.WHITE_TILES)
    awning(m, p.BLUE, (0.1, 0.6, 0.62, 0.3), 0.22)
    for band in range(7):
        m.drum(p.WHITE if band % 2 else p.RED, 0.86, 0.8, 0.06, 0.1, 0.1 * band)


def bathhouse(m: Model, look: Look) -> None:
    """`stage` says that it has water."""
    yard(m, p.PAVING.shade(1.08), 2)
    hall(m, (0.12, 0.12, 1.76, 0.78), p.ROSE, None, arcade=True)
    for x in (0.55, 1.45):
        m.dome(Paint(0x58B8C8), x, 0.51, 0.36, 0.38, 1)
    pool(m, (0.3, 1.05, 1.4, 0.75), bool(look.stage))
    for y in (1.1, 1.47, 1.84):
        column(m, 0.16, y, 0.4)
    m.box(p.MARBLE, 0.1, 0.9, 0.12, 1.02, 0.06, 0.4)
    if look.stage:
        smoke(m, 1, 0.3, 0.45, p.WHITE)


def school(m: Model, look: Look) -> None:
    yard(m, p.SAND, 2)
    hall(m, (0.12, 0.12, 1.7, 0.66), p.OCHRE, p.BLUE_TILES)
    hall(m, (0.12, 0.7, 0.56, 0.9), p.OCHRE, p.BLUE_TILES)
    broadleaf(m, 1.72, 1.15, 0.7)
    for x, y, tunic in ((1, 1.3, p.RED), (1.3, 1.65, p.BLUE), (0.9, 1.75, p.GREEN)):
        with m.at(x, y, scale=0.7):
            bystander(m, tunic, 0, 0)


def library(m: Model, look: Look) -> None:
    z = steps(m, (0.06, 0.06, 1.88, 1.88), 2)
    hall(m, (0.25, 0.22, 1.5, 1), p.STONE, p.BLUE_TILES, 3, hip=True, z=z)
    for storey in range(2):
        peristyle(m, (0.25, 1.2, 1.5, 0.42), 0.36, z + 0.43 * storey)


def academy(m: Model, look: Look) -> None:
    yard(m, p.LAWN, 3)
    hall(m, (0.15, 0.15, 2.7, 0.85), p.MARBLE, p.BLUE_TILES, 2, hip=True, arcade=True)
    m.drum(p.MARBLE, 1.5, 0.6, 0.45, 1)
    m.dome(Paint(p.BLUE_TILES.colour), 1.5, 0.6, 0.47, 1)
    for x in (0.15, 2.3):
        portico(m, (x, 1, 0.55, 1.8), 0.42, p.BLUE_TILES)
    m.flat(p.PAVING, 1.25, 1, 0.5, 1.95, 2 * FILM)
    statue(m, 1.5, 2, 1.2)


def market(m: Model, look: Look) -> None:
    """`stage` says that it has food."""
    yard(m, p.PAVING, 2)
    for x, y, cloth, ware in (
        (0.14, 0.14, p.RED, Resource.POTTERY),
        (1.1, 0.14, p.BLUE, Resource.VEGETABLES),
        (0.14, 1.1, p.ORANGE, Resource.WHEAT),
        (1.1, 1.1, p.GREEN, Resource.FRUIT),
    ):
        awning(m, cloth, (x, y, 0.74, 0.52), 0.36)
        m.box(p.WOOD, x + 0.04, y + 0.42, 0.66, 0.24, 0.1)
        for along in (0.2, 0.54) if look.stage else ():
            goods(m, ware, x + along, y + 0.58, 0.08, 0.7)


def forum(m: Model, look: Look) -> None:
    m.box(p.PAVING.shade(1.12), 0.05, 0.05, 1.9, 1.9, 0.05)
    portico(m, (0.1, 0.1, 1.8, 0.5), 0.45, p.PURPLE_TILES, 0.05)
    portico(m, (0.1, 0.62, 0.5, 1.28), 0.45, p.PURPLE_TILES, 0.05)
    m.post(p.STONE, 1.3, 1.3, 0.32, 0.2)
    column(m, 1.3, 1.3, 0.7, 0.2)
    m.ball(p.GOLD, 1.3, 1.3, 0.98, 0.1)


def senate(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 5)
    z = steps(m, (0.15, 0.15, 4.7, 4.7), 5)
    hall(m, (0.6, 0.9, 3.8, 1.9), p.MARBLE, p.PURPLE_TILES, 3, hip=True, arcade=True, z=z)
    m.box(p.PLASTER, 1.7, 0.6, 1.6, 2.7, 1.1, z)
    portico(m, (1.5, 0.55, 2, 3.75), 1.1, p.PURPLE_TILES, z)
    m.drum(p.MARBLE, 2.5, 1.85, 0.85, 0.75, z + 1.1)
    m.dome(p.GOLD, 2.5, 1.85, 0.82, z + 1.85)
    statue(m, 2.5, 1.85, 0.8, p.GOLD, z + 2.5)
    for x in (0.85, 4.15):
        statue(m, x, 4.1, 1.4, p.BRONZE, z)
        flag(m, p.RED, x, 3.3, 1.3, z)


def mission_post(m: Model, look: Look) -> None:
    yard(m, p.DIRT, 2)
    hall(m, (0.2, 0.2, 1.5, 0.75), p.MARBLE, p.THATCH)
    awning(m, p.PURPLE, (0.5, 0.96, 0.9, 0.45), 0.26)
    flag(m, p.WHITE, 1.7, 1.6, 1)


def monument(side: int, m: Model, look: Look) -> None:
    """The three statues."""
    yard(m, p.LAWN if side > 1 else p.PAVING, side)
    middle, z = side / 2, steps(m, (0.2 * side, 0.2 * side, 0.6 * side, 0.6 * side), side)
    if side < 3:
        statue(m, middle, middle, 0.5 + 0.85 * side, p.MARBLE if side == 1 else p.BRONZE, z)
    else:
        m.box(p.MARBLE, 1, 1.2, 1, 0.6, 0.5, z)
        with m.at(middle, middle, z + 0.5, turn=1, scale=2.3):
            beast(m, p.GOLD, 1)
            with m.at(0, 0, 0.16):
                person(m, p.GOLD, p.GOLD, skin=p.GOLD)
    for _ in m.walls(0.22, 0.22, side - 0.44, side - 0.44) if side > 1 else ():
        m.ball(p.LEAF, 0, 0, 0.1, 0.14)


def triumphal_arch(m: Model, look: Look) -> None:
    """`shape` is its facing."""
    with m.turned(look.shape // 2, 3):
        yard(m, p.PAVING, 3)
        for x in (0.3, 2):
            m.box(p.MARBLE, x, 1, 0.7, 1, 1.1)
            for u, v in ((x + 0.15, 0.9), (x + 0.55, 0.9), (x + 0.15, 2.1), (x + 0.55, 2.1)):
                column(m, u, v, 1.1, paint=p.OCHRE)
        for x in (1, 1.82):
            m.box(p.MARBLE, x, 1, 0.18, 1, 0.2, 0.9)
        m.box(p.MARBLE, 0.22, 0.8, 2.56, 1.4, 0.1, 1.1)
        m.box(p.STONE, 0.3, 0.95, 2.4, 1.1, 0.42, 1.2)
        for x in (1.1, 1.37, 1.63, 1.9):
            with m.at(x, 1.5, 1.62, turn=2, scale=1.2):
                beast(m, p.GOLD, 1)
