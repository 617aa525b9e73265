"""Pieces that many models share: halls, colonnades, trees, people and goods."""

import math
from collections.abc import Iterator

from c3gym.data.resources import Resource
from c3gym.render.art import palette as p
from c3gym.render.art.model import FILM, Model
from c3gym.render.art.palette import Paint
from c3gym.sim.state.scenario import Climate

STOREY = 0.3
Rect = tuple[float, float, float, float]  # x, y, width and depth


def spread(start: float, length: float, gap: float) -> list[float]:
    """The middles of as many equal parts, about `gap` long, as fit."""
    count = max(1, round(length / gap))
    return [start + length * (i + 0.5) / count for i in range(count)]


def circle(x: float, y: float, radius: float, count: int) -> Iterator[tuple[float, float]]:
    for i in range(count):
        yield x + radius * math.cos(math.tau * i / count), y + radius * math.sin(math.tau * i / count)


def yard(m: Model, paint: Paint, side: float) -> None:
    m.flat(paint, 0.03, 0.03, side - 0.06, side - 0.06)


def hall(
    m: Model,
    rect: Rect,
    wall: Paint = p.PLASTER,
    roof: Paint | None = p.TERRACOTTA,
    storeys: int = 1,
    *,
    hip: bool = False,
    dado: Paint | None = None,
    arcade: bool = False,
    z: float = 0,
) -> None:
    """A building with windows and a door. Without a roof paint it has a terrace."""
    height = STOREY * storeys + 0.06
    m.box(wall, *rect, height, z)
    for side, length in enumerate(m.walls(*rect)):
        if dado:
            m.panel(dado, length / 2, z, length, STOREY if arcade else 0.12, FILM / 2)
        places = spread(0.03, length - 0.06, 0.27)
        for storey in range(storeys):
            for x in places:
                if storey == 0 and (arcade or (side == 0 and x == places[len(places) // 2])):
                    m.arch(p.DARK, x, z, 0.14, 0.24)
                else:
                    m.panel(p.DARK, x, z + STOREY * storey + 0.14, 0.075, 0.1)
    if roof:
        m.roof(roof, *rect, z + height, None if hip else wall)
    else:
        enclosure(m, wall, rect, 0.05, 0.05, z + height)


def enclosure(m: Model, paint: Paint, rect: Rect, h: float, thickness: float = 0.07, z: float = 0) -> None:
    for length in m.walls(*rect):
        m.box(paint, 0, -thickness, length, thickness, h, z)


def battlements(m: Model, paint: Paint, rect: Rect, z: float) -> None:
    for length in m.walls(*rect):
        for x in spread(0, length, 0.25):
            m.box(paint, x - 0.07, -0.08, 0.14, 0.08, 0.11, z)


def fence(m: Model, rect: Rect, paint: Paint = p.WOOD) -> None:
    for length in m.walls(*rect):
        m.box(paint, 0, -0.015, length, 0.03, 0.03, 0.1)
        for x in (0, *spread(0, length, 0.3)):
            m.post(paint, x, 0, 0.04, 0.17)


def column(m: Model, x: float, y: float, h: float, z: float = 0, paint: Paint = p.MARBLE) -> None:
    radius = 0.03 + 0.028 * h
    m.drum(paint, x, y, radius, h, z)
    m.post(paint, x, y, 2.5 * radius, 0.035, z + h - 0.035)


def peristyle(m: Model, rect: Rect, h: float, z: float = 0, gap: float = 0.26) -> None:
    """Columns round a rectangle, under a slab."""
    x, y, w, d = rect
    for length in m.walls(x + 0.07, y + 0.07, w - 0.14, d - 0.14):
        count = max(1, round(length / gap))
        for i in range(count):
            column(m, length * i / count, 0, h, z)
    m.box(p.MARBLE, *rect, 0.07, z + h)


def portico(m: Model, rect: Rect, h: float, roof: Paint = p.TERRACOTTA, z: float = 0) -> None:
    peristyle(m, rect, h, z)
    m.roof(roof, *rect, z + h + 0.07, p.MARBLE)


def steps(m: Model, rect: Rect, count: int, paint: Paint = p.MARBLE) -> float:
    """A stepped platform. Returns its height."""
    x, y, w, d = rect
    for i in range(count):
        inset = 0.06 * i
        m.box(
            paint.shade(0.88 + 0.03 * i), x + inset, y + inset, w - 2 * inset, d - 2 * inset, 0.05 * (i + 1)
        )
    return 0.05 * count


def shed(m: Model, rect: Rect, roof: Paint = p.SHINGLE, h: float = 0.36) -> None:
    """A roof on posts."""
    for _ in m.walls(*rect):
        m.post(p.DARK_WOOD, 0.03, -0.03, 0.055, h)
    m.roof(roof, *rect, h, p.WOOD)


def awning(m: Model, paint: Paint, rect: Rect, h: float = 0.3) -> None:
    """Striped cloth that slopes to the south."""
    x, y, w, d = rect
    for i in range(5):
        left, right = x + w * i / 5, x + w * (i + 1) / 5
        corners = (left, y, h + 0.12), (right, y, h + 0.12), (right, y + d, h), (left, y + d, h)
        m.face(p.WHITE if i % 2 else paint, *corners)
    for _ in m.walls(*rect):
        m.post(p.DARK_WOOD, 0.02, -0.02, 0.03, h)


def pool(m: Model, rect: Rect, wet: bool = True, z: float = 0) -> None:
    enclosure(m, p.MARBLE, rect, 0.06, 0.06, z)
    m.flat(p.WATER if wet else p.MUD, *rect, z + 0.035)


def flag(m: Model, paint: Paint, x: float, y: float, h: float, z: float = 0) -> None:
    m.post(p.DARK_WOOD, x, y, 0.03, h, z)
    m.ball(p.GOLD, x, y, z + h, 0.035)
    with m.at(x, y, z + h, turn=-0.3):
        m.panel(paint, 0.14, -0.22, 0.26, 0.18)


def crane(m: Model, x: float, y: float, h: float, load: Paint) -> None:
    tip = (x - 0.3 * h, y + 0.3 * h, h)
    for foot in ((x + 0.12, y + 0.1, 0), (x - 0.1, y - 0.12, 0)):
        m.beam(p.WOOD, foot, tip, 0.05)
    m.beam(p.DARK, tip, (tip[0], tip[1], 0.5 * h), 0.018)
    m.post(load, tip[0], tip[1], 0.16, 0.13, 0.5 * h - 0.13)


def flame(m: Model, x: float, y: float, z: float, size: float) -> None:
    m.lathe(p.FLAME, x, y, [(0.2 * size, z), (0.3 * size, z + 0.25 * size), (0, z + size)], 6)
    m.cone(p.SPARK, x + 0.14 * size, y + 0.14 * size, 0.19 * size, 0.62 * size, z + 0.12 * size)


def smoke(m: Model, x: float, y: float, z: float, paint: Paint = p.SMOKE) -> None:
    for i in range(3):
        m.ball(
            paint.shade(1 + 0.08 * i), x + 0.05 * i * i, y - 0.04 * i, z + 0.1 + 0.15 * i, 0.06 + 0.025 * i
        )


def cypress(m: Model, x: float, y: float, h: float = 0.8) -> None:
    if m.climate == Climate.DESERT:
        palm(m, x, y, 0.85 * h)
    else:
        m.lathe(p.DARK_LEAF, x, y, [(0.03, 0), (0.125 * h, 0.22 * h), (0.1 * h, 0.6 * h), (0, h)], 7)


def palm(m: Model, x: float, y: float, h: float) -> None:
    top = (x + 0.06, y - 0.04, h)
    m.beam(p.WOOD, (x, y, 0), top, 0.055)
    with m.at(*top, scale=0.35 + 0.75 * h):
        for frond in range(7):
            with m.at(0, 0, turn=frond * 4 / 7):
                m.face(p.LEAF, (0, 0, 0), (0.18, -0.065, 0.07), (0.18, 0.065, 0.07))
                m.face(p.LEAF, (0.18, -0.065, 0.07), (0.4, 0, -0.08), (0.18, 0.065, 0.07))


def broadleaf(m: Model, x: float, y: float, size: float, leaf: Paint = p.LEAF) -> None:
    with m.at(x, y, turn=7 * (x + y), scale=size):
        m.post(p.DARK_WOOD, 0, 0, 0.08, 0.4)
        m.ball(leaf.shade(1.1), 0, 0, 0.66, 0.27, 0.85)
        for u, v in circle(0, 0, 0.17, 3):
            m.ball(leaf, u, v, 0.48, 0.22, 0.8)


def person(m: Model, tunic: Paint, hair: Paint = p.DARK_WOOD, stride: int = 0, skin: Paint = p.SKIN) -> None:
    """Stands on the origin and faces north. The stride is -1, 0 or 1."""
    for side in (-1, 1):
        swing = 0.06 * side * stride
        m.beam(skin.shade(0.8), (0.03 * side, swing, 0), (0.03 * side, 0, 0.14), 0.04)
        m.beam(skin, (0.075 * side, 0, 0.31), (0.09 * side, -swing, 0.18), 0.032)
    m.lathe(tunic, 0, 0, [(0.085, 0.11), (0.065, 0.22), (0.075, 0.31), (0, 0.34)], 7)
    m.ball(skin, 0, -0.008, 0.385, 0.052)
    m.ball(hair, 0, 0.012, 0.408, 0.052, 0.75)


def bystander(m: Model, tunic: Paint, x: float, y: float, z: float = 0, turn: float = 1.5) -> None:
    with m.at(x, y, z, turn, 0.9):
        person(m, tunic)


def statue(m: Model, x: float, y: float, size: float, paint: Paint = p.MARBLE, z: float = 0) -> None:
    with m.at(x, y, z, scale=size):
        m.post(p.STONE, 0, 0, 0.24, 0.04)
        m.post(p.MARBLE.shade(0.9), 0, 0, 0.18, 0.16)
        with m.at(0, 0, 0.16, turn=2):
            person(m, paint, paint, skin=paint)
            m.beam(paint, (0.07, 0, 0.3), (0.14, -0.07, 0.46), 0.035)


def beast(m: Model, coat: Paint, stride: int = 0, neck: float = 0.14, head: Paint | None = None) -> None:
    """A four-legged animal of a pony's size that stands on the origin and faces north."""
    m.beam(coat, (0, -0.15, 0.22), (0, 0.15, 0.22), 0.13)
    for end in (-1, 1):
        m.ball(coat, 0, 0.13 * end, 0.22, 0.085)
        for side in (-1, 1):
            foot = (0.045 * side, 0.13 * end + 0.05 * stride * side * end, 0)
            m.beam(coat.shade(0.8), foot, (0.045 * side, 0.13 * end, 0.2), 0.036)
    m.beam(coat, (0, -0.14, 0.23), (0, -0.23, 0.25 + neck), 0.07)
    m.beam(head or coat, (0, -0.2, 0.27 + neck), (0, -0.33, 0.22 + neck), 0.065, 5)


def amphora(m: Model, paint: Paint, x: float, y: float, z: float = 0) -> None:
    profile = [(0.035, 0), (0.085, 0.11), (0.075, 0.17), (0.03, 0.21), (0.045, 0.26)]
    m.lathe(paint, x, y, [(radius, z + h) for radius, h in profile], 7)


def goods(m: Model, resource: int, x: float, y: float, z: float = 0, size: float = 1) -> None:
    """One cart load, about 0.36 tiles square."""
    paint = p.GOODS[Resource(resource)]
    with m.at(x, y, z, scale=size):
        if resource in (Resource.WINE, Resource.OIL, Resource.POTTERY):
            for u, v in circle(0, 0, 0.11, 3):
                amphora(m, paint, u, v)
        elif resource == Resource.TIMBER:
            for v, h in ((-0.11, 0.05), (0, 0.05), (0.11, 0.05), (-0.055, 0.14), (0.055, 0.14)):
                m.beam(paint, (-0.19, v, h), (0.19, v, h), 0.095, 6)
        elif resource in (Resource.MARBLE, Resource.IRON):
            m.box(paint, -0.17, -0.15, 0.34, 0.3, 0.11)
            m.box(paint.shade(1.08), -0.12, -0.12, 0.2, 0.2, 0.11, 0.11)
        elif resource == Resource.FURNITURE:
            m.box(paint, -0.16, -0.11, 0.32, 0.22, 0.03, 0.14)
            m.box(p.RED, -0.16, -0.12, 0.32, 0.03, 0.13, 0.17)
            for _ in m.walls(-0.14, -0.09, 0.28, 0.18):
                m.post(paint, 0, 0, 0.035, 0.14)
        elif resource == Resource.WEAPONS:
            m.box(p.RED, -0.15, 0.04, 0.3, 0.06, 0.17)
            for u in (-0.11, 0, 0.11):
                m.beam(paint, (u, 0, 0), (u, -0.08, 0.38), 0.035)
        else:
            m.post(p.WOOD, 0, 0, 0.3, 0.07)
            m.dome(paint._replace(grain=p.Grain.ROUGH), 0, 0, 0.175, 0.06)
