"""Buildings on their own: for menus, for the ghost of a planned one, and as a key to all of them."""

import numpy as np

from c3gym.data.building_types import BuildingType as B
from c3gym.data.buildings import BUILDINGS, Role, Site
from c3gym.data.resources import Resource
from c3gym.render.art.catalogue import draw
from c3gym.render.art.ground import LANDSCAPES
from c3gym.render.lettering import lettered, pygame, surface_of
from c3gym.render.looks import RIPENESS, Look, key_of
from c3gym.reports.reading import words
from c3gym.sim.state.scenario import Climate

EAST_TO_WEST = 0b1010
LOOKS = {
    B.ROAD: Look(EAST_TO_WEST),
    B.WALL: Look(EAST_TO_WEST),
    B.AQUEDUCT: Look(EAST_TO_WEST, 1),
    B.GRANARY: Look(Resource.WHEAT, 3),
    B.HIPPODROME: Look(0, 1),
    B.FORT_MOUNTED: Look(style=1),
    B.FORT_LEGIONARIES: Look(style=2),
}
CELL, CAPTION = (140, 104), 11
COLUMNS = 10


def typical_key(kind: int) -> int:
    """The sprite of a building in good order."""
    facts = BUILDINGS[kind]
    usual = Look(int(facts.side)) if facts.role == Role.HOUSE else Look(0, 1)
    return key_of(kind, *LOOKS.get(B(kind), Look(0, RIPENESS - 1) if facts.role == Role.FARM else usual))


def portrait(kind: int, size: tuple[int, int], climate: int = Climate.CENTRAL) -> pygame.Surface:
    """A building on its climate's ground, about as large as fits."""
    side = int(BUILDINGS[kind].side)
    tile = int(min(0.9 * size[0] / side, size[1] / (0.55 * side + 0.62))) // 4 * 4
    pixels, left, _ = draw(typical_key(kind), climate, max(tile, 4))
    picture = pygame.Surface(size)
    picture.fill(f"#{LANDSCAPES[Climate(climate)].grass:06x}")
    place = size[0] // 2 + left, (size[1] - len(pixels)) // 2
    picture.blit(surface_of(np.ascontiguousarray(pixels)), place, special_flags=pygame.BLEND_PREMULTIPLIED)
    return picture


def key_to_buildings() -> pygame.Surface:
    """Every house level and all that a governor can build, with their names."""
    kinds = [kind for kind in B if BUILDINGS[kind].site != Site.NONE or BUILDINGS[kind].role == Role.HOUSE]
    width, height = CELL[0], CELL[1] + 2 * CAPTION
    sheet = pygame.Surface((COLUMNS * width, -(-len(kinds) // COLUMNS) * height))
    sheet.fill(f"#{LANDSCAPES[Climate.CENTRAL].grass:06x}")
    for index, kind in enumerate(kinds):
        x, y = index % COLUMNS * width, index // COLUMNS * height
        sheet.blit(portrait(kind, CELL), (x, y))
        name = lettered(words(kind.name.lower()), CAPTION, "#14200C")
        sheet.blit(name, name.get_rect(midtop=(x + width // 2, y + CELL[1] - 2)))
    return sheet
