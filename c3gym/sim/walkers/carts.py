"""The carts that take a producer's loads away."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.data.resources import EXPORT_PRICES, IS_FOOD, LOAD
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.production import progress_target
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import create_walker, remove_walker, sleep
from c3gym.sim.walkers.hauling import choose_store, choose_workshop, haul_to, unload
from c3gym.sim.walkers.movement import Walk, head_for, walk, walk_around

RETRY_TICKS = 31
WAREHOUSE_TICKS = 11
UNLOADING_TICKS = 6


@rule
def send_cart(c: CityState, b: Building, resource: int) -> bool:
    """Send off a load, which the caller books. False if a cart is out or none can be created."""
    if b.walker:
        return False
    b.walker = create_walker(c, WalkerType.CART_PUSHER, b.spawn_tile, b.id)
    if b.walker:
        c.walkers[b.walker].cargo, c.walkers[b.walker].units = resource, LOAD
    return b.walker != 0


@rule
def ship_produce(c: CityState, b: Building) -> None:
    """Send a finished load, and start on the next."""
    product, raw = BUILDINGS[b.kind].makes, BUILDINGS[b.kind].uses
    if b.progress < progress_target(b) or not send_cart(c, b, product):
        return
    b.progress = 0
    c.wares[product].made += LOAD
    used = min(b.stock[raw], LOAD)
    b.stock[raw] -= used
    c.wares[raw].used += used
    if c.rules.sector_taxes and not IS_FOOD[product]:
        c.finance.output_value += LOAD * EXPORT_PRICES[product]


@rule
def _choose(c: CityState, w: Walker) -> bool:
    target = choose_workshop(c, w, False) or choose_store(c, w)
    if target:
        w.activity = Activity.GOING
        haul_to(c, w, target)
    return target != 0


@rule
def _try_later(c: CityState, w: Walker) -> None:
    w.activity, w.target = Activity.STARTING, 0
    head_for(c, w, w.tile)
    sleep(c, w, RETRY_TICKS)


@rule
def _go(c: CityState, w: Walker) -> None:
    kind = c.buildings[w.target].kind
    outcome = walk(c, w) if w.target else Walk.NO_ROUTE
    if outcome == Walk.ARRIVED:
        w.activity = Activity.UNLOADING
        sleep(c, w, WAREHOUSE_TICKS if kind == BuildingType.WAREHOUSE else UNLOADING_TICKS)
    elif outcome == Walk.BLOCKED or (outcome == Walk.NO_ROUTE and kind == BuildingType.GRANARY):
        _try_later(c, w)
    elif outcome == Walk.NO_ROUTE:
        remove_walker(c, w)


@unit
def act_cart_pusher(c: CityState, w: Walker) -> None:
    if w.activity == Activity.GOING:
        _go(c, w)
    elif w.activity == Activity.RETURNING:
        if walk_around(c, w) != Walk.MOVING:
            remove_walker(c, w)
    elif w.activity == Activity.UNLOADING:
        target = c.buildings[w.target]
        if unload(c, w, target):
            w.activity, w.target = Activity.RETURNING, 0
            head_for(c, w, w.origin)
        elif target.kind != BuildingType.GRANARY:
            _try_later(c, w)
        elif not _choose(c, w):
            sleep(c, w, UNLOADING_TICKS)
    elif w.home == 0:
        remove_walker(c, w)
    elif not _choose(c, w):
        _try_later(c, w)
