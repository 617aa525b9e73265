"""The paints that models are made of."""

from typing import NamedTuple

from c3gym.data.records import Code
from c3gym.data.resources import Resource


class Grain(Code):
    """A paint's texture."""

    PLAIN = 0
    TILES = 1
    MASONRY = 2
    ROUGH = 3
    PAVING = 4
    LEAVES = 5
    GLOW = 6  # takes no shade, and casts none


class Paint(NamedTuple):
    colour: int  # 0xRRGGBB
    grain: int = Grain.PLAIN

    def shade(self, factor: float) -> "Paint":
        channels = (min(255, round((self.colour >> shift & 255) * factor)) << shift for shift in (0, 8, 16))
        return Paint(sum(channels), self.grain)


MARBLE = Paint(0xF2EDE0)
PLASTER = Paint(0xF0E2C2)
OCHRE = Paint(0xE4B86E)
ROSE = Paint(0xE2A588)
POMPEIAN = Paint(0xA83C2E)
STONE = Paint(0xD2C6A8, Grain.MASONRY)
GREY_STONE = Paint(0xAAA79C, Grain.MASONRY)
BRICK = Paint(0xBC7A58, Grain.MASONRY)
MUD = Paint(0xC6A577, Grain.ROUGH)
ROCK = Paint(0x9C978C, Grain.ROUGH)
WOOD = Paint(0x96693C)
PLANKS = Paint(0xB08650, Grain.TILES)
DARK_WOOD = Paint(0x5E4026)
DARK = Paint(0x35281F)
IRON = Paint(0x565B66)
STEEL = Paint(0xC2CAD4)
GOLD = Paint(0xEDC048)
BRONZE = Paint(0xB9813A)
CLAY = Paint(0xC4683A)
CANVAS = Paint(0xEADDBB)
SKIN = Paint(0xE3AC80)

TERRACOTTA = Paint(0xC2643F, Grain.TILES)
THATCH = Paint(0xC9A856, Grain.TILES)
SHINGLE = Paint(0x80603E, Grain.TILES)
SLATE = Paint(0x667485, Grain.TILES)
VERDIGRIS = Paint(0x4FAE96, Grain.TILES)
RED_TILES = Paint(0xB02C2C, Grain.TILES)
BLUE_TILES = Paint(0x4A78B0, Grain.TILES)
PURPLE_TILES = Paint(0x7A4E8E, Grain.TILES)
WHITE_TILES = Paint(0xE8E6DE, Grain.TILES)

DIRT = Paint(0xB09870, Grain.ROUGH)
LOAM = Paint(0x7E5C38, Grain.ROUGH)
SAND = Paint(0xE6CE94, Grain.ROUGH)
PAVING = Paint(0xCFC6B0, Grain.PAVING)
LAWN = Paint(0x6FA544, Grain.ROUGH)
LEAF = Paint(0x4C8A36, Grain.LEAVES)
DARK_LEAF = Paint(0x2F6638, Grain.LEAVES)
OLIVE_LEAF = Paint(0x8FA472, Grain.LEAVES)
WATER = Paint(0x52AED2)
SPRAY = Paint(0xD6F2FF, Grain.GLOW)
FLAME = Paint(0xFF7A1C, Grain.GLOW)
SPARK = Paint(0xFFDC55, Grain.GLOW)
SMOKE = Paint(0xC9C6C2, Grain.ROUGH)

RED = Paint(0xCC2B28)
BLUE = Paint(0x3468C4)
GREEN = Paint(0x2F9E52)
YELLOW = Paint(0xF2CE3E)
PURPLE = Paint(0x7C3A9C)
PINK = Paint(0xF08CB4)
ORANGE = Paint(0xF08A28)
WHITE = Paint(0xFFFFFF)

GOODS = {
    Resource.WHEAT: Paint(0xEEC649),
    Resource.VEGETABLES: Paint(0x74C648),
    Resource.FRUIT: Paint(0xF0582C),
    Resource.OLIVES: Paint(0x66752E),
    Resource.VINES: Paint(0x7B3C94),
    Resource.MEAT: Paint(0xEE9E98),
    Resource.WINE: Paint(0x8E1F48),
    Resource.OIL: Paint(0xC8C23A),
    Resource.IRON: IRON,
    Resource.TIMBER: WOOD,
    Resource.CLAY: Paint(0xA9603E),
    Resource.MARBLE: MARBLE,
    Resource.WEAPONS: STEEL,
    Resource.FURNITURE: Paint(0xD59C4E),
    Resource.POTTERY: Paint(0xE0702F),
}
