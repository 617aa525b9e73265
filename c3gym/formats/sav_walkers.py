"""Resumes a save's townspeople: roamers, performers, migrants, carts and buyers."""

from typing import Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.records import Code
from c3gym.data.resources import LOAD, RESOURCES
from c3gym.data.walkers import WALKERS, Travel, WalkerType
from c3gym.formats.fields import fill
from c3gym.formats.sav_buildings import STOCK_SLOTS, bay_at
from c3gym.formats.sav_file import SavedGame
from c3gym.sim.state.building import BAYS, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MAX_PATH, MAX_WALKERS
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.carters import CHOOSING_TICKS, HANDLING_TICKS
from c3gym.sim.walkers.carts import RETRY_TICKS, UNLOADING_TICKS, WAREHOUSE_TICKS
from c3gym.sim.walkers.movement import STEP_TICKS

ALIVE = 1
CORPSE, IN_MELEE = 149, 150
PORTER = 66
CARTING_HOME = (56, 59)  # a store's carter, with as many loads as it has fetched
FETCHING_GOODS = (57, 58, 59)  # a warehouse's carter, on its way to another or back


class Saved(Code):
    """The activities that need more than a new name."""

    AT_DOOR = -1
    ROAMING = -2


# What the game's activity numbers become.
ACTIVITIES: dict[int, int] = {
    number: activity
    for activity, numbers in [
        (Activity.STARTING, [1, 4, 5, 7, 20, 40, 50, 60, 70, 90]),
        (Activity.GOING, [2, 8, 21, 22, 23, 51, 92, 145]),
        (Activity.ENTERING, [3, 9]),
        (Activity.LEAVING, [6, 10]),
        (Activity.UNLOADING, [24, 25, 26, 52]),
        (Activity.RETURNING, [27, 43, 53, 56, 59, 63, 73, 95, 126, 146]),
        (Activity.FETCHING, [54, 57]),
        (Activity.LOADING, [55, 58]),
        (Activity.TO_FIRE, [74]),
        (Activity.DOUSING, [75]),
        (Activity.CHASING, [76, 77]),
        (Saved.AT_DOOR, [41, 61, 71, 91]),
        (Saved.ROAMING, [42, 62, 72, 94, 125]),
    ]
    for number in numbers
}
# The ticks that carts stand for, by the game's activity number.
WAITS = {
    20: RETRY_TICKS,
    24: WAREHOUSE_TICKS,
    25: UNLOADING_TICKS,
    26: UNLOADING_TICKS,
    50: CHOOSING_TICKS + 1,
    **dict.fromkeys([52, 55, 58], HANDLING_TICKS),
}
MIGRANTS = (WalkerType.IMMIGRANT, WalkerType.EMIGRANT, WalkerType.HOMELESS)
HAULERS = (WalkerType.CART_PUSHER, WalkerType.STORE_CARTER, WalkerType.MARKET_BUYER)


def standing(c: CityState, number: int) -> int:
    """A saved building id, or 0 if no such building was imported."""
    return int(number) if 0 < number < c.buildings_used and c.buildings[number].status != Status.FREE else 0


def saved_activity(figure: Any) -> int:
    """What a figure is doing, or will go back to after its fight."""
    return int(figure["activity_before_fight" if figure["activity"] == IN_MELEE else "activity"])


def resume_walker(c: CityState, save: SavedGame, number: int) -> Walker | None:
    """Put a figure in its own slot, due at its next step moment and without a path. None if off the map."""
    figure = save.figures[number]
    tile, facts = save.tile(figure["x"], figure["y"]), WALKERS[figure["kind"]]
    if not tile:
        return None
    for slot in range(c.walkers_used, number + 1):
        c.walkers[slot] = np.zeros((), Walker.dtype)
    c.walkers_used = max(c.walkers_used, number + 1)
    ticks_left, spare = divmod(max(STEP_TICKS - 1 - int(figure["progress"]), 0), int(facts.speed))
    fill(
        c.walkers[number],
        id=number,
        kind=figure["kind"],
        travel=facts.travel,
        tile=tile,
        destination=save.tile(figure["destination_x"], figure["destination_y"]),
        origin=save.tile(figure["origin_x"], figure["origin_y"]),
        home=standing(c, figure["home"]),
        direction=figure["last_direction"] & 7,
        wake=c.clock.now + ticks_left,
        spare=spare,
    )
    return c.walkers[number]


def resume_path(w: Walker, save: SavedGame) -> None:
    figure = save.figures[w.id]
    route, done, length = int(figure["route"]), int(figure["path_step"]), int(figure["path_length"])
    if 0 < route < len(save.routes) and 0 <= done <= length < MAX_PATH:
        steps = save.routes[route] & 7
        fill(w, routed=True, path_step=done, path_length=length, path=steps[::2] | steps[1::2] << 4)


def _resume_migrant(c: CityState, w: Walker, figure: Any) -> None:
    w.home, w.people = 0, figure["people"]
    if w.activity == Activity.STARTING and w.kind == WalkerType.IMMIGRANT:
        w.wake = c.clock.now + max(int(figure["wait"]) - 1, 0)
    house = c.buildings[standing(c, figure["new_house"])]
    if w.activity != Activity.LEAVING and BUILDINGS[house.kind].role == Role.HOUSE and not house.immigrant:
        w.target, house.immigrant = house.id, w.id


def _aim_at_bay(c: CityState, w: Walker) -> None:
    """The game's carts are bound for a bay's own record, ours for its warehouse."""
    space = c.buildings[w.target]
    warehouse = c.buildings[space.main]
    w.target, w.bay = warehouse.id, bay_at(warehouse, space) % BAYS


def _resume_hauler(c: CityState, w: Walker, figure: Any) -> None:
    cargo, loaded = figure["cargo"], w.activity in (Activity.GOING, Activity.UNLOADING)
    if w.activity not in (Activity.STARTING, Activity.RETURNING):
        w.target = standing(c, figure["target"])
        if c.buildings[w.target].kind == BuildingType.WAREHOUSE_SPACE:
            _aim_at_bay(c, w)
    if w.kind == WalkerType.MARKET_BUYER:
        cargo, loads = STOCK_SLOTS[figure["sought"] % len(STOCK_SLOTS)], 0
    elif w.kind == WalkerType.CART_PUSHER:
        loads = int(w.activity != Activity.RETURNING)
    else:
        loads = int(figure["loads"]) if saved_activity(figure) in CARTING_HOME else int(loaded)
        if w.activity == Activity.STARTING and not cargo:
            w.activity = Activity.CHOOSING
        if c.buildings[w.home].kind == BuildingType.WAREHOUSE and saved_activity(figure) in FETCHING_GOODS:
            w.travel = Travel.PREFER_ROADS
        cargo = cargo or figure["sought"]
    if saved_activity(figure) in WAITS:
        w.wake = c.clock.now + max(WAITS[saved_activity(figure)] - 1 - max(int(figure["wait"]), 0), 0)
    if 0 < cargo < RESOURCES:
        w.cargo, w.units = cargo, loads * LOAD


def _resume_roamer(c: CityState, w: Walker, save: SavedGame, doing: int) -> None:
    figure = save.figures[w.id]
    fill(
        w,
        roam_start=c.clock.now - figure["roam_clock"].astype(int),
        wander_count=figure["wander_count"],
        anticlockwise=figure["turn_sense"] < 0,
        reaim_in=figure["reaim_in"],
    )
    if doing == Saved.ROAMING and figure["roam_phase"]:
        w.activity, w.cut_short, w.routed = Activity.WANDERING, figure["route"] > 0, False
    elif doing == Saved.ROAMING:
        w.activity = Activity.FIRST_LEG
    elif doing == Saved.AT_DOOR:
        here, goal = ([int(figure[f"{name}_{axis}"]) for axis in "xy"] for name in ("fine", "fine_goal"))
        door = save.tile(goal[0] // STEP_TICKS, goal[1] // STEP_TICKS) or w.tile
        w.wake = c.clock.now + 1 + min(max(abs(here[0] - goal[0]), abs(here[1] - goal[1])), MAX_PATH)
        if door == c.buildings[w.home].tile:
            w.activity = Activity.ENTERING
        else:
            w.tile = door
    elif doing in (Activity.GOING, Activity.TO_FIRE):
        w.target = standing(c, figure["target"])
    if w.kind == WalkerType.SCHOOL_CHILD and w.wake - w.roam_start >= WALKERS[w.kind].roam_ticks - 1:
        w.activity, w.wake = (
            Activity.ENTERING,
            max(w.roam_start + WALKERS[w.kind].roam_ticks - 1, c.clock.now),
        )
    if doing in (Activity.TO_FIRE, Activity.CHASING):
        w.travel = Travel.FREE


def _tie_to_buildings(c: CityState, w: Walker, save: SavedGame) -> None:
    for slot in ("walker", "seeker"):
        if w.home and save.buildings[w.home][slot] == w.id:
            c.buildings[w.home][slot] = w.id  # type: ignore[index]
    if w.activity == Activity.TO_FIRE and w.target:
        c.buildings[w.target].helper = w.id


def _unload_porter(c: CityState, figure: Any) -> None:
    """Porters are not walkers here: their buyer carries the loads."""
    market, item = c.buildings[standing(c, figure["home"])], STOCK_SLOTS[figure["sought"] % len(STOCK_SLOTS)]
    buyer = c.walkers[market.seeker]
    if buyer.kind == WalkerType.MARKET_BUYER and buyer.activity == Activity.RETURNING and buyer.cargo == item:
        fill(buyer, units=int(buyer.units) + LOAD)
    elif market.kind == BuildingType.MARKET:
        market.stock[item] = min(int(market.stock[item]), 100 * LOAD) + LOAD


def resume_walkers(c: CityState, save: SavedGame) -> None:
    living = [number for number in range(1, MAX_WALKERS) if save.figures["status"][number] == ALIVE]
    for number in living:
        figure = save.figures[number]
        kind, doing = int(figure["kind"]), ACTIVITIES.get(saved_activity(figure))
        roams = kind < len(WALKERS) and WALKERS[kind].roam_ticks > 0
        if doing is None or not (roams or kind in MIGRANTS + HAULERS):
            continue
        w = resume_walker(c, save, number)
        if w is None:
            continue
        w.activity = max(doing, Activity.STARTING)
        resume_path(w, save)
        if roams:
            _resume_roamer(c, w, save, doing)
        elif kind in MIGRANTS:
            _resume_migrant(c, w, figure)
        else:
            _resume_hauler(c, w, figure)
        _tie_to_buildings(c, w, save)
    for number in living:
        if save.figures["kind"][number] == PORTER and save.figures["activity"][number] != CORPSE:
            _unload_porter(c, save.figures[number])
