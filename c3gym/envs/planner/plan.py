"""The planner's memory: a master plan of districts, plots and ways, drawn ahead of what is built."""

from typing import Annotated

import numpy as np

from c3gym.data.buildings import BuildingKind
from c3gym.data.records import I16, I32, I64, U8, Code, Flag, Record, Table, table
from c3gym.envs.planner.projects import USES, Use
from c3gym.sim.state.limits import MAX_TILES, Direction, TileId

MAX_DISTRICTS = 48
MAX_PLOTS = 4000
NO_PLOT = -1


class Quarter(Code):
    """The kinds of district."""

    BLOCK = 0  # insulae inside a loop of road
    ESTATE = 1  # the same with room for large villas
    YARD = 2  # a street of farms and workshops
    CAMP = 3  # a fort


class Zone(Code):
    """What the plan has in mind for a tile."""

    PLOT = 0x1
    STREET = 0x2  # a district's own road, or one that came with the map
    WAY = 0x4  # a road that joins a district, the entry or the exit to the hub
    AQUEDUCT = 0x8
    NO_BUILDING = 0x10  # beside a road
    NO_ROAD = 0x20  # beside a district, where a road would lure its walkers out
    BLOCK = 0x40  # inside a district that has a blueprint
    GATEWAY = 0x80  # round a gatehouse


class Rectangle(Record):
    x: I16
    y: I16
    width: I16
    height: I16


class Plot(Record):
    uses: I64  # a bit for each Use
    area: Rectangle
    district: U8
    built: BuildingKind  # what the planner put here, even if it has since fallen
    used_as: Annotated[int, np.uint8, Use]


class District(Record):
    quarter: Annotated[int, np.uint8, Quarter]
    purpose: Annotated[int, np.uint8, Use]  # what its site was chosen for
    is_open: Flag  # its roads have been laid
    facing: Direction  # the way out
    feeder: U8  # the district whose aqueduct its own joins, or itself
    area: Rectangle  # a yard's is its street alone
    mouth: TileId  # where its way to the hub starts
    origin: TileId  # the mouth of the block that it is sited near
    distance: I16  # steps from there to its own mouth
    first_plot: I16
    end_plot: I16


class Sheet(Record):
    """A number for each tile: working space, which snapshots leave out. Each survey fills it afresh."""

    kept: I16  # always 0
    of: Table[I16] = table(MAX_TILES, "kept")


class Plan(Record):
    tiles: I32
    hub: TileId  # the first block's mouth
    districts_used: I16
    plots_used: I16
    exhausted: I64  # a bit for each Use that the map has no more land for
    next_round: I32  # the day on which the stores are next seen to

    # What the mask rests on. It follows from the rest, and is worked out again when the ground changes.
    reviewed: I64  # the ground's stamp; 0 if out of date
    vacant: Table[I16] = table(USES)  # the first free plot for each use
    unserved: Table[I16] = table(USES)  # open districts that have a plot for it, and none built
    owed: I64  # a bit for each service that some block lacks
    lots: I16
    free_lots: I16
    villa_lots: I16
    roomy: I64  # a bit for each of YARD_USES that has a free plot in an open district
    ruins: I16
    first_ruin: I16

    districts: Table[District] = table(MAX_DISTRICTS, "districts_used")
    plots: Table[Plot] = table(MAX_PLOTS, "plots_used")
    zone: Table[U8] = table(MAX_TILES, "tiles")
    hubward: Table[Direction] = table(MAX_TILES, "tiles")  # where a way goes next
    steps: Sheet  # from the start of the last flood, which has 1; 0 if not reached
    queue: Sheet  # the tiles that it reached, nearest first
    room: Sheet  # the side of the largest free square that has its north-west corner here
    to_water: Sheet
    poverty: Sheet  # of the country round a tile
    draft: Sheet  # the zones as they were before the newest district
