"""The map: one table for each thing known about a tile.

Tile (x, y) is item (y + 1) * (width + 2) + x + 1. A margin one tile wide surrounds the map, so every
tile of it has eight neighbours; the margin is tree and water.
"""

from typing import Annotated

import numpy as np

from c3gym.data.records import I8, I16, I32, I64, U8, U16, Code, Record, Table, table
from c3gym.sim.state.limits import MAX_SIDE, MAX_TILES, BuildingId, Direction, TileId

RANKED_NETWORKS = 10


class Terrain(Code):
    """Flags, as in the game's files."""

    TREE = 0x1
    ROCK = 0x2
    WATER = 0x4
    BUILDING = 0x8
    SHRUB = 0x10
    GARDEN = 0x20
    ROAD = 0x40
    RESERVOIR_RANGE = 0x80
    AQUEDUCT = 0x100
    SLOPE = 0x200
    RAMP = 0x400
    MEADOW = 0x800
    RUBBLE = 0x1000
    FOUNTAIN_RANGE = 0x2000
    WALL = 0x4000
    GATE = 0x8000  # gatehouses and towers


UNDERLAY = Terrain.MEADOW | Terrain.RESERVOIR_RANGE | Terrain.FOUNTAIN_RANGE  # all that a clear tile may have
OBSTACLES = 0xFFFF & ~UNDERLAY
FORTIFIED = Terrain.WALL | Terrain.GATE
OFF_MAP = Terrain.TREE | Terrain.WATER


class Mark(Code):
    """Further flags of a tile."""

    PLAZA = 0x1
    FAULT = 0x2
    LOW_BRIDGE = 0x4
    SHIP_BRIDGE = 0x8
    PIER = 0x10  # a bridge tile that stops boats
    NATIVE_LAND = 0x20
    WELL_RANGE = 0x40
    WET = 0x80  # an aqueduct that carries water


class Ground(Code):
    """Who may go where. These flags follow from the terrain and the buildings."""

    ROAD = 0x1  # roads, gatehouses, a granary's cross and a warehouse's anchor
    LAWN = 0x2  # gardens and fort grounds
    ROUGH = 0x4  # rubble and ramps
    OPEN = 0x8
    EXIT = 0x10  # where a roamer may wander
    STREET = 0x20  # road proper
    GATE = 0x40
    RAMP = 0x80
    BOAT = 0x100
    RAMPART = 0x200  # where a sentry may patrol
    FIELD = 0x400  # open to animals and hostiles
    AQUEDUCT = 0x800
    BREAKABLE = 0x1000
    FORT = 0x2000
    FRIEND_FIGHTING = 0x4000
    FOE_FIGHTING = 0x8000


ROAD_BOUND = Ground.ROAD | Ground.LAWN | Ground.ROUGH
WALKABLE = ROAD_BOUND | Ground.OPEN
FIGHTING = Ground.FRIEND_FIGHTING | Ground.FOE_FIGHTING


class Land(Record):
    width: Annotated[int, np.int16, range(1, MAX_SIDE + 1)]
    height: Annotated[int, np.int16, range(1, MAX_SIDE + 1)]
    tiles: I32  # the margin included
    entry: TileId
    exit: TileId
    river_entry: TileId
    river_exit: TileId
    wind: Direction
    fires: I16  # burning ruins that prefects attend to, as of tick 43
    largest_networks: Table[I16] = table(RANKED_NETWORKS)
    # The stamps of the ground as it was when the networks and entry distances were last worked out.
    networks_stamp: I64
    entry_stamp: I64
    terrain: Table[U16] = table(MAX_TILES, "tiles")
    marks: Table[U8] = table(MAX_TILES, "tiles")
    building: Table[BuildingId] = table(MAX_TILES, "tiles")
    tile_byte: Table[U8] = table(MAX_TILES, "tiles")  # drawn with the map; steers roamers, merges and fires
    desirability: Table[I8] = table(MAX_TILES, "tiles")
    network: Table[I16] = table(MAX_TILES, "tiles")
    entry_distance: Table[I16] = table(MAX_TILES, "tiles")  # 1 at the entry, 0 if cut off
    elevation: Table[Annotated[int, np.uint8, range(6)]] = table(MAX_TILES, "tiles")
    blows: Table[U8] = table(MAX_TILES, "tiles")
