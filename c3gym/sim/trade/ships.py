"""Trade ships. A ship's home is the dock that it has claimed."""

from c3gym.data.buildings import Role
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import DOCKERS, Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.trade.bays import DEALING_TICKS
from c3gym.sim.trade.docks import off_shore
from c3gym.sim.trade.empire import is_working
from c3gym.sim.walkers.crowd import remove_walker, sleep, wake_in, walkers_on
from c3gym.sim.walkers.movement import Walk, head_for, walk_around

SHIP_LOADS = 12  # each way
DOCKS_USED = 10
BERTH, FAR_ANCHORAGE = 1, 3  # tiles off the quay; a ship may wait on either tile beyond the berth
RETRY_TICKS = 41
PATIENCE = 10  # ticks in all with the whole crew idle


@rule
def _seek(c: CityState, w: Walker, place: int) -> bool:
    """Head for the first working dock's berth, or one of its anchorages, that is free."""
    docks = 0
    for dock in each(c, Role.DOCK):
        if is_working(dock) and docks < DOCKS_USED:
            docks += 1
            tile = off_shore(c, dock, place)
            if tile and not (dock.boat if place == BERTH else walkers_on(c, tile)):
                w.activity = Activity.TO_QUEUE
                if place == BERTH:
                    w.activity, w.home, dock.boat = Activity.GOING, dock.id, w.id
                head_for(c, w, tile)
                return True
    return False


@rule
def _enter_port(c: CityState, w: Walker) -> None:
    for place in range(BERTH, FAR_ANCHORAGE + 1):
        if _seek(c, w, place):
            return
    remove_walker(c, w)


@rule
def _set_sail(c: CityState, w: Walker) -> None:
    c.buildings[w.home].boat = w.home = 0
    w.activity = Activity.LEAVING
    head_for(c, w, c.land.river_entry)


@rule
def _moor(c: CityState, w: Walker) -> None:
    w.activity, w.timer = Activity.TRADING, 0
    dock = c.buildings[w.home]
    for place in range(DOCKERS):
        docker = c.walkers[dock.dockers[place]]
        if docker.id and docker.activity == Activity.WAITING and not docker.fighter.busy:
            wake_in(c, docker, 0)


@rule
def _crew_is_idle(c: CityState, dock: Building) -> bool:
    for place in range(DOCKERS):
        if dock.dockers[place] and c.walkers[dock.dockers[place]].activity != Activity.WAITING:
            return False
    return True


@rule
def _is_done(c: CityState, w: Walker) -> bool:
    dock = c.buildings[w.home]
    w.timer += int(_crew_is_idle(c, dock))
    return w.timer >= PATIENCE or not dock.workers or max(w.shipped, w.landed) >= SHIP_LOADS


@rule
def _sail(c: CityState, w: Walker) -> None:
    outcome = walk_around(c, w)
    if outcome == Walk.MOVING:
        return
    if outcome == Walk.NO_ROUTE or w.activity == Activity.LEAVING:
        remove_walker(c, w)
    elif w.activity == Activity.GOING:
        _moor(c, w)
    else:
        w.activity = Activity.QUEUING
        sleep(c, w, RETRY_TICKS)


@unit
def act_ship(c: CityState, w: Walker) -> None:
    if w.activity == Activity.TRADING:
        if _is_done(c, w):
            _set_sail(c, w)
    elif w.activity == Activity.STARTING:
        w.activity = Activity.CHOOSING
        sleep(c, w, DEALING_TICKS - 1)
    elif w.activity == Activity.CHOOSING:
        _enter_port(c, w)
    elif w.activity == Activity.QUEUING:
        if not _seek(c, w, BERTH):
            sleep(c, w, RETRY_TICKS)
    elif w.activity == Activity.GOING and not w.home:
        _set_sail(c, w)
    else:
        _sail(c, w)
