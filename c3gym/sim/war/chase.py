"""Running down a quarry: prefects as police, soldiers mopping up, charging invaders and wolves."""

from c3gym.data.walkers import Travel
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import sleep
from c3gym.sim.walkers.movement import STEP_TICKS, Walk, head_for
from c3gym.sim.war.battering import march
from c3gym.sim.war.melee import attack_on
from c3gym.sim.war.prey import Search, is_prey, nearest_prey

POLICE_REACH = 30


@unit
def pick_quarry(c: CityState, w: Walker, search: int, reach: int) -> bool:
    w.fighter.quarry = nearest_prey(c, search, w.tile, reach)
    if w.fighter.quarry:
        quarry = c.walkers[w.fighter.quarry]
        quarry.fighter.hunter = w.id
        head_for(c, w, quarry.tile)
    return w.fighter.quarry != 0


@rule
def has_quarry(c: CityState, w: Walker, search: int) -> bool:
    return is_prey(search, c.walkers[w.fighter.quarry])


@unit
def pursue(c: CityState, w: Walker) -> bool:
    """Go to where the quarry was last seen, then look again. Gives up if there is no way."""
    if w.tile == w.destination:
        head_for(c, w, c.walkers[w.fighter.quarry].tile)
    outcome = march(c, w)
    if outcome == Walk.ARRIVED:
        sleep(c, w, STEP_TICKS)
        attack_on(c, w, w.tile)
    elif outcome != Walk.MOVING:
        w.fighter.quarry = 0
    return w.fighter.quarry != 0


@rule
def answer_alarm(c: CityState, prefect: Walker) -> None:
    """Have a prefect on his rounds give chase, if there is trouble nearby."""
    if pick_quarry(c, prefect, Search.PREFECT, POLICE_REACH):
        prefect.activity, prefect.travel = Activity.CHASING, Travel.FREE


@rule
def keeps_chasing(c: CityState, prefect: Walker) -> bool:
    """The turn of a prefect who is giving chase. False once it is over."""
    if has_quarry(c, prefect, Search.PREFECT) and pursue(c, prefect):
        return True
    prefect.fighter.quarry = 0
    return False
