"""One walker."""

from typing import Annotated

import numpy as np

from c3gym.data.records import I8, I16, I32, U8, Code, Flag, Record, Table, table
from c3gym.data.resources import ResourceId
from c3gym.data.walkers import Travel, WalkerKind
from c3gym.sim.state.limits import MAX_PATH, BuildingId, Direction, EmpireCityId, TileId, WalkerId
from c3gym.sim.state.war import Fighter


class Activity(Code):
    """What a walker does when it next wakes. Each kind uses a few of these."""

    STARTING = 0
    CHOOSING = 1
    GOING = 2
    ENTERING = 3
    RETURNING = 4
    LEAVING = 5
    LOADING = 6
    UNLOADING = 7
    FETCHING = 8
    WAITING = 9
    FIRST_LEG = 10
    WANDERING = 11
    PATROLLING = 12  # on a need-scored route
    RETRACING = 13
    TO_FIRE = 14
    DOUSING = 15
    CHASING = 16
    TRADING = 17
    TO_QUEUE = 18
    QUEUING = 19
    FISHING = 20
    STOWING = 21


class Walker(Record):
    id: WalkerId
    kind: WalkerKind  # NONE in a free slot
    activity: Annotated[int, np.uint8, Activity]
    wake: I32  # the tick at which it next acts
    roam_start: I32  # the tick at which its roam clock was 0
    tile: TileId
    destination: TileId
    origin: TileId
    home: BuildingId  # becomes 0 when that building goes
    target: BuildingId  # likewise
    path_length: Annotated[int, np.int16, range(MAX_PATH)]
    path_step: Annotated[int, np.int16, range(MAX_PATH)]
    routed: Flag  # holds a path
    travel: Annotated[int, np.uint8, Travel]
    direction: Direction  # of its last step
    spare: Annotated[int, np.uint8, range(3)]  # fifteenths of a tile carried into the next step

    # Roamers.
    wander_count: U8
    anticlockwise: Flag
    reaim_in: I8  # unusable draws until an unaimed walk re-aims; -1 before the first time
    cut_short: Flag  # its first leg did not reach the target; an invader found no route

    cargo: ResourceId
    bay: Annotated[int, np.uint8, range(8)]  # that a cart is bound for; a boat's fishing point
    units: I16  # of the cargo, that the city owns
    people: I16  # a party of migrants, who are not in the census
    timer: I32

    # Traders.
    city: EmpireCityId
    bought: U8
    sold: U8
    shipped: U8  # of the loads that a ship has bought, those that have left their warehouse
    landed: U8  # likewise, of those that it has sold

    fighter: Fighter
    path: Table[U8] = table(MAX_PATH // 2)  # two directions a byte, the earlier in the low half
