"""How much a building needs a walker, under the need_scored_routes rule."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.data.resources import FOODS, MARKET_WARES
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.markets import food_order, good_ceiling
from c3gym.sim.buildings.records import parts
from c3gym.sim.jit import rule
from c3gym.sim.land.neighbours import houses_near
from c3gym.sim.land.routes import path_direction
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.patrol import Basket
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.serving import SERVICE_DAYS, TAX_DAYS


@rule
def join_class(c: CityState, child: Walker) -> None:
    """A school's children are planned in turn, and the houses on an earlier one's route need no other."""
    p = c.scratch.patrol
    other = c.walkers[p.last_planned]
    left_together = other.home == child.home and other.kind == child.kind and other.roam_start == c.clock.now
    if not (left_together and other.activity == Activity.PATROLLING):
        p.school_class += 1
        return
    tile = other.tile
    for step in range(other.path_length + 1):
        for near in houses_near(c, tile):
            p.taught_by[near.building] = p.school_class
        tile += c.derived.step[path_direction(other, step)]


@rule
def _serving(c: CityState, market: Building, house: Building, wants: Basket) -> int:
    """Note what one serving would hand over, and give the total."""
    food, total = food_order(c, market, house)
    for item in range(len(FOODS)):
        wants.units[item] = total * int(FOODS[item] == food)
    for item in range(len(FOODS), len(MARKET_WARES)):
        good = MARKET_WARES[item]
        wants.units[item] = min(max(good_ceiling(c, house, good) - house.stock[good], 0), market.stock[good])
        total += wants.units[item]
    return total


@rule
def _need_a_tile(c: CityState, w: Walker, b: Building) -> int:
    if w.kind == WalkerType.PREFECT:
        return b.fire_risk
    if w.kind == WalkerType.ENGINEER:
        return b.damage_risk
    if w.kind == WalkerType.MISSIONARY:
        return b.anger
    if b.residents == 0:
        return 0
    if w.kind == WalkerType.LABOUR_SEEKER:
        return 1
    if w.kind == WalkerType.TAX_COLLECTOR:
        return TAX_DAYS - b.tax_days
    if (
        w.kind == WalkerType.SCHOOL_CHILD
        and c.scratch.patrol.taught_by[b.id] == c.scratch.patrol.school_class
    ):
        return 0
    return SERVICE_DAYS - b.services[BUILDINGS[c.buildings[w.home].kind].service]


@rule
def need_of(c: CityState, w: Walker, b: Building, wants: Basket) -> int:
    """For a market trader this is the sum of the `wants`, which it fills in."""
    if w.kind == WalkerType.MARKET_TRADER:
        return _serving(c, c.buildings[w.home], b, wants) if b.residents else 0
    tiles = b.side * b.side
    if b.kind == BuildingType.HIPPODROME:
        tiles = 0
        for part in parts(c, b):
            tiles += part.side * part.side
    return tiles * _need_a_tile(c, w, b)
