"""Choosing whom to chase or shoot at."""

from collections.abc import Iterator

from c3gym.data.records import U8, Code, constant
from c3gym.data.walkers import WALKER_TYPES, WalkerType
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance, tile_at, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import FORTIFIED, Terrain
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Company, Duty
from c3gym.sim.war.fighters import is_outlaw, is_present, is_soldier
from c3gym.sim.war.formations import least_distance

ANYWHERE = 1000  # a reach
FEW_SOLDIERS = 4  # with fewer, enemies shoot at townsfolk too
TOWNSFOLK_PENALTY = 5
CLEARED_BY_HEIGHT = 3  # tiles


class Search(Code):
    """Who is looking."""

    PREFECT = 0
    MOPPING_UP = 1
    CITY_SHOOTER = 2
    CHARGING_INVADER = 3
    ENEMY_SHOOTER = 4
    WOLF = 5


def _kinds(first: int, last: int, *but: int) -> list[int]:
    return [kind for kind in range(first, last + 1) if kind not in but]


_INVADERS = _kinds(WalkerType.SKIRMISHER, WalkerType.IMPERIAL_LEGIONARY)
_OUTLAWS = [WalkerType.RIOTER, WalkerType.REBEL_GLADIATOR, WalkerType.NATIVE]
_ANIMALS = _kinds(WalkerType.SHEEP, WalkerType.ZEBRA)
_TOWNSFOLK = _kinds(1, WalkerType.NATIVE - 1, WalkerType.TRADE_SHIP, WalkerType.FISHING_BOAT)
_WEIGHTS: dict[Search, dict[int, int]] = {
    Search.PREFECT: dict.fromkeys(_INVADERS, 3) | dict.fromkeys(_OUTLAWS, 1) | {WalkerType.WOLF: 4},
    Search.MOPPING_UP: dict.fromkeys(_INVADERS + _OUTLAWS, 1),
    Search.CITY_SHOOTER: dict.fromkeys([*_INVADERS, *_ANIMALS, WalkerType.NATIVE], 1),
    Search.CHARGING_INVADER: dict.fromkeys(_kinds(WalkerType.JAVELINEER, WalkerType.LEGIONARY), 1),
    Search.ENEMY_SHOOTER: dict.fromkeys(_TOWNSFOLK, 1),
    Search.WOLF: dict.fromkeys(_TOWNSFOLK, 1),
}
# How many times the distance to each kind of walker counts; 0 if it is no prey.
WEIGHTS = constant([_WEIGHTS[search].get(kind, 0) for search in Search for kind in range(WALKER_TYPES)], U8)


@rule
def is_prey(search: int, w: Walker) -> bool:
    if WEIGHTS[search * WALKER_TYPES + w.kind] == 0 or not is_present(w):
        return False
    return w.kind != WalkerType.NATIVE or is_outlaw(w)


@rule
def is_hunted(c: CityState, w: Walker) -> bool:
    hunter = c.walkers[w.fighter.hunter]
    return w.fighter.hunter < c.walkers_used and is_present(hunter) and hunter.fighter.quarry == w.id


@rule
def along_line(c: CityState, start: int, end: int, steps: int) -> int:
    """The tile that lies `steps` along the straight line between two different tiles."""
    length = distance(c, start, end)
    x = (2 * (x_of(c, start) * (length - steps) + x_of(c, end) * steps) + length) // (2 * length)
    y = (2 * (y_of(c, start) * (length - steps) + y_of(c, end) * steps) + length) // (2 * length)
    return tile_at(c, x, y)


@rule
def _has_clear_line(c: CityState, start: int, end: int) -> bool:
    raised = c.land.terrain[start] & FORTIFIED
    for steps in range(CLEARED_BY_HEIGHT + 1 if raised else 1, distance(c, start, end)):
        tile = along_line(c, start, end, steps)
        if c.land.terrain[tile] & (Terrain.TREE | FORTIFIED):
            return False
        if c.land.building[tile] and c.buildings[c.land.building[tile]].side > 1:
            return False
    return True


@rule
def _candidates(c: CityState, search: int, tile: int, reach: int) -> Iterator[Walker]:
    """Everyone who might be prey. Where that is only members of formations, far ones are passed over."""
    if search <= Search.CITY_SHOOTER:
        everyone = c.war.outlaws > 0
    else:
        everyone = search == Search.WOLF or (search == Search.ENEMY_SHOOTER and c.war.soldiers < FEW_SOLDIERS)
    for slot in range(1, 2 if everyone else c.war.formations_used):
        f = c.war.formations[slot]
        if everyone or (
            f.men and WEIGHTS[search * WALKER_TYPES + f.unit] and least_distance(c, f, tile) <= reach
        ):
            for index in range(c.walkers_used if everyone else f.men):
                yield c.walkers[index if everyone else f.members[index]]


@rule
def _remoteness(c: CityState, search: int, w: Walker, tiles: int) -> int:
    """The distance to some prey, as the searcher feels it."""
    if search == Search.PREFECT:
        return ANYWHERE if is_hunted(c, w) else tiles * WEIGHTS[search * WALKER_TYPES + w.kind]
    if search == Search.MOPPING_UP and is_hunted(c, w):
        return 2 * tiles
    if search == Search.CHARGING_INVADER and is_hunted(c, w):
        return tiles + ANYWHERE // 2
    if search == Search.ENEMY_SHOOTER and not is_soldier(w.kind):
        return tiles + TOWNSFOLK_PENALTY
    if search == Search.WOLF and is_soldier(w.kind) and w.fighter.duty == Duty.RESTING:
        return ANYWHERE
    return tiles


@unit
def nearest_prey(c: CityState, search: int, tile: int, reach: int) -> int:
    """The id of the best prey within reach of `tile`, or 0. Shooters need a clear line."""
    shooting = search == Search.CITY_SHOOTER or search == Search.ENEMY_SHOOTER
    best, least = 0, reach + 1
    for w in _candidates(c, search, tile, reach):
        if is_prey(search, w):
            remoteness = _remoteness(c, search, w, distance(c, tile, w.tile))
            if remoteness < least and (not shooting or _has_clear_line(c, tile, w.tile)):
                best, least = w.id, remoteness
    return best


@rule
def target_distance(c: CityState, tile: int) -> int:
    """Nothing that the city shoots at is nearer to `tile` than this."""
    least = 0 if c.war.outlaws or c.war.native_attack_days else ANYWHERE
    for slot in range(1, c.war.formations_used):
        f = c.war.formations[slot]
        if f.men and f.company != Company.LEGION:
            least = min(least, least_distance(c, f, tile))
    return least
