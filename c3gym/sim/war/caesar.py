"""The armies that Caesar sends against a governor who has lost his favor."""

from c3gym.data.nations import Nation
from c3gym.data.records import constant
from c3gym.sim.arithmetic import clamp
from c3gym.sim.chronicle import log
from c3gym.sim.city.favor import change_favor
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR
from c3gym.sim.state.scenario import InvasionKind, TargetClass
from c3gym.sim.state.war import Company
from c3gym.sim.war.formations import formations
from c3gym.sim.war.invasions import CAESARS_ARMY, invade

DISGRACE = 10  # favor
PARDON = 22
GOOD_STANDING = 35
RESPECT = 10
ARMY_SIZES = constant([32, 64, 96, 144])
WAITING_UPDATES = 20  # a band this new is still gathering


@rule
def _direct_siege(c: CityState) -> None:
    caesar, favor = c.war.caesar, c.ratings.favor
    caesar.siege_days = max(caesar.siege_days - 1, 0)
    waits = favor >= GOOD_STANDING and caesar.siege_days < DAYS_A_YEAR - DAYS_A_MONTH
    retreats = False
    for f in formations(c, Company.BAND):
        if f.nation == Nation.CAESAR and waits:
            f.updates = WAITING_UPDATES
        elif f.nation == Nation.CAESAR and favor >= PARDON and caesar.siege_days and not f.routed:
            f.routed = retreats = True
    if retreats:
        log(c, News.CAESAR_RETREATS, 0, 0, 0)


@unit
def vent_caesars_anger(c: CityState) -> None:
    """Tick 4, after the debt."""
    caesar = c.war.caesar
    if c.war.imperial_soldiers:
        _direct_siege(c)
    elif caesar.men_gone and caesar.men_gone >= caesar.army_size:
        caesar.men_gone = caesar.army_size = 0
        if c.ratings.favor < GOOD_STANDING:
            change_favor(c, RESPECT)
    elif caesar.days_until_army <= 0:
        if c.ratings.favor <= DISGRACE:
            caesar.days_until_army = DAYS_A_YEAR
            log(c, News.CAESAR_ANGRY, 0, 0, 0)
    else:
        caesar.days_until_army -= 1
        men = ARMY_SIZES[clamp(caesar.armies_sent, 0, len(ARMY_SIZES) - 1)]
        if caesar.days_until_army == 0 and invade(
            c, InvasionKind.CAESAR, men, c.land.entry, CAESARS_ARMY, TargetClass.BEST_BUILDINGS
        ):
            caesar.armies_sent += 1
            caesar.siege_days = DAYS_A_YEAR
