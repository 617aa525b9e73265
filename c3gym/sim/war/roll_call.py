"""The head counts that the rest of the city reads."""

from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import unit, zero
from c3gym.sim.state.city import CityState
from c3gym.sim.state.war import Company
from c3gym.sim.walkers.crowd import walkers
from c3gym.sim.war.fighters import is_outlaw
from c3gym.sim.war.formations import locate
from c3gym.sim.war.prey import is_hunted


@unit
def count_heads(c: CityState) -> None:
    """Count the formations' members, corpses included, and free the bands and herds that have none."""
    war = c.war
    war.invaders = war.imperial_soldiers = war.soldiers = war.bands = 0
    war.legions_out = False
    for slot in range(1, war.formations_used):
        f = war.formations[slot]
        if f.company == Company.LEGION:
            war.soldiers += 0 if f.away else f.men
            war.legions_out |= not (f.at_fort or f.away)
        elif f.company != Company.NONE and f.men == 0:
            zero(f)
        elif f.company == Company.BAND:
            imperial = f.men if f.unit == WalkerType.IMPERIAL_LEGIONARY else 0
            war.bands += 1
            war.invaders += f.men + imperial
            war.imperial_soldiers += imperial
    war.alarm = war.bands > 0


@unit
def count_outlaws(c: CityState) -> None:
    """After `count_heads`. A warrior raises the alarm, and so does a rioter whom nobody is after."""
    c.war.outlaws = 0
    for w in walkers(c):
        if is_outlaw(w) and not w.fighter.dead:
            c.war.outlaws += 1
            if w.kind == WalkerType.NATIVE or (w.kind == WalkerType.RIOTER and not is_hunted(c, w)):
                c.war.alarm = True


@unit
def call_roll(c: CityState) -> None:
    """All the counts and positions at once, for a city that is about to start."""
    count_heads(c)
    count_outlaws(c)
    for slot in range(1, c.war.formations_used):
        locate(c, c.war.formations[slot])
