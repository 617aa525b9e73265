"""Whether the city may order a kind of building at all, wherever it would stand."""

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.buildings import BUILDINGS, Role, Site
from c3gym.data.resources import Resource
from c3gym.sim.buildings.records import each, free_records
from c3gym.sim.buildings.storage import city_stock
from c3gym.sim.city.treasury import can_spend
from c3gym.sim.commands.codes import Refusal
from c3gym.sim.jit import rule
from c3gym.sim.state.building import BAYS, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.trade.empire import is_sold
from c3gym.sim.war.orders import free_legion_slot

HIPPODROME_PARTS = 3


@rule
def records_needed(kind: int) -> int:
    """How many building records one order takes. Vacant lots take one each."""
    site = BUILDINGS[kind].site
    if site == Site.LINE or site == Site.BRIDGE or site == Site.AREA:
        return 1 if kind == BuildingType.SMALL_TENT else 0
    if kind == BuildingType.WAREHOUSE:
        return 1 + BAYS
    if kind == BuildingType.HIPPODROME:
        return HIPPODROME_PARTS
    return 2 if site == Site.FORT else 1


@rule
def _count(c: CityState, kind: int) -> int:
    """The buildings of a kind, those ordered today included."""
    count = 0
    if c.derived.records_changed:
        for i in range(1, c.buildings_used):
            b = c.buildings[i]
            count += b.kind == kind and b.main == i and (b.status == Status.NEW or b.status == Status.ACTIVE)
    else:
        for b in each(c, BUILDINGS[kind].role):
            count += b.kind == kind and b.main == b.id
    return count


@rule
def _at_limit(c: CityState, kind: int) -> bool:
    if BUILDINGS[kind].site == Site.FORT:
        return free_legion_slot(c) == 0
    return _count(c, kind) >= BUILDINGS[kind].limit


@rule
def order_refusal(c: CityState, kind: int) -> int:
    """Why the city cannot order a `kind` anywhere just now, or 0. Safe for any integer."""
    if not 0 <= kind < BUILDING_TYPES or BUILDINGS[kind].site == Site.NONE:
        return Refusal.NOT_BUILDABLE
    facts = BUILDINGS[kind]
    if not c.scenario.allowed[kind]:
        return Refusal.NOT_ALLOWED
    if (facts.role == Role.FARM or facts.role == Role.EXTRACTOR) and not c.scenario.local[facts.makes]:
        return Refusal.NOT_LOCAL
    if facts.role == Role.WORKSHOP and not c.scenario.local[facts.uses] and not is_sold(c, facts.uses):
        return Refusal.NO_RAW_MATERIAL
    if not can_spend(c):
        return Refusal.IN_DEBT
    if facts.limit and _at_limit(c, kind):
        return Refusal.LIMIT_REACHED
    if facts.marble and city_stock(c, Resource.MARBLE) < facts.marble:
        return Refusal.NEEDS_MARBLE
    if kind == BuildingType.TRIUMPHAL_ARCH and c.war.arches_built >= c.war.arches_earned:
        return Refusal.ARCH_NOT_EARNED
    if free_records(c) < records_needed(kind):
        return Refusal.TOO_MANY_BUILDINGS
    return Refusal.NONE
