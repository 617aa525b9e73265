"""Which function draws each subject."""

from collections.abc import Callable
from functools import partial

from c3gym.data.building_types import BuildingType as B
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.houses import Level
from c3gym.render.art import civic, figures, ground, houses, industry, military, nature, venues, ways
from c3gym.render.art import palette as p
from c3gym.render.art.model import Model
from c3gym.render.art.raster import Sprite, photograph
from c3gym.render.looks import FIGURES, Feature, Look, split_key
from c3gym.sim.state.government import God

Modeller = Callable[[Model, Look], None]


def _residence(side: int, m: Model, look: Look) -> None:
    houses.palace(m, side, side > 4, p.PURPLE_TILES, p.RED)


def _of_role(role: Role) -> list[B]:
    return [kind for kind in B if BUILDINGS[kind].role == role]


# A subject that is not listed here has a function of its own name in one of MODULES.
FAMILIES: dict[int, Modeller] = {
    **{B.SMALL_TENT + level: partial(houses.house, level) for level in Level},
    **{B.SMALL_TEMPLE_CERES + god: partial(civic.temple, god, 2) for god in God},
    **{B.LARGE_TEMPLE_CERES + god: partial(civic.temple, god, 3) for god in God},
    **{B.SMALL_STATUE + size: partial(civic.monument, 1 + size) for size in range(3)},
    **{B.GOVERNORS_HOUSE + size: partial(_residence, 3 + size) for size in range(3)},
    **{kind: partial(industry.farm, BUILDINGS[kind].makes) for kind in _of_role(Role.FARM)},
    **{
        kind: partial(industry.workshop, BUILDINGS[kind].makes, BUILDINGS[kind].uses)
        for kind in _of_role(Role.WORKSHOP)
    },
    **dict.fromkeys((B.FORT_LEGIONARIES, B.FORT_JAVELIN, B.FORT_MOUNTED), military.fort),
    B.NATIVE_MEETING: partial(houses.native_hut, side=2),
    **{FIGURES + kind: partial(figures.figure, kind) for kind in figures.FIGURES},
}
MODULES = (civic, figures, houses, industry, military, nature, venues, ways)
MODELLERS: dict[int, Modeller] = {
    subject: getattr(module, subject.name.lower())
    for subject in (*B, *Feature)
    for module in MODULES
    if hasattr(module, subject.name.lower())
} | FAMILIES
SURFACES: dict[int, Callable[[Look, int, int], Sprite]] = {
    Feature.GROUND: ground.ground,
    Feature.OPEN_WATER: ground.open_water,
}


def draw(key: int, climate: int, tile: int) -> Sprite:
    """The sprite that a key names, for tiles that are `tile` pixels wide."""
    subject, look = split_key(key)
    if subject in SURFACES:
        return SURFACES[subject](look, climate, tile)
    model = Model(climate)
    MODELLERS.get(subject, nature.rubble)(model, look)
    return photograph(model, tile)
