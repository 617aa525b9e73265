"""The empire tables c32.emp and c3.emp, which hold the trade partners that a .map lacks."""

from typing import Any

import numpy as np

from c3gym.data.records import Code
from c3gym.data.resources import RESOURCES
from c3gym.formats.check import require
from c3gym.formats.fields import carry, fill
from c3gym.formats.files import FilePath, naming, read_bytes
from c3gym.formats.sav_layout import EMPIRE_OBJECT
from c3gym.formats.sav_scenario import WARNED_KINDS, import_local_resources
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner
from c3gym.sim.state.limits import MAX_EMPIRE_CITIES, MAX_ROUTES
from c3gym.sim.state.scenario import InvasionKind

CUSTOM_EMPIRES = "c32.emp"
CAMPAIGN_EMPIRES = "c3.emp"
HEADER_BYTES = 1280
EMPIRES = 40
OBJECTS = 200
FILE_BYTES = HEADER_BYTES + EMPIRES * OBJECTS * EMPIRE_OBJECT.itemsize
QUOTAS = (40, 25, 15)  # in the order of an object's masks
USUAL_MARCH_MONTHS = 12  # to a distant battle
USUAL_WARNING_YEARS = 3
TRADERS = (Partner.OURS, Partner.TRADING, Partner.FUTURE_TRADING)


class Thing(Code):
    """The kinds of object on the empire's map."""

    CITY = 1
    INVASION_MARKER = 3
    LAND_ROUTE = 4
    SEA_ROUTE = 5
    ROMAN_MONTH = 6
    ENEMY_MONTH = 7


def read_empire(path: FilePath, number: int) -> Any:
    """The objects of one of a file's empires."""
    content = read_bytes(path, FILE_BYTES)
    with naming(path):
        require(len(content) == FILE_BYTES, f"an empire file has {FILE_BYTES:,} bytes, not {len(content):,}")
        require(0 <= number < EMPIRES, f"there is no empire {number}")
    objects = np.frombuffer(content, EMPIRE_OBJECT, offset=HEADER_BYTES).reshape(EMPIRES, OBJECTS)[number]
    return objects[objects["in_use"] != 0]


def import_marches(c: CityState, objects: Any) -> None:
    kinds = objects["kind"]
    fill(c.scenario, roman_march=sum(kinds == Thing.ROMAN_MONTH), enemy_march=sum(kinds == Thing.ENEMY_MONTH))


def assume_marches(c: CityState) -> None:
    """For want of an empire's map."""
    fill(c.scenario, roman_march=USUAL_MARCH_MONTHS, enemy_march=USUAL_MARCH_MONTHS)


def assume_warnings(c: CityState) -> None:
    """Likewise."""
    invasions = c.scenario.invasions[:]
    invasions["warning_years"] = USUAL_WARNING_YEARS * np.isin(invasions["kind"], WARNED_KINDS)


def _import_cities(c: CityState, objects: Any) -> None:
    cities = objects[objects["kind"] == Thing.CITY][: MAX_EMPIRE_CITIES - 1]
    routes = objects[np.isin(objects["kind"], [Thing.LAND_ROUTE, Thing.SEA_ROUTE])]
    resources = np.arange(RESOURCES)
    c.trade.cities_used = len(cities) + 1
    for n, given in enumerate(cities, 1):
        city = c.trade.cities[n]
        carry(city, given, "partner name")
        if given.partner not in TRADERS:
            continue
        for side in ("buys", "sells"):
            fill(city, **{side: np.isin(resources, given[side]) & (resources > 0)})
        if given.partner == Partner.OURS:
            continue
        require(given.route < MAX_ROUTES, f"empire city {n} is on route {given.route}, which does not exist")
        carry(city, given, "route is_open cost")
        city.by_sea = Thing.SEA_ROUTE in routes["kind"][routes["route"] == given.route][:1]
        masks = [mask >> resources & 1 != 0 for mask in given.quota_masks.tolist()]
        fill(c.trade.routes[given.route], quota=np.select(masks, QUOTAS))


def _assign_invasion_paths(c: CityState, objects: Any) -> None:
    """Armies take the paths in turn, and are first seen at the farthest marker. With no path, none comes."""
    markers = objects[objects["kind"] == Thing.INVASION_MARKER]
    paths = np.unique(markers["path"])
    armies = [invasion for invasion in c.scenario.invasions if invasion.kind in WARNED_KINDS]
    for n, invasion in enumerate(armies):
        if len(paths):
            invasion.warning_years = markers["years_ahead"][markers["path"] == paths[n % len(paths)]].max()
        else:
            invasion.kind = InvasionKind.NONE


def import_empire(c: CityState, objects: Any) -> None:
    """Give a scenario that has not started its partners, its own resources and its enemies' approach."""
    _import_cities(c, objects)
    import_local_resources(c)
    import_marches(c, objects)
    _assign_invasion_paths(c, objects)
