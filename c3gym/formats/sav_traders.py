"""Resumes a save's caravans, ships, dockers, native traders and fishing boats."""

from typing import Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.resources import LOAD, RESOURCES, Resource
from c3gym.data.walkers import WalkerType
from c3gym.formats.fields import fill
from c3gym.formats.sav_file import SavedGame
from c3gym.formats.sav_walkers import ALIVE, resume_path, resume_walker, saved_activity, standing
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import TICKS_A_DAY
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.trade.bays import DEALING_TICKS
from c3gym.sim.trade.caravans import NATIVE_LOADS
from c3gym.sim.trade.dockers import LOADING_TICKS, UNLOADING_TICKS
from c3gym.sim.trade.fishing import FISHING_TICKS
from c3gym.sim.trade.ships import RETRY_TICKS, SHIP_LOADS

WALKING = 0
RETURNING_WITH_FISH = 195
IMPORTING = (Activity.QUEUING, Activity.LOADING, Activity.GOING, Activity.STOWING)
EXPORTING = (Activity.FETCHING, Activity.TRADING)

# What each of the game's activity numbers becomes, and how many ticks it lasts.
ACTIVITIES: dict[int, dict[int, tuple[int, int]]] = {
    WalkerType.CARAVAN: {
        100: (Activity.CHOOSING, DEALING_TICKS),
        101: (Activity.GOING, WALKING),
        102: (Activity.TRADING, DEALING_TICKS),
        103: (Activity.LEAVING, WALKING),
    },
    WalkerType.NATIVE_TRADER: {
        162: (Activity.CHOOSING, DEALING_TICKS),
        160: (Activity.GOING, WALKING),
        163: (Activity.TRADING, DEALING_TICKS),
        161: (Activity.LEAVING, WALKING),
    },
    WalkerType.TRADE_SHIP: {
        110: (Activity.CHOOSING, DEALING_TICKS),
        111: (Activity.GOING, WALKING),
        112: (Activity.TRADING, 1),
        113: (Activity.TO_QUEUE, WALKING),
        114: (Activity.QUEUING, RETRY_TICKS),
        115: (Activity.LEAVING, WALKING),
    },
    WalkerType.DOCKER: {
        132: (Activity.WAITING, 1),
        133: (Activity.QUEUING, 1),
        134: (Activity.UNLOADING, UNLOADING_TICKS),
        135: (Activity.GOING, WALKING),
        136: (Activity.FETCHING, WALKING),
        137: (Activity.ENTERING, WALKING),
        138: (Activity.RETURNING, WALKING),
        139: (Activity.STOWING, DEALING_TICKS),
        140: (Activity.TRADING, DEALING_TICKS),
    },
    WalkerType.FISHING_BOAT: {
        190: (Activity.CHOOSING, TICKS_A_DAY),
        191: (Activity.GOING, WALKING),
        192: (Activity.FISHING, FISHING_TICKS),
        193: (Activity.RETURNING, WALKING),
        194: (Activity.WAITING, 1),
        RETURNING_WITH_FISH: (Activity.RETURNING, WALKING),
    },
}


def _building(c: CityState, number: int, kind: int) -> int:
    return standing(c, number) if c.buildings[standing(c, number)].kind == kind else 0


def _wake_after(c: CityState, w: Walker, ticks: int, figure: Any) -> None:
    w.wake = c.clock.now + max(ticks - max(int(figure["wait"]), 0) - 1, 0)


def _join_city(c: CityState, w: Walker, save: SavedGame) -> bool:
    city = int(save.figures[w.id]["city"])
    if 0 < city < c.trade.cities_used:
        w.city = city
        traders = c.trade.cities[city].traders
        traders[:] = [w.id, *traders[:-1]]
    return bool(w.city)


def _resume_caravan(c: CityState, w: Walker, save: SavedGame) -> bool:
    figure = save.figures[w.id]
    w.target = _building(c, figure["target"], BuildingType.WAREHOUSE)
    if w.kind == WalkerType.NATIVE_TRADER:
        w.bought = figure["bought"] // NATIVE_LOADS  # the game counts each of his loads that many times
        if w.home and save.buildings[w.home]["walker"] == w.id:
            c.buildings[w.home].walker = w.id
        return True
    w.home, w.bought, w.sold = 0, figure["bought"], figure["loads"]
    return _join_city(c, w, save)


def _resume_ship(c: CityState, w: Walker, save: SavedGame) -> bool:
    if not _join_city(c, w, save):
        return False
    figure = save.figures[w.id]
    w.home, w.bought, w.sold = 0, figure["bought"], max(SHIP_LOADS - int(figure["loads"]), 0)
    dock = c.buildings[_building(c, figure["target"], BuildingType.DOCK)]
    if w.activity in (Activity.GOING, Activity.TRADING) and dock.id and not dock.boat:
        w.home, dock.boat = dock.id, w.id
    return True


def _resume_docker(c: CityState, w: Walker, save: SavedGame) -> bool:
    figure, dock = save.figures[w.id], c.buildings[_building(c, w.home, BuildingType.DOCK)]
    vacancies = [place for place, docker in enumerate(dock.dockers) if not docker]
    if not dock.id or not vacancies or figure["cargo"] >= RESOURCES:
        return False
    dock.dockers[vacancies[0]] = w.id
    w.cargo, w.origin = figure["cargo"], w.origin or w.tile
    w.target = _building(c, figure["target"], BuildingType.WAREHOUSE) if w.cargo else 0
    if save.buildings[dock.id]["quay_holder"] == w.id:
        dock.helper = w.id
        if w.activity == Activity.QUEUING:
            w.activity = Activity.LOADING
            _wake_after(c, w, LOADING_TICKS, figure)
    return True


def _resume_boat(c: CityState, w: Walker, save: SavedGame) -> bool:
    figure = save.figures[w.id]
    kind = BuildingType.SHIPYARD if w.activity == Activity.CHOOSING else BuildingType.WHARF
    home = c.buildings[_building(c, w.home, kind)]
    if not home.id or home.boat:
        return False
    home.boat = w.id
    w.timer = max(int(figure["wait"]), 0) if w.activity == Activity.WAITING else 0
    if saved_activity(figure) == RETURNING_WITH_FISH:
        fill(w, cargo=Resource.MEAT, units=LOAD)
    return True


def _count_completed(c: CityState) -> None:
    """A ship has completed the loads that its dockers are not still on their way to a warehouse for."""
    for ship in c.walkers[: c.walkers_used]:
        if ship.kind == WalkerType.TRADE_SHIP and ship.home:
            crew = [c.walkers[docker].activity for docker in c.buildings[ship.home].dockers if docker]
            ship.shipped = max(int(ship.bought) - sum(activity in EXPORTING for activity in crew), 0)
            ship.landed = max(int(ship.sold) - sum(activity in IMPORTING for activity in crew), 0)


RESUMERS = {
    WalkerType.TRADE_SHIP: _resume_ship,
    WalkerType.DOCKER: _resume_docker,
    WalkerType.FISHING_BOAT: _resume_boat,
    WalkerType.CARAVAN: _resume_caravan,
    WalkerType.NATIVE_TRADER: _resume_caravan,
}


def resume_traders(c: CityState, save: SavedGame) -> None:
    """One whose city, dock or wharf is gone is left out."""
    for number in np.flatnonzero(np.isin(save.figures["kind"], list(ACTIVITIES))).tolist():
        figure = save.figures[number]
        doing = ACTIVITIES[figure["kind"]].get(saved_activity(figure))
        w = resume_walker(c, save, number) if number and doing and figure["status"] == ALIVE else None
        if doing is None or w is None:
            continue
        w.activity, ticks = doing
        if ticks != WALKING:
            _wake_after(c, w, ticks, figure)
        if not RESUMERS[WalkerType(w.kind)](c, w, save):
            w.kind = WalkerType.NONE
        elif ticks == WALKING:
            resume_path(w, save)
    _count_completed(c)
