"""What Mars does for and against the city."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import InvasionKind, TargetClass
from c3gym.sim.state.war import LEGION_MEN, Company, Duty
from c3gym.sim.walkers.crowd import walkers
from c3gym.sim.war.armies import GATHERING_UPDATES
from c3gym.sim.war.fighters import is_invader, send
from c3gym.sim.war.formations import formations
from c3gym.sim.war.invasions import MARS_ARMY, RANDOM_POINT, invade, invasion_tile
from c3gym.sim.war.melee import kill

CURSE_UPDATES = 96


@rule
def smite_invaders(c: CityState) -> None:
    """Spend a blessing's kills as soon as a band is on the move. They cost the enemy no morale."""
    for f in formations(c, Company.BAND):
        if c.war.mars_kills and f.updates > GATHERING_UPDATES and not f.routed:
            for w in walkers(c):
                if c.war.mars_kills > 0 and is_invader(w.kind) and w.fighter.formation and not w.fighter.dead:
                    c.war.mars_kills -= 1
                    kill(c, w)
            c.war.mars_kills = 0


@unit
def minor_curse_of_mars(c: CityState) -> None:
    tile = invasion_tile(c, RANDOM_POINT)
    invade(c, InvasionKind.UPRISING, c.scenario.uprising_size, tile, MARS_ARMY, TargetClass.FOOD)


@rule
def _barracks_door(c: CityState) -> int:
    for b in each(c, Role.GARRISON):
        if b.kind == BuildingType.BARRACKS:
            return b.spawn_tile
    return 0


@unit
def major_curse_of_mars(c: CityState) -> None:
    """The strongest legion disbands, and an uprising follows. Without soldiers nothing happens."""
    strongest, most = 0, 0
    for f in formations(c, Company.LEGION):
        strength = 2 * f.men if f.unit == WalkerType.LEGIONARY else f.men
        if strength > most:
            strongest, most = f.id, strength
    if not strongest:
        return
    f = c.war.formations[strongest]
    f.cursed = CURSE_UPDATES
    for index in range(min(f.men, LEGION_MEN - 1)):
        w = c.walkers[f.members[index]]
        send(c, w, Duty.DISBANDING, _barracks_door(c) or w.tile)
    minor_curse_of_mars(c)
