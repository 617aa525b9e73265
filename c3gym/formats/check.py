"""The check that a city from outside passes before compiled code, which tests no index, may touch it."""

from enum import EnumType
from typing import Any, get_args

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.houses import Level
from c3gym.data.walkers import WalkerType
from c3gym.errors import FormatError
from c3gym.formats.fields import Field, fields
from c3gym.sim.land.grid import DX, DY
from c3gym.sim.state.building import Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OFF_MAP
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR, ON_MAP, TICKS_A_DAY
from c3gym.sim.state.war import Company
from c3gym.views import FACTS, places

MAX_CITY_YEARS = 30_000  # the clock counts ticks in 32 bits
MAX_PEOPLE = 2_000_000
MAX_PARTS = 9  # a warehouse and its bays
# How far the rules look from a record's anchor for its other parts: east, south and north.
GROUNDS = {BuildingType.WAREHOUSE: (3, 3, 0), BuildingType.FORT: (7, 3, 1)}
COMPANIES = {  # the formation to which each kind of walker must belong
    kind: company
    for company, first, last in (
        (Company.LEGION, WalkerType.JAVELINEER, WalkerType.LEGIONARY),
        (Company.BAND, WalkerType.SKIRMISHER, WalkerType.AXEMAN),
        (Company.BAND, WalkerType.IMPERIAL_LEGIONARY, WalkerType.IMPERIAL_LEGIONARY),
        (Company.HERD, WalkerType.SHEEP, WalkerType.ZEBRA),
    )
    for kind in range(first, last + 1)
}
MISSILES = (WalkerType.ARROW, WalkerType.JAVELIN, WalkerType.BOLT, WalkerType.SPEAR)

# Fields that size loops, divide or count things, and whose types allow more than the rules can bear.
BOUNDS = {
    "clock.year": range(MAX_CITY_YEARS),
    "people.census": range(MAX_PEOPLE),
    "people.population": range(MAX_PEOPLE),
    "people.emigrants_due": range(1000),
    "workforce.available": range(MAX_PEOPLE),
    "buildings.residents": range(10_000),
    "buildings.stock": range(2**15),
    "walkers.people": range(10_000),
    "walkers.units": range(2**15),
    "model.buildings.cost": range(2**15),
    "model.buildings.desirability": range(-100, 101),
    "model.buildings.step": range(101),
    "model.buildings.step_size": range(-100, 101),
    "model.buildings.reach": range(101),
    "model.buildings.workers": range(1001),
    "model.houses.foods": range(5),
    "model.houses.capacity": range(2001),
    "model.houses.tax_multiplier": range(1001),
    **{f"model.houses.{good}": range(1001) for good in ("pottery", "oil", "furniture", "wine")},
}


def require(holds: Any, fault: str, ids: np.ndarray | None = None) -> None:
    """Raise unless all of `holds` is true. `{}` in `fault` stands for the id of the first that is not."""
    if not np.all(holds):
        first = int(np.argmin(holds))
        raise FormatError(fault.format(first if ids is None else ids[first]))


def _check_values(field: Field, is_tile: np.ndarray) -> None:
    values, (_, _, *declared) = field.values, (*get_args(field.hint), None)
    valid = BOUNDS.get(field.name, declared[0])
    if values.dtype == bool:
        values, valid = values.view(np.uint8), range(2)
    if isinstance(valid, range):
        holds = (values >= valid.start) & (values < valid.stop)
        expected = f"{valid.start} to {valid.stop - 1}"
    elif isinstance(valid, EnumType):
        holds, expected = np.isin(values, list(valid)), f"a known {valid.__name__}"
    elif valid == ON_MAP:
        holds, expected = (values >= 0) & is_tile.take(values, mode="clip") | (values == 0), ON_MAP
    else:
        return
    if not holds.all():
        place = np.unravel_index(np.argmin(holds), values.shape)
        raise FormatError(f"{field.name}{list(map(int, place)) or ''} is {values[place]}, not {expected}")


def _check_land(c: CityState, is_tile: np.ndarray) -> None:
    land, margin = c.land, np.flatnonzero(~is_tile)
    require(land.entry and land.exit, "the entry or the exit is off the map")
    require(land.terrain[margin] == OFF_MAP, "the map's margin is damaged")
    require((land.building[margin] == 0) & (land.marks[margin] == 0), "the map's margin is built on")
    # Paths from the entry are traced down these distances, so each must have a lower one beside it.
    distances = land.entry_distance[: land.tiles].astype(int)
    lower = [np.roll(distances, step) == distances - 1 for step in (1, -1, land.width + 2, -land.width - 2)]
    descends = np.where(distances == 1, np.arange(land.tiles) == land.entry, np.any(lower, axis=0))
    require((distances == 0) | (descends & is_tile & (distances > 0)), "tile {} has a false entry distance")


def _check_buildings(c: CityState) -> None:
    table = c.buildings[: c.buildings_used]
    taken = table["status"] != Status.FREE
    require(not taken[0], "building slot 0 is taken")
    ids = np.flatnonzero(taken)
    b, width, height = table[ids], int(c.land.width), int(c.land.height)
    x, y, side, kind = (b[name].astype(int) for name in ("x", "y", "side", "kind"))
    require(b["id"] == ids, "building {} has another's id", ids)
    is_house = FACTS["role"][kind] == Role.HOUSE
    level = kind - BuildingType.SMALL_TENT
    merged = is_house & b["merged"]
    require(~is_house | (b["level"] == level), "house {} is not of its kind's level", ids)
    require(~merged | (level < Level.LARGE_INSULA), "house {} is too grand to be merged", ids)
    usual = FACTS["side"][kind] + merged
    resettled = is_house & ~merged & (side > usual)  # newcomers to an emptied villa start again in tents
    require((side > 0) & ((side == usual) | resettled), "building {} has the wrong size", ids)
    require(is_house | (b["residents"] == 0), "building {} has residents, but is no house", ids)
    on_map = (x + side <= width) & (y + side <= height)
    for large, (east, south, north) in GROUNDS.items():
        on_map &= (kind != large) | ((x + east <= width) & (y + south <= height) & (y >= north))
    require(on_map, "building {} reaches off the map", ids)
    require(b["tile"] == (y + 1) * (width + 2) + x + 1, "building {} is not on its tile", ids)

    named = c.land.building[: c.land.tiles]
    require(np.append(taken, False).take(named, mode="clip") | (named == 0), "tile {} names no building")
    require((b["main"] > 0) & (b["main"] < len(table)), "building {} is a part of nothing", ids)
    require(table["next_part"] < len(table), "building {} has a part that does not exist")
    part = ids
    for _ in range(MAX_PARTS):
        part = table["next_part"][part]
    require(part == 0, "the parts of building {} never end", ids)


def _check_walkers(c: CityState) -> None:
    table = c.walkers[: c.walkers_used]
    require(table["kind"][0] == 0, "walker slot 0 is taken")
    ids = np.flatnonzero(table["kind"])
    w = table[ids]
    require(w["id"] == ids, "walker {} has another's id", ids)
    require(w["tile"] != 0, "walker {} is off the map", ids)
    require(~w["routed"] | (w["path_step"] <= w["path_length"]), "walker {} is past the end of its path", ids)

    steps = np.stack([w["path"] & 15, w["path"] >> 4], axis=2).reshape(len(w), 2 * w["path"].shape[1])
    place = np.arange(steps.shape[1])
    ahead = w["routed"][:, None] & (place >= w["path_step"][:, None]) & (place < w["path_length"][:, None])
    require((~ahead | (steps < len(DX))).all(axis=1), "the path of walker {} has a bad direction", ids)
    x, y = places(c, w["tile"])
    for start, moves, side in ((x, DX, c.land.width), (y, DY, c.land.height)):
        passed = start[:, None] + (np.asarray(moves).take(steps, mode="clip") * ahead).cumsum(axis=1)
        require(((passed >= 0) & (passed < side)).all(axis=1), "the path of walker {} leaves the map", ids)


def _check_war(c: CityState) -> None:
    w = c.walkers[: c.walkers_used]
    enlisted = np.zeros(len(w), bool)
    for slot, f in enumerate(c.war.formations[: c.war.formations_used]):
        if f.company == Company.NONE:
            require(f.men == 0, f"free formation {slot} has members")
            continue
        sound = 0 < slot == f.id and COMPANIES.get(f.unit) == f.company and f.tile and f.standard
        require(sound, f"formation {slot} is damaged")
        for number in f.members[: f.men]:
            fits = number < len(w) and w[number].kind == f.unit and w[number].fighter.formation == slot
            require(fits and not enlisted[number], f"walker {number} does not belong in formation {slot}")
            enlisted[number] = True
    fighter = w["fighter"]
    unlisted = np.isin(w["kind"], list(COMPANIES)) & ~enlisted
    require(~unlisted | fighter["dead"] & (fighter["formation"] == 0), "walker {} is in no formation")
    require((w["kind"] == 0) | fighter["busy"] | ~fighter["dead"], "walker {} is dead but still acts")
    aimed = (w["origin"] != 0) & (w["destination"] != 0) & (w["timer"] >= 0)
    require(aimed | ~np.isin(w["kind"], MISSILES), "missile {} has no course")
    posted = (w["home"] == 0) | (c.buildings[:]["kind"][w["home"]] == BuildingType.TOWER)
    require(posted | (w["kind"] != WalkerType.SENTRY), "sentry {} has no tower")


def _check_totals(c: CityState) -> None:
    clock = c.clock
    days = int(clock.year) * DAYS_A_YEAR + int(clock.month) * DAYS_A_MONTH + int(clock.day)
    require(clock.days == days, "the clock disagrees with the calendar")
    require(0 <= clock.now < MAX_CITY_YEARS * DAYS_A_YEAR * TICKS_A_DAY, "the clock is out of range")
    require(c.people.population == np.sum(c.people.census), "the census does not add up to the population")


def check_model(c: CityState) -> None:
    """Raise a FormatError if the rules cannot work with the city's building and house tables."""
    for field in fields(c):
        if field.name.startswith("model."):
            _check_values(field, np.zeros(1, bool))


def check_city(c: CityState) -> None:
    """Raise a FormatError unless the rules can safely run on `c`, once its caches have been rebuilt."""
    width, height = int(c.land.width), int(c.land.height)
    sized = min(width, height) > 0 and c.land.tiles == (width + 2) * (height + 2)
    require(sized, f"a map of {width} by {height} cannot have {c.land.tiles} tiles")
    require(c.land.tiles <= len(c.land.terrain), f"a map of {width} by {height} is too large")
    is_tile = np.pad(np.ones((height, width), bool), 1).ravel()
    for field in fields(c):
        _check_values(field, is_tile)
    _check_land(c, is_tile)
    _check_buildings(c)
    _check_walkers(c)
    _check_war(c)
    _check_totals(c)
