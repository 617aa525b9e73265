"""Legions and their soldiers, in the fort and in the field."""

from c3gym.data.building_types import BuildingType
from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import rule, unit, zero
from c3gym.sim.land.grid import Compass, nearest_on_map, tiles_around, x_of, y_of
from c3gym.sim.land.search import borrow_labels, flood
from c3gym.sim.state.building import Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import WALKABLE
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Company, Duty, Formation, Layout
from c3gym.sim.walkers.crowd import sleep
from c3gym.sim.walkers.movement import Walk, head_for
from c3gym.sim.war.battering import march
from c3gym.sim.war.chase import has_quarry, pick_quarry, pursue
from c3gym.sim.war.fighters import UNTIL_ROUSED, is_present, send
from c3gym.sim.war.formations import change_morale, discharge, fade_memories, formations, locate, members
from c3gym.sim.war.layouts import place_in
from c3gym.sim.war.melee import attack_on, kill
from c3gym.sim.war.missiles import shoot
from c3gym.sim.war.prey import ANYWHERE, Search

GROUND_X, GROUND_Y = 3, -1  # where a fort's ground lies
PLACE_SLACK = 6
WATCH_TICKS = 25
MONTHLY_MORALE = 5
MONTHS_OF_PATIENCE = 3


@rule
def fort_ground(c: CityState, f: Formation) -> int:
    fort = c.buildings[f.fort]
    return nearest_on_map(c, fort.x + GROUND_X, fort.y + GROUND_Y)


@unit
def post(c: CityState, w: Walker, duty: int) -> None:
    """Give a soldier a duty that follows from his legion's orders. `origin` keeps the place he is sent to."""
    f = c.war.formations[w.fighter.formation]
    if duty == Duty.DEPARTING:
        w.origin = c.land.exit
    elif duty == Duty.RETURNING:
        w.origin = place_in(c, Layout.AT_REST, fort_ground(c, f), w.fighter.place)
    else:
        w.origin = place_in(c, f.layout, f.standard, w.fighter.place)
    send(c, w, duty, w.origin)


@unit
def post_all(c: CityState, f: Formation, duty: int) -> None:
    for w in members(c, f):
        if w.fighter.duty != Duty.DISBANDING:
            post(c, w, duty)


@rule
def stop_mopping_up(f: Formation) -> None:
    if f.layout == Layout.MOP_UP:
        f.layout = f.former_layout


@rule
def send_home(c: CityState, f: Formation) -> None:
    f.at_fort = True
    stop_mopping_up(f)
    post_all(c, f, Duty.RETURNING)


@rule
def _face(c: CityState, f: Formation, before: int) -> None:
    """A legion faces the way its leader last moved, as far as its layout allows."""
    dx, dy = x_of(c, f.tile) - x_of(c, before), y_of(c, f.tile) - y_of(c, before)
    if f.layout == Layout.DOUBLE_LINE_X or f.layout == Layout.OPEN_LINE_X:
        dx = 0
    elif f.layout == Layout.DOUBLE_LINE_Y or f.layout == Layout.OPEN_LINE_Y:
        dy = 0
    if abs(dx) > abs(dy):
        f.facing = Compass.EAST if dx > 0 else Compass.WEST
    elif dy:
        f.facing = Compass.SOUTH if dy > 0 else Compass.NORTH


@rule
def _dissolve(c: CityState, f: Formation) -> None:
    """The soldiers of a lost fort die with it."""
    for w in members(c, f):
        w.fighter.formation = 0
        if not w.fighter.dead:
            kill(c, w)
    zero(f)


@unit
def update_legion(c: CityState, f: Formation) -> None:
    fort, before = c.buildings[f.fort], f.tile
    if fort.kind != BuildingType.FORT or fort.status == Status.REMOVED or fort.formation != f.id:
        _dissolve(c, f)
        return
    locate(c, f)
    if not f.shot and f.tile != before:
        _face(c, f, before)
    fade_memories(f, c.war.invaders)
    f.cursed = max(f.cursed - 1, 0)
    if not f.at_fort and (f.routed or f.men == 0):
        f.away = False
        send_home(c, f)
    if f.layout == Layout.MOP_UP and not (c.war.bands or c.war.outlaws):
        stop_mopping_up(f)
        post_all(c, f, Duty.MARCHING)
    f.steady = True
    for w in members(c, f):
        duty = w.fighter.duty
        if duty == Duty.RESTING:
            w.fighter.wounds = max(w.fighter.wounds - 1, 0)
        elif duty != Duty.STANDING:
            f.steady = False


@unit
def rest_legions(c: CityState) -> None:
    """Month end: morale mends in the fort and wears away in the field. Bands drop to their cap."""
    for f in formations(c, Company.BAND):
        change_morale(f, 0)
    for f in formations(c, Company.LEGION):
        if f.at_fort or f.away:
            f.months_out, f.routed = 0, False
            change_morale(f, MONTHLY_MORALE)
        elif not f.in_melee:
            f.months_out = min(f.months_out + 1, MONTHS_OF_PATIENCE + 1)
            if f.months_out > MONTHS_OF_PATIENCE:
                change_morale(f, -MONTHLY_MORALE)


@rule
def _reachable_place(c: CityState, w: Walker) -> int:
    """The tile nearest to his place that a soldier can get to, or 0."""
    labels = borrow_labels(c)
    flood(c, w.tile, WALKABLE, labels)
    for tile in tiles_around(c, w.origin, PLACE_SLACK):
        if labels[tile]:
            return tile
    return 0


@rule
def _stand(c: CityState, f: Formation, w: Walker) -> None:
    fighter = w.fighter
    sleep(c, w, WATCH_TICKS)
    displaced = w.tile != w.destination or w.origin != place_in(c, f.layout, f.standard, fighter.place)
    if f.layout == Layout.MOP_UP:
        fighter.duty = Duty.HUNTING
    elif displaced and not (f.shot or f.under_fire or f.in_melee):
        post(c, w, Duty.MARCHING)
    elif w.kind == WalkerType.JAVELINEER:
        if c.clock.now >= fighter.loaded:
            shoot(c, w, WalkerType.JAVELIN)
        sleep(c, w, min(fighter.loaded - c.clock.now, WATCH_TICKS))
    elif w.kind == WalkerType.LEGIONARY:
        for direction in range(8):
            attack_on(c, w, w.tile + c.derived.step[direction])


@rule
def _arrive(c: CityState, w: Walker, outcome: int) -> None:
    """A soldier's walk has ended, at its destination or for want of a route."""
    fighter = w.fighter
    if fighter.duty == Duty.MARCHING:
        nearby = _reachable_place(c, w) if outcome == Walk.NO_ROUTE and w.destination == w.origin else 0
        if nearby and nearby != w.origin:
            head_for(c, w, nearby)
        else:
            fighter.duty = Duty.STANDING
            if not c.derived.fights:  # else he will try again
                head_for(c, w, w.tile)
    elif fighter.duty == Duty.REPORTING:
        post(c, w, Duty.RETURNING)
    elif outcome == Walk.NO_ROUTE and c.derived.fights:  # the way may open when the fighting moves on
        sleep(c, w, WATCH_TICKS)
    elif outcome == Walk.NO_ROUTE or fighter.duty == Duty.DISBANDING:
        discharge(c, w)
    else:
        fighter.duty = Duty.OFF_MAP if fighter.duty == Duty.DEPARTING else Duty.RESTING


@unit
def act_soldier(c: CityState, w: Walker) -> None:
    fighter = w.fighter
    f = c.war.formations[fighter.formation]
    if fighter.duty == Duty.RESTING and w.tile != place_in(
        c, Layout.AT_REST, fort_ground(c, f), fighter.place
    ):
        post(c, w, Duty.RETURNING)
    elif fighter.duty == Duty.RESTING or not is_present(w):
        sleep(c, w, UNTIL_ROUSED)
    elif fighter.duty == Duty.STANDING:
        _stand(c, f, w)
    elif fighter.duty == Duty.HUNTING:
        hunting = has_quarry(c, w, Search.MOPPING_UP) or pick_quarry(c, w, Search.MOPPING_UP, ANYWHERE)
        if not (hunting and pursue(c, w)):
            sleep(c, w, WATCH_TICKS)
    else:
        outcome = march(c, w)
        if outcome == Walk.ARRIVED or outcome == Walk.NO_ROUTE:
            _arrive(c, w, outcome)
