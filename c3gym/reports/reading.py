"""Names, dates, places and tables of a city's record, in the terms that reports use."""

import calendar
from typing import Any, NamedTuple, SupportsInt

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.records import Code
from c3gym.data.resources import Resource
from c3gym.sim.state.building import Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR
from c3gym.sim.state.scenario import DENARII, TROOPS
from c3gym.views import places

Point = tuple[int, int]

RATINGS = ("culture", "prosperity", "peace", "favor")


class Date(NamedTuple):
    """Years before Christ are negative. Months count from 1, and days from 1 to 16."""

    year: int
    month: int
    day: int

    @property
    def month_and_year(self) -> str:
        year = f"{-self.year} BC" if self.year < 0 else f"AD {self.year}"
        return f"{calendar.month_abbr[self.month]} {year}"

    def __str__(self) -> str:
        return f"{self.day} {self.month_and_year}"


def date_of(c: CityState, days: int) -> Date:
    """The date so many days after 1 January of the starting year."""
    years, day = divmod(int(days), DAYS_A_YEAR)
    return Date(int(c.scenario.start_year) + years, day // DAYS_A_MONTH + 1, day % DAYS_A_MONTH + 1)


def name_of(names: type[Code], number: SupportsInt) -> str:
    return names(int(number)).name.lower()


def words(name: str) -> str:
    return name.replace("_", " ")


def goods_name(number: int) -> str:
    """What a request asks for."""
    return {DENARII: "denarii", TROOPS: "troops"}.get(int(number)) or name_of(Resource, number)


def point_of(c: CityState, tile: int) -> Point | None:
    return places(c, int(tile)) if tile else None


def standing(c: CityState) -> np.ndarray:
    """A copy of the first record of each building that stands, burning ruins included."""
    records = c.buildings[: c.buildings_used]
    stands = np.isin(records["status"], (Status.NEW, Status.ACTIVE))
    is_part = np.isin(records["kind"], (BuildingType.WAREHOUSE_SPACE, BuildingType.FORT_GROUND))
    is_part |= (records["kind"] == BuildingType.HIPPODROME) & (records["main"] != records["id"])
    return records[stands & ~is_part]


def is_house(kind: Any) -> Any:
    return (kind >= BuildingType.SMALL_TENT) & (kind <= BuildingType.LUXURY_PALACE)


def houses_of(c: CityState) -> np.ndarray:
    """A copy of the record of each house and vacant lot."""
    buildings = standing(c)
    return buildings[is_house(buildings["kind"])]


def of_kind(records: np.ndarray, *kinds: BuildingType) -> np.ndarray:
    return records[np.isin(records["kind"], kinds)]


def abroad(c: CityState) -> np.ndarray:
    """A copy of the record of each living walker."""
    records = c.walkers[: c.walkers_used]
    return records[(records["kind"] != 0) & ~records["fighter"]["dead"]]
