"""House levels, and the services that houses receive."""

from c3gym.data.records import I16, Code, Record, Table
from c3gym.data.tables import read_table


class Level(Code):
    """Residents are patricians from SMALL_VILLA up."""

    SMALL_TENT = 0
    LARGE_TENT = 1
    SMALL_SHACK = 2
    LARGE_SHACK = 3
    SMALL_HOVEL = 4
    LARGE_HOVEL = 5
    SMALL_CASA = 6
    LARGE_CASA = 7
    SMALL_INSULA = 8
    MEDIUM_INSULA = 9
    LARGE_INSULA = 10
    GRAND_INSULA = 11
    SMALL_VILLA = 12
    MEDIUM_VILLA = 13
    LARGE_VILLA = 14
    GRAND_VILLA = 15
    SMALL_PALACE = 16
    MEDIUM_PALACE = 17
    LARGE_PALACE = 18
    LUXURY_PALACE = 19


LEVELS = len(Level)


class Service(Code):
    """A house's timers. A double bill directly follows its venue."""

    NONE = 0
    THEATER = 1
    AMPHITHEATER = 2
    AMPHITHEATER_DOUBLE = 3
    COLOSSEUM = 4
    COLOSSEUM_DOUBLE = 5
    HIPPODROME = 6
    SCHOOL = 7
    LIBRARY = 8
    ACADEMY = 9
    BARBER = 10
    DOCTOR = 11
    BATHHOUSE = 12
    HOSPITAL = 13
    CERES = 14
    NEPTUNE = 15
    MERCURY = 16
    MARS = 17
    VENUS = 18


class HouseModel(Record):
    """What a level needs and gives. Rules read it from `c.model`."""

    devolve_at: I16
    evolve_at: I16
    entertainment: I16
    water: I16
    gods: I16
    education: I16
    barber: I16
    bathhouse: I16
    health: I16
    foods: I16
    pottery: I16
    oil: I16
    furniture: I16
    wine: I16
    prosperity: I16
    capacity: I16
    tax_multiplier: I16


HOUSE_MODELS: Table[HouseModel] = read_table("houses.csv", HouseModel, Level, LEVELS)
