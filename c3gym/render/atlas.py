"""The sprites of one climate at one zoom, each drawn when it is first needed."""

import threading
from functools import lru_cache

import numpy as np

from c3gym.data.records import allocate
from c3gym.render.art.catalogue import draw
from c3gym.render.looks import KEYS
from c3gym.render.stamps import Cutout


class Atlas:
    def __init__(self, climate: int, tile: int) -> None:
        self.climate, self.tile = climate, tile
        self.cutouts = np.asarray(allocate(Cutout, KEYS))
        self.pixels = np.zeros(1 << 16, np.int32)
        self._used = 0
        self._lock = threading.Lock()

    def provide(self, keys: np.ndarray) -> None:
        """Draw those of the sprites that are missing."""
        with self._lock:
            for key in np.unique(keys[self.cutouts["width"][keys] == 0]).tolist():
                pixels, left, top = draw(key, self.climate, self.tile)
                start, self._used = self._used, self._used + pixels.size
                if self._used > len(self.pixels):
                    self.pixels = np.pad(self.pixels, (0, self._used))
                self.pixels[start : self._used] = pixels.view(np.int32).ravel()
                self.cutouts[key] = (start, *pixels.shape[::-1], left, top)


@lru_cache(maxsize=16)
def atlas_for(climate: int, tile: int) -> Atlas:
    return Atlas(climate, tile)
