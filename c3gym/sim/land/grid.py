"""Geometry. A footprint is a square given by its north-west corner and its side."""

from collections.abc import Iterator

from c3gym.data.records import Code, constant
from c3gym.sim.arithmetic import clamp, sign
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OBSTACLES, Terrain


class Compass(Code):
    NORTH = 0
    NORTH_EAST = 1
    EAST = 2
    SOUTH_EAST = 3
    SOUTH = 4
    SOUTH_WEST = 5
    WEST = 6
    NORTH_WEST = 7


DX = constant([0, 1, 1, 1, 0, -1, -1, -1])
DY = constant([-1, -1, 0, 1, 1, 1, 0, -1])
BY_SIGNS = constant([7, 0, 1, 6, 0, 2, 5, 4, 3])  # the direction of each cell of a 3x3 from its centre


@rule
def tile_at(c: CityState, x: int, y: int) -> int:
    return (y + 1) * c.derived.stride + x + 1


@rule
def y_of(c: CityState, tile: int) -> int:
    return (tile * c.derived.row_factor >> 32) - 1


@rule
def x_of(c: CityState, tile: int) -> int:
    return tile - tile_at(c, 0, y_of(c, tile))


@rule
def on_map(c: CityState, x: int, y: int) -> bool:
    return 0 <= x < c.land.width and 0 <= y < c.land.height


@rule
def distance(c: CityState, one: int, other: int) -> int:
    """The larger of the gaps in x and y."""
    return max(abs(x_of(c, one) - x_of(c, other)), abs(y_of(c, one) - y_of(c, other)))


@rule
def direction_to(c: CityState, start: int, end: int) -> int:
    """The direction that has the signs of the offset; north if there is none."""
    return BY_SIGNS[4 + 3 * sign(y_of(c, end) - y_of(c, start)) + sign(x_of(c, end) - x_of(c, start))]


@rule
def is_clear(c: CityState, tile: int) -> bool:
    return c.land.terrain[tile] & OBSTACLES == 0


@rule
def tiles_between(c: CityState, left: int, top: int, right: int, bottom: int) -> Iterator[int]:
    """The tiles of a rectangle that are on the map, in row order."""
    for y in range(max(top, 0), min(bottom + 1, c.land.height)):
        for tile in range(tile_at(c, max(left, 0), y), tile_at(c, min(right + 1, c.land.width), y)):
            yield tile


@rule
def tiles_within(c: CityState, x: int, y: int, side: int, reach: int) -> Iterator[int]:
    """A footprint grown by `reach` all round, as far as it is on the map, in row order."""
    for tile in tiles_between(c, x - reach, y - reach, x + side - 1 + reach, y + side - 1 + reach):
        yield tile


@rule
def side_neighbours(c: CityState, x: int, y: int, side: int) -> Iterator[int]:
    """The tiles that share an edge with a footprint, clockwise from north of its corner, margin too."""
    tile = tile_at(c, x - 1, y - 1)
    for edge in range(4):
        along = c.derived.step[2 * edge + 2 & 7]
        for _ in range(side):
            tile += along
            yield tile
        tile += along


@rule
def beside_middle(c: CityState, anchor: int, side: int) -> int:
    """The tile outside the middle of a side of a 3x3 footprint: a reservoir's connector, a granary's door."""
    return anchor + c.derived.stride + 1 + 2 * c.derived.step[2 * side]


@rule
def first_within(c: CityState, x: int, y: int, side: int, reach: int, flags: int) -> int:
    """The first tile within `reach` of a footprint that has any of the terrain flags, or 0."""
    for tile in tiles_within(c, x, y, side, reach):
        if c.land.terrain[tile] & flags:
            return tile
    return 0


@rule
def any_within(c: CityState, x: int, y: int, side: int, reach: int, flags: int) -> bool:
    return first_within(c, x, y, side, reach, flags) != 0


@rule
def nearest_road(c: CityState, x: int, y: int, side: int, reach: int) -> int:
    """The first road within 1 of a footprint, else within 2, and so on up to `reach`; or 0."""
    for ring in range(1, reach + 1):
        road = first_within(c, x, y, side, ring, Terrain.ROAD)
        if road:
            return road
    return 0


@rule
def is_border(c: CityState, tile: int) -> bool:
    x, y = x_of(c, tile), y_of(c, tile)
    return x == 0 or y == 0 or x == c.land.width - 1 or y == c.land.height - 1


@rule
def nearest_on_map(c: CityState, x: int, y: int) -> int:
    """The tile at (x, y), or the closest one if that is off the map."""
    return tile_at(c, clamp(x, 0, c.land.width - 1), clamp(y, 0, c.land.height - 1))


@rule
def tiles_around(c: CityState, centre: int, reach: int) -> Iterator[int]:
    """The tiles of the map within `reach` of one, ring by ring from the inside, each ring in row order."""
    x, y = x_of(c, centre), y_of(c, centre)
    for ring in range(reach + 1):
        for dy in range(-ring, ring + 1):
            for dx in range(-ring, ring + 1, 1 if abs(dy) == ring else 2 * ring):
                if on_map(c, x + dx, y + dy):
                    yield tile_at(c, x + dx, y + dy)


@rule
def tile_towards(c: CityState, start: int, direction: int, tiles: int) -> int:
    """The tile that far from `start` in a direction, or as far as the map goes."""
    return nearest_on_map(c, x_of(c, start) + tiles * DX[direction], y_of(c, start) + tiles * DY[direction])
