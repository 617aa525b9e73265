"""Roads, walls and aqueducts: the shortest line between two tiles.

A search keeps its queue, and then the line, at the start of `scratch.queue`, and each tile's
distance in the second half.
"""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.data.records import constant
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import Compass, beside_middle, direction_to, is_clear, tiles_within, x_of, y_of
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OBSTACLES, Mark, Terrain
from c3gym.sim.state.limits import MAX_TILES

MAX_LINE = 399
BARRED = -1
RESERVOIR_SIDE = int(BUILDINGS[BuildingType.RESERVOIR].side)
NORTH, EAST, SOUTH, WEST = Compass.NORTH, Compass.EAST, Compass.SOUTH, Compass.WEST
# The four steps in order of preference, by the quarter of the compass in which the start lies.
PREFERENCES = constant(
    [
        *(NORTH, EAST, WEST, SOUTH),
        *(EAST, SOUTH, NORTH, WEST),
        *(SOUTH, WEST, EAST, NORTH),
        *(WEST, NORTH, SOUTH, EAST),
    ]
)


@rule
def _flag(kind: int) -> int:
    if kind == BuildingType.ROAD:
        return Terrain.ROAD
    return Terrain.WALL if kind == BuildingType.WALL else Terrain.AQUEDUCT


@rule
def _crosses(c: CityState, tile: int, direction: int, own: int, other: int) -> bool:
    """Whether a line would cut a straight stretch of `other` at right angles, and not beside itself."""
    terrain = c.land.terrain
    ahead, aside = c.derived.step[direction], c.derived.step[(direction + 2) & 7]
    in_line = terrain[tile + ahead] | terrain[tile - ahead]
    beside = terrain[tile + aside] | terrain[tile - aside]
    return not in_line & other and not beside & own


@rule
def _may_run(c: CityState, kind: int, tile: int, direction: int) -> bool:
    """Whether a line may enter or leave a tile in a direction."""
    cover = c.land.terrain[tile] & OBSTACLES
    if cover == 0:
        return True
    if kind == BuildingType.ROAD:
        if cover == Terrain.AQUEDUCT:
            return _crosses(c, tile, direction, Terrain.ROAD, Terrain.AQUEDUCT)
        return cover & (Terrain.ROAD | Terrain.BUILDING) == Terrain.ROAD
    if kind == BuildingType.AQUEDUCT and cover == Terrain.ROAD and not c.land.marks[tile] & Mark.PLAZA:
        return _crosses(c, tile, direction, Terrain.AQUEDUCT, Terrain.ROAD)
    return False


@rule
def _may_step(c: CityState, kind: int, tile: int, direction: int) -> bool:
    if not _may_run(c, kind, tile + c.derived.step[direction], direction):
        return False
    return kind == BuildingType.WALL or _may_run(c, kind, tile, direction)  # a wall may start on a wall


@rule
def may_start_line(c: CityState, kind: int, tile: int) -> bool:
    """Whether a line may start on a tile of the map."""
    cover = c.land.terrain[tile] & OBSTACLES
    if cover == 0 or kind == BuildingType.WALL:
        return cover == 0 or cover == Terrain.WALL
    return not cover & Terrain.WATER and (_may_run(c, kind, tile, NORTH) or _may_run(c, kind, tile, EAST))


@rule
def _forget_distances(c: CityState) -> None:
    for tile in range(c.land.tiles):
        c.scratch.queue[MAX_TILES + tile] = 0


@rule
def _trace(c: CityState, kind: int, start: int, end: int) -> None:
    memory = c.scratch.queue
    tile = end
    for place in range(memory[MAX_TILES + end] - 1, 0, -1):
        memory[place] = tile
        quarter = direction_to(c, tile, start) // 2
        for choice in range(4):
            direction = PREFERENCES[4 * quarter + choice]
            nearer = tile + c.derived.step[direction]
            if memory[MAX_TILES + nearer] == place and _may_step(c, kind, nearer, direction ^ 4):
                tile = nearer
                break


@rule
def _add_start(c: CityState, kind: int, start: int, starts: int) -> int:
    """Queue a tile if a line may start there, and give the number of starts."""
    memory = c.scratch.queue
    if memory[MAX_TILES + start] or not may_start_line(c, kind, start):
        return starts
    memory[starts], memory[MAX_TILES + start] = start, 1
    return starts + 1


@unit
def _spread(c: CityState, kind: int, starts: int, end: int) -> None:
    """Measure outward from the queued starts until `end` is reached, which tile 0 never is."""
    memory = c.scratch.queue
    head, tail = 0, starts
    while head < tail and not memory[MAX_TILES + end]:
        tile = memory[head]
        head += 1
        for direction in range(0, 8, 2):
            beyond = tile + c.derived.step[direction]
            if not memory[MAX_TILES + beyond] and _may_step(c, kind, tile, direction):
                memory[MAX_TILES + beyond] = memory[MAX_TILES + tile] + 1
                memory[tail] = beyond
                tail += 1


@rule
def length_to(c: CityState, kind: int, end: int) -> int:
    """The tiles in the line to `end`, by the last search, or 0 if there is none."""
    length = c.scratch.queue[MAX_TILES + end]
    return length if 0 < length <= MAX_LINE and may_start_line(c, kind, end) else 0


@unit
def _search(c: CityState, kind: int, start: int, end: int) -> int:
    if not may_start_line(c, kind, end):
        return 0
    _spread(c, kind, _add_start(c, kind, start, 0), end)
    length = length_to(c, kind, end)
    if length:
        _trace(c, kind, start, end)
    return length


@rule
def find_line(c: CityState, kind: int, start: int, end: int) -> int:
    """Search for a line between two tiles of the map, and give its length in tiles, or 0."""
    _forget_distances(c)
    return _search(c, kind, start, end)


@rule
def measure_lines(c: CityState, kind: int, start: int) -> None:
    """Search from a tile to all others at once, for `length_to`."""
    _forget_distances(c)
    _spread(c, kind, _add_start(c, kind, start, 0), 0)


@rule
def _bar_reservoir(c: CityState, anchor: int) -> None:
    for tile in tiles_within(c, x_of(c, anchor), y_of(c, anchor), RESERVOIR_SIDE, 0):
        c.scratch.queue[MAX_TILES + tile] = BARRED


@rule
def _link_by(c: CityState, first: int, second: int, sides: int) -> int:
    """Search between one of the sixteen pairs of two reservoirs' connectors."""
    _forget_distances(c)
    _bar_reservoir(c, first)
    _bar_reservoir(c, second)
    return _search(
        c, BuildingType.AQUEDUCT, beside_middle(c, first, sides // 4), beside_middle(c, second, sides % 4)
    )


@unit
def find_link(c: CityState, first: int, second: int) -> int:
    """Search for the shortest aqueduct between reservoirs at two anchors, built or not."""
    best, shortest = 0, MAX_LINE + 1
    for sides in range(16):
        length = _link_by(c, first, second, sides)
        if 0 < length < shortest:
            best, shortest = sides, length
    return _link_by(c, first, second, best)


@rule
def measure_links(c: CityState, anchor: int) -> None:
    """Search from all of a reservoir's connectors to all tiles at once, for `length_to`."""
    _forget_distances(c)
    _bar_reservoir(c, anchor)
    starts = 0
    for side in range(4):
        starts = _add_start(c, BuildingType.AQUEDUCT, beside_middle(c, anchor, side), starts)
    _spread(c, BuildingType.AQUEDUCT, starts, 0)


@rule
def new_tiles(c: CityState, kind: int, length: int) -> int:
    """How many tiles the line just found would change."""
    count = 0
    for place in range(length):
        count += not c.land.terrain[c.scratch.queue[place]] & _flag(kind)
    return count


@rule
def lay_line(c: CityState, kind: int, length: int) -> None:
    """Build the line just found."""
    for place in range(length):
        tile = c.scratch.queue[place]
        if kind == BuildingType.WALL and is_clear(c, tile):
            set_terrain(c, tile, c.land.terrain[tile] & ~Terrain.MEADOW | Terrain.WALL)
        elif not c.land.terrain[tile] & _flag(kind):
            set_terrain(c, tile, c.land.terrain[tile] | _flag(kind))
