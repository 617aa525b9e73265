"""Parties of immigrants, emigrants and homeless people on the road."""

from c3gym.data.buildings import Role
from c3gym.data.houses import Level
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.plots import set_level
from c3gym.sim.buildings.records import each
from c3gym.sim.city.census import join_census
from c3gym.sim.city.residents import capacity
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance, nearest_road, x_of, y_of
from c3gym.sim.land.networks import RETURN_REACH
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import move_to, remove_walker, sleep
from c3gym.sim.walkers.movement import Walk, crossing_ticks, head_for, walk, walk_around

EMIGRANT_ROAD_REACH = 5
TICKS_BETWEEN_SEARCHES = 31


@rule
def has_vacancy(house: Building) -> bool:
    return house.room > 0 and house.entry_distance > 0 and house.immigrant == 0


@rule
def _head_for_house(c: CityState, w: Walker, house: Building) -> None:
    w.activity, w.target, house.immigrant = Activity.GOING, house.id, w.id
    head_for(c, w, nearest_road(c, house.x, house.y, house.side, RETURN_REACH))


@rule
def _move_in(c: CityState, w: Walker, house: Building) -> None:
    if house.residents == 0:
        set_level(c, house, Level.SMALL_TENT)
    people = max(min(w.people, capacity(c, house) - house.residents), 0)
    w.people -= people
    house.residents += people
    house.room = capacity(c, house) - house.residents
    join_census(c, people)


@rule
def _approach_house(c: CityState, w: Walker) -> None:
    house = c.buildings[w.target]
    if w.target and w.activity == Activity.ENTERING:
        _move_in(c, w, house)
    elif w.target:
        outcome = walk_around(c, w) if w.kind == WalkerType.IMMIGRANT else walk(c, w)
        if outcome == Walk.ARRIVED:
            w.activity = Activity.ENTERING
            sleep(c, w, crossing_ticks(c, w.tile, house.tile))
        if outcome == Walk.ARRIVED or outcome == Walk.MOVING:
            return
    remove_walker(c, w)


@rule
def _seek_home(c: CityState, w: Walker) -> None:
    nearest, lowest = c.buildings[0], 0
    for house in each(c, Role.HOUSE):
        if has_vacancy(house):
            gap = distance(c, w.tile, house.tile)
            if nearest.id == 0 or gap < lowest:
                nearest, lowest = house, gap
    w.timer = c.clock.now + TICKS_BETWEEN_SEARCHES
    if nearest.id:
        _head_for_house(c, w, nearest)
    elif w.activity == Activity.STARTING:
        w.activity = Activity.LEAVING
        head_for(c, w, c.land.exit)


@rule
def _step_out(c: CityState, w: Walker) -> None:
    road = nearest_road(c, x_of(c, w.tile), y_of(c, w.tile), 1, EMIGRANT_ROAD_REACH)
    if road == 0:
        remove_walker(c, w)
        return
    sleep(c, w, crossing_ticks(c, w.tile, road))
    move_to(c, w, road)
    w.activity = Activity.LEAVING
    head_for(c, w, c.land.entry)


@unit
def act_migrant(c: CityState, w: Walker) -> None:
    starting = w.activity == Activity.STARTING
    if w.kind == WalkerType.HOMELESS:
        if starting or (w.activity == Activity.LEAVING and c.clock.now >= w.timer):
            _seek_home(c, w)
    elif starting and w.kind == WalkerType.EMIGRANT:
        _step_out(c, w)
        return
    elif starting and w.target:
        _head_for_house(c, w, c.buildings[w.target])
    if w.activity != Activity.LEAVING:
        _approach_house(c, w)
    elif walk_around(c, w) != Walk.MOVING:
        remove_walker(c, w)
