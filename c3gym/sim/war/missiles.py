"""Javelins, bolts, arrows and spears. A missile is a walker that flies from `origin` to `destination`."""

from c3gym.data.records import U8, constant
from c3gym.data.walkers import WALKER_TYPES, WALKERS, WalkerType
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import direction_to, distance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Layout
from c3gym.sim.walkers.crowd import (
    create_walker,
    hostiles_on,
    move_to,
    remove_walker,
    sleep,
    strays_on,
    walkers,
    walkers_on,
)
from c3gym.sim.walkers.movement import STEP_TICKS
from c3gym.sim.war.formations import MEMORY
from c3gym.sim.war.melee import is_drilled, wound
from c3gym.sim.war.prey import Search, along_line, is_prey, nearest_prey

REACH = 9
BOLT_REACH = 14
MISSILE_SPEED = 4  # tiles in 15 ticks


def _by_kind(figures: dict[int, int]) -> list[int]:
    return [figures.get(kind, 0) for kind in range(WALKER_TYPES)]


STRENGTH = constant(
    _by_kind({WalkerType.JAVELIN: 20, WalkerType.BOLT: 200, WalkerType.ARROW: 12, WalkerType.SPEAR: 10}), U8
)
RELOAD_TICKS = constant(  # 0 for those who do not shoot
    _by_kind(
        {
            WalkerType.JAVELINEER: 101,
            WalkerType.SENTRY: 51,
            WalkerType.BALLISTA: 201,
            WalkerType.SKIRMISHER: 71,
            WalkerType.CAMEL_ARCHER: 71,
            WalkerType.NUMIDIAN_SPEARMAN: 101,
            WalkerType.HORSE_ARCHER: 71,
        }
    ),
    U8,
)


@rule
def _search_of(missile: int) -> int:
    ours = missile == WalkerType.JAVELIN or missile == WalkerType.BOLT
    return Search.CITY_SHOOTER if ours else Search.ENEMY_SHOOTER


@unit
def shoot(c: CityState, w: Walker, missile: int) -> bool:
    """Shoot at the nearest target, if there is one. Either way the next chance is a reload away."""
    w.fighter.loaded = c.clock.now + RELOAD_TICKS[w.kind]
    reach = BOLT_REACH if missile == WalkerType.BOLT else REACH
    target = nearest_prey(c, _search_of(missile), w.tile, reach)
    if not target:
        return False
    aim = c.walkers[target].tile
    if w.fighter.formation:
        f = c.war.formations[w.fighter.formation]
        f.shot = MEMORY
        if w.kind == WalkerType.JAVELINEER and aim != w.tile:
            f.facing = direction_to(c, w.tile, aim)
    launched = create_walker(c, missile, w.tile, 0)
    if launched:
        flying = c.walkers[launched]
        flying.origin, flying.destination = w.tile, aim
        flying.fighter.formation = w.fighter.formation
    return True


@rule
def _hit(c: CityState, missile: Walker, victim: Walker) -> None:
    wounds = STRENGTH[missile.kind] - WALKERS[victim.kind].missile_defence
    if victim.fighter.formation:
        f = c.war.formations[victim.fighter.formation]
        if is_drilled(c, victim) and f.layout == Layout.SQUARE:
            wounds = 1
        if missile.kind != WalkerType.BOLT:
            f.under_fire, f.shooter = MEMORY, missile.fighter.formation
            f.provoked = victim.kind == WalkerType.WOLF
    wound(c, victim, wounds)


@unit
def act_missile(c: CityState, w: Walker) -> None:
    """Hit someone on this tile, or fly on to the next. `timer` counts the tiles flown."""
    search = _search_of(w.kind)
    if w.timer and w.tile != w.destination:
        move_to(
            c, w, along_line(c, w.origin, w.destination, min(w.timer, distance(c, w.origin, w.destination)))
        )
    foes = hostiles_on(c, w.tile) + strays_on(c, w.tile)
    if foes if search == Search.CITY_SHOOTER else walkers_on(c, w.tile) > foes + 1:
        for victim in walkers(c):
            if victim.tile == w.tile and is_prey(search, victim):
                _hit(c, w, victim)
                remove_walker(c, w)
                return
    if w.tile == w.destination:
        remove_walker(c, w)
    else:
        flown = w.timer * STEP_TICKS
        w.timer += 1
        sleep(c, w, (flown + STEP_TICKS) // MISSILE_SPEED - flown // MISSILE_SPEED)
