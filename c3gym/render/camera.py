"""Which part of the map a picture shows, and how large."""

from typing import NamedTuple, Self

import numpy as np

from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.views import plane

ZOOMS = (4, 8, 12, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96)  # tile widths whose quarters are whole
CLOSEST_FIT = 48
BUILT = Terrain.BUILDING | Terrain.GARDEN | Terrain.AQUEDUCT | Terrain.WALL | Terrain.RUBBLE


class Camera(NamedTuple):
    """The point of the map at the middle of the picture, and the width of a tile in pixels."""

    x: float
    y: float
    tile: int

    @classmethod
    def framing(cls, c: CityState, size: tuple[int, int], whole_map: bool, zoom: int | None) -> Self:
        """The closest view of all that is built, or of the whole map if nothing is.

        At a given `zoom`, where it may not fit, the view is of its centre of mass.
        """
        y, x = np.nonzero(plane(c, c.land.terrain) & int(BUILT))
        if whole_map or not len(x):
            width, height = int(c.land.width) - 1, int(c.land.height) - 1
            x, y = np.array([0, width, width, 0]), np.array([0, 0, height, height])
        if zoom:
            return cls(float(x.mean()), float(y.mean()), zoom)
        across, down = x - y, x + y
        # The margin at the top leaves room for roofs and the panel.
        left, right, top, bottom = across.min() - 2, across.max() + 2, down.min() - 9, down.max() + 5
        fit = min(2 * size[0] / (right - left), 4 * size[1] / (bottom - top), CLOSEST_FIT)
        tile = max(zoom for zoom in ZOOMS if zoom <= max(1.04 * fit, ZOOMS[0]))
        return cls(float(top + bottom + left + right) / 4, float(top + bottom - left - right) / 4, tile)

    def origin(self, size: tuple[int, int]) -> tuple[int, int]:
        """The pixel of the map's northern corner."""
        across, down = (self.x - self.y) * self.tile / 2, (self.x + self.y) * self.tile / 4
        return round(size[0] / 2 - across), round(size[1] / 2 - down)

    def to_pixel(self, size: tuple[int, int], x: float, y: float) -> tuple[int, int]:
        left, top = self.origin(size)
        return round(left + (x - y) * self.tile / 2), round(top + (x + y) * self.tile / 4)

    def to_map(self, size: tuple[int, int], pixel: tuple[float, float]) -> tuple[float, float]:
        left, top = self.origin(size)
        across, down = (pixel[0] - left) / self.tile, 2 * (pixel[1] - top) / self.tile
        return down + across, down - across
