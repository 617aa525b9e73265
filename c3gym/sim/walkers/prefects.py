"""Prefects at fires."""

from c3gym.data.buildings import Role
from c3gym.data.walkers import Travel
from c3gym.sim.buildings.disasters import BURNT_OUT, is_reported
from c3gym.sim.buildings.records import each
from c3gym.sim.dates import RUINS_TICK, ticks_until_job
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import remove_walker, sleep
from c3gym.sim.walkers.movement import STEP_TICKS, Walk, head_for, walk
from c3gym.sim.walkers.roamers import act_roamer, go_home
from c3gym.sim.walkers.serving import serve
from c3gym.sim.war.chase import answer_alarm, keeps_chasing

TICKS_TO_NOTICE = 20
FIRE_REACH = 25
JOINING_REACH = 2  # of a fire that another prefect has claimed
CLAIMED = 1000  # added to a distance, so that claimed fires come last


@unit
def _answer_fire(c: CityState, w: Walker) -> None:
    best, lowest = 0, CLAIMED + JOINING_REACH + 1
    for ruin in each(c, Role.RUIN):
        if is_reported(c, ruin) and ruin.entry_distance > 0:
            cost = distance(c, w.tile, ruin.tile) + (CLAIMED if ruin.helper else 0)
            if cost < lowest:
                best, lowest = ruin.id, cost
    if best and lowest % CLAIMED <= FIRE_REACH:
        c.buildings[best].helper = w.id
        w.activity, w.target, w.travel, w.timer = Activity.TO_FIRE, best, Travel.FREE, 0
        head_for(c, w, c.buildings[best].access_tile)


@rule
def _go_to_fire(c: CityState, w: Walker) -> None:
    serve(c, w)
    outcome = walk(c, w)
    if outcome == Walk.ARRIVED:
        w.activity = Activity.DOUSING
        if w.target:
            c.buildings[w.target].burning_days = BURNT_OUT
            sleep(c, w, ticks_until_job(c, RUINS_TICK))
    elif outcome != Walk.MOVING:
        remove_walker(c, w)


@rule
def is_on_round(w: Walker) -> bool:
    """Whether a prefect is free to answer a fire or an alarm."""
    return w.activity == Activity.RETURNING or Activity.FIRST_LEG <= w.activity <= Activity.RETRACING


@rule
def act_prefect(c: CityState, w: Walker) -> None:
    if c.war.alarm and is_on_round(w):
        answer_alarm(c, w)
    if w.activity == Activity.CHASING and keeps_chasing(c, w):
        return
    if w.activity == Activity.DOUSING or w.activity == Activity.CHASING:
        w.target, w.travel, w.timer = 0, Travel.ROADS, TICKS_TO_NOTICE
        go_home(c, w)
    if c.land.fires and is_on_round(w):
        w.timer = min(w.timer + STEP_TICKS, TICKS_TO_NOTICE)
        if w.timer == TICKS_TO_NOTICE:
            _answer_fire(c, w)
    if w.activity == Activity.TO_FIRE and w.home:
        _go_to_fire(c, w)
    else:
        act_roamer(c, w)
