"""Overlays: a colour for each tile, by one aspect of the city."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from c3gym.data.building_types import BuildingType as B
from c3gym.data.buildings import Role
from c3gym.data.houses import Service
from c3gym.data.resources import FOODS
from c3gym.reports.reading import is_house
from c3gym.sim.buildings.disasters import MAX_DAMAGE, MAX_FIRE_RISK
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.walkers.serving import SERVICE_DAYS, TAX_DAYS
from c3gym.sim.war.crime import CONTENT
from c3gym.views import FACTS

Reading = Callable[[CityState], np.ndarray]  # for each tile, from 0 to 1, or NaN if it does not apply
Gauge = Callable[[CityState, np.ndarray], np.ndarray]  # likewise, for each of the building records

SOURCE = 0x3C8CFF  # the buildings that provide what an overlay shows
BAD_TO_GOOD = (0xE0322A, 0xF4C83C, 0x3CB850)
DRY_TO_WET = (0xE0322A, 0xD8D0A0, 0xA8E0E8, 0x40C0F0)
SHADES = 64
AMPLE_MONTHS = 4
AMPLE_ENTERTAINMENT = 80
DESIRABILITY_RANGE = (-20, 0, 40)


class Overlay(NamedTuple):
    read: Reading
    low: str
    high: str
    sources: tuple[int, ...] = ()
    colours: tuple[int, ...] = BAD_TO_GOOD

    def ramp(self) -> np.ndarray:
        stops, places = np.array(self.colours), np.linspace(0, len(self.colours) - 1, SHADES)
        channels = (np.interp(places, range(len(stops)), stops >> shift & 255) for shift in (0, 8, 16))
        return np.stack(list(channels), axis=1).astype(np.int64) @ (1, 1 << 8, 1 << 16)

    def tints(self, c: CityState) -> np.ndarray:
        """0xRRGGBB or 0 for each tile, margin included."""
        values = self.read(c)
        shades = (np.nan_to_num(values).clip(0, 1) * (SHADES - 1)).astype(int)
        tints = np.where(np.isnan(values), 0, self.ramp()[shades])
        tints[_by_tile(c, np.isin(_records(c)["kind"], self.sources))] = SOURCE
        return tints


def _records(c: CityState) -> np.ndarray:
    return c.buildings[: c.buildings_used]


def _by_tile(c: CityState, values: np.ndarray) -> np.ndarray:
    return values[c.land.building[: c.land.tiles]]


def _homes(gauge: Gauge) -> Reading:
    def read(c: CityState) -> np.ndarray:
        b = _records(c)
        return _by_tile(c, np.where(is_house(b["kind"]) & (b["residents"] > 0), gauge(c, b), np.nan))

    return read


def _safety(field: str, limit: int, c: CityState) -> np.ndarray:
    b = _records(c)
    at_risk = (b["kind"] != B.NONE) & ~FACTS["fire_proof"][b["kind"]]
    return _by_tile(c, np.where(at_risk, 1 - b[field] / limit, np.nan))


def _staffing(c: CityState) -> np.ndarray:
    b = _records(c)
    jobs = c.model.buildings["workers"][b["kind"]]
    hires = (FACTS["labour"][b["kind"]] != 0) & (jobs > 0) & (b["main"] == b["id"])
    return _by_tile(c, np.where(hires, b["workers"] / np.maximum(jobs, 1), np.nan))


def _desirability(c: CityState) -> np.ndarray:
    points = c.land.desirability[: c.land.tiles]
    return np.where(points != 0, np.interp(points, DESIRABILITY_RANGE, (0, 0.5, 1)), np.nan)


def _water(c: CityState) -> np.ndarray:
    terrain, marks = c.land.terrain[: c.land.tiles], c.land.marks[: c.land.tiles]
    reached = terrain & int(Terrain.FOUNTAIN_RANGE), marks & int(Mark.WELL_RANGE)
    land = np.select(
        [*map(np.bool_, reached), terrain & int(Terrain.RESERVOIR_RANGE) != 0], [1, 2 / 3, 1 / 3], np.nan
    )
    homes = _homes(lambda _, b: np.maximum(b["has_water"], 2 / 3 * b["has_well"]))(c)
    return np.where(np.isnan(homes), land, homes)


def _larder(c: CityState, b: np.ndarray) -> np.ndarray:
    """A resident eats half a unit a month."""
    return b["stock"][:, np.asarray(FOODS)].sum(axis=1) / np.maximum(b["residents"] / 2, 1) / AMPLE_MONTHS


def _service(service: Service) -> Overlay:
    sources = tuple(np.flatnonzero(FACTS["service"] == service).tolist())
    return Overlay(
        _homes(lambda _, b: b["services"][:, service] / SERVICE_DAYS), "none", "just visited", sources
    )


def _kinds(*roles: Role) -> tuple[int, ...]:
    return tuple(np.flatnonzero(np.isin(FACTS["role"], roles)))


OVERLAYS = {
    "desirability": Overlay(_desirability, "-20", "+40"),
    "water": Overlay(
        _water, "dry, pipes", "well, fountain", _kinds(Role.RESERVOIR, Role.FOUNTAIN, Role.WELL), DRY_TO_WET
    ),
    "fire": Overlay(partial(_safety, "fire_risk", MAX_FIRE_RISK), "about to burn", "safe", (B.PREFECTURE,)),
    "collapse": Overlay(
        partial(_safety, "damage_risk", MAX_DAMAGE), "about to fall", "sound", (B.ENGINEERS_POST,)
    ),
    "crime": Overlay(_homes(lambda _, b: b["happiness"] / CONTENT), "riots", "calm", (B.PREFECTURE,)),
    "food": Overlay(_homes(_larder), "none", f"{AMPLE_MONTHS} months", _kinds(Role.MARKET, Role.GRANARY)),
    "labour": Overlay(_staffing, "no workers", "fully staffed"),
    "tax": Overlay(
        _homes(lambda _, b: b["tax_days"] / TAX_DAYS), "untaxed", "just visited", (B.FORUM, B.SENATE)
    ),
    "entertainment": Overlay(
        _homes(lambda _, b: b["entertainment"] / AMPLE_ENTERTAINMENT),
        "0",
        f"{AMPLE_ENTERTAINMENT} points",
        _kinds(Role.VENUE),
    ),
    "religion": Overlay(
        _homes(lambda _, b: b["gods"] / 4),
        "no god",
        "4 gods",
        tuple(range(B.SMALL_TEMPLE_CERES, B.LARGE_TEMPLE_VENUS + 1)),
    ),
    **{
        service.name.lower(): _service(service)
        for service in Service
        if service and service in FACTS["service"]
    },
}
