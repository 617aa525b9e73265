"""The barracks, which sends out sentries and soldiers."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.records import constant
from c3gym.data.resources import LOAD, Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import each, staffed_to
from c3gym.sim.buildings.spawning import due
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.war import LEGION_MEN, Company, Duty, Formation
from c3gym.sim.walkers.crowd import create_walker
from c3gym.sim.war.fighters import send
from c3gym.sim.war.formations import enlist, formations
from c3gym.sim.war.legions import post

PRECEDENCE = constant([1, 2, 0])  # of javelineers, cavalry and legionaries; the lowest is served first


@rule
def _send_sentry(c: CityState, barracks: Building) -> bool:
    for tower in each(c, Role.TOWER):
        if tower.workers and tower.spawn_tile and not tower.walker and tower.network == barracks.network:
            tower.walker = create_walker(c, WalkerType.SENTRY, barracks.spawn_tile, tower.id)
            if tower.walker:
                send(c, c.walkers[tower.walker], Duty.REPORTING, tower.spawn_tile)
            return True
    return False


@rule
def _neediest_legion(c: CityState, barracks: Building) -> int:
    best, least = 0, 0
    for f in formations(c, Company.LEGION):
        armed = f.unit != WalkerType.LEGIONARY or barracks.stock[Resource.WEAPONS] >= LOAD
        if armed and f.at_fort and f.men < LEGION_MEN and not f.cursed:
            rank = PRECEDENCE[(f.unit - WalkerType.JAVELINEER) % len(PRECEDENCE)] * c.land.tiles
            rank += distance(c, barracks.tile, c.buildings[f.fort].tile)
            if not best or rank < least:
                best, least = f.id, rank
    return best


@rule
def _academy_door(c: CityState, f: Formation) -> int:
    """The road at the fully staffed academy nearest to a legion's fort, or 0."""
    door, least = 0, c.land.tiles
    for b in each(c, Role.GARRISON):
        tiles = distance(c, b.tile, c.buildings[f.fort].tile)
        if b.kind == BuildingType.MILITARY_ACADEMY and staffed_to(c, b, 100) and tiles < least:
            door, least = b.spawn_tile, tiles
    return door


@rule
def _send_soldier(c: CityState, barracks: Building) -> None:
    f = c.war.formations[_neediest_legion(c, barracks)]
    soldier = enlist(c, f, barracks.spawn_tile) if f.id else 0
    if not soldier:
        return
    if f.unit == WalkerType.LEGIONARY:
        barracks.stock[Resource.WEAPONS] -= LOAD
        c.wares[Resource.WEAPONS].used += LOAD
    academy = _academy_door(c, f)
    if academy:
        f.trained = True
        send(c, c.walkers[soldier], Duty.REPORTING, academy)
    else:
        post(c, c.walkers[soldier], Duty.RETURNING)


@unit
def recruit(c: CityState) -> None:
    """Tick 31."""
    for b in each(c, Role.GARRISON):
        if b.kind == BuildingType.BARRACKS and b.spawn_tile and due(c, b) and not _send_sentry(c, b):
            _send_soldier(c, b)
