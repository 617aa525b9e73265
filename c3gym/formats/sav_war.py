"""Resumes a saved game's formations, fighters and fights, Caesar's anger and the distant battle."""

from typing import Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.nations import Nation
from c3gym.data.walkers import Travel, WalkerType
from c3gym.formats.check import COMPANIES, require
from c3gym.formats.fields import carry, fill
from c3gym.formats.sav_file import SavedGame
from c3gym.formats.sav_walkers import (
    ALIVE,
    CORPSE,
    IN_MELEE,
    resume_path,
    resume_walker,
    saved_activity,
    standing,
)
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import LEGION_MEN, MAX_BAND, MAX_LEGIONS, Company, Duty, Formation, Layout
from c3gym.sim.war.armies import STAGES_A_MOVE, Move
from c3gym.sim.war.crime import LOITER_TICKS
from c3gym.sim.war.melee import BLOW_TICKS
from c3gym.sim.war.missiles import RELOAD_TICKS

BALLISTA_FIRING = 181
DUTIES = {  # by the game's number of an activity; any other is resting
    Duty.RETURNING: (81, 88, 157, 173),
    Duty.MARCHING: (83, 121, 153, 156, 171, 197),
    Duty.STANDING: (84, 151, 152, 172),
    Duty.HUNTING: (86, 154, 199),
    Duty.ATTACKING: (159,),
    Duty.FLEEING: (148,),
    Duty.REPORTING: (85, 174),
    Duty.DISBANDING: (82,),
    Duty.DEPARTING: (87,),
    Duty.OFF_MAP: (89,),
}
DUTY_OF = {activity: duty for duty, activities in DUTIES.items() for activity in activities}
# The kind of building that keeps each of these out, and the field in which it names the walker.
KEEPERS = {
    WalkerType.SENTRY: (BuildingType.TOWER, "walker"),
    WalkerType.BALLISTA: (BuildingType.TOWER, "helper"),
    WalkerType.NATIVE: (BuildingType.NATIVE_HUT, "walker"),
}
CRIMINALS = (WalkerType.PROTESTER, WalkerType.THIEF, WalkerType.RIOTER, WalkerType.REBEL_GLADIATOR)


def _resume_city(c: CityState, save: SavedGame) -> None:
    city, war = save.city, c.war
    carry(war, city, "arches_earned arches_built mars_kills mission_worked native_attack_days")
    war.chief_meeting = save.tile(city.chief_hut_x, city.chief_hut_y)
    fill(
        war.caesar,
        days_until_army=city.caesar_countdown,
        siege_days=city.caesar_siege_days,
        armies_sent=city.caesar_invasions,
        army_size=city.caesar_army,
        men_gone=city.caesar_soldiers_gone,
    )
    warned = save.warnings[(save.warnings["in_use"] != 0) & (save.warnings["announced"] != 0)]
    war.warning_years = min(warned["years_ahead"], default=0)
    sent = city.months_to_battle > 0 and city.months_to_march_out > 0
    fill(
        war.battle,
        months_until=city.months_to_battle,
        enemy_strength=city.distant_enemy,
        roman_strength=city.distant_romans if sent else 0,
        march=city.months_to_march_out,
        months_to_return=city.months_to_march_home,
        months_lost=city.months_to_retake,
    )


def _resume_legion(c: CityState, save: SavedGame, f: Formation, saved: Any) -> None:
    is_fort = c.buildings[standing(c, saved.fort)].kind == BuildingType.FORT
    require(is_fort and f.id <= MAX_LEGIONS, f"legion {f.id} has no fort")
    c.buildings[saved.fort].formation = f.id
    carry(f, saved, "fort at_fort trained away")
    fill(f, marked=saved.imperial_service, cursed=saved.curse_timer, months_out=saved.months_in_field)
    fill(f, former_layout=saved.layout_before_mop_up if f.layout == Layout.MOP_UP else f.layout)
    f.standard = save.tile(saved.standard_x, saved.standard_y) or f.tile


def _resume_band(save: SavedGame, f: Formation, saved: Any) -> None:
    carry(f, saved, "nation army target_class target")
    if f.unit == WalkerType.IMPERIAL_LEGIONARY:
        f.nation = Nation.CAESAR
    ignoring = save.armies.ignores_legions
    fill(f, heading=saved.entry_direction, ignores_legions=f.army < len(ignoring) and ignoring[f.army])
    for move, spent in zip(Move, (saved.advance_timer, saved.halt_timer, saved.regroup_timer), strict=True):
        if 0 < spent < STAGES_A_MOVE:
            f.stage = move * STAGES_A_MOVE + int(spent)


def _resume_formations(c: CityState, save: SavedGame) -> None:
    """They keep their slots."""
    for slot in np.flatnonzero(save.formations["in_use"][1:]).tolist():
        f, saved = c.war.formations[slot + 1], save.formations[slot + 1]
        if saved.is_legion and not standing(c, saved.fort):
            continue  # its fort has just been demolished
        require(saved.kind in COMPANIES, f"formation {slot + 1} is of no known kind")
        c.war.formations_used = slot + 2
        fill(f, id=slot + 1, company=COMPANIES[saved.kind], unit=saved.kind)
        carry(f, saved, "layout morale facing updates shooter")
        fill(f, shot=saved.shooting_memory, under_fire=saved.under_fire_memory, in_melee=saved.melee_memory)
        fill(f, routed=saved.shaken or saved.broken, regrowth=saved.regrowth_timer)
        f.tile = save.tile(saved.leader_x, saved.leader_y) or c.land.entry
        f.standard = save.tile(saved.destination_x, saved.destination_y) or f.tile
        f.provoked = f.unit == WalkerType.WOLF and f.under_fire > 0
        if f.company == Company.LEGION:
            _resume_legion(c, save, f, saved)
        elif f.company == Company.BAND:
            _resume_band(save, f, saved)


def _enlist(c: CityState, w: Walker, saved: Any) -> None:
    slot = saved.formation
    f = c.war.formations[slot]
    require(f.unit == w.kind and f.men < MAX_BAND, f"figure {w.id} does not fit its formation")
    w.fighter.formation, w.fighter.place, w.home = slot, f.men % LEGION_MEN, 0
    f.members[f.men] = w.id
    f.men += 1
    if f.company == Company.LEGION:  # he finds his place afresh
        w.origin = 0
        if w.fighter.duty == Duty.FLEEING:
            w.fighter.duty = Duty.RETURNING
    elif f.company == Company.BAND:
        w.timer = c.clock.now + max(int(saved.wait), 0)
        if saved.hidden and w.fighter.duty == Duty.STANDING:
            w.fighter.duty, w.wake = Duty.OFF_MAP, w.timer


def _resume_fighter(c: CityState, w: Walker, saved: Any) -> None:
    fighter, now = w.fighter, int(c.clock.now)
    fighter.duty = DUTY_OF.get(saved_activity(saved), Duty.RESTING)
    fighter.loaded = now + int(RELOAD_TICKS[w.kind]) - int(saved.missile_timer)
    w.target = standing(c, saved.target)
    if w.kind in COMPANIES:
        _enlist(c, w, saved)
    elif w.kind in KEEPERS:
        kind, field = KEEPERS[WalkerType(w.kind)]
        if c.buildings[w.home].kind == kind:
            setattr(c.buildings[w.home], field, w.id)
        else:
            w.home = 0
    if w.kind == WalkerType.SENTRY and fighter.duty != Duty.REPORTING:
        w.travel = Travel.WALLS
    elif w.kind == WalkerType.BALLISTA and saved.activity != BALLISTA_FIRING:
        fighter.loaded = now
    elif w.kind == WalkerType.NATIVE and fighter.duty == Duty.ATTACKING:
        w.travel = Travel.HOSTILE
    elif w.kind in (WalkerType.PROTESTER, WalkerType.THIEF):
        w.wake = now + max(LOITER_TICKS - int(saved.wait), 0)


def _resume_fight(c: CityState, save: SavedGame, w: Walker) -> None:
    """Any walker's wounds, chase and melee. Only opponents who name each other fight on."""
    saved, now = save.figures[w.id], int(c.clock.now)
    quarry, hunter = (other if 0 < other < c.walkers_used else 0 for other in (saved.hunted, saved.hunter))
    fill(w.fighter, wounds=saved.wounds, quarry=quarry, hunter=hunter)

    def opponents(number: int) -> list[int]:
        figure = save.figures[number]
        named = (figure.opponent, figure.first_opponent, figure.second_opponent)
        return list(dict.fromkeys(map(int, named))) if figure.activity == IN_MELEE else []

    others = [other for other in opponents(w.id) if 0 < other < c.walkers_used and other != w.id]
    others = [other for other in others if c.walkers[other].kind and w.id in opponents(other)]
    if others:
        fill(w.fighter, busy=True, opponent=others[0], second_opponent=[*others, 0][1])
        fill(w.fighter, facing=saved.fighting_direction % 8, rest=max(w.wake - now, 1))
        w.wake = w.fighter.due = now + max(BLOW_TICKS - int(saved.melee_timer), 1) - 1


def resume_war(c: CityState, save: SavedGame) -> None:
    """Needs the buildings and the walkers to be in place."""
    _resume_city(c, save)
    _resume_formations(c, save)
    for number in np.flatnonzero(save.figures["status"][1:] == ALIVE) + 1:
        saved = save.figures[number]
        enlisted = saved.kind in COMPANIES and 0 < saved.formation < c.war.formations_used
        enlisted = enlisted and c.war.formations[saved.formation].company != Company.NONE
        ours = enlisted or saved.kind in KEEPERS or saved.kind in CRIMINALS
        if saved.activity == CORPSE:
            c.war.caesar.men_gone += saved.kind == WalkerType.IMPERIAL_LEGIONARY
        elif ours and (w := resume_walker(c, save, int(number))) is not None:
            resume_path(w, save)
            _resume_fighter(c, w, saved)
    for number in np.flatnonzero(c.walkers[: c.walkers_used]["kind"]):
        _resume_fight(c, save, c.walkers[number])
