"""All the tiles on which a line, an area, a clearing or a pair of reservoirs may end, at once."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Site
from c3gym.data.records import Flag, Table
from c3gym.sim.city.treasury import can_spend
from c3gym.sim.commands.codes import Command
from c3gym.sim.commands.construction import area_refusal, pair_refusal
from c3gym.sim.commands.demolition import can_clear
from c3gym.sim.commands.dispatch import is_tile, refusal
from c3gym.sim.commands.lines import RESERVOIR_SIDE, find_link, length_to, measure_lines, measure_links
from c3gym.sim.commands.permits import order_refusal
from c3gym.sim.commands.site_mask import site_mask
from c3gym.sim.commands.sites import takes_area
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import beside_middle, tile_at, tiles_within, x_of, y_of
from c3gym.sim.land.search import borrow_labels
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MAX_TILES
from c3gym.sim.war.orders import invader_near

UNLINKED, LINKED, DOUBTFUL = 0, 1, 2


@rule
def _count_rectangles(c: CityState, kind: int, start: int) -> None:
    """Put in `scratch.queue` how many tiles would change between `start` and each tile."""
    counts, x0, y0 = c.scratch.queue, x_of(c, start), y_of(c, start)
    for quadrant in range(4):
        dx, dy = 1 - (quadrant & 1) * 2, 1 - (quadrant & 2)
        for y in range(y0, c.land.height if dy > 0 else -1, dy):
            in_row = 0
            for x in range(x0, c.land.width if dx > 0 else -1, dx):
                tile = tile_at(c, x, y)
                in_row += can_clear(c, tile) if kind == BuildingType.CLEAR_LAND else takes_area(c, kind, tile)
                counts[tile] = in_row + (counts[tile - dy * c.derived.stride] if y != y0 else 0)


@rule
def _link_verdict(c: CityState, x: int, y: int) -> int:
    """The search ignored the second reservoir, so it is sure only of a connector reached before the site."""
    if max(x + RESERVOIR_SIDE - c.land.width, y + RESERVOIR_SIDE - c.land.height) > 0:
        return UNLINKED
    shortest = MAX_TILES
    for side in range(4):
        length = length_to(c, BuildingType.AQUEDUCT, beside_middle(c, tile_at(c, x, y), side))
        shortest = min(shortest, length or MAX_TILES)
    if shortest == MAX_TILES:
        return UNLINKED
    for tile in tiles_within(c, x, y, RESERVOIR_SIDE, 0):
        if 0 < length_to(c, BuildingType.AQUEDUCT, tile) < shortest:
            return DOUBTFUL
    return LINKED


@rule
def _mask_reservoirs(c: CityState, start: int, out: Table[Flag]) -> None:
    width, verdicts = c.land.width, borrow_labels(c)
    if max(x_of(c, start) + RESERVOIR_SIDE - width, y_of(c, start) + RESERVOIR_SIDE - c.land.height) > 0:
        return
    measure_links(c, start)
    for index in range(width * c.land.height):
        verdicts[index] = _link_verdict(c, index % width, index // width)
    for index in range(width * c.land.height):
        tile = tile_at(c, index % width, index // width)
        if verdicts[index] != UNLINKED and not pair_refusal(c, start, tile):
            out[index] = verdicts[index] == LINKED or find_link(c, start, tile) != 0


@rule
def _mask_ends(c: CityState, kind: int, start: int, out: Table[Flag]) -> None:
    is_line = BUILDINGS[kind].site == Site.LINE
    if is_line:
        measure_lines(c, kind, start)
    else:
        _count_rectangles(c, kind, start)
    for y in range(c.land.height):
        for x in range(c.land.width):
            tile = tile_at(c, x, y)
            fits = (
                length_to(c, kind, tile) != 0 if is_line else not area_refusal(c, kind, c.scratch.queue[tile])
            )
            out[y * c.land.width + x] = fits and (
                kind == BuildingType.CLEAR_LAND or not invader_near(c, tile)
            )


@unit
def span_mask(c: CityState, command: int, kind: int, start: int, out: Table[Flag]) -> None:
    """Set `out[y * width + x]` to whether a command from `start` to (x, y) is accepted.

    With a start of 0 it starts at (x, y) too. Safe for any integers, if `out` holds the map.
    """
    width, height = c.land.width, c.land.height
    for index in range(width * height):
        out[index] = False
    if (start and not is_tile(c, start)) or (command == Command.BUILD and order_refusal(c, kind)):
        return
    dragged = command == Command.BUILD and (
        BUILDINGS[kind].site == Site.LINE or BUILDINGS[kind].site == Site.AREA
    )
    if command == Command.BUILD and not start:
        site_mask(c, kind, out)
    elif command == Command.BUILD_RESERVOIRS and start:
        _mask_reservoirs(c, start, out)
    elif dragged:
        if not invader_near(c, start):
            _mask_ends(c, kind, start, out)
    elif command == Command.CLEAR and start:
        if can_spend(c):
            _mask_ends(c, BuildingType.CLEAR_LAND, start, out)
    else:
        for y in range(height):
            for x in range(width):
                tile = tile_at(c, x, y)
                out[y * width + x] = not refusal(c, command, kind, 0, start or tile, tile)
