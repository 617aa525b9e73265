"""Walkers, animals and ships. Each is drawn on the origin, facing north, and then turned."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from c3gym.data.resources import Resource
from c3gym.data.walkers import WalkerType as W
from c3gym.render.art import palette as p
from c3gym.render.art.model import Model
from c3gym.render.art.palette import Paint
from c3gym.render.art.parts import amphora, beast, flame, goods, person
from c3gym.render.looks import Look

Figure = Callable[[Model, int, int], None]  # takes the stride and the cargo
Gear = Callable[[Model], None]
SIZE = 1.3  # larger than life, to be seen from afar
HOMESPUN = Paint(0xB08A5A)
FOE = Paint(0x2A2A34)
TAWNY = Paint(0xD99C3C)


def _bundle(m: Model) -> None:
    m.ball(p.CANVAS, 0, 0.11, 0.3, 0.085)


def _basket(m: Model) -> None:
    m.drum(p.GOODS[Resource.WHEAT], 0, 0, 0.08, 0.06, 0.45)


def _jar(m: Model) -> None:
    with m.at(0.12, 0, 0.1, scale=0.6):
        amphora(m, p.WATER, 0, 0)


def _staff(m: Model) -> None:
    m.post(p.WOOD, 0.11, -0.03, 0.022, 0.5)


def _spear(m: Model) -> None:
    _staff(m)
    m.cone(p.STEEL, 0.11, -0.03, 0.03, 0.14, 0.5)


def _torch(m: Model) -> None:
    _staff(m)
    flame(m, 0.11, -0.03, 0.48, 0.2)


def _placard(m: Model) -> None:
    _staff(m)
    m.box(p.WHITE, 0.02, -0.04, 0.18, 0.02, 0.12, 0.46)


def _arms(shield: Paint, m: Model) -> None:
    m.box(shield, -0.13, -0.11, 0.15, 0.03, 0.22, 0.1)
    m.beam(p.STEEL, (0.1, -0.03, 0.2), (0.11, -0.16, 0.38), 0.025)


@dataclass(frozen=True)
class Dress:
    tunic: Paint
    hair: Paint = p.DARK_WOOD
    gear: Gear | None = None
    size: float = 1

    def __call__(self, m: Model, stride: int, cargo: int) -> None:
        with m.at(0, 0, scale=self.size):
            person(m, self.tunic, self.hair, stride)
            if self.gear:
                self.gear(m)


def _wheels(m: Model, y: float) -> None:
    for side in (-1, 1):
        m.beam(p.DARK_WOOD, (0.11 * side, y, 0.09), (0.14 * side, y, 0.09), 0.15, 8)


def _carter(tunic: Paint, m: Model, stride: int, cargo: int) -> None:
    with m.at(0, 0.17):
        person(m, tunic, stride=stride)
    m.box(p.PLANKS, -0.11, -0.27, 0.22, 0.32, 0.06, 0.1)
    _wheels(m, -0.11)
    if cargo:
        goods(m, cargo, 0, -0.11, 0.15, 0.75)


def _rider(coat: Paint, dress: Dress, size: float, m: Model, stride: int, cargo: int) -> None:
    with m.at(0, 0, scale=size):
        beast(m, coat, stride)
    with m.at(0, 0, 0.3 * size - 0.14):
        dress(m, 0, 0)


def _pack_animal(m: Model, stride: int, cargo: int) -> None:
    with m.at(-0.1, 0.1):
        beast(m, Paint(0x94806C), stride)
        m.box(p.RED, -0.13, -0.08, 0.26, 0.17, 0.13, 0.21)
    with m.at(0.12, -0.18):
        person(m, p.ORANGE, p.WHITE, stride)


def lion(m: Model, stride: int) -> None:
    with m.at(0, 0, scale=0.8):
        beast(m, TAWNY, stride, 0.03)
        m.ball(Paint(0x8A4E1E), 0, -0.18, 0.28, 0.11)


def _lion_tamer(m: Model, stride: int, cargo: int) -> None:
    with m.at(0.11, 0):
        lion(m, stride)
    with m.at(-0.11, 0):
        person(m, p.ORANGE, stride=stride)


def chariot(m: Model, team: Paint, stride: int, cargo: int = 0) -> None:
    for x in (-0.08, 0.08):
        with m.at(x, -0.2, scale=0.9):
            beast(m, p.MARBLE, stride)
    m.box(team, -0.1, 0.08, 0.2, 0.2, 0.16, 0.08)
    _wheels(m, 0.2)
    with m.at(0, 0.2, 0.08):
        person(m, team, p.BRONZE)


def hull(m: Model, paint: Paint) -> None:
    outline = [(0, -0.65), (0.17, -0.35), (0.21, 0.05), (0.15, 0.45), (0, 0.58)]
    outline += [(-x, y) for x, y in outline[-2::-1]]
    m.loft(
        paint, [(0.7 * x, 0.8 * y, 0) for x, y in outline], [(x, y, 0.13 + 0.25 * y * y) for x, y in outline]
    )
    m.face(p.PLANKS, *[(0.95 * x, 0.9 * y, 0.11) for x, y in outline[1:]])


def _boat(size: float, stripe: Paint, m: Model, stride: int, cargo: int) -> None:
    with m.at(0, 0, scale=size):
        hull(m, p.DARK_WOOD)
        m.post(p.DARK_WOOD, 0, 0, 0.035, 0.85)
        with m.at(0, 0, turn=0.2):  # so that the sail is never seen edge on
            for band in range(5):
                m.panel(stripe if band % 2 else p.WHITE, 0.12 * (band - 2), 0.3, 0.12, 0.48, -0.04)


def _animal(coat: Paint, head: Paint, size: float, girth: float, m: Model, stride: int, cargo: int) -> None:
    with m.at(0, 0, scale=size):
        beast(m, coat, stride, 0.05, head)
        m.ball(coat, 0, 0, 0.23, girth)


def _zebra(m: Model, stride: int, cargo: int) -> None:
    beast(m, p.WHITE, stride, head=p.DARK)
    for y in (-0.1, 0, 0.1):
        m.box(p.DARK, -0.075, y - 0.018, 0.15, 0.036, 0.16, 0.15)


def _elephant(m: Model, stride: int, cargo: int) -> None:
    _animal(p.ROCK, p.ROCK, 1.6, 0.17, m, stride, cargo)
    m.beam(p.ROCK, (0, -0.5, 0.44), (0, -0.58, 0.1), 0.06)
    m.post(FOE, 0, 0, 0.24, 0.16, 0.6)


def _missile(m: Model, stride: int, cargo: int) -> None:
    m.beam(p.DARK, (0, -0.17, 0.45), (0, 0.17, 0.45), 0.025)


def _ballista(m: Model, stride: int, cargo: int) -> None:
    m.post(p.DARK_WOOD, 0, 0, 0.08, 0.2)
    m.beam(p.WOOD, (0, -0.25, 0.26), (0, 0.25, 0.18), 0.06)
    m.beam(p.DARK_WOOD, (-0.25, -0.12, 0.24), (0.25, -0.12, 0.24), 0.04)


def _invader(shield: Paint) -> Dress:
    return Dress(FOE, p.IRON, partial(_arms, shield))


FIGURES: dict[int, Figure] = {
    W.IMMIGRANT: Dress(Paint(0x5E9ED0), gear=_bundle),
    W.EMIGRANT: Dress(Paint(0x8A7E78), gear=_bundle),
    W.HOMELESS: Dress(Paint(0x6E6258), gear=_staff),
    W.CART_PUSHER: partial(_carter, HOMESPUN),
    W.STORE_CARTER: partial(_carter, p.CANVAS),
    W.DOCKER: partial(_carter, p.BLUE),
    W.LABOUR_SEEKER: Dress(HOMESPUN),
    W.TAX_COLLECTOR: Dress(p.PURPLE),
    W.ENGINEER: Dress(Paint(0x586A80), p.YELLOW, _staff),
    W.PREFECT: Dress(p.RED, p.GOLD, _jar),
    W.ACTOR: Dress(p.PINK, p.WHITE),
    W.GLADIATOR: Dress(p.SKIN, p.STEEL, partial(_arms, p.BRONZE)),
    W.LION_TAMER: _lion_tamer,
    W.CHARIOTEER: lambda m, stride, _: chariot(m, p.GREEN, stride),
    W.CARAVAN: _pack_animal,
    W.NATIVE_TRADER: Dress(p.LOAM, p.DARK, _bundle),
    W.TRADE_SHIP: partial(_boat, 1.35, p.RED),
    W.FISHING_BOAT: partial(_boat, 0.7, p.WHITE),
    W.MARKET_TRADER: Dress(p.ORANGE, gear=_basket),
    W.MARKET_BUYER: Dress(p.YELLOW, gear=_basket),
    W.PRIEST: Dress(p.WHITE, p.WHITE, _staff),
    W.MISSIONARY: Dress(p.WHITE, gear=_staff),
    W.SCHOOL_CHILD: Dress(p.BLUE, size=0.7),
    W.TEACHER: Dress(p.BLUE, p.WHITE, _staff),
    W.LIBRARIAN: Dress(p.BLUE, p.WHITE),
    W.BARBER: Dress(p.WHITE, p.RED),
    W.BATH_WORKER: Dress(p.WATER, gear=_jar),
    W.DOCTOR: Dress(p.GREEN),
    W.SURGEON: Dress(p.GREEN, p.WHITE),
    W.PROTESTER: Dress(HOMESPUN, gear=_placard),
    W.THIEF: Dress(FOE, FOE, _bundle),
    W.RIOTER: Dress(FOE, gear=_torch),
    W.NATIVE: Dress(p.LOAM, p.DARK, _spear),
    W.SENTRY: Dress(p.RED, p.STEEL, _spear),
    W.JAVELINEER: Dress(p.GREEN, p.STEEL, _spear),
    W.CAVALRYMAN: partial(_rider, p.WOOD, Dress(p.BLUE, p.STEEL, _spear), 1.1),
    W.LEGIONARY: Dress(p.RED, p.STEEL, partial(_arms, p.RED)),
    W.IMPERIAL_LEGIONARY: Dress(p.PURPLE, p.GOLD, partial(_arms, p.PURPLE)),
    W.SKIRMISHER: Dress(FOE, p.IRON, _spear),
    W.NUMIDIAN_SPEARMAN: Dress(FOE, p.WHITE, _spear),
    W.LIGHT_SWORDSMAN: _invader(p.YELLOW),
    W.HEAVY_SWORDSMAN: _invader(p.STEEL),
    W.RAIDER: _invader(p.WOOD),
    W.TRIBAL_SWORDSMAN: _invader(p.WATER),
    W.AXEMAN: _invader(p.ORANGE),
    W.REBEL_GLADIATOR: _invader(p.BRONZE),
    W.CAMEL_ARCHER: partial(_rider, TAWNY, Dress(FOE, p.WHITE), 1.35),
    W.HORSE_ARCHER: partial(_rider, p.DARK_WOOD, Dress(FOE, p.IRON), 1.1),
    W.ELEPHANT: _elephant,
    W.CHARIOT: lambda m, stride, _: chariot(m, FOE, stride),
    W.BALLISTA: _ballista,
    W.SHEEP: partial(_animal, p.MARBLE, p.DARK, 0.65, 0.16),
    W.WOLF: partial(_animal, p.IRON, p.IRON, 0.7, 0.08),
    W.ZEBRA: _zebra,
    **dict.fromkeys((W.ARROW, W.JAVELIN, W.BOLT, W.SPEAR), _missile),
}


def figure(kind: int, m: Model, look: Look) -> None:
    """`shape` is the direction, `stage` the cargo and `style` the stride plus 1."""
    with m.at(0.5, 0.5, turn=look.shape / 2, scale=SIZE):
        FIGURES[kind](m, look.style - 1, look.stage)


def corpse(m: Model, look: Look) -> None:
    m.beam(p.POMPEIAN.shade(0.7), (0.35, 0.5, 0.04), (0.62, 0.5, 0.04), 0.11)
    m.ball(p.SKIN, 0.68, 0.5, 0.05, 0.055)
