"""What each kind of building is and does."""

from typing import Annotated

import numpy as np

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.houses import Service
from c3gym.data.records import I16, U8, Code, Flag, Record, Table, constant, table
from c3gym.data.resources import ResourceId
from c3gym.data.tables import read_table
from c3gym.data.walkers import WalkerKind

WAREHOUSE_SIDE = 3  # with its bays, each of which has a record of its own

BuildingKind = Annotated[int, np.uint8, BuildingType]


class Labour(Code):
    """Labour categories, in the order in which they are dealt workers."""

    NONE = 0
    ENGINEERING = 1
    WATER = 2
    PREFECTURES = 3
    MILITARY = 4
    FOOD = 5
    INDUSTRY = 6
    ENTERTAINMENT = 7
    HEALTH = 8  # and education
    GOVERNANCE = 9  # and religion


LABOUR_CATEGORIES = len(Labour)


class Site(Code):
    """The ground that a building needs. NONE: the player never builds it."""

    NONE = 0
    CLEAR = 1
    MEADOW = 2
    ROCK = 3
    TREES = 4
    WATER = 5
    SHORE = 6
    WALL = 7
    PASSAGE = 8
    FORT = 9
    AREA = 10
    LINE = 11
    BRIDGE = 12


class Role(Code):
    """The groups that the daily passes go through. A building has at most one of those before STANDING."""

    NONE = 0
    HOUSE = 1
    SERVICE = 2  # sends a roamer and does nothing else
    VENUE = 3
    TROUPE = 4  # sends performers to venues
    MARKET = 5
    FARM = 6
    EXTRACTOR = 7
    WORKSHOP = 8
    GRANARY = 9
    WAREHOUSE = 10
    DOCK = 11
    WHARF = 12
    SHIPYARD = 13
    RESERVOIR = 14
    FOUNTAIN = 15
    WELL = 16
    FORT = 17
    TOWER = 18
    GARRISON = 19  # the barracks and military academies
    NATIVE = 20
    RUIN = 21
    STANDING = 22  # every active record
    WORKPLACE = 23  # has a labour category
    AT_RISK = 24  # can burn and collapse
    PRODUCER = 25  # farms, extractors and workshops


ROLES = len(Role)


class Permit(Code):
    """What a scenario allows or forbids as one, numbered as in the game's files."""

    ALWAYS = 0
    FARMS = 1
    RAW_MATERIALS = 2
    WORKSHOPS = 3
    ROAD = 4
    WALL = 5
    WATERWORKS = 6
    HOUSING = 7
    AMPHITHEATER = 8
    THEATER = 9
    HIPPODROME = 10
    COLOSSEUM = 11
    GLADIATOR_SCHOOL = 12
    LION_HOUSE = 13
    ACTOR_COLONY = 14
    CHARIOT_MAKER = 15
    GARDEN = 16
    PLAZA = 17
    STATUES = 18
    DOCTOR = 19
    HOSPITAL = 20
    BATHHOUSE = 21
    BARBER = 22
    SCHOOL = 23
    ACADEMY = 24
    LIBRARY = 25
    PREFECTURE = 26
    FORTS = 27
    GATEHOUSE = 28
    TOWER = 29
    SMALL_TEMPLES = 30
    LARGE_TEMPLES = 31
    MARKET = 32
    GRANARY = 33
    WAREHOUSE = 34
    ARCH = 35
    DOCK = 36
    FISHING = 37
    RESIDENCES = 38
    ENGINEERS_POST = 39
    SENATE = 40
    FORUM = 41
    WELL = 42
    ORACLE = 43
    MISSION_POST = 44
    BRIDGES = 45
    BARRACKS = 46
    MILITARY_ACADEMY = 47


class BuildingFacts(Record):
    """The columns of buildings.csv that never change."""

    side: U8
    labour: Annotated[int, np.uint8, Labour]
    fire_proof: Flag  # and proof against collapse
    site: Annotated[int, np.uint8, Site]
    limit: U8  # how many a city may have; 0 for any number
    marble: U8  # loads that building it takes
    permit: Annotated[int, np.uint8, Permit]
    role: Annotated[int, np.uint8, Role]
    makes: ResourceId
    uses: ResourceId
    seeks_below: U8  # the labour access under which it sends a labour seeker
    walker: WalkerKind
    delays: Table[U8] = table(5)  # days between walkers at a staffing of 100, 75, 50, 25 and 1%
    service: Annotated[int, np.uint8, Service]


class BuildingModel(Record):
    """The columns that a player's c3_model.txt can replace. Rules read them from `c.model`."""

    cost: I16
    desirability: I16
    step: I16
    step_size: I16
    reach: I16
    workers: I16


BUILDINGS: Table[BuildingFacts] = read_table("buildings.csv", BuildingFacts, BuildingType, BUILDING_TYPES)
BUILDING_MODELS: Table[BuildingModel] = read_table(
    "buildings.csv", BuildingModel, BuildingType, BUILDING_TYPES
)
IS_NATIVE = constant(
    (
        BUILDINGS[kind].role == Role.NATIVE or kind == BuildingType.NATIVE_CROPS
        for kind in range(BUILDING_TYPES)
    ),
    Flag,
)
