"""The map as planes of bytes. A flag is 0 or 255, and an amount is scaled to that range."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.houses import LEVELS
from c3gym.data.records import U8, Code, Table, constant
from c3gym.data.walkers import WALKERS, Side
from c3gym.sim.buildings.disasters import MAX_DAMAGE, MAX_FIRE_RISK
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import tile_at, x_of, y_of
from c3gym.sim.state.building import Building, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OBSTACLES, Terrain
from c3gym.sim.state.war import Duty

FULL = 255
HALF = 128


class Plane(Code):
    CLEAR = 0
    WATER = 1
    TREES = 2
    ROCK = 3  # and cliffs
    MEADOW = 4
    ROAD = 5
    GARDEN = 6
    AQUEDUCT = 7
    WALL = 8
    RESERVOIR_RANGE = 9
    FOUNTAIN_RANGE = 10
    DESIRABILITY = 11  # 128 more than it is
    LANDMARKS = 12  # 255 at the mark, 128 at the entry, 64 at the exit
    BUILDING_TYPE = 13  # twice its number
    HOUSE_LEVEL = 14
    OCCUPANCY = 15  # residents, as a share of the house's capacity
    STAFFING = 16
    RISK = 17  # of fire or collapse, whichever is nearer
    SAFETY = 18  # prefectures and engineer's posts
    SUPPLY = 19  # what makes, stores or sells goods
    AMENITY = 20  # what serves houses in any other way
    CITIZENS = 21
    SOLDIERS = 22
    HOSTILES = 23  # criminals and wild animals too


PLANES = len(Plane)
PLANE_NAMES = tuple(plane.name.lower() for plane in Plane)

FLAGS = constant(
    [
        OBSTACLES,
        Terrain.WATER,
        Terrain.TREE | Terrain.SHRUB,
        Terrain.ROCK | Terrain.SLOPE,
        Terrain.MEADOW,
        Terrain.ROAD,
        Terrain.GARDEN,
        Terrain.AQUEDUCT,
        Terrain.WALL | Terrain.GATE,
        Terrain.RESERVOIR_RANGE,
        Terrain.FOUNTAIN_RANGE,
    ]
)


def _purpose(kind: int) -> int:
    role = BUILDINGS[kind].role
    if kind in (BuildingType.PREFECTURE, BuildingType.ENGINEERS_POST):
        return Plane.SAFETY
    if Role.MARKET <= role <= Role.SHIPYARD:
        return Plane.SUPPLY
    return Plane.AMENITY if role in (Role.SERVICE, Role.VENUE, Role.FOUNTAIN, Role.WELL) else 0


PURPOSES = constant(_purpose(kind) for kind in range(len(BUILDINGS)))
SIDE_PLANES = constant(
    {Side.NONE: 0, Side.CITIZEN: Plane.CITIZENS, Side.ARMED: Plane.SOLDIERS}.get(side, Plane.HOSTILES)
    for side in Side
)


@rule
def _draw_ground(c: CityState, out: Table[U8], first: int) -> None:
    land, terrain = c.land, c.scratch.queue
    width, area = land.width, land.width * land.height
    # Without the margin each plane is one long loop, which vectorises.
    for y in range(land.height):
        row, start = tile_at(c, 0, y), y * width
        for x in range(width):
            terrain[start + x] = land.terrain[row + x]
        start += first + Plane.DESIRABILITY * area
        for x in range(width):
            out[start + x] = land.desirability[row + x] + HALF
    for plane in range(len(FLAGS)):
        start, flags = first + plane * area, FLAGS[plane]
        present, absent = (0, FULL) if plane == Plane.CLEAR else (FULL, 0)
        for i in range(area):
            out[start + i] = present if terrain[i] & flags & 0xFFFF else absent
    start = first + Plane.LANDMARKS * area
    for i in range((PLANES - Plane.LANDMARKS) * area):
        out[start + i] = 0


@rule
def _draw_building(c: CityState, b: Building, out: Table[U8], first: int) -> None:
    width, area = c.land.width, c.land.width * c.land.height
    risk = min(FULL, max(b.fire_risk * FULL // MAX_FIRE_RISK, b.damage_risk * FULL // MAX_DAMAGE))
    if BUILDINGS[b.kind].role == Role.HOUSE:
        room = max(1, b.residents + b.room)
        role_plane, role = Plane.HOUSE_LEVEL + 0, (b.level + 1) * FULL // LEVELS
        people_plane, people = Plane.OCCUPANCY + 0, min(FULL, b.residents * FULL // room)
    else:
        jobs = max(1, c.model.buildings[b.kind].workers)
        role_plane, role = PURPOSES[b.kind], FULL
        people_plane, people = Plane.STAFFING + 0, min(FULL, b.workers * FULL // jobs)
    kind, side = 2 * b.kind, b.side
    at = row = first + b.y * width + b.x
    for _ in range(side * side):
        out[at + Plane.BUILDING_TYPE * area] = kind
        out[at + Plane.RISK * area] = risk
        out[at + people_plane * area] = people
        if role_plane:
            out[at + role_plane * area] = role
        at += 1
        if at == row + side:
            at = row = row + width


@rule
def _dot(c: CityState, out: Table[U8], first: int, plane: int, tile: int, value: int) -> None:
    if tile:
        out[first + (plane * c.land.height + y_of(c, tile)) * c.land.width + x_of(c, tile)] = value


@unit
def draw_grid(c: CityState, mark: int, out: Table[U8], first: int) -> None:
    """Write all the planes from `out[first]` on."""
    _draw_ground(c, out, first)
    for slot in range(1, c.buildings_used):
        b = c.buildings[slot]
        if b.status == Status.ACTIVE or b.status == Status.NEW:
            _draw_building(c, b, out, first)
    for slot in range(1, c.walkers_used):
        w = c.walkers[slot]
        plane = SIDE_PLANES[WALKERS[w.kind].side]
        if plane and w.fighter.duty != Duty.OFF_MAP and not w.fighter.dead:
            _dot(c, out, first, plane, w.tile, FULL)
    _dot(c, out, first, Plane.LANDMARKS, c.land.exit, HALF // 2)
    _dot(c, out, first, Plane.LANDMARKS, c.land.entry, HALF)
    _dot(c, out, first, Plane.LANDMARKS, mark, FULL)
