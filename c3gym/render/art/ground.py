"""Grass, meadow, bare earth and water.

A piece of ground spans the middles of four tiles and blends their soils, which rounds every shore.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from c3gym.render.art.raster import Sprite, pack
from c3gym.render.looks import GROUND_PERIOD, Look, Soil
from c3gym.sim.state.scenario import Climate


class Landscape(NamedTuple):
    grass: int
    dry: int  # patches in the grass
    meadow: int
    flowers: int
    bare: int
    beach: int
    shallows: int
    water: int
    deep: int


LANDSCAPES = {
    Climate.CENTRAL: Landscape(
        0x7FA24A, 0x98AC56, 0xAEB250, 0xF0DE6A, 0xA39B72, 0xDECB94, 0x6FC4C4, 0x3C96BC, 0x2E7BAC
    ),
    Climate.NORTHERN: Landscape(
        0x5C8C4C, 0x72985A, 0x98AC50, 0xE8E4A0, 0x858872, 0xB4AE8E, 0x64A2A8, 0x3A7C9C, 0x2C6088
    ),
    Climate.DESERT: Landscape(
        0xDCC188, 0xE8D29E, 0x9CAE52, 0xD8D468, 0xC2A070, 0xB6B872, 0x70D0C4, 0x38A4BC, 0x2888B0
    ),
}
NOISE_SIDE = 128


@cache
def _noise(coarseness: float) -> np.ndarray:
    """A square of smooth noise that tiles, with a deviation of 1."""
    waves = np.fft.fftfreq(NOISE_SIDE) ** 2
    spectrum = np.fft.fft2(np.random.default_rng(round(10 * coarseness)).normal(size=(NOISE_SIDE,) * 2))
    field = np.fft.ifft2(spectrum * np.exp(-(waves + waves[:, None]) * (4 * coarseness) ** 2)).real
    return (field - field.mean()) / field.std()


def _colour(rgb: int) -> np.ndarray:
    return np.array([rgb & 255, rgb >> 8 & 255, rgb >> 16, 255], np.float32)


class _Piece:
    """The pixels of one piece, each with its place between the four tiles."""

    def __init__(self, tile: int, place: int, base: int) -> None:
        self.tile = tile
        down, across = (np.mgrid[: tile // 2, :tile] + 0.5) / tile
        self.x, self.y = 2 * down + across - 0.5, 2 * down - across + 0.5
        self.cells = tuple(
            ((part + offset) * NOISE_SIDE / GROUND_PERIOD).astype(int) % NOISE_SIDE
            for part, offset in zip((self.y, self.x), divmod(place, GROUND_PERIOD), strict=True)
        )
        self.pixels = np.tile(_colour(base), (*self.x.shape, 1))

    def noise(self, coarseness: float) -> np.ndarray:
        """It fades as its grains shrink towards the size of a pixel, where they would only glitter."""
        return _noise(coarseness)[self.cells] * min(1, 0.4 + coarseness * self.tile / 90)

    def share(self, corners: list[bool]) -> np.ndarray:
        """How near each pixel is to the chosen ones of the four tiles, which are in row order."""
        x, y = self.x, self.y
        return (corners[0] * (1 - x) + corners[1] * x) * (1 - y) + (corners[2] * (1 - x) + corners[3] * x) * y

    def wash(self, rgb: int, strength: np.ndarray) -> None:
        self.pixels += (_colour(rgb) - self.pixels) * np.clip(strength, 0, 1)[..., None]

    def ripple(self, wet: np.ndarray | float) -> None:
        self.wash(0xCDEBF0, wet * np.clip(self.noise(1.5) - 1.3, 0, 0.22))

    def sprite(self) -> Sprite:
        inside = (self.x >= 0) & (self.x < 1) & (self.y >= 0) & (self.y < 1)
        return Sprite(pack(self.pixels * inside[..., None]), -self.tile // 2, 0)


def ground(look: Look, climate: int, tile: int) -> Sprite:
    """`shape` and `stage` hold the four soils, and `style` the place in the texture."""
    soils = [look.shape & 3, look.shape >> 2, look.stage & 3, look.stage >> 2]
    land = LANDSCAPES[Climate(climate)]
    piece = _Piece(tile, look.style, land.grass)
    broad, middling, fine = piece.noise(7), piece.noise(3), piece.noise(0.8)
    meadow, bare, wet = (piece.share([soil == kind for soil in soils]) for kind in list(Soil)[1:])
    piece.wash(land.dry, 0.4 + 0.13 * broad + 0.14 * middling)
    piece.wash(land.bare, bare * (1.1 + 0.25 * middling))
    piece.wash(land.meadow, meadow * (1.1 + 0.2 * middling))
    piece.wash(land.flowers, meadow * np.clip(fine - 1, 0, 0.7))
    piece.pixels[..., :3] *= (1 + 0.022 * fine)[..., None]
    if Soil.WATER in soils:
        wet = wet + 0.2 * middling * wet * (1 - wet)
        piece.wash(land.beach, (wet - 0.17) * 7)
        piece.wash(0xE4F4EC, (wet - 0.43) * 25)
        piece.wash(land.shallows, (wet - 0.48) * 14)
        piece.wash(land.water, (wet - 0.6) * 2.5)
        piece.ripple(wet > 0.7)
    return piece.sprite()


def open_water(look: Look, climate: int, tile: int) -> Sprite:
    """`shape` has a bit for each of the four tiles that is far from land."""
    land = LANDSCAPES[Climate(climate)]
    piece = _Piece(tile, look.style, land.water)
    depth = piece.share([bool(look.shape >> corner & 1) for corner in range(4)])
    piece.wash(land.deep, depth * (0.85 + 0.08 * piece.noise(7)))
    piece.ripple(1)
    return piece.sprite()
