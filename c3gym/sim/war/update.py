"""The twice-daily update of all formations, and the turn of each kind of fighter."""

from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import Phase
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Company
from c3gym.sim.walkers.crowd import remove_walker
from c3gym.sim.war.armies import update_armies
from c3gym.sim.war.crime import act_rioter, follow_revolt
from c3gym.sim.war.fighters import is_invader, is_soldier
from c3gym.sim.war.formations import check_routs, formations
from c3gym.sim.war.herds import act_animal, update_herd
from c3gym.sim.war.invaders import act_invader
from c3gym.sim.war.legions import act_soldier, update_legion
from c3gym.sim.war.mars import smite_invaders
from c3gym.sim.war.missiles import STRENGTH, act_missile
from c3gym.sim.war.natives import act_native
from c3gym.sim.war.roll_call import count_heads, count_outlaws
from c3gym.sim.war.towers import act_ballista, act_sentry


@unit
def update_formations(c: CityState, first_of_the_day: bool) -> None:
    """Ticks 5 and 29."""
    war = c.war
    count_heads(c)
    if war.outlaws or c.scenario.revolt.phase == Phase.UNDER_WAY:
        follow_revolt(c)
        count_outlaws(c)
    if first_of_the_day:
        check_routs(c)
    for f in formations(c, Company.LEGION):
        if not war.bands:
            f.influence_men = war.influence_age = 0
        update_legion(c, f)
    if war.bands:
        smite_invaders(c)
        update_armies(c)
    for f in formations(c, Company.HERD):
        update_herd(c, f)


@rule
def act_fighter(c: CityState, w: Walker) -> None:
    """The turn of a soldier, sentry, criminal, native, invader, animal or missile."""
    kind = w.kind
    if WalkerType.SHEEP <= kind <= WalkerType.ZEBRA:
        act_animal(c, w)
    elif kind == WalkerType.SENTRY:
        act_sentry(c, w)
    elif kind == WalkerType.BALLISTA:
        act_ballista(c, w)
    elif kind == WalkerType.NATIVE:
        act_native(c, w)
    elif is_soldier(kind):
        act_soldier(c, w)
    elif kind == WalkerType.RIOTER or kind == WalkerType.REBEL_GLADIATOR:
        act_rioter(c, w)
    elif is_invader(kind):
        act_invader(c, w)
    elif STRENGTH[kind]:
        act_missile(c, w)
    else:  # a protester or thief has stood long enough
        remove_walker(c, w)
