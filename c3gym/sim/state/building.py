"""One building."""

from typing import Annotated

import numpy as np

from c3gym.data.buildings import BuildingKind
from c3gym.data.houses import Level
from c3gym.data.records import I8, I16, I32, U8, Code, Flag, Record, Table, table
from c3gym.data.resources import GOODS, RESOURCES, ResourceId
from c3gym.sim.state.limits import BuildingId, Direction, FormationId, TileId, WalkerId

BAYS = 8
BAY_LOADS = 4
GRANARY_UNITS = 2400
DOCKERS = 3
RISK_DAYS = 8
SERVICE_SLOTS = 32  # more than there are services, so that all count down in one vector instruction


class Status(Code):
    FREE = 0
    NEW = 1  # holds its tiles, but is inactive until the next tick 40
    ACTIVE = 2
    REMOVED = 3  # is freed at the next tick 40


class Order(Code):
    """What a store does with a resource."""

    ACCEPT = 0
    REFUSE = 1
    GET = 2


class Building(Record):
    id: BuildingId
    status: Annotated[int, np.uint8, Status]
    kind: BuildingKind
    roles: I32  # a bit for each Role; 0 unless active
    x: U8
    y: U8
    side: Annotated[int, np.uint8, range(6)]
    risk_day: U8  # the daily draw, below RISK_DAYS, that raises its risks
    tile: TileId  # the anchor: its north-west tile
    damage_risk: I16
    fire_risk: I16
    desirability: I8
    by_water: Flag
    entry_distance: I16  # 0 if cut off from Rome

    # Houses.
    residents: I16
    most_residents: I16
    room: I16
    level: Annotated[int, np.uint8, Level]  # kind - SMALL_TENT
    merged: Flag
    has_water: Flag  # also a full reservoir, a working fountain or bathhouse, a dock on open water
    has_well: Flag
    tax_days: U8
    happiness: I8

    # Workplaces.
    workers: I16
    labour_access: I16
    spawn_tile: TileId  # 0 without road access
    return_tile: TileId
    walker: WalkerId
    seeker: WalkerId  # its labour seeker, or a market's buyer
    spawn_days: U8
    heading: Direction
    progress: I16
    access_tile: TileId
    network: I16

    immigrant: WalkerId
    days_cut_off: U8
    failing_days: U8
    foods_eaten: U8
    hunger: U8
    crime_mark: U8
    entertainment: U8
    education: U8
    health: U8
    gods: U8
    cramped: Flag  # would evolve if it had the space

    services: Table[U8] = table(SERVICE_SLOTS)  # days left, by Service
    stock: Table[I16] = table(RESOURCES)  # units; a warehouse's is the sum of its bays

    # Stores and markets.
    orders: Table[Annotated[int, np.uint8, Order]] = table(RESOURCES)
    bay_resource: Table[ResourceId] = table(BAYS)
    bay_loads: Table[Annotated[int, np.uint8, range(BAY_LOADS + 1)]] = table(BAYS)
    demand: Table[U8] = table(len(GOODS))  # a market's, in the order of GOODS
    emptying: Flag

    facing: Direction  # a shore building's water side; a passage runs north (0) or east (2)
    shows: Table[U8] = table(2)  # days left of the venue's first and second show
    blessed_days: U8
    cursed_days: U8
    burning_days: U8
    plague: Flag
    anger: U8
    formation: FormationId
    main: BuildingId  # its warehouse's, fort's or hippodrome's first record; a hut's meeting hut; or its id
    next_part: BuildingId
    boat: WalkerId  # a dock's ship or a wharf's boat
    helper: WalkerId  # a tower's ballista, a ruin's prefect, or the docker who holds the quay
    dockers: Table[WalkerId] = table(DOCKERS)
    sequence: I32  # the order of construction
    tax_due: I32  # arrears under that rule, in 200ths of a denarius
