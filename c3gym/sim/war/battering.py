"""How invaders, rioters, rebels and warriors break through what stands in their way."""

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.records import Flag, constant
from c3gym.data.walkers import Travel, WalkerType
from c3gym.sim.buildings.disasters import collapse
from c3gym.sim.chronicle import log
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.land.ground import set_terrain
from c3gym.sim.land.routes import drop_route
from c3gym.sim.state.building import Status
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground, Terrain
from c3gym.sim.state.limits import TICKS_A_DAY
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.crowd import sleep, walkers
from c3gym.sim.walkers.movement import Walk, next_tile, walk
from c3gym.sim.war.fighters import is_present
from c3gym.sim.war.melee import kill

BLOW_EVERY = 4  # ticks of the day
BUILDING_BLOWS = 10  # that a tile withstands
GATE_BLOWS = 150
WALL_BLOWS = 200
_TRIFLES = (
    BuildingType.SMALL_TENT,
    BuildingType.LARGE_TENT,
    BuildingType.PREFECTURE,
    BuildingType.ENGINEERS_POST,
    BuildingType.WELL,
    BuildingType.GATEHOUSE,
    BuildingType.TOWER,
)
COUNTS_FOR_PEACE = constant([kind not in _TRIFLES for kind in range(BUILDING_TYPES)], Flag)


@unit
def wall_fell(c: CityState, tile: int) -> None:
    """Sentries on or beside a lost piece of wall fall with it."""
    for w in walkers(c):
        if w.kind == WalkerType.SENTRY and is_present(w) and distance(c, w.tile, tile) <= 1:
            kill(c, w)


@unit
def wreck(c: CityState, tile: int) -> None:
    """Destroy the building, wall or aqueduct on a tile."""
    terrain = c.land.terrain[tile]
    b = c.buildings[c.land.building[tile]]
    if not b.id:
        set_terrain(c, tile, terrain & Terrain.MEADOW | (Terrain.RUBBLE if terrain & Terrain.WALL else 0))
        if terrain & Terrain.WALL:
            wall_fell(c, tile)
        return
    if b.status != Status.REMOVED:
        c.ratings.buildings_battered += COUNTS_FOR_PEACE[b.kind]
        log(c, News.BUILDING_BATTERED, b.kind, 0, b.tile)
    collapse(c, b)


@rule
def _batter(c: CityState, w: Walker, tile: int) -> None:
    tick = c.clock.tick
    sleep(c, w, min(BLOW_EVERY - tick % BLOW_EVERY, TICKS_A_DAY - tick))
    if tick % BLOW_EVERY == 0:
        terrain = c.land.terrain[tile]
        stands = WALL_BLOWS if terrain & Terrain.WALL else BUILDING_BLOWS
        if c.land.blows[tile] < (GATE_BLOWS if terrain & Terrain.GATE else stands):
            c.land.blows[tile] += 1
        else:
            wreck(c, tile)


@unit
def march(c: CityState, w: Walker) -> int:
    """As `walk`, but a hostile batters what it can, which counts as moving. A blocked path is dropped."""
    outcome = walk(c, w)
    if outcome == Walk.BLOCKED:
        ahead = next_tile(c, w)
        if w.travel == Travel.HOSTILE and c.derived.ground[ahead] & Ground.BREAKABLE:
            _batter(c, w, ahead)
            return Walk.MOVING
        drop_route(c, w)
    return outcome
