"""Tick 31: workplaces send out their walkers."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.records import constant
from c3gym.data.resources import LOAD, Resource
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import each, staffed_to
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.networks import find_doors
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.trade.docks import staff_dock
from c3gym.sim.trade.fishing import build_boat
from c3gym.sim.walkers.buyers import finish_errand, send_buyer
from c3gym.sim.walkers.carters import start_granary_task, start_warehouse_task, survey_wants
from c3gym.sim.walkers.carts import send_cart, ship_produce
from c3gym.sim.walkers.performers import headliner
from c3gym.sim.walkers.roamers import send_by_door, send_roamer

STAFFING_TIERS = constant([100, 75, 50, 25, 1])  # of the `delays` column
SCHOOL_CLASS = 4
CART_STAFFING = 50


@rule
def _count_day(b: Building, delay: int) -> bool:
    b.spawn_days += 1
    if b.spawn_days <= delay:
        return False
    b.spawn_days = 0
    return True


@rule
def due(c: CityState, b: Building) -> bool:
    """Count a day towards a staffed building's next walker, and say whether it has come."""
    for tier in range(len(STAFFING_TIERS)):
        if staffed_to(c, b, STAFFING_TIERS[tier]):
            return _count_day(b, BUILDINGS[b.kind].delays[tier])
    return False


@rule
def _seek_labour(c: CityState, b: Building) -> None:
    idle_venue = b.roles >> Role.VENUE & 1 and b.shows[0] == 0 and b.shows[1] == 0
    if (b.labour_access >= BUILDINGS[b.kind].seeks_below and not idle_venue) or c.people.population == 0:
        return
    if b.seeker == 0:
        b.seeker = send_roamer(c, b, WalkerType.LABOUR_SEEKER)
    elif c.walkers[b.seeker].kind == WalkerType.MARKET_BUYER:  # the two share one slot
        finish_errand(c, c.walkers[b.seeker])


@rule
def _send_service(c: CityState, b: Building) -> None:
    facts = BUILDINGS[b.kind]
    if b.kind == BuildingType.MISSION_POST:  # needs no workers
        if c.people.population > 0:
            c.war.mission_worked = True
            if _count_day(b, facts.delays[0]):
                b.walker = send_roamer(c, b, facts.walker)
    elif b.kind != BuildingType.BATHHOUSE or b.has_water:
        _seek_labour(c, b)
        if due(c, b):
            b.walker = send_roamer(c, b, headliner(b) if b.shows[0] else facts.walker)
            for _ in range(SCHOOL_CLASS - 1 if b.kind == BuildingType.SCHOOL else 0):
                send_roamer(c, b, facts.walker)


@rule
def _open_market(c: CityState, market: Building) -> None:
    if market.walker == 0 and due(c, market):
        market.walker = send_roamer(c, market, WalkerType.MARKET_TRADER)
    if market.walker and market.workers > 0 and market.seeker == 0:
        send_buyer(c, market)


@unit
def send_walkers(c: CityState) -> None:
    find_doors(c)
    wants = -1
    for b in each(c, Role.WORKPLACE):
        role = BUILDINGS[b.kind].role
        if b.spawn_tile == 0:
            continue
        if role == Role.SERVICE or role == Role.VENUE:
            if b.walker == 0:
                _send_service(c, b)
            continue
        _seek_labour(c, b)
        if b.roles >> Role.PRODUCER & 1:
            ship_produce(c, b)
        elif role == Role.MARKET:
            _open_market(c, b)
        elif role == Role.TROUPE:
            if due(c, b):
                send_by_door(c, b, BUILDINGS[b.kind].walker)
        elif role == Role.DOCK:
            staff_dock(c, b)
        elif role == Role.SHIPYARD:
            build_boat(c, b)
        elif role == Role.WHARF:
            if b.stock[Resource.MEAT] >= LOAD and send_cart(c, b, Resource.MEAT):
                b.stock[Resource.MEAT] -= LOAD
        elif b.walker == 0 and staffed_to(c, b, CART_STAFFING):
            if role == Role.GRANARY:
                start_granary_task(c, b)
            elif role == Role.WAREHOUSE:
                wants = survey_wants(c) if wants < 0 else wants
                start_warehouse_task(c, b, wants)
