"""Shipyards, wharves and their boats. A boat's home is its shipyard until a wharf takes it on."""

from c3gym.data.buildings import Role
from c3gym.data.records import constant
from c3gym.data.resources import LOAD, Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.arithmetic import band
from c3gym.sim.buildings.records import each, staffing
from c3gym.sim.dates import SPAWNING_TICK, ticks_until_job
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance, side_neighbours, tiles_within, x_of, y_of
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground, Terrain
from c3gym.sim.state.limits import TICKS_A_DAY
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.trade.docks import off_shore
from c3gym.sim.walkers.crowd import create_walker, remove_walker, sleep, walkers_on
from c3gym.sim.walkers.movement import Walk, head_for, walk_around

YARD_STAFFING = constant([0, 24, 49, 74, 99])
YARD_PROGRESS = constant([0, 2, 4, 6, 8, 10])
BOAT_PROGRESS = 160

REST_TICKS, REST_STAFFING = 5, 102  # a crew rests 5 ticks for each point of staffing below 102
FISHING_TICKS = 200
ELBOW_ROOM = 5  # how far from a taken fishing point a boat looks for free water
NO_GROUND = -1


@rule
def _is_open_water(c: CityState, tile: int) -> bool:
    if not c.derived.ground[tile] & Ground.BOAT:
        return False
    for direction in range(8):
        if not c.land.terrain[tile + c.derived.step[direction]] & Terrain.WATER:
            return False
    return True


@unit
def build_boat(c: CityState, yard: Building) -> None:
    """A shipyard's day. A boat that has no water to be launched into is lost."""
    if yard.boat:
        return
    yard.progress += YARD_PROGRESS[band(YARD_STAFFING, staffing(c, yard))]
    if yard.progress < BOAT_PROGRESS:
        return
    yard.progress = 0
    for tile in side_neighbours(c, yard.x, yard.y, yard.side):
        if _is_open_water(c, tile):
            yard.boat = create_walker(c, WalkerType.FISHING_BOAT, tile, yard.id)
            return


@rule
def _head_home(c: CityState, w: Walker) -> None:
    w.activity = Activity.RETURNING
    head_for(c, w, off_shore(c, c.buildings[w.home], 1))


@rule
def _seek_wharf(c: CityState, w: Walker) -> None:
    for wharf in each(c, Role.WHARF):
        if not wharf.boat:
            c.buildings[w.home].boat = 0
            w.home, wharf.boat = wharf.id, w.id
            _head_home(c, w)
            return
    sleep(c, w, TICKS_A_DAY)


@rule
def _nearest_ground(c: CityState, tile: int) -> int:
    points, nearest = c.scenario.fishing_points, NO_GROUND
    for i in range(len(points)):
        if not points[i] or (c.rules.finite_fish and c.scenario.fish_left[i] <= 0):
            continue
        if nearest == NO_GROUND or distance(c, tile, points[i]) < distance(c, tile, points[nearest]):
            nearest = i
    return nearest


@rule
def _rest(c: CityState, w: Walker, wharf: Building) -> None:
    """Wait at the wharf, at most a day at a time since the staffing may change, and then put out."""
    if not wharf.workers or wharf.stock[Resource.MEAT]:
        sleep(c, w, ticks_until_job(c, SPAWNING_TICK))  # when the catch can leave
        return
    ticks = min(REST_TICKS * (REST_STAFFING - staffing(c, wharf)) - w.timer, TICKS_A_DAY)
    if ticks > 0:
        w.timer += ticks
        sleep(c, w, ticks)
        return
    ground = _nearest_ground(c, w.tile)
    if ground == NO_GROUND:
        sleep(c, w, TICKS_A_DAY)
    else:
        w.activity, w.bay = Activity.GOING, ground
        head_for(c, w, c.scenario.fishing_points[ground])


@rule
def _is_taken(c: CityState, w: Walker) -> bool:
    """Whether another boat lies still on this one's tile."""
    if walkers_on(c, w.tile) > 1:
        for wharf in each(c, Role.WHARF):
            boat = c.walkers[wharf.boat]
            if boat.tile == w.tile and (
                boat.activity == Activity.FISHING or boat.activity == Activity.WAITING
            ):
                return True
    return False


@rule
def _cast_nets(c: CityState, w: Walker) -> None:
    """Fish here, unless another boat got here first and there is free water nearby."""
    if _is_taken(c, w):
        for reach in range(1, ELBOW_ROOM + 1):
            for tile in tiles_within(c, x_of(c, w.tile), y_of(c, w.tile), 1, reach):
                if c.land.terrain[tile] & Terrain.WATER and not walkers_on(c, tile):
                    head_for(c, w, tile)
                    return
    w.activity = Activity.FISHING
    sleep(c, w, FISHING_TICKS)


@rule
def _haul_in(c: CityState, w: Walker) -> None:
    _head_home(c, w)
    if c.rules.finite_fish:
        if c.scenario.fish_left[w.bay] <= 0:
            return
        c.scenario.fish_left[w.bay] -= 1
    w.cargo, w.units = Resource.MEAT, LOAD
    c.wares[Resource.MEAT].made += LOAD


@rule
def _sail(c: CityState, w: Walker, wharf: Building) -> None:
    outcome = walk_around(c, w)
    if outcome == Walk.MOVING:
        return
    if w.activity == Activity.GOING:
        if outcome == Walk.ARRIVED:
            _cast_nets(c, w)
        else:
            _head_home(c, w)
    elif outcome == Walk.ARRIVED:
        wharf.stock[Resource.MEAT] += w.units
        w.activity, w.units, w.timer = Activity.WAITING, 0, 1  # this tick counts
    else:
        remove_walker(c, w)


@unit
def act_fishing_boat(c: CityState, w: Walker) -> None:
    if w.activity == Activity.STARTING:
        w.activity = Activity.CHOOSING
        sleep(c, w, TICKS_A_DAY - 1)
    elif w.activity == Activity.CHOOSING:
        _seek_wharf(c, w)
    elif not w.home:
        remove_walker(c, w)
    elif w.activity == Activity.WAITING:
        _rest(c, w, c.buildings[w.home])
    elif w.activity == Activity.FISHING:
        _haul_in(c, w)
    else:
        _sail(c, w, c.buildings[w.home])
