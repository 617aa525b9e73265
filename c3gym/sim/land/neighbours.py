"""The buildings that a walker reaches from a tile, listed once and kept until the layout changes."""

from collections.abc import Iterator

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import tiles_within, x_of, y_of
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


@unit
def _list_neighbours(c: CityState, centre: int) -> int:
    scratch = c.scratch
    if scratch.nearby_used + LONGEST_LIST > min(NEARBY_SLOTS, SLOTS_A_TILE * c.land.tiles):
        forget_all_neighbours(c)
    start = end = scratch.nearby_used
    for tile in tiles_within(c, x_of(c, centre), y_of(c, centre), 1, SERVICE_REACH):
        b = c.buildings[c.land.building[tile]]
        served = b.main if b.kind == BuildingType.HIPPODROME else c.land.building[tile]
        if served == 0 or BUILDINGS[b.kind].fire_proof:
            continue
        index = start
        while index < end and scratch.nearby[index].building != served:
            index += 1
        if index == end:
            scratch.nearby[end].building = served
            scratch.nearby[end].house_tiles = 0
            end += 1
        scratch.nearby[index].house_tiles += int(BUILDINGS[b.kind].role == Role.HOUSE)
    scratch.nearby[end].building = 0
    scratch.nearby_used = end + 1
    scratch.nearby_start[centre] = start
    return start


@rule
def neighbours(c: CityState, tile: int) -> Iterator[Neighbour]:
    """The buildings within 2 of a tile that are not fire-proof, in row order."""
    index = c.scratch.nearby_start[tile]
    if index == 0:
        index = _list_neighbours(c, tile)
    while c.scratch.nearby[index].building:
        index += 1
        yield c.scratch.nearby[index - 1]
