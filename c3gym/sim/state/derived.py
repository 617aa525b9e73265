"""Memory that only makes the rules faster. None of it is hashed or saved."""

from c3gym.data.buildings import ROLES
from c3gym.data.records import I16, I32, I64, U8, U16, Code, Flag, Record, Table, table
from c3gym.sim.state.limits import MAX_BUILDINGS, MAX_SIDE, MAX_TILES, MAX_WALKERS
from c3gym.sim.state.patrol import Patrol

WHEEL_SLOTS = 64
WHEEL_WORDS = (MAX_WALKERS + 63) // 64
STALE_AREAS = 8
ROUTE_SLOTS = 16384
ROUTE_BYTES = 1 << 18
NEARBY_SLOTS = 1 << 16
WARD_SIDE = 4  # tiles
WARDS_ACROSS = MAX_SIDE // WARD_SIDE


class Layer(Code):
    """Aspects of the ground. Each has a stamp: a hash that changes when it does."""

    ROADS = 0
    WALKABLE = 1
    WATER = 2
    ALL = 3


class Area(Record):
    """A rectangle, both corners included."""

    left: I16
    top: I16
    right: I16
    bottom: I16


class Derived(Record):
    """Follows from the rest of the city, and is rebuilt when one is loaded. Snapshots copy it."""

    tiles: I32
    stride: I32
    row_factor: I64  # divides a tile number by the stride
    step: Table[I32] = table(8)  # what a step in each direction adds to a tile number
    stamps: Table[I64] = table(len(Layer))

    first_free_building: I16  # no lower slot is free
    records_held: I16
    first_free_walker: I16
    acting: I16  # the walker whose turn it is; 0 outside the walkers' phase
    routes_held: I16
    fights: I16  # tiles with one

    records_changed: Flag  # some building awaits tick 40
    rosters_stale: Flag
    counts_stale: Flag  # the rosters have changed, or a building has gained its first worker or lost its last
    docks_stamp: I64
    access_stale: Flag
    doors_stamp: I64
    waterworks_stale: Flag
    fountains_stamp: I64
    house_water_stale: Flag
    areas_used: I16
    stale_areas: Table[Area] = table(STALE_AREAS)  # where desirability must be worked out again

    roster_start: Table[I16] = table(ROLES + 1)
    roster_used: I16
    wheel_used: I16
    # Walker w is due at tick t if bit w % 64 of word (w // 64) * WHEEL_SLOTS + t % WHEEL_SLOTS is set.
    wheel: Table[I64] = table(WHEEL_WORDS * WHEEL_SLOTS, "wheel_used")
    roster: Table[I16] = table(4 * MAX_BUILDINGS, "roster_used")  # building ids, role by role
    ground: Table[U16] = table(MAX_TILES, "tiles")
    crowd: Table[I32] = table(MAX_TILES, "tiles")  # packed counts of the walkers on each tile


class KnownRoute(Record):
    key: I64
    start: I32
    length: I32  # -1 if there is no route


class Neighbour(Record):
    """A building within 2 of some tile."""

    building: I16
    house_tiles: I16  # how many of its tiles are, if it is a house


class Scratch(Record):
    """Caches and working space. Results never depend on what is in here."""

    label_base: I32
    route_bytes_used: I32
    nearby_used: I32
    route_epoch: I32  # part of every route's key; rises when route_bytes starts over
    layout_clock: I64
    all_changed: I64  # on that clock
    label: Table[I16] = table(MAX_TILES)
    queue: Table[I16] = table(2 * MAX_TILES)
    nearby_start: Table[U16] = table(MAX_TILES)  # 0 if unknown
    routes: Table[KnownRoute] = table(ROUTE_SLOTS)
    route_bytes: Table[U8] = table(ROUTE_BYTES)
    nearby: Table[Neighbour] = table(NEARBY_SLOTS)  # each list has houses first, and ends with zeros
    ward_changed: Table[I64] = table(WARDS_ACROSS**2)  # likewise: the last change to its ways or buildings
    patrol: Patrol
