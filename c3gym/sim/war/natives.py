"""Native villages: their anger, their villagers and warriors, and their traders."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, IS_NATIVE, Role
from c3gym.data.walkers import Travel, WalkerType
from c3gym.sim.arithmetic import mix
from c3gym.sim.buildings.records import each
from c3gym.sim.chronicle import log
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance, side_neighbours, tiles_within
from c3gym.sim.state.building import Building
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import WALKABLE, Mark
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Duty
from c3gym.sim.walkers.crowd import create_walker, remove_walker, sleep, wake_in
from c3gym.sim.walkers.movement import Walk, head_for
from c3gym.sim.war.battering import march
from c3gym.sim.war.fighters import RETRY_TICKS
from c3gym.sim.war.towers import rouse_ballistas

FULL_ANGER = 100
HUT_CLAIM = 3
MEETING_CLAIM = 6
ATTACK_DAYS = 2
VILLAGER_DAYS = 5
TRADER_DAYS = 9
DECIDING_TICKS = 10


@rule
def _nearest_meeting(c: CityState, hut: Building) -> int:
    """The hut's own id on a map without one."""
    nearest, least = hut.id, c.land.tiles
    for number in range(1, c.buildings_used):
        b = c.buildings[number]
        if b.kind == BuildingType.NATIVE_MEETING and distance(c, hut.tile, b.tile) < least:
            nearest, least = number, distance(c, hut.tile, b.tile)
    return nearest


@unit
def settle_natives(c: CityState) -> None:
    """At the start of a map: all huts are angry, and each belongs to the nearest meeting hut."""
    for number in range(1, c.buildings_used):
        hut = c.buildings[number]
        if BUILDINGS[hut.kind].role == Role.NATIVE:
            hut.anger, hut.main = FULL_ANGER, _nearest_meeting(c, hut)
        if hut.kind == BuildingType.NATIVE_MEETING:
            c.war.chief_meeting = max(c.war.chief_meeting, hut.tile)


@rule
def _is_welcome(kind: int) -> bool:
    return IS_NATIVE[kind] or kind == BuildingType.MISSION_POST


@rule
def _reach(hut: Building) -> int:
    return MEETING_CLAIM if hut.kind == BuildingType.NATIVE_MEETING else HUT_CLAIM


@rule
def _claim_land(c: CityState) -> None:
    """Mark the land of the angry huts, and note whether anything has been built on it."""
    c.war.trespass = False
    for hut in each(c, Role.NATIVE):
        for tile in tiles_within(c, hut.x, hut.y, hut.side, _reach(hut)):
            c.land.marks[tile] &= ~Mark.NATIVE_LAND
    for hut in each(c, Role.NATIVE):
        if hut.anger >= FULL_ANGER:
            for tile in tiles_within(c, hut.x, hut.y, hut.side, _reach(hut)):
                c.land.marks[tile] |= Mark.NATIVE_LAND
                if c.land.building[tile] and not _is_welcome(c.buildings[c.land.building[tile]].kind):
                    c.war.trespass = True


@unit
def anger_natives(c: CityState) -> None:
    """Tick 6."""
    war = c.war
    angry = 0
    for hut in each(c, Role.NATIVE):
        if hut.anger >= FULL_ANGER:
            angry ^= mix(hut.id)
    stamp = mix(angry ^ c.buildings_made << 16 ^ c.derived.records_held) if angry else 0
    if stamp != war.claims_stamp:
        war.claims_stamp = stamp
        _claim_land(c)
    for hut in each(c, Role.NATIVE):
        hut.anger += hut.anger < FULL_ANGER
    if war.trespass and not war.native_attack_days:
        log(c, News.NATIVES_ATTACK, 0, 0, war.chief_meeting)
        rouse_ballistas(c)
    war.native_attack_days = ATTACK_DAYS if war.trespass else max(war.native_attack_days - 1, 0)


@rule
def _doorstep(c: CityState, hut: Building) -> int:
    for tile in side_neighbours(c, hut.x, hut.y, hut.side):
        if c.derived.ground[tile] & WALKABLE:
            return tile
    return 0


@unit
def send_natives(c: CityState) -> None:
    """Tick 31: each hut keeps a villager out, and each meeting hut a trader once a mission has worked."""
    for hut in each(c, Role.NATIVE):
        trades = hut.kind == BuildingType.NATIVE_MEETING
        if hut.walker or not (c.war.mission_worked if trades else hut.main != hut.id):
            continue
        hut.spawn_days = min(hut.spawn_days + 1, TRADER_DAYS)
        door = _doorstep(c, hut) if hut.spawn_days >= (TRADER_DAYS if trades else VILLAGER_DAYS) else 0
        if door:
            hut.spawn_days = 0
            hut.walker = create_walker(
                c, WalkerType.NATIVE_TRADER if trades else WalkerType.NATIVE, door, hut.id
            )
            if hut.walker and not trades:
                wake_in(c, c.walkers[hut.walker], DECIDING_TICKS)


@rule
def _warriors_target(c: CityState) -> int:
    target, least = 0, c.land.tiles
    for b in each(c, Role.STANDING):
        spared = b.kind == BuildingType.FORT or b.kind == BuildingType.WAREHOUSE or _is_welcome(b.kind)
        if not spared and distance(c, c.war.chief_meeting, b.tile) < least:
            target, least = b.id, distance(c, c.war.chief_meeting, b.tile)
    return target


@rule
def _decide(c: CityState, w: Walker) -> None:
    w.target = _warriors_target(c) if c.war.native_attack_days else 0
    if w.target:
        w.fighter.duty, w.travel = Duty.ATTACKING, Travel.HOSTILE
        c.war.outlaws += 1
        head_for(c, w, c.buildings[w.target].tile)
    else:
        w.fighter.duty, w.travel = Duty.MARCHING, Travel.FREE
        head_for(c, w, _doorstep(c, c.buildings[c.buildings[w.home].main]))


@unit
def act_native(c: CityState, w: Walker) -> None:
    """A villager walks to the meeting hut and back, unless an attack is on when he sets out."""
    fighter = w.fighter
    if fighter.duty == Duty.RESTING:
        _decide(c, w)
    outcome = march(c, w)
    if outcome == Walk.MOVING:
        return
    if fighter.duty == Duty.ATTACKING:
        fighter.duty = Duty.RESTING
        sleep(c, w, RETRY_TICKS if outcome == Walk.NO_ROUTE else DECIDING_TICKS)
    elif fighter.duty == Duty.MARCHING and outcome == Walk.ARRIVED:
        fighter.duty = Duty.RETURNING
        head_for(c, w, w.origin)
    else:
        remove_walker(c, w)
