"""Theatres, arenas and the schools of their performers. `stage` says that a show is on."""

import math
from random import Random

from c3gym.render.art import palette as p
from c3gym.render.art.figures import chariot, lion
from c3gym.render.art.model import FILM, Model
from c3gym.render.art.palette import Paint
from c3gym.render.art.parts import (
    awning,
    beast,
    bystander,
    column,
    enclosure,
    fence,
    flag,
    hall,
    shed,
    spread,
    statue,
    yard,
)
from c3gym.render.looks import Look

CROWD = (p.RED, p.WHITE, p.BLUE, p.YELLOW, p.PURPLE, p.GREEN)
SEATS = Paint(0xE6DCC2)
TIER = 0.34  # the height of a storey of arches


def _rows(inner: float, outer: float, h: float) -> list[tuple[float, float]]:
    """How far out each row of seats starts, and how high it is."""
    count = round((outer - inner) / 0.16)
    return [(inner + (outer - inner) * i / count, 0.1 + (h - 0.1) * i / (count - 1)) for i in range(count)]


def _profile(inner: float, outer: float, h: float) -> list[tuple[float, float]]:
    profile = [(inner, 0.0)]
    for reach, z in _rows(inner, outer, h):
        profile += [(reach, profile[-1][1]), (reach, z)]
    return [*profile, (outer, h)]


def _stands(
    m: Model, inner: float, outer: float, tiers: int, full: int, arc: tuple[float, float] = (0, 1)
) -> None:
    """Rings of seats round the origin, inside an arcade."""
    h, dice, sweep = TIER * tiers, Random(tiers), arc[1] - arc[0]
    bays = round(sweep * math.tau * outer / 0.36)
    m.lathe(SEATS, 0, 0, _profile(inner, outer, h), bays, arc)
    m.lathe(
        p.STONE, 0, 0, [(outer, 0), (outer, h + 0.07), (outer - 0.07, h + 0.07), (outer - 0.07, h)], bays, arc
    )
    for tier in range(1, tiers + 1):
        m.lathe(
            p.MARBLE,
            0,
            0,
            [(outer + 0.02, TIER * tier - 0.03), (outer + 0.02, TIER * tier + 0.01)],
            bays,
            arc,
        )
    for bay in range(bays):
        with m.at(0, 0, turn=4 * (arc[0] + sweep * (bay + 0.5) / bays) - 1):
            for tier in range(tiers):
                m.arch(p.DARK.shade(1.4), 0, TIER * tier + 0.02, 0.18, 0.25, outer)
            for reach, z in _rows(inner, outer, h)[:-1] if full else ():
                m.post(dice.choice(CROWD), dice.uniform(-0.09, 0.09), reach + 0.07, 0.065, 0.1, z)
    for end in arc if sweep < 1 else ():
        with m.at(0, 0, turn=4 * end):
            for reach, z in _rows(inner, outer, h):
                m.box(p.STONE, reach, -0.02, outer - reach, 0.04, z + 0.03)


def theater(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 2)
    with m.at(1, 1.12):
        m.disc(p.POMPEIAN.shade(1.2), 0, 0, 0.32)
        _stands(m, 0.3, 0.94, 2, look.stage, (0.47, 1.03))
    m.box(p.PLANKS, 0.35, 1.4, 1.3, 0.45, 0.1)
    for x in (0.4, 1.6):
        column(m, x, 1.8, 0.42, 0.1)
        flag(m, p.PINK, x, 1.8, 0.3, 0.5)
    if look.stage:
        bystander(m, p.PINK, 0.9, 1.55, 0.1)


def _duel(m: Model, x: float, y: float) -> None:
    bystander(m, p.RED, x - 0.14, y + 0.1, turn=0.7)
    bystander(m, p.STEEL, x + 0.14, y - 0.1, turn=2.7)


def amphitheater(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 3)
    with m.at(1.5, 1.5):
        m.disc(p.SAND, 0, 0, 0.85)
        _stands(m, 0.8, 1.42, 1, look.stage)
        if look.stage:
            _duel(m, 0, 0)
    for x, y in ((0.5, 2.45), (2.45, 0.5), (0.52, 0.52)):
        flag(m, p.RED, x, y, 0.5, TIER)


def colosseum(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 5)
    with m.at(2.5, 2.5):
        m.disc(p.SAND, 0, 0, 1.35)
        _stands(m, 1.3, 2.38, 3, look.stage)
        for mast in range(12):
            with m.at(0, 0, turn=mast / 3):
                m.post(p.DARK_WOOD, 0, 2.35, 0.04, 0.4, 3 * TIER)
                m.panel(p.RED, 0.1, 3 * TIER + 0.22, 0.2, 0.16, 2.35)
        if look.stage:
            _duel(m, -0.6, -0.2)
            with m.at(0, -0.7, turn=2.5):
                lion(m, 1)


def _straight(m: Model, start: float, end: float, full: int) -> None:
    """The hippodrome between two values of x."""
    dice = Random(0)
    m.flat(p.SAND, start, 0.5, end - start, 4, 2 * FILM)
    m.box(p.MARBLE, start, 2.35, end - start, 0.3, 0.14)
    for side in (-1, 1):
        profile = [*_profile(1.7, 2.4, TIER), (2.4, 0)]
        m.loft(SEATS, *([(x, 2.5 + side * reach, z) for reach, z in profile] for x in (start, end)))
        for x in spread(start, end - start, 0.36):
            m.arch(p.DARK.shade(1.4), x, 0.02, 0.18, 0.25, 2.5 + side * 2.41)
            for reach, z in _rows(1.7, 2.4, TIER)[:-1] if full else ():
                m.post(
                    dice.choice(CROWD),
                    x + dice.uniform(-0.1, 0.1),
                    2.5 + side * (reach + 0.07),
                    0.065,
                    0.1,
                    z,
                )


def hippodrome(m: Model, look: Look) -> None:
    """`shape` is the part: west end, middle or east end."""
    m.flat(p.PAVING, 0, 0, 5, 5)
    if look.shape == 1:
        _straight(m, -0.03, 5.03, look.stage)
        m.lathe(p.ROSE, 2.5, 2.5, [(0.19, 0), (0.11, 1.6), (0, 1.8)], 4)
        for x, y, team in ((1, 3.2, p.GREEN), (2.6, 3.7, p.BLUE), (3.8, 1.5, p.RED)) if look.stage else ():
            with m.at(x, y, turn=1 if y > 2.5 else 3, scale=1.2):
                chariot(m, team, 1)
        return
    with m.turned(look.shape, 5):
        _straight(m, 2.5, 5.03, look.stage)
        with m.at(2.5, 2.5):
            m.disc(p.SAND, 0, 0, 1.75)
            _stands(m, 1.7, 2.4, 1, look.stage, (0.25, 0.75))
        m.cone(p.GOLD, 2.6, 2.5, 0.13, 0.75)
        statue(m, 4, 2.5, 1.2, p.BRONZE, 0.14)


def actor_colony(m: Model, look: Look) -> None:
    yard(m, p.LAWN, 3)
    roof = Paint(0xD9739F, p.Grain.TILES)
    hall(m, (0.15, 0.15, 2.6, 0.75), p.PLASTER, roof, 2, hip=True, arcade=True)
    hall(m, (0.15, 0.9, 0.7, 1.5), p.PLASTER, roof)
    m.box(p.PLANKS, 1.3, 1.4, 1.3, 1.2, 0.12)
    awning(m, p.PURPLE, (1.3, 1.35, 1.3, 0.45), 0.55)
    bystander(m, p.PINK, 1.7, 2.2, 0.12)
    bystander(m, p.YELLOW, 2.25, 2.25, 0.12)


def gladiator_school(m: Model, look: Look) -> None:
    yard(m, p.SAND, 3)
    enclosure(m, p.BRICK, (0.1, 0.1, 2.8, 2.8), 0.22, 0.1)
    hall(m, (0.12, 0.12, 2.76, 0.75), p.BRICK, p.SLATE, 2, arcade=True)
    m.disc(p.POMPEIAN, 1.6, 1.85, 0.75)
    m.disc(p.SAND, 1.6, 1.85, 0.66, 3 * FILM)
    _duel(m, 1.6, 1.85)
    for y in (1.3, 1.8, 2.3):
        m.post(p.WOOD, 0.5, y, 0.08, 0.42)


def lion_house(m: Model, look: Look) -> None:
    yard(m, p.SAND, 3)
    hall(m, (0.15, 0.15, 2.7, 0.8), p.OCHRE, p.SLATE, arcade=True)
    for length in m.walls(0.2, 1, 2.6, 1.8):
        m.box(p.IRON, 0, -0.02, length, 0.04, 0.03, 0.4)
        for x in spread(0, length, 0.2):
            m.post(p.IRON, x, 0, 0.025, 0.4)
    for x, y, turn in ((1, 1.9, 1.2), (2, 1.7, 2.4)):
        with m.at(x, y, turn=turn, scale=1.5):
            lion(m, 0)


def chariot_maker(m: Model, look: Look) -> None:
    yard(m, p.DIRT, 3)
    hall(m, (0.15, 0.15, 2.7, 0.8), p.PLANKS, p.VERDIGRIS, arcade=True)
    shed(m, (0.15, 1.1, 0.7, 1.2), p.VERDIGRIS)
    fence(m, (0.1, 0.1, 2.8, 2.8))
    with m.at(1.7, 2.3, turn=1, scale=1.4):
        chariot(m, p.BLUE, 0)
    with m.at(2.2, 1.4, turn=2.6, scale=1.3):
        beast(m, p.DARK_WOOD)
