"""Where each member of a formation stands."""

from itertools import product

from c3gym.data.records import I8, Record, constant
from c3gym.sim.jit import rule
from c3gym.sim.land.grid import nearest_on_map, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.war import LEGION_MEN, Layout

Places = list[tuple[int, int]]


class Offset(Record):
    x: I8
    y: I8


def _from_the_centre(places: Places) -> Places:
    return sorted(places, key=lambda place: (place[0] ** 2 + place[1] ** 2, -place[1], -place[0]))[
        :LEGION_MEN
    ]


def _along_y(places: Places) -> Places:
    return [(y, x) for x, y in places]


# A square grows from 2x2 to 3x3 to 4x4.
_SQUARE = [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 0), (-1, 1), (0, -1), (1, -1), (-1, -1)]
_SQUARE += [(2, -1), (2, 0), (2, 1), (0, 2), (1, 2), (-1, 2), (2, 2)]
_DOUBLE_LINE = _from_the_centre(list(product(range(-4, 4), range(2))))
_OPEN_LINE = _from_the_centre([(x, x % 2) for x in range(-7, 9)])
_HERD = [(0, 0), (2, 1), (-1, -1), (1, 1), (1, 0), (-1, 1)]
_HERD += [(3, 1), (-2, -1), (0, 2), (-4, 0), (-1, 3), (0, 5)]
_PLACES: dict[int, Places] = {
    Layout.DOUBLE_LINE_X: _DOUBLE_LINE,
    Layout.DOUBLE_LINE_Y: _along_y(_DOUBLE_LINE),
    Layout.OPEN_LINE_X: _OPEN_LINE,
    Layout.OPEN_LINE_Y: _along_y(_OPEN_LINE),
    Layout.AT_REST: [(x, y) for y, x in product(range(4), range(4))],
    Layout.MOB: _from_the_centre(list(product(range(-2, 3), range(-2, 3)))),
    Layout.HERD: (2 * _HERD)[:LEGION_MEN],
    Layout.LOOSE_SQUARE: [(2 * x, 2 * y) for x, y in _SQUARE],
}
OFFSETS = constant(
    [place for layout in range(max(Layout) + 1) for place in _PLACES.get(layout, _SQUARE)], Offset
)


@rule
def place_in(c: CityState, layout: int, centre: int, place: int) -> int:
    """The tile of one place of a layout, moved onto the map if need be."""
    offset = OFFSETS[layout * LEGION_MEN + place]
    return nearest_on_map(c, x_of(c, centre) + offset.x, y_of(c, centre) + offset.y)
