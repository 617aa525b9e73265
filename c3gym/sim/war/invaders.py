"""One invader, following his band."""

from c3gym.data.nations import NATION_FACTS
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Duty, Formation
from c3gym.sim.walkers.crowd import sleep
from c3gym.sim.walkers.movement import STEP_TICKS, Walk, head_for
from c3gym.sim.war.battering import march
from c3gym.sim.war.chase import has_quarry, pick_quarry, pursue
from c3gym.sim.war.fighters import RETRY_TICKS, UNTIL_ROUSED
from c3gym.sim.war.formations import discharge
from c3gym.sim.war.layouts import place_in
from c3gym.sim.war.missiles import RELOAD_TICKS, shoot
from c3gym.sim.war.prey import ANYWHERE, Search

REAIM_TICKS = 50  # a man on the march heeds new orders only this often


@rule
def _follow(c: CityState, f: Formation, w: Walker) -> None:
    """Head for his place in the band. `timer` is the tick at which he will next look where that is."""
    place = place_in(c, f.layout, f.standard, w.fighter.place)
    w.timer, w.cut_short = c.clock.now + REAIM_TICKS, False
    w.fighter.duty = Duty.STANDING if place == w.tile else Duty.MARCHING
    if place != w.destination or f.target != w.target:
        w.target = f.target
        head_for(c, w, place)


@rule
def _stand(c: CityState, f: Formation, w: Walker) -> None:
    fighter = w.fighter
    if fighter.duty == Duty.OFF_MAP:
        fighter.loaded = c.clock.now + RELOAD_TICKS[w.kind]
    if RELOAD_TICKS[w.kind] and c.clock.now >= fighter.loaded:
        shoot(c, w, NATION_FACTS[f.nation].missile)
    if f.in_melee:
        fighter.duty = Duty.HUNTING
        return
    if not w.cut_short or c.clock.now >= w.timer:
        _follow(c, f, w)
    if fighter.duty == Duty.STANDING:
        sleep(c, w, fighter.loaded - c.clock.now if RELOAD_TICKS[w.kind] else UNTIL_ROUSED)


@rule
def _charges(c: CityState, w: Walker) -> bool:
    search = Search.CHARGING_INVADER
    return (has_quarry(c, w, search) or pick_quarry(c, w, search, ANYWHERE)) and pursue(c, w)


@unit
def act_invader(c: CityState, w: Walker) -> None:
    """He flees to `origin`, where he entered."""
    fighter = w.fighter
    f = c.war.formations[fighter.formation]
    if f.routed:
        if fighter.duty != Duty.FLEEING:
            fighter.duty, fighter.quarry, w.target = Duty.FLEEING, 0, 0
            head_for(c, w, w.origin)
        if march(c, w) != Walk.MOVING:
            discharge(c, w)
    elif fighter.duty == Duty.MARCHING:
        if c.clock.now >= w.timer:
            _follow(c, f, w)
        outcome = march(c, w) if fighter.duty == Duty.MARCHING else Walk.ARRIVED
        if outcome != Walk.MOVING:
            fighter.duty = Duty.STANDING
        if outcome == Walk.NO_ROUTE:
            w.timer, w.cut_short = c.clock.now + RETRY_TICKS, True
        fighter.loaded += w.wake - c.clock.now  # he reloads only while he stands
    elif fighter.duty != Duty.HUNTING:
        _stand(c, f, w)
    elif not (f.in_melee and _charges(c, w)):
        fighter.duty, fighter.quarry = Duty.STANDING, 0
        sleep(c, w, STEP_TICKS)
