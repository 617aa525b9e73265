"""Roads, bridges, walls and waterworks. `shape` has a bit for each side that joins on, from north."""

from collections.abc import Iterator

from c3gym.render.art import palette as p
from c3gym.render.art.model import FILM, Model
from c3gym.render.art.palette import Grain, Paint
from c3gym.render.art.parts import enclosure, spread, yard
from c3gym.render.looks import Look
from c3gym.sim.state.scenario import Climate

SEAM = 0.03  # pieces overlap by this, so that no line shows between them
WALL_HEIGHT = 0.55
CHANNEL = 0.62  # the height of an aqueduct's bed
TRACK = Paint(0xC4AC80, Grain.ROUGH)
FLAGSTONES = Paint(0xBDB7A8, Grain.PAVING)


def _sides(m: Model, joins: int) -> Iterator[tuple[int, bool]]:
    """Each side and whether it joins on. Meanwhile that side is the northern one."""
    for side in range(4):
        with m.turned(side, 1):
            yield side, bool(joins >> side & 1)


def road(m: Model, look: Look) -> None:
    """`stage` has a bit for each corner that is road too, and `style` says that it is paved."""
    surface = FLAGSTONES if look.style else TRACK.shade(0.84 if m.climate == Climate.DESERT else 1)
    for paint, margin, z in ((surface.shade(0.74), 0.07, FILM), (surface, 0.14, 2 * FILM)):
        width = 1 - 2 * margin
        m.flat(paint, margin, margin, width, width, z)
        for side, joins in _sides(m, look.shape):
            if joins:
                m.flat(paint, margin, -SEAM, width, 0.5, z)
            if look.stage >> side & 1:
                m.flat(paint, 0.5, -SEAM, 0.5 + SEAM, 0.5, z)


def plaza(m: Model, look: Look) -> None:
    m.flat(Paint(0xDCD2BA, Grain.PAVING), -SEAM, -SEAM, 1 + 2 * SEAM, 1 + 2 * SEAM)
    with m.at(0.5, 0.5, turn=0.5):
        m.flat(Paint(0xC49C84), -0.22, -0.22, 0.44, 0.44, 2 * FILM)
        m.flat(p.MARBLE, -0.1, -0.1, 0.2, 0.2, 3 * FILM)


def _bridge(m: Model, look: Look, deck: Paint, rail: Paint, h: float) -> None:
    with m.turned(look.shape, 1):
        for x in (0.1, 0.9):
            m.post(rail.shade(0.8), x, 0.5, 0.2, h + 0.22, -0.14)
            m.box(rail, x - 0.035, -SEAM, 0.07, 1 + 2 * SEAM, h, 0.04)
        m.box(deck, 0.1, -SEAM, 0.8, 1 + 2 * SEAM, 0.05)


def low_bridge(m: Model, look: Look) -> None:
    """`shape` says that it runs east, as for the ship bridge."""
    _bridge(m, look, p.PLANKS, p.WOOD, 0.08)


def ship_bridge(m: Model, look: Look) -> None:
    _bridge(m, look, FLAGSTONES, p.STONE, 0.18)


def wall(m: Model, look: Look) -> None:
    """`stage` has a bit for each corner that is wall too."""
    m.box(p.GREY_STONE, 0.15, 0.15, 0.7, 0.7, WALL_HEIGHT)
    for side, joins in _sides(m, look.shape):
        if joins:
            m.box(p.GREY_STONE, 0.15, -SEAM, 0.7, 0.2, WALL_HEIGHT)
        else:
            for x in spread(0, 1, 0.33):
                m.box(p.GREY_STONE.shade(1.1), x - 0.09, 0.13, 0.18, 0.1, 0.13, WALL_HEIGHT)
        if look.stage >> side & 1:
            m.box(p.GREY_STONE, 0.8, -SEAM, 0.2 + SEAM, 0.2, WALL_HEIGHT)


def aqueduct(m: Model, look: Look) -> None:
    """`stage` says that it is wet, and `style` that a road passes beneath."""
    bed = p.WATER if look.stage else p.MUD
    if not look.style:
        m.post(p.STONE, 0.5, 0.5, 0.3, CHANNEL)
    for _, joins in _sides(m, look.shape or 0b0101):
        if joins:
            m.box(p.STONE, 0.33, -SEAM, 0.34, 0.67 + SEAM, 0.15, CHANNEL - 0.1)
            m.flat(bed, 0.4, -SEAM, 0.2, 0.6 + SEAM, CHANNEL + 0.06)
            if look.style:
                m.box(p.STONE, 0.35, 0, 0.3, 0.1, CHANNEL)
            else:
                for reach, z in ((0.06, 0.34), (0.13, 0.42), (0.22, 0.48)):
                    m.box(p.STONE, 0.35, 0.35 - reach, 0.3, reach, CHANNEL - z, z)


def reservoir(m: Model, look: Look) -> None:
    """Here and below `stage` says that it has water."""
    rect = (0.15, 0.15, 2.7, 2.7)
    enclosure(m, p.STONE, rect, CHANNEL, 0.22)
    m.flat(p.WATER if look.stage else p.MUD, 0.3, 0.3, 2.4, 2.4, CHANNEL - 0.08 if look.stage else 0.1)
    for length in m.walls(*rect):
        m.post(p.STONE.shade(1.06), 0.1, -0.1, 0.4, CHANNEL + 0.1)
        m.box(p.STONE.shade(1.06), length / 2 - 0.22, -0.2, 0.44, 0.35, CHANNEL + 0.05)
        for x in (0.5, 0.88, length - 0.88, length - 0.5):
            m.arch(p.STONE.shade(0.6), x, 0, 0.24, 0.45)


def fountain(m: Model, look: Look) -> None:
    yard(m, p.PAVING, 1)
    m.lathe(p.MARBLE, 0.5, 0.5, [(0.42, 0), (0.42, 0.13), (0.35, 0.13), (0.35, 0)], 8)
    m.disc(p.WATER if look.stage else p.MUD, 0.5, 0.5, 0.35, 0.09)
    m.lathe(p.MARBLE, 0.5, 0.5, [(0.06, 0), (0.04, 0.26), (0.16, 0.33), (0, 0.33)], 8)
    if look.stage:
        m.disc(p.WATER, 0.5, 0.5, 0.13, 0.34)
        m.lathe(p.SPRAY, 0.5, 0.5, [(0.02, 0.33), (0.03, 0.5), (0.08, 0.54), (0, 0.6)], 6)


def well(m: Model, look: Look) -> None:
    m.disc(p.DIRT, 0.5, 0.5, 0.42)
    m.drum(p.GREY_STONE, 0.5, 0.5, 0.23, 0.17)
    m.disc(p.WATER.shade(0.7), 0.5, 0.5, 0.16, 0.18)
    for x in (0.28, 0.72):
        m.post(p.WOOD, x, 0.5, 0.05, 0.52)
    m.beam(p.WOOD, (0.22, 0.5, 0.5), (0.78, 0.5, 0.5), 0.055)
    m.drum(p.DARK_WOOD, 0.5, 0.5, 0.055, 0.09, 0.33)
