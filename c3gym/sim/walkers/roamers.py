"""A service walker's round: a first leg to a target, a free walk, and the way home."""

from c3gym.data.records import constant
from c3gym.data.walkers import WALKER_TYPES, WALKERS, WalkerType
from c3gym.sim.arithmetic import clamp
from c3gym.sim.buildings.markets import is_sold_out
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import DX, DY, nearest_road
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import create_walker, remove_walker, sleep, wake_in
from c3gym.sim.walkers.movement import Walk, crossing_ticks, head_for, step, walk, walk_avoiding
from c3gym.sim.walkers.patrols import follow_patrol, is_patrolling, start_patrol
from c3gym.sim.walkers.serving import serve
from c3gym.sim.walkers.wandering import AIMED, NOWHERE, UNAIMED, choose_way

AIM_DISTANCE = 8
TARGET_REACH = 6
TRADER_PATIENCE = 96  # ticks for which she roams even with nothing to sell

_OFFICIALS = (WalkerType.PREFECT, WalkerType.ENGINEER, WalkerType.TAX_COLLECTOR)
_PERFORMERS = (WalkerType.ACTOR, WalkerType.GLADIATOR, WalkerType.LION_TAMER, WalkerType.CHARIOTEER)
USES_DOOR = constant(kind in _OFFICIALS for kind in range(WALKER_TYPES))
IS_PERFORMER = constant(kind in _PERFORMERS for kind in range(WALKER_TYPES))
KEEPS_FIRST_PATH = constant(kind in _OFFICIALS[1:] + _PERFORMERS for kind in range(WALKER_TYPES))


@rule
def take_heading(home: Building) -> int:
    """Each roamer takes its building's heading and turns it a quarter."""
    heading = home.heading
    home.heading = heading + 2 & 6
    return heading


@unit
def _set_out(c: CityState, w: Walker) -> None:
    home = c.buildings[w.home]
    heading = take_heading(home)
    if c.rules.need_scored_routes:
        start_patrol(c, w, heading)
        return
    x = clamp(home.x + AIM_DISTANCE * DX[heading], 0, c.land.width - 1)
    y = clamp(home.y + AIM_DISTANCE * DY[heading], 0, c.land.height - 1)
    target = nearest_road(c, x, y, 1, TARGET_REACH)
    w.roam_start, w.reaim_in = c.clock.now, UNAIMED
    w.activity, w.destination = (Activity.FIRST_LEG, target) if target else (Activity.WANDERING, w.tile)


@rule
def send_by_door(c: CityState, b: Building, kind: int) -> int:
    """Create a walker who will appear on the return tile, after crossing to it from the spawn tile."""
    number = create_walker(c, kind, b.return_tile, b.id) if b.return_tile else 0
    if number:
        wake_in(c, c.walkers[number], 1 + crossing_ticks(c, b.spawn_tile, b.return_tile))
    return number


@unit
def send_roamer(c: CityState, b: Building, kind: int) -> int:
    """Returns its id, or 0 if no walker can be created."""
    if USES_DOOR[kind]:
        return send_by_door(c, b, kind)
    number = create_walker(c, kind, b.spawn_tile, b.id)
    if number:
        _set_out(c, c.walkers[number])
    return number


@rule
def go_home(c: CityState, w: Walker) -> None:
    w.activity = Activity.RETURNING
    head_for(c, w, c.buildings[w.home].return_tile)


@rule
def _end_round(c: CityState, w: Walker) -> None:
    if not KEEPS_FIRST_PATH[w.kind] or (w.activity == Activity.WANDERING and not w.cut_short):
        go_home(c, w)
        return
    # The original leaves these kinds their first path, so their round ends where that or the free walk does.
    if w.activity == Activity.WANDERING:
        head_for(c, w, w.tile)
    w.activity = Activity.RETURNING


@rule
def _time_is_up(c: CityState, w: Walker) -> bool:
    clock = c.clock.now - w.roam_start
    if w.kind == WalkerType.MARKET_TRADER and clock >= TRADER_PATIENCE and is_sold_out(c.buildings[w.home]):
        return True
    return clock >= WALKERS[w.kind].roam_ticks


@rule
def _roam(c: CityState, w: Walker) -> None:
    if w.activity == Activity.FIRST_LEG:
        outcome = walk_avoiding(c, w, Ground.GATE)
        if outcome == Walk.MOVING:
            return
        if outcome == Walk.ARRIVED:
            w.roam_start = c.clock.now
        w.activity, w.reaim_in, w.cut_short = Activity.WANDERING, AIMED, outcome == Walk.BLOCKED
        head_for(c, w, w.destination)
        serve(c, w)
    direction = choose_way(c, w)
    if direction == NOWHERE:  # it looks once more on the next tick, and then gives up
        serve(c, w)
        sleep(c, w, 2)
        w.roam_start = c.clock.now - WALKERS[w.kind].roam_ticks
    else:
        step(c, w, direction)


@rule
def _return(c: CityState, w: Walker) -> None:
    outcome = walk(c, w)
    if outcome == Walk.ARRIVED and USES_DOOR[w.kind]:
        w.activity = Activity.ENTERING
        sleep(c, w, crossing_ticks(c, w.tile, c.buildings[w.home].tile))
    elif outcome != Walk.MOVING:
        remove_walker(c, w)


@unit
def act_roamer(c: CityState, w: Walker) -> None:
    if w.activity == Activity.ENTERING or (w.home == 0 and (not IS_PERFORMER[w.kind])):
        remove_walker(c, w)
        return
    if w.activity == Activity.STARTING:
        _set_out(c, w)
    if w.activity != Activity.RETURNING and not is_patrolling(w) and _time_is_up(c, w):
        _end_round(c, w)
        if w.destination == 0:  # no road leads home
            remove_walker(c, w)
            return
    serve(c, w)
    if is_patrolling(w):
        follow_patrol(c, w)
    if w.activity == Activity.RETURNING:
        _return(c, w)
    elif not is_patrolling(w):
        _roam(c, w)
        last_tick = w.roam_start + WALKERS[w.kind].roam_ticks - 1
        if w.kind == WalkerType.SCHOOL_CHILD and w.wake >= last_tick:  # children vanish in mid-step
            w.activity = Activity.ENTERING
            sleep(c, w, max(last_tick - c.clock.now, 1))
