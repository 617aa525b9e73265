"""Who is who in a fight, and what any fighter can be told to do."""

from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Duty
from c3gym.sim.walkers.crowd import wake_in
from c3gym.sim.walkers.movement import STEP_TICKS, head_for

UNTIL_ROUSED = 9600
RETRY_TICKS = 100  # after finding no route, which takes a search of all the land within reach


@rule
def is_soldier(kind: int) -> bool:
    return WalkerType.JAVELINEER <= kind <= WalkerType.LEGIONARY


@rule
def is_invader(kind: int) -> bool:
    """Rebel gladiators are among them."""
    return WalkerType.SKIRMISHER <= kind <= WalkerType.IMPERIAL_LEGIONARY


@rule
def is_outlaw(w: Walker) -> bool:
    """A rioter, a rebel gladiator or a native on the warpath."""
    if w.kind == WalkerType.NATIVE:
        return w.fighter.duty == Duty.ATTACKING
    return w.kind == WalkerType.RIOTER or w.kind == WalkerType.REBEL_GLADIATOR


@rule
def is_present(w: Walker) -> bool:
    """Alive and on the map."""
    return w.kind != WalkerType.NONE and not w.fighter.dead and w.fighter.duty != Duty.OFF_MAP


@rule
def rouse(c: CityState, w: Walker) -> None:
    """End a long sleep. Whoever is fighting or in mid-step will notice what has changed soon enough."""
    if not w.fighter.busy and w.wake > c.clock.now + STEP_TICKS:
        wake_in(c, w, 1)


@rule
def send(c: CityState, w: Walker, duty: int, tile: int) -> None:
    """Give a fighter a new duty and destination."""
    w.fighter.duty = duty
    w.fighter.quarry = 0
    head_for(c, w, tile)
    rouse(c, w)
