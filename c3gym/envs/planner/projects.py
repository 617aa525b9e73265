"""What a governor can ask the planner for."""

from typing import Annotated

import numpy as np

from c3gym.data.building_types import BuildingType as B
from c3gym.data.buildings import BuildingKind, Role
from c3gym.data.records import U8, Code, Record, Table, constant

CREDIT_LIMIT = -4000  # a project is many commands, and the last of them must not be refused


class Use(Code):
    """What a plot is for. One plot may have several uses."""

    # Services, for which every block has plots.
    PREFECTURE = 0
    ENGINEER = 1
    RESERVOIR = 2
    FOUNTAIN = 3
    WELL = 4
    MARKET = 5
    GRANARY = 6
    WAREHOUSE = 7
    FORUM = 8
    TEMPLE = 9
    THEATER = 10
    AMPHITHEATER = 11
    SCHOOL = 12
    LIBRARY = 13
    ACADEMY = 14
    BATHHOUSE = 15
    BARBER = 16
    DOCTOR = 17
    HOSPITAL = 18  # estates only
    COLOSSEUM = 19  # likewise
    ORNAMENT = 20
    PLAZA = 21
    # The planner keeps a free plot in hand for each of these, and finds land for them in this order.
    DOCK = 22
    WHARF = 23
    FARM = 24
    LOTS = 25
    CLAY = 26
    TIMBER = 27
    QUARRY = 28
    SHOP = 29  # any 2x2 building that houses need not be near
    HALL = 30  # likewise 3x3
    FORT = 31
    VILLA_LOTS = 32
    ARENA = 33  # likewise 5x5
    CIRCUS = 34
    # Built along with something else.
    HUTS = 35  # the tents in which a yard's labour seekers find people
    GATE = 36
    SPRING = 37  # the reservoir that feeds an aqueduct
    AQUEDUCT = 38


USES = len(Use)


def bits(*uses: int) -> int:
    """A set of uses."""
    return sum(1 << use for use in uses)


class Obstacle(Code):
    """The planner's own reasons to refuse a project, numbered after those for a command."""

    NO_CREDIT = 120
    NO_PLOT = 121
    NO_RUIN = 122
    NONE_STANDING = 123


MESSAGES = {
    Obstacle.NO_CREDIT: f"the planner starts nothing once the city is {-CREDIT_LIMIT:,} denarii in debt",
    Obstacle.NO_PLOT: "no plot is free for that just now; services and workplaces need housing first",
    Obstacle.NO_RUIN: "nothing that has fallen can be rebuilt just now",
    Obstacle.NONE_STANDING: "the city has none to demolish",
}


class Work(Code):
    BUILD = 0
    DEMOLISH = 1
    REBUILD = 2


class Project(Record):
    work: Annotated[int, np.uint8, Work]
    kind: BuildingKind
    use: Annotated[int, np.uint8, Use]
    role: U8  # of what is demolished


# A temple goes to the god who has the fewest, and a statue is as large as its plot.
_BUILDS = {
    "housing": (B.SMALL_TENT, Use.LOTS),
    "villa_lots": (B.SMALL_TENT, Use.VILLA_LOTS),
    "prefecture": (B.PREFECTURE, Use.PREFECTURE),
    "engineers_post": (B.ENGINEERS_POST, Use.ENGINEER),
    "well": (B.WELL, Use.WELL),
    "reservoir": (B.RESERVOIR, Use.RESERVOIR),
    "fountain": (B.FOUNTAIN, Use.FOUNTAIN),
    "market": (B.MARKET, Use.MARKET),
    "granary": (B.GRANARY, Use.GRANARY),
    "warehouse": (B.WAREHOUSE, Use.WAREHOUSE),
    "forum": (B.FORUM, Use.FORUM),
    "senate": (B.SENATE, Use.ARENA),
    "temple": (B.SMALL_TEMPLE_CERES, Use.TEMPLE),
    "large_temple": (B.LARGE_TEMPLE_CERES, Use.HALL),
    "oracle": (B.ORACLE, Use.SHOP),
    "theater": (B.THEATER, Use.THEATER),
    "amphitheater": (B.AMPHITHEATER, Use.AMPHITHEATER),
    "colosseum": (B.COLOSSEUM, Use.COLOSSEUM),
    "hippodrome": (B.HIPPODROME, Use.CIRCUS),
    "actor_colony": (B.ACTOR_COLONY, Use.HALL),
    "gladiator_school": (B.GLADIATOR_SCHOOL, Use.HALL),
    "lion_house": (B.LION_HOUSE, Use.HALL),
    "chariot_maker": (B.CHARIOT_MAKER, Use.HALL),
    "school": (B.SCHOOL, Use.SCHOOL),
    "library": (B.LIBRARY, Use.LIBRARY),
    "academy": (B.ACADEMY, Use.ACADEMY),
    "bathhouse": (B.BATHHOUSE, Use.BATHHOUSE),
    "barber": (B.BARBER, Use.BARBER),
    "doctor": (B.DOCTOR, Use.DOCTOR),
    "hospital": (B.HOSPITAL, Use.HOSPITAL),
    "garden": (B.GARDEN, Use.ORNAMENT),
    "statue": (B.SMALL_STATUE, Use.ORNAMENT),
    "plaza": (B.PLAZA, Use.PLAZA),
    "wheat_farm": (B.WHEAT_FARM, Use.FARM),
    "vegetable_farm": (B.VEGETABLE_FARM, Use.FARM),
    "fruit_farm": (B.FRUIT_FARM, Use.FARM),
    "pig_farm": (B.PIG_FARM, Use.FARM),
    "olive_farm": (B.OLIVE_FARM, Use.FARM),
    "vines_farm": (B.VINES_FARM, Use.FARM),
    "clay_pit": (B.CLAY_PIT, Use.CLAY),
    "timber_yard": (B.TIMBER_YARD, Use.TIMBER),
    "iron_mine": (B.IRON_MINE, Use.QUARRY),
    "marble_quarry": (B.MARBLE_QUARRY, Use.QUARRY),
    "pottery_workshop": (B.POTTERY_WORKSHOP, Use.SHOP),
    "furniture_workshop": (B.FURNITURE_WORKSHOP, Use.SHOP),
    "oil_workshop": (B.OIL_WORKSHOP, Use.SHOP),
    "wine_workshop": (B.WINE_WORKSHOP, Use.SHOP),
    "weapons_workshop": (B.WEAPONS_WORKSHOP, Use.SHOP),
    "wharf": (B.WHARF, Use.WHARF),
    "shipyard": (B.SHIPYARD, Use.WHARF),
    "dock": (B.DOCK, Use.DOCK),
    "barracks": (B.BARRACKS, Use.HALL),
    "military_academy": (B.MILITARY_ACADEMY, Use.HALL),
    "tower": (B.TOWER, Use.SHOP),
    "fort_legionaries": (B.FORT_LEGIONARIES, Use.FORT),
    "fort_javelin": (B.FORT_JAVELIN, Use.FORT),
    "fort_mounted": (B.FORT_MOUNTED, Use.FORT),
}
_DEMOLITIONS = {
    "housing": Role.HOUSE,
    "service": Role.SERVICE,
    "venue": Role.VENUE,
    "farm": Role.FARM,
    "extractor": Role.EXTRACTOR,
    "workshop": Role.WORKSHOP,
}
_PROJECTS = {
    **{f"build {name}": (Work.BUILD, kind, use, 0) for name, (kind, use) in _BUILDS.items()},
    "rebuild": (Work.REBUILD, 0, 0, 0),
    **{f"demolish {name}": (Work.DEMOLISH, 0, 0, role) for name, role in _DEMOLITIONS.items()},
}

PROJECT_NAMES = tuple(_PROJECTS)
PROJECTS: Table[Project] = constant(_PROJECTS.values(), Project)
