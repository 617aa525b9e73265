"""A city's tables as NumPy sees them, for the Python code that reads or fills whole columns."""

from typing import Any

import numpy as np

from c3gym.data.buildings import BUILDINGS
from c3gym.sim.state.city import CityState

FACTS = np.asarray(BUILDINGS)  # by column, and then by kind


def plane(c: CityState, table: Any) -> np.ndarray:
    """One of the land's tables as a view by row and column, without the margin."""
    return table[: c.land.tiles].reshape(c.land.height + 2, c.land.width + 2)[1:-1, 1:-1]


def places(c: CityState, tiles: Any) -> tuple[Any, Any]:
    """The x and the y of a tile, or of each of an array of them."""
    row, column = divmod(tiles, int(c.land.width) + 2)
    return column - 1, row - 1
