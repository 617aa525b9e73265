"""Towers, with their sentries and ballistas."""

from c3gym.data.buildings import Role
from c3gym.data.walkers import Travel, WalkerType
from c3gym.sim.arithmetic import clamp
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance, tile_towards, tiles_within, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Duty
from c3gym.sim.walkers.crowd import create_walker, move_to, remove_walker, sleep
from c3gym.sim.walkers.movement import Walk, head_for
from c3gym.sim.war.battering import march
from c3gym.sim.war.fighters import rouse
from c3gym.sim.war.missiles import BOLT_REACH, shoot
from c3gym.sim.war.prey import target_distance

LOOK_TICKS = 21  # of a ballista
MOST_LOOKS_SKIPPED = 10
TICKS_A_TILE = 5  # of the fastest target
SENTRY_TICKS = 40  # of a rest, and between looks
BEAT = 8
BEAT_SLACK = 6


@unit
def arm_towers(c: CityState) -> None:
    """Tick 31: a tower with a sentry and a worker has a ballista."""
    for tower in each(c, Role.TOWER):
        if tower.walker and tower.workers:
            if not tower.helper:
                tower.helper = create_walker(c, WalkerType.BALLISTA, tower.tile, tower.id)
        elif tower.helper:
            remove_walker(c, c.walkers[tower.helper])


@unit
def rouse_ballistas(c: CityState) -> None:
    """Ballistas sleep while nothing can come within reach, so tell them of any new target."""
    for tower in each(c, Role.TOWER):
        if tower.helper:
            rouse(c, c.walkers[tower.helper])


@unit
def act_ballista(c: CityState, w: Walker) -> None:
    if not w.home:
        remove_walker(c, w)
        return
    gap = target_distance(c, w.tile) - BOLT_REACH
    if gap <= 0 and c.clock.now >= w.fighter.loaded and not shoot(c, w, WalkerType.BOLT):
        w.fighter.loaded = c.clock.now
    looks = clamp(gap * TICKS_A_TILE // LOOK_TICKS, 1, MOST_LOOKS_SKIPPED)
    sleep(c, w, max(w.fighter.loaded - c.clock.now, looks * LOOK_TICKS))


@rule
def _start_patrol(c: CityState, w: Walker) -> None:
    tower = c.buildings[w.home]
    aim = tile_towards(c, tower.tile, tower.heading & 6, BEAT)
    tower.heading = (tower.heading + 2) % 8
    end, least = 0, BEAT_SLACK + 1
    for tile in tiles_within(c, x_of(c, aim), y_of(c, aim), 1, BEAT_SLACK):
        if c.derived.ground[tile] & Ground.RAMPART and distance(c, aim, tile) < least:
            end, least = tile, distance(c, aim, tile)
    if end:
        w.fighter.duty = Duty.MARCHING
        head_for(c, w, end)
    else:
        sleep(c, w, SENTRY_TICKS)


@rule
def _throws(c: CityState, w: Walker) -> bool:
    """A sentry on the wall stops for as long as he has a target."""
    fighter = w.fighter
    standing = fighter.duty == Duty.STANDING
    if c.clock.now >= fighter.loaded and (standing or (c.war.bands and fighter.duty != Duty.RESTING)):
        if shoot(c, w, WalkerType.JAVELIN):
            fighter.duty = Duty.STANDING
        else:
            fighter.loaded = c.clock.now + SENTRY_TICKS
            if standing:
                fighter.duty = Duty.RETURNING
                head_for(c, w, c.buildings[w.home].tile)
    return fighter.duty == Duty.STANDING


@unit
def act_sentry(c: CityState, w: Walker) -> None:
    fighter, tower = w.fighter, c.buildings[w.home]
    if not w.home:
        remove_walker(c, w)
    elif fighter.duty != Duty.REPORTING and _throws(c, w):
        sleep(c, w, max(fighter.loaded - c.clock.now, 1))
    elif fighter.duty == Duty.RESTING:
        _start_patrol(c, w)
    else:
        outcome = march(c, w)
        if outcome == Walk.MOVING:
            return
        if fighter.duty == Duty.REPORTING and outcome != Walk.ARRIVED:
            remove_walker(c, w)
        elif fighter.duty == Duty.MARCHING and outcome == Walk.ARRIVED:
            fighter.duty = Duty.RETURNING
            head_for(c, w, tower.tile)
        else:
            move_to(c, w, tower.tile)
            fighter.duty, w.travel = Duty.RESTING, Travel.WALLS
            sleep(c, w, SENTRY_TICKS)
