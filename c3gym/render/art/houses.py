"""Homes, from tents to palaces. `shape` is the side of the plot."""

from collections.abc import Callable

from c3gym.data.houses import Level
from c3gym.render.art import palette as p
from c3gym.render.art.model import FILM, Model
from c3gym.render.art.palette import Paint
from c3gym.render.art.parts import (
    STOREY,
    amphora,
    awning,
    broadleaf,
    cypress,
    enclosure,
    flag,
    hall,
    peristyle,
    pool,
    portico,
    statue,
    yard,
)
from c3gym.render.looks import Look

WASHES = (p.PLASTER, p.OCHRE, p.MARBLE, p.ROSE)
CLOTHS = (p.RED, p.BLUE, p.GREEN, p.ORANGE)


def _tiles(style: int) -> Paint:
    return p.TERRACOTTA.shade((1, 0.84, 1.08, 0.92)[style % 4])


def vacant_lot(m: Model, look: Look) -> None:
    m.flat(p.DIRT, 0.1, 0.1, 0.8, 0.8)
    for length in m.walls(0.12, 0.12, 0.76, 0.76):
        m.post(p.DARK_WOOD, 0, 0, 0.045, 0.15)
        m.beam(p.CANVAS, (0, 0, 0.1), (length, 0, 0.1), 0.015)


def tent(m: Model, paint: Paint, x: float, y: float, w: float, d: float, h: float) -> None:
    """Its ridge runs south, to the door."""
    middle = x + w / 2
    for edge in (x, x + w):
        m.face(paint, (edge, y, 0), (edge, y + d, 0), (middle, y + d, h), (middle, y, h))
    m.beam(p.DARK_WOOD, (middle, y - 0.04, h), (middle, y + d + 0.05, h), 0.03)
    for end, out in ((y, -FILM), (y + d, FILM)):
        m.face(paint.shade(0.92), (x, end, 0), (x + w, end, 0), (middle, end, h))
        door = end + out
        m.face(p.DARK, (middle - w / 7, door, 0), (middle + w / 7, door, 0), (middle, door, 0.7 * h))


def _camp(m: Model, large: bool, style: int) -> None:
    cloth = (Paint(0xFFF6DE), Paint(0xC8744C), Paint(0xF6EACB), Paint(0x9C7448))[style]
    m.disc(p.DIRT.shade(0.8), 0.5, 0.5, 0.48)
    if large:
        tent(m, cloth, 0.08, 0.12, 0.56, 0.74, 0.52)
        tent(m, p.CANVAS, 0.62, 0.4, 0.34, 0.46, 0.32)
    else:
        tent(m, cloth, 0.14, 0.14, 0.56, 0.58, 0.4)
        m.cone(p.FLAME, 0.78, 0.76, 0.05, 0.1)


def _shack(m: Model, large: bool, style: int) -> None:
    yard(m, p.DIRT, 1)
    roof = p.SHINGLE.shade(1 + 0.07 * style)
    hall(m, (0.14, 0.16, 0.7 if large else 0.55, 0.44), p.PLANKS.shade(0.85), roof)
    if large:
        with m.at(0.52, 0.52, scale=0.75):
            hall(m, (0, 0, 0.42, 0.5), p.PLANKS, roof)


def _hovel(m: Model, large: bool, style: int) -> None:
    yard(m, p.DIRT, 1)
    roof = p.THATCH.shade(0.92 + 0.05 * style)
    hall(m, (0.12, 0.12, 0.76 if large else 0.66, 0.54), p.MUD.shade(1.1), roof, hip=not large)
    if large:
        hall(m, (0.12, 0.5, 0.38, 0.4), p.MUD.shade(1.1), roof)
    amphora(m, p.CLAY, 0.8, 0.82)


def _casa(m: Model, large: bool, style: int) -> None:
    yard(m, p.PAVING, 1)
    hall(m, (0.1, 0.1, 0.8, 0.48), WASHES[style], _tiles(style))
    if large:
        hall(m, (0.08, 0.08, 0.42, 0.82), WASHES[style], _tiles(style), z=0.1)
        m.box(p.STONE, 0.07, 0.07, 0.44, 0.84, 0.1)
        m.ball(p.LEAF, 0.76, 0.78, 0.12, 0.13)
    else:
        awning(m, CLOTHS[style], (0.3, 0.6, 0.42, 0.26), 0.19)


def _insula(m: Model, large: bool, style: int) -> None:
    yard(m, p.PAVING, 1)
    dado = p.BRICK if style % 2 else p.POMPEIAN
    hall(
        m, (0.1, 0.1, 0.8, 0.72), WASHES[style], _tiles(style), 2 + large, hip=large, dado=dado, arcade=large
    )
    m.box(p.WOOD, 0.2, 0.82, 0.6, 0.1, 0.07, STOREY + 0.03)


PLOTS: tuple[Callable[[Model, bool, int], None], ...] = (_camp, _shack, _hovel, _casa, _insula)


def _tenement(m: Model, grand: bool, style: int) -> None:
    yard(m, p.PAVING, 2)
    wall, roof = WASHES[style], _tiles(style)
    for rect, storeys in (
        ((0.12, 0.12, 1.76, 0.7), 3 + grand),
        ((0.1, 0.8, 0.7, 1.05), 3),
        ((1.24, 0.8, 0.66, 1.05), 2 + grand),
    ):
        hall(m, rect, wall, roof, storeys, hip=True, dado=p.POMPEIAN if grand else p.BRICK, arcade=True)
    awning(m, CLOTHS[style], (0.8, 1.6, 0.44, 0.32), 0.26)
    for x in (0.18, 1.3):
        m.box(p.MARBLE if grand else p.WOOD, x, 1.85, 0.54, 0.1, 0.08, STOREY + 0.04)


def _villa(m: Model, side: int, grand: bool, style: int) -> None:
    """A house round a garden court."""
    yard(m, p.LAWN, side)
    far, roof, wing = side - 0.12, _tiles(style), 0.24 * side + 0.1
    enclosure(m, p.MARBLE, (0.06, 0.06, side - 0.12, side - 0.12), 0.09, 0.05)
    hall(
        m, (0.12, 0.12, far - 0.12, wing), p.MARBLE, roof, 1 + (grand or side > 2), hip=True, dado=p.POMPEIAN
    )
    hall(m, (0.14, wing, wing - 0.06, far - wing), p.MARBLE, roof, 1 + (grand and side > 2), dado=p.POMPEIAN)
    portico(m, (side / 2, 0.3, 0.3 * side, wing + 0.16), 0.36 + 0.26 * (side > 2), roof)
    m.flat(p.PAVING, 0.58 * side, wing, 0.14 * side, far - wing, 2 * FILM)
    pool(m, (0.48 * side, 0.6 * side, 0.34 * side, 0.24 * side))
    cypress(m, far - 0.1, 0.55 * side, 0.7)
    if grand:
        cypress(m, far - 0.1, far - 0.1, 0.6)
        statue(m, 0.65 * side, 0.72 * side, 0.7)
    if side > 2:
        broadleaf(m, wing + 0.35, far - 0.25, 0.6)


def palace(m: Model, side: int, grand: bool, roof: Paint, banner: Paint | None = None) -> None:
    """A domed hall between colonnaded wings."""
    m.box(p.PAVING.shade(1.1), 0.04, 0.04, side - 0.08, side - 0.08, 0.06)
    with m.at(0, 0, 0.06, scale=side / 3.4):
        hall(m, (0.2, 0.2, 3, 0.95), p.MARBLE, roof, 2 + grand, hip=True, arcade=True)
        for x in (0.2, 2.5):
            hall(m, (x + 0.12, 1.1, 0.46, 1.7), p.POMPEIAN, None)
            portico(m, (x, 1.1, 0.7, 2.05), 0.45, roof)
        top = STOREY * (3 + grand)
        m.box(p.MARBLE, 1.15, 0.16, 1.1, 1.1, top)
        m.drum(p.MARBLE, 1.7, 0.7, 0.5, 0.14, top)
        m.dome(p.GOLD if grand else Paint(p.VERDIGRIS.colour), 1.7, 0.7, 0.48, top + 0.14)
        peristyle(m, (1.15, 1.15, 1.1, 0.5), 0.68)
        m.roof(roof, 1.15, 0.54, 1.1, 1.11, 0.75, p.MARBLE)
        m.flat(p.LAWN, 1, 1.9, 1.4, 1.3)
        pool(m, (1.35, 2.05, 0.7, 1))
        statue(m, 1.7, 2.55, 0.8, p.GOLD if grand else p.MARBLE)
        for x in (1.13, 2.27):
            cypress(m, x, 3.05, 0.55)
        if banner:
            flag(m, banner, 1.7, 0.7, 0.5, top + 0.5)


def house(level: int, m: Model, look: Look) -> None:
    pair, large = level // 2, bool(level % 2)
    if level >= Level.SMALL_PALACE:
        with m.turned(3 * (look.style % 2), look.shape):
            palace(m, look.shape, large, _tiles(look.style))
    elif level >= Level.SMALL_VILLA:
        with m.turned(3 * (look.style % 2), look.shape):
            _villa(m, look.shape, large, look.style)
    elif level >= Level.LARGE_INSULA:
        _tenement(m, large, look.style)
    else:
        for plot in range(look.shape**2):  # a merged house is four small ones
            style = (look.style + plot) % 4
            with m.at(plot % 2, plot // 2), m.turned(3 * (style % 2), 1):
                PLOTS[pair](m, large, style)


def native_hut(m: Model, look: Look, side: int = 1) -> None:
    with m.at(0, 0, scale=side):
        m.disc(p.DIRT, 0.5, 0.5, 0.5)
        m.drum(p.MUD, 0.5, 0.5, 0.32, 0.24)
        m.cone(p.THATCH.shade(0.9), 0.5, 0.5, 0.42, 0.42, 0.22)
        m.arch(p.DARK, 0.5, 0, 0.14, 0.19, 0.83)
