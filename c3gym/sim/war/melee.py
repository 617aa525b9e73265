"""Hand-to-hand fighting, wounds and death. There are no dice."""

from c3gym.data.records import constant
from c3gym.data.walkers import WALKERS, Side, WalkerType
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import direction_to, distance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Company, Duty, Layout
from c3gym.sim.walkers.crowd import hostiles_on, mark_fighting, sleep, strays_on, wake_in, walkers, walkers_on
from c3gym.sim.walkers.movement import STEP_TICKS
from c3gym.sim.war.fighters import is_outlaw, is_present, is_soldier
from c3gym.sim.war.formations import MEMORY, discharge, formations, least_distance, members, mourn

BLOW_TICKS = 24
CORPSE_TICKS = 128
FLANK_BONUS = 4
FORMATION_ATTACK = 4
SQUARE_DEFENCE = 7
LINE_DEFENCE = 4
WOLF_ATTACK = constant([2, 4, 6, 8, 8])  # by difficulty


@rule
def _may_attack(w: Walker, victim: Walker) -> bool:
    if not is_present(victim) or victim.fighter.second_opponent:
        return False
    side = WALKERS[victim.kind].side
    if side == Side.CRIMINAL or side == Side.ANIMAL:
        return True
    if WALKERS[w.kind].side == Side.ARMED:
        return side == Side.HOSTILE or is_outlaw(victim)
    return side == Side.CITIZEN or side == Side.ARMED


@rule
def _hold(c: CityState, w: Walker, ticks: int) -> None:
    """Keep a walker from its own business until its next blow, or its burial."""
    w.fighter.busy = True
    w.fighter.due = c.clock.now + ticks
    wake_in(c, w, ticks)


@rule
def _remember_melee(c: CityState, w: Walker, opponent: Walker) -> None:
    if w.fighter.formation and (is_soldier(w.kind) or is_soldier(opponent.kind)):
        c.war.formations[w.fighter.formation].in_melee = MEMORY


@rule
def _join(c: CityState, w: Walker, opponent: Walker, facing: int, ticks: int) -> None:
    fighter = w.fighter
    _remember_melee(c, w, opponent)
    if fighter.opponent:
        fighter.second_opponent = opponent.id
        return
    fighter.opponent, fighter.facing = opponent.id, facing
    fighter.rest = max(w.wake - c.clock.now, 1)
    if fighter.formation:  # its orders may change meanwhile
        fighter.rest = min(fighter.rest, STEP_TICKS)
    w.roam_start += ticks  # the roam clock stands still
    _hold(c, w, ticks)


@unit
def _attack(c: CityState, w: Walker, victim: Walker) -> None:
    facing = w.direction if w.tile == victim.tile else direction_to(c, w.tile, victim.tile)
    _join(c, w, victim, facing, BLOW_TICKS // 2)
    _join(c, victim, w, (facing + 4) % 8, BLOW_TICKS)
    mark_fighting(c, w.tile)
    if victim.tile != w.tile:
        mark_fighting(c, victim.tile)


@rule
def _foes_on(c: CityState, w: Walker, tile: int) -> bool:
    """False if the counts rule out a victim for `w` there."""
    if WALKERS[w.kind].side == Side.ARMED:
        return hostiles_on(c, tile) + strays_on(c, tile) > 0
    return WALKERS[w.kind].side == Side.HOSTILE and walkers_on(c, tile) > hostiles_on(c, tile)


@unit
def attack_on(c: CityState, w: Walker, tile: int) -> None:
    """Start a fight with the first walker on `tile` who can be attacked."""
    if not w.fighter.busy and _foes_on(c, w, tile):
        for victim in walkers(c):
            if victim.tile == tile and _may_attack(w, victim):
                _attack(c, w, victim)
                return


@unit
def _pass_legions(c: CityState, w: Walker) -> None:
    """Legionaries in position reach the eight tiles around them."""
    for f in formations(c, Company.LEGION):
        if f.unit == WalkerType.LEGIONARY and not f.at_fort and least_distance(c, f, w.tile) <= 1:
            for guard in members(c, f):
                ready = guard.fighter.duty == Duty.STANDING and not guard.fighter.busy
                if ready and distance(c, guard.tile, w.tile) <= 1 and _may_attack(guard, w):
                    _attack(c, guard, w)


@rule
def look_for_fight(c: CityState, w: Walker) -> None:
    """A walker has just stepped onto its tile."""
    if _foes_on(c, w, w.tile):
        attack_on(c, w, w.tile)
    if c.war.legions_out and WALKERS[w.kind].side >= Side.HOSTILE:
        _pass_legions(c, w)


@rule
def _part_from(c: CityState, w: Walker, opponent: int) -> None:
    """`w` has one opponent fewer, and with none left goes back to what it was doing."""
    fighter = w.fighter
    if fighter.opponent == opponent:
        fighter.opponent = fighter.second_opponent
    elif fighter.second_opponent != opponent:
        return
    fighter.second_opponent = 0
    if not fighter.opponent:
        fighter.busy = False
        wake_in(c, w, fighter.rest)
        mark_fighting(c, w.tile)


@unit
def kill(c: CityState, w: Walker) -> None:
    """Leave a corpse, which keeps its place in its formation or building for a while."""
    fighter = w.fighter
    first, second = fighter.opponent, fighter.second_opponent
    fighter.dead = True
    fighter.opponent = fighter.second_opponent = 0
    _hold(c, w, CORPSE_TICKS)
    if first:
        _part_from(c, c.walkers[first], w.id)
        if second:
            _part_from(c, c.walkers[second], w.id)
        mark_fighting(c, w.tile)


@rule
def wound(c: CityState, w: Walker, wounds: int) -> None:
    w.fighter.wounds += max(wounds, 0)
    if w.fighter.wounds > WALKERS[w.kind].health:
        kill(c, w)
        mourn(c, w)


@rule
def _aligned(one: int, other: int) -> bool:
    return (one - other + 1) % 8 <= 2


@rule
def is_drilled(c: CityState, w: Walker) -> bool:
    """A legionary of a steady legion."""
    return w.kind == WalkerType.LEGIONARY and c.war.formations[w.fighter.formation].steady


@rule
def _blow(c: CityState, w: Walker, victim: Walker) -> int:
    attack, defence = WALKERS[w.kind].attack, WALKERS[victim.kind].defence
    if w.kind == WalkerType.WOLF:
        attack = WOLF_ATTACK[c.scenario.difficulty]
    from_behind = victim.fighter.opponent != w.id and _aligned(w.fighter.facing, victim.fighter.facing)
    if from_behind and w.kind != WalkerType.LEGIONARY:
        attack += FLANK_BONUS
    if is_drilled(c, w) and _aligned(w.fighter.facing, c.war.formations[w.fighter.formation].facing):
        attack += FORMATION_ATTACK
    if is_drilled(c, victim):
        legion = c.war.formations[victim.fighter.formation]
        if not _aligned(victim.fighter.facing, legion.facing):
            defence -= FLANK_BONUS
        elif legion.layout == Layout.SQUARE:
            defence += SQUARE_DEFENCE
        elif legion.layout == Layout.DOUBLE_LINE_X or legion.layout == Layout.DOUBLE_LINE_Y:
            defence += LINE_DEFENCE
    return attack - defence


@unit
def act_in_combat(c: CityState, w: Walker) -> None:
    """The turn of a walker who is in melee or dead."""
    fighter = w.fighter
    victim = c.walkers[fighter.opponent]
    if c.clock.now < fighter.due:
        sleep(c, w, fighter.due - c.clock.now)
    elif fighter.dead:
        discharge(c, w)
    elif not is_present(victim) or (
        victim.fighter.opponent != w.id and victim.fighter.second_opponent != w.id
    ):
        _part_from(c, w, fighter.opponent)  # something else has taken the opponent off the map
    else:
        side = WALKERS[victim.kind].side
        ticks = BLOW_TICKS // 2 if side == Side.CITIZEN or side == Side.CRIMINAL else BLOW_TICKS
        _remember_melee(c, w, victim)
        wound(c, victim, _blow(c, w, victim))
        if fighter.busy:
            w.roam_start += ticks
            _hold(c, w, ticks)
