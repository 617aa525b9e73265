"""Putting up one building, with its parts, on a site where it fits."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, WAREHOUSE_SIDE, Site
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import create_building, link_part
from c3gym.sim.commands.codes import Passage
from c3gym.sim.commands.permits import HIPPODROME_PARTS
from c3gym.sim.commands.shores import shore_facing
from c3gym.sim.commands.sites import GROUND_X, GROUND_Y
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import Compass, is_clear, tiles_within, x_of, y_of
from c3gym.sim.land.ground import refresh_ground, set_terrain
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.war.orders import found_legion


@rule
def _create(c: CityState, kind: int, anchor: int) -> Building:
    return c.buildings[create_building(c, kind, x_of(c, anchor), y_of(c, anchor))]


@rule
def _strip(c: CityState, kind: int, anchor: int) -> None:
    """Take away the roads and aqueducts where a building is about to be created."""
    for tile in tiles_within(c, x_of(c, anchor), y_of(c, anchor), BUILDINGS[kind].side, 0):
        c.land.marks[tile] &= ~Mark.WET
        set_terrain(c, tile, c.land.terrain[tile] & ~(Terrain.ROAD | Terrain.AQUEDUCT))


@rule
def _add_part(c: CityState, last: Building, kind: int, anchor: int) -> Building:
    part = _create(c, kind, anchor)
    link_part(last, part)
    return part


@rule
def _lanes(kind: int) -> tuple[int, int]:
    """The rows or columns of the passage, as the arguments of `range`."""
    return (0, 2) if kind == BuildingType.GATEHOUSE else (1, 2)


@rule
def _is_guided(c: CityState, kind: int, anchor: int, along: int, across: int) -> bool:
    """Whether a road already runs the length of a passage that would go `along`."""
    first, stop = _lanes(kind)
    for lane in range(first, stop):
        paved = 0
        for place in range(BUILDINGS[kind].side):
            paved += c.land.terrain[anchor + lane * across + place * along] & Terrain.ROAD != 0
        if paved == BUILDINGS[kind].side:
            return True
    return False


@rule
def _pave_passage(c: CityState, kind: int, anchor: int, along: int, across: int) -> None:
    """A gatehouse also gets road on the clear tiles before and behind it."""
    side = BUILDINGS[kind].side
    first, stop = _lanes(kind)
    for lane in range(first, stop):
        for place in range(-1, side + 1):
            tile = anchor + lane * across + place * along
            if 0 <= place < side or (kind == BuildingType.GATEHOUSE and is_clear(c, tile)):
                set_terrain(c, tile, c.land.terrain[tile] | Terrain.ROAD)


@rule
def _erect_passage(c: CityState, kind: int, anchor: int, passage: int) -> None:
    south = c.derived.stride
    eastward = _is_guided(c, kind, anchor, 1, south)
    guided = eastward != _is_guided(c, kind, anchor, south, 1)
    if not guided:
        eastward = passage == Passage.EAST_WEST
    _strip(c, kind, anchor)
    if not eastward:
        _pave_passage(c, kind, anchor, south, 1)
    elif guided or kind == BuildingType.GATEHOUSE:  # the game forgets the road of an unguided arch
        _pave_passage(c, kind, anchor, 1, south)
    b = _create(c, kind, anchor)
    b.facing = Compass.EAST if eastward else Compass.NORTH
    refresh_ground(c, b.x, b.y, b.side, 0)
    c.war.arches_built += kind == BuildingType.TRIUMPHAL_ARCH


@rule
def _erect_fort(c: CityState, kind: int, anchor: int) -> None:
    fort = _create(c, BuildingType.FORT, anchor)
    _add_part(c, fort, BuildingType.FORT_GROUND, anchor + GROUND_X + GROUND_Y * c.derived.stride)
    if kind == BuildingType.FORT_LEGIONARIES:
        found_legion(c, fort, WalkerType.LEGIONARY)
    else:
        found_legion(
            c, fort, WalkerType.JAVELINEER if kind == BuildingType.FORT_JAVELIN else WalkerType.CAVALRYMAN
        )


@unit
def erect(c: CityState, kind: int, anchor: int, passage: int) -> None:
    site = BUILDINGS[kind].site
    if site == Site.PASSAGE:
        _erect_passage(c, kind, anchor, passage)
    elif site == Site.FORT:
        _erect_fort(c, kind, anchor)
    elif site == Site.SHORE:
        facing = shore_facing(c, kind, anchor)
        _strip(c, kind, anchor)
        _create(c, kind, anchor).facing = facing
    else:
        last = _create(c, kind, anchor)
        if kind == BuildingType.WAREHOUSE:
            for tile in tiles_within(c, last.x, last.y, WAREHOUSE_SIDE, 0):
                if tile != anchor:
                    last = _add_part(c, last, BuildingType.WAREHOUSE_SPACE, tile)
        elif kind == BuildingType.HIPPODROME:
            for _ in range(1, HIPPODROME_PARTS):
                last = _add_part(c, last, kind, last.tile + last.side)
