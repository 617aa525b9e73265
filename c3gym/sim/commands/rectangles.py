"""The tiles that an area order covers."""

from collections.abc import Iterator

from c3gym.sim.jit import rule
from c3gym.sim.land.grid import tiles_between, x_of, y_of
from c3gym.sim.state.city import CityState


@rule
def rectangle(c: CityState, corner: int, opposite: int) -> Iterator[int]:
    """The tiles between two opposite corners, in row order."""
    x0, y0, x1, y1 = x_of(c, corner), y_of(c, corner), x_of(c, opposite), y_of(c, opposite)
    for tile in tiles_between(c, min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)):
        yield tile
