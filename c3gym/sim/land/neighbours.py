"""The buildings that a walker reaches from a tile, listed once and kept until the layout changes."""

from collections.abc import Iterator

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.records import Table
from c3gym.sim.jit import rule, unit, zero
from c3gym.sim.land.grid import tiles_within, x_of, y_of
from c3gym.sim.land.wards import note_change
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import NEARBY_SLOTS, Neighbour

SERVICE_REACH = 2
LONGEST_LIST = (2 * SERVICE_REACH + 1) ** 2 + 1
SLOTS_A_TILE = 3  # keeps a small map's memory small


@rule
def forget_all_neighbours(c: CityState) -> None:
    for tile in range(c.land.tiles):
        c.scratch.nearby_start[tile] = 0
    c.scratch.nearby_used = 1


@rule
def forget_neighbours(c: CityState, x: int, y: int, side: int) -> None:
    for tile in tiles_within(c, x, y, side, SERVICE_REACH):
        c.scratch.nearby_start[tile] = 0
    note_change(c, x, y, side, SERVICE_REACH)


@rule
def _add_neighbour(nearby: Table[Neighbour], start: int, end: int, building: int, is_house: bool) -> int:
    """Count one tile of a building in a list, and give the list's new end."""
    for index in range(start, end):
        if nearby[index].building == building:
            nearby[index].house_tiles += int(is_house)
            return end
    index = end
    while is_house and index > start and not nearby[index - 1].house_tiles:
        nearby[index].building, nearby[index].house_tiles = nearby[index - 1].building, 0
        index -= 1
    nearby[index].building, nearby[index].house_tiles = building, int(is_house)
    return end + 1


@unit
def _list_neighbours(c: CityState, centre: int) -> int:
    scratch = c.scratch
    if scratch.nearby_used + LONGEST_LIST > min(NEARBY_SLOTS, SLOTS_A_TILE * c.land.tiles):
        forget_all_neighbours(c)
    start = end = scratch.nearby_used
    for tile in tiles_within(c, x_of(c, centre), y_of(c, centre), 1, SERVICE_REACH):
        b = c.buildings[c.land.building[tile]]
        served = b.main if b.kind == BuildingType.HIPPODROME else c.land.building[tile]
        if served and not BUILDINGS[b.kind].fire_proof:
            end = _add_neighbour(scratch.nearby, start, end, served, BUILDINGS[b.kind].role == Role.HOUSE)
    zero(scratch.nearby[end])
    scratch.nearby_used = end + 1
    scratch.nearby_start[centre] = start
    return start


@rule
def neighbours(c: CityState, tile: int) -> Iterator[Neighbour]:
    """The buildings within 2 of a tile that are not fire-proof."""
    index = c.scratch.nearby_start[tile] or _list_neighbours(c, tile)
    while c.scratch.nearby[index].building:
        index += 1
        yield c.scratch.nearby[index - 1]


@rule
def houses_near(c: CityState, tile: int) -> Iterator[Neighbour]:
    """The houses among them, in row order."""
    index = c.scratch.nearby_start[tile] or _list_neighbours(c, tile)
    while c.scratch.nearby[index].house_tiles:
        index += 1
        yield c.scratch.nearby[index - 1]
