"""What the governor may tell the legions, and what war forbids. `legion` is a formation's slot."""

from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.land.search import search
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import WALKABLE
from c3gym.sim.state.war import MAX_LEGIONS, Company, Duty, Layout
from c3gym.sim.walkers.crowd import walkers
from c3gym.sim.war.fighters import is_invader
from c3gym.sim.war.formations import create_formation, formations, free_slot
from c3gym.sim.war.legions import fort_ground, post_all, send_home, stop_mopping_up

NEW_MORALE = 50
BUILDING_BAN = 12  # tiles around an invader


@rule
def free_legion_slot(c: CityState) -> int:
    return free_slot(c, Company.LEGION)


@unit
def found_legion(c: CityState, fort: Building, soldier: int) -> None:
    """Give a new fort its empty legion of that kind of soldier."""
    fort.formation = create_formation(c, Company.LEGION, soldier, Layout.DOUBLE_LINE_X, fort.tile)
    if fort.formation:
        f = c.war.formations[fort.formation]
        f.fort, f.morale, f.at_fort, f.former_layout = fort.id, NEW_MORALE, True, f.layout
        f.tile = f.standard = fort_ground(c, f)


@rule
def is_legion(c: CityState, legion: int) -> bool:
    in_use = 0 < legion <= MAX_LEGIONS and legion < c.war.formations_used
    return in_use and c.war.formations[legion].company == Company.LEGION


@rule
def can_command(c: CityState, legion: int) -> bool:
    if not is_legion(c, legion):
        return False
    f = c.war.formations[legion]
    return f.men > 0 and not f.away and not f.cursed


@unit
def can_move_legion(c: CityState, legion: int, tile: int) -> bool:
    """`tile` must be on the map."""
    if not can_command(c, legion) or c.war.formations[legion].routed or not c.derived.ground[tile] & WALKABLE:
        return False
    base = search(c, c.war.formations[legion].tile, tile, WALKABLE, 0, 0)
    return c.scratch.label[tile] > base


@rule
def move_legion(c: CityState, legion: int, tile: int) -> None:
    f = c.war.formations[legion]
    f.standard, f.at_fort = tile, False
    c.war.legions_out = True
    post_all(c, f, Duty.HUNTING if f.layout == Layout.MOP_UP else Duty.MARCHING)


@rule
def can_recall_legion(c: CityState, legion: int) -> bool:
    return can_command(c, legion) and not c.war.formations[legion].at_fort


@rule
def recall_legion(c: CityState, legion: int) -> None:
    send_home(c, c.war.formations[legion])


@rule
def can_set_layout(c: CityState, legion: int, layout: int) -> bool:
    if not can_command(c, legion) or c.war.formations[legion].routed:
        return False
    f = c.war.formations[legion]
    if layout == Layout.SQUARE:
        return f.unit == WalkerType.LEGIONARY and f.trained
    if layout == Layout.OPEN_LINE_X or layout == Layout.OPEN_LINE_Y:
        return f.unit != WalkerType.LEGIONARY
    return layout == Layout.DOUBLE_LINE_X or layout == Layout.DOUBLE_LINE_Y or layout == Layout.MOP_UP


@unit
def set_layout(c: CityState, legion: int, layout: int) -> None:
    """The order to mop up also calls a legion out of its fort."""
    f = c.war.formations[legion]
    stop_mopping_up(f)
    f.former_layout, f.layout = f.layout, layout
    if layout == Layout.MOP_UP or not f.at_fort:
        move_legion(c, legion, fort_ground(c, f) if f.at_fort else f.standard)


@rule
def can_dispatch_troops(c: CityState) -> bool:
    if c.war.battle.months_until and not c.war.battle.roman_strength:
        for f in formations(c, Company.LEGION):
            if f.marked and can_command(c, f.id):
                return True
    return False


@unit
def dispatch_troops(c: CityState) -> None:
    """Send the legions that are marked for imperial service to the distant battle."""
    battle = c.war.battle
    battle.march = c.scenario.roman_march
    for f in formations(c, Company.LEGION):
        if f.marked and can_command(c, f.id):
            battle.roman_strength += f.men * (1 + int(f.unit == WalkerType.LEGIONARY) + int(f.trained))
            f.away, f.at_fort, f.routed = True, False, False
            stop_mopping_up(f)
            post_all(c, f, Duty.DEPARTING)


@rule
def invaders_present(c: CityState) -> bool:
    """False only if there is no invader or rebel anywhere."""
    return c.war.bands > 0 or c.war.outlaws > 0


@rule
def invader_near(c: CityState, tile: int) -> bool:
    """Whether one is so close that nothing can be built on `tile`."""
    if invaders_present(c):
        for w in walkers(c):
            if is_invader(w.kind) and not w.fighter.dead and distance(c, w.tile, tile) <= BUILDING_BAN:
                return True
    return False
