"""Legions, enemy bands and herds: their members and their morale."""

from collections.abc import Iterator

from c3gym.data.nations import NATION_FACTS
from c3gym.data.records import constant
from c3gym.data.walkers import WalkerType
from c3gym.sim.arithmetic import clamp
from c3gym.sim.jit import rule, unit, zero
from c3gym.sim.land.grid import distance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MAX_FORMATIONS
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import LEGION_MEN, MAX_BAND, MAX_LEGIONS, Company, Formation
from c3gym.sim.walkers.crowd import create_walker, remove_walker
from c3gym.sim.war.fighters import is_present, rouse

MEMORY = 6  # updates
MAX_BANDS_AND_HERDS = 40
LEGION_MORALE, ELITE_MORALE = 60, 20  # the cap, and what legionaries and training each add to it
ROUT_MORALE, ROUT_SHOCK = 20, 10
DRIFT = 6  # the most tiles that anyone covers between two updates
DEATH_MORALE = constant([20] * 4 + [15] * 2 + [12] * 2 + [10] * 3 + [7] * 2 + [5])  # by head count


@rule
def formations(c: CityState, company: int) -> Iterator[Formation]:
    for slot in range(1, c.war.formations_used):
        if c.war.formations[slot].company == company:
            yield c.war.formations[slot]


@rule
def members(c: CityState, f: Formation) -> Iterator[Walker]:
    """Corpses included."""
    for index in range(f.men):
        yield c.walkers[f.members[index]]


@rule
def free_slot(c: CityState, company: int) -> int:
    """Where a new formation of that kind would go, or 0."""
    first, count = (1, MAX_LEGIONS) if company == Company.LEGION else (MAX_LEGIONS + 1, MAX_BANDS_AND_HERDS)
    for slot in range(first, min(first + count, MAX_FORMATIONS)):
        if slot >= c.war.formations_used or c.war.formations[slot].company == Company.NONE:
            return slot
    return 0


@unit
def create_formation(c: CityState, company: int, kind: int, layout: int, tile: int) -> int:
    """Returns its slot, or 0 if there is none."""
    slot = free_slot(c, company)
    if slot:
        for unused in range(min(slot, c.war.formations_used), slot + 1):
            zero(c.war.formations[unused])
        c.war.formations_used = max(c.war.formations_used, slot + 1)
        f = c.war.formations[slot]
        f.id, f.company, f.unit, f.layout = slot, company, kind, layout
        f.tile = f.standard = tile
        f.morale = 100
    return slot


@unit
def enlist(c: CityState, f: Formation, tile: int) -> int:
    """Add a new member on `tile`. Returns its id, or 0 if there is no room for one."""
    recruit = create_walker(c, f.unit, tile, 0) if f.men < MAX_BAND else 0
    if recruit:
        fighter = c.walkers[recruit].fighter
        fighter.formation, fighter.place = f.id, f.men % LEGION_MEN
        f.members[f.men] = recruit
        f.men += 1
    return recruit


@unit
def discharge(c: CityState, w: Walker) -> None:
    """Take a walker off the map for good. Its formation, if any, closes ranks."""
    f = c.war.formations[w.fighter.formation]
    if w.kind == WalkerType.IMPERIAL_LEGIONARY:
        c.war.caesar.men_gone += 1
    if w.fighter.formation:
        left = 0
        for member in members(c, f):
            if member.id != w.id:
                f.members[left] = member.id
                if member.fighter.place != left % LEGION_MEN:
                    member.fighter.place = left % LEGION_MEN
                    if is_present(member):  # one who has yet to enter waits for his turn
                        rouse(c, member)
                left += 1
        f.men = left
    remove_walker(c, w)


@rule
def locate(c: CityState, f: Formation) -> None:
    """Note where the leader is, and how far the others are from him."""
    if f.men:
        f.tile = c.walkers[f.members[0]].tile
    f.spread = 0
    for w in members(c, f):
        f.spread = max(f.spread, distance(c, f.tile, w.tile))


@rule
def least_distance(c: CityState, f: Formation, tile: int) -> int:
    """No member is nearer to `tile` than this."""
    return distance(c, f.tile, tile) - f.spread - DRIFT


@rule
def fade_memories(f: Formation, opponents: int) -> None:
    """One update passes. With no opponents left, all is forgotten at once."""
    f.shot = max(f.shot - 1, 0) if opponents else 0
    f.under_fire = max(f.under_fire - 1, 0) if opponents else 0
    f.in_melee = max(f.in_melee - 1, 0) if opponents else 0


@rule
def change_morale(f: Formation, change: int) -> None:
    cap = NATION_FACTS[f.nation].morale
    if f.company == Company.LEGION:
        cap = LEGION_MORALE + ELITE_MORALE * (int(f.unit == WalkerType.LEGIONARY) + int(f.trained))
    f.morale = clamp(f.morale + change, 0, cap)


@rule
def mourn(c: CityState, w: Walker) -> None:
    """A death lowers the morale of its formation."""
    if w.fighter.formation:
        f = c.war.formations[w.fighter.formation]
        change_morale(f, -DEATH_MORALE[min(f.men, len(DEATH_MORALE) - 1)])


@rule
def check_routs(c: CityState) -> None:
    """Each formation that breaks shakes its side and heartens the other."""
    for slot in range(1, c.war.formations_used):
        f = c.war.formations[slot]
        in_field = f.company == Company.BAND or (f.company == Company.LEGION and not (f.at_fort or f.away))
        if in_field and f.morale <= ROUT_MORALE and not f.routed:
            f.routed = True
            for other in range(1, c.war.formations_used):
                witness = c.war.formations[other]
                if witness.company == Company.LEGION or witness.company == Company.BAND:
                    change_morale(witness, -ROUT_SHOCK if witness.company == f.company else ROUT_SHOCK)
