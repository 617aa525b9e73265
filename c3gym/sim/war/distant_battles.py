"""Battles elsewhere in the empire, for which Caesar asks the city for troops."""

from c3gym.data.records import constant
from c3gym.sim.arithmetic import band, percent_of, share
from c3gym.sim.chronicle import log
from c3gym.sim.city.favor import change_favor
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.war import Company
from c3gym.sim.war.formations import change_morale, discharge, formations
from c3gym.sim.war.legions import send_home

NOTICE_MONTHS = 24
OCCUPATION_MONTHS = 24
SHORTEST_MARCH = 5
IN_TIME = 2  # months from the battlefield
NONE_SENT, TOO_LATE, TOO_WEAK, VICTORY = -50, -25, -10, 25  # favor
BATTLE_MORALE = -75
MARGINS = constant([9, 24, 49, 74])  # percent
LOSS_PERCENT = constant([70, 50, 25, 15, 10])


@rule
def call_for_troops(c: CityState, enemy_strength: int) -> None:
    battle = c.war.battle
    under_way = battle.months_until > 0 or battle.months_to_return > 0 or battle.months_lost > 0
    if not under_way and min(c.scenario.roman_march, c.scenario.enemy_march) >= SHORTEST_MARCH:
        battle.months_until, battle.enemy_strength, battle.roman_strength = NOTICE_MONTHS, enemy_strength, 0
        log(c, News.TROOPS_REQUESTED, 0, enemy_strength, 0)


@rule
def _take_losses(c: CityState, percent: int) -> None:
    for f in formations(c, Company.LEGION):
        if f.away:
            change_morale(f, BATTLE_MORALE)
            for _ in range(percent_of(percent, f.men)):
                discharge(c, c.walkers[f.members[f.men - 1]])


@rule
def _fight(c: CityState) -> int:
    """Returns the change in favor."""
    battle = c.war.battle
    battle.months_lost = OCCUPATION_MONTHS
    if not battle.roman_strength:
        return NONE_SENT
    if battle.march <= IN_TIME and battle.roman_strength < battle.enemy_strength:
        _take_losses(c, 100)
        return TOO_WEAK
    battle.months_to_return = max(c.scenario.roman_march + 1 - battle.march, 1)
    if battle.march > IN_TIME:
        return TOO_LATE
    margin = share(battle.roman_strength - battle.enemy_strength, battle.roman_strength)
    _take_losses(c, LOSS_PERCENT[band(MARGINS, margin)])
    battle.months_lost = 0
    c.war.arches_earned += 1
    return VICTORY


@unit
def follow_distant_battle(c: CityState) -> None:
    """Month end: the march out, the battle, the march home, and the retaking of a lost city."""
    battle = c.war.battle
    if battle.months_until > 1:
        battle.months_until -= 1
        hurried = battle.march > min(c.scenario.enemy_march, battle.months_until)
        if battle.roman_strength:
            battle.march = max(battle.march - 1 - int(hurried), 1)
    elif battle.months_until == 1:
        favor = _fight(c)
        battle.months_until = battle.roman_strength = battle.march = 0
        change_favor(c, favor)
        log(c, News.DISTANT_BATTLE, 0, favor, 0)
    elif battle.months_to_return > 0:
        battle.months_to_return -= 1
        if battle.months_to_return == 0:
            log(c, News.TROOPS_RETURN, 0, 0, c.land.exit)
            for f in formations(c, Company.LEGION):
                if f.away:
                    f.away = False
                    send_home(c, f)
    elif battle.months_lost > 0:
        battle.months_lost -= 1
