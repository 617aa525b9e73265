"""Forts, towers, gates and garrisons."""

from itertools import product

from c3gym.data.resources import Resource
from c3gym.render.art import palette as p
from c3gym.render.art.houses import tent
from c3gym.render.art.model import Model
from c3gym.render.art.parts import (
    Rect,
    battlements,
    bystander,
    enclosure,
    flag,
    goods,
    hall,
    portico,
    statue,
    yard,
)
from c3gym.render.looks import Look

TOWER_HEIGHT = 1.15
LEGION_COLOURS = (p.GREEN, p.BLUE, p.RED)  # javelins, cavalry, legionaries


def _keep(m: Model, rect: Rect, h: float, z: float = 0) -> None:
    m.box(p.GREY_STONE, *rect, h, z)
    battlements(m, p.GREY_STONE.shade(1.1), rect, z + h)
    for length in m.walls(*rect):
        m.panel(p.DARK, length / 2, z + h - 0.28, 0.06, 0.17)


def fort(m: Model, look: Look) -> None:
    """`style` is the kind of legion, as for its standard."""
    yard(m, p.DIRT, 3)
    rect = (0.2, 0.2, 2.6, 2.6)
    enclosure(m, p.GREY_STONE, rect, 0.4, 0.16)
    battlements(m, p.GREY_STONE, rect, 0.4)
    for _ in m.walls(*rect):
        m.arch(p.DARK_WOOD, 1.3, 0, 0.36, 0.35)
    for x, y in product((0.08, 2.42), repeat=2):
        _keep(m, (x, y, 0.5, 0.5), 0.7)
    hall(m, (0.75, 0.5, 1.5, 0.65), p.PLASTER, p.RED_TILES, 2)
    for x in (0.65, 1.7):
        tent(m, p.CANVAS, x, 1.45, 0.55, 0.65, 0.45)
    flag(m, LEGION_COLOURS[look.style], 1.5, 0.82, 0.7, 0.8)


def fort_ground(m: Model, look: Look) -> None:
    yard(m, p.DIRT.shade(0.85), 4)
    m.flat(p.DIRT.shade(1.08), 0.15, 0.15, 3.7, 3.7, 0.012)


def standard(m: Model, look: Look) -> None:
    flag(m, LEGION_COLOURS[look.style], 0.5, 0.5, 1.1)


def tower(m: Model, look: Look) -> None:
    m.box(p.GREY_STONE, 0, 0, 2, 2, 0.55)
    _keep(m, (0.25, 0.25, 1.5, 1.5), TOWER_HEIGHT)
    m.flat(p.PLANKS, 0.35, 0.35, 1.3, 1.3, TOWER_HEIGHT + 0.01)
    flag(m, p.RED, 0.4, 0.4, 0.6, TOWER_HEIGHT)


def gatehouse(m: Model, look: Look) -> None:
    """`shape` is its facing."""
    with m.turned(look.shape // 2, 2):
        m.box(p.STONE, 0.4, 0.65, 1.2, 0.7, 0.25, 0.58)
        battlements(m, p.STONE, (0.4, 0.65, 1.2, 0.7), 0.83)
        for x in (0, 1.55):
            m.box(p.GREY_STONE, x, 0, 0.45, 2, 0.3)
            m.box(p.STONE, x - 0.01, 0.55, 0.47, 0.9, 1)
            m.roof(p.RED_TILES, x, 0.55, 0.45, 0.9, 1)


def barracks(m: Model, look: Look) -> None:
    yard(m, p.DIRT, 3)
    enclosure(m, p.GREY_STONE, (0.08, 0.08, 2.84, 2.84), 0.2, 0.1)
    for rect in ((0.15, 0.15, 2.7, 0.65), (0.15, 0.85, 0.65, 2)):
        hall(m, rect, p.GREY_STONE, p.RED_TILES)
    for x, y in product((1.4, 1.8, 2.2), (1.6, 2.1)):
        bystander(m, p.RED, x, y, turn=2)
    goods(m, Resource.WEAPONS, 2.5, 1.1, size=1.2)
    flag(m, p.RED, 1.05, 1.05, 1.2)


def military_academy(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 3)
    hall(m, (0.5, 0.2, 2, 1), p.STONE, p.RED_TILES, 3, hip=True)
    for x in (0.1, 2.3):
        _keep(m, (x, 0.7, 0.6, 0.6), 1.15)
        flag(m, p.RED, x + 0.3, 1, 0.5, 1.15)
    portico(m, (1, 0.7, 1, 1.05), 0.6, p.RED_TILES)
    statue(m, 1.5, 2.4, 1.4, p.BRONZE)
