"""The life of a building record, and the rosters by which the daily passes find buildings."""

from collections.abc import Iterator

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, ROLES, Role
from c3gym.data.records import constant
from c3gym.data.resources import RESOURCES
from c3gym.sim.arithmetic import share
from c3gym.sim.jit import lowest_bit, rule, unit, zero
from c3gym.sim.land.grid import side_neighbours, tile_at, tiles_within
from c3gym.sim.land.ground import MAX_REACH, set_terrain, stale_desirability
from c3gym.sim.land.neighbours import forget_neighbours
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.building import BAYS, RISK_DAYS, Building, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.limits import MAX_BUILDINGS

NEW_HAPPINESS = 50
WATERWORKS = 1 << Role.RESERVOIR | 1 << Role.FOUNTAIN | 1 << Role.WELL
# Stepping by a prime above the number of buildings visits each of them once.
STRIDES = constant([n for n in range(MAX_BUILDINGS, 2 * MAX_BUILDINGS) if all(n % d for d in range(2, 64))])


def _roles(kind: int) -> int:
    facts = BUILDINGS[kind]
    holds = {
        facts.role: facts.role != Role.NONE,
        Role.STANDING: True,
        Role.WORKPLACE: facts.labour != 0,
        Role.AT_RISK: not facts.fire_proof,
        Role.PRODUCER: facts.role in (Role.FARM, Role.EXTRACTOR, Role.WORKSHOP),
    }
    return sum(1 << int(role) for role in holds if holds[role])


ROLE_BITS = constant(_roles(kind) for kind in range(len(BUILDINGS)))


@rule
def each(c: CityState, role: int) -> Iterator[Building]:
    """The active buildings of a role, in id order."""
    for index in range(c.derived.roster_start[role], c.derived.roster_start[role + 1]):
        b = c.buildings[c.derived.roster[index]]
        if b.roles >> role & 1:
            yield b


@rule
def each_after(c: CityState, role: int, last: int) -> Iterator[Building]:
    """As `each`, but from the first id above `last`, and round again to the lower ones."""
    first, end = c.derived.roster_start[role], c.derived.roster_start[role + 1]
    index = first
    while index < end and c.derived.roster[index] <= last:
        index += 1
    for _ in range(first, end):
        if index == end:
            index = first
        b = c.buildings[c.derived.roster[index]]
        index += 1
        if b.roles >> role & 1:
            yield b


@rule
def in_dealing_order(c: CityState, role: int) -> Iterator[Building]:
    """As `each`, but shuffled every day under the shuffled_order rule."""
    first = c.derived.roster_start[role]
    count = c.derived.roster_start[role + 1] - first
    index, stride = 0, 1
    if c.rules.shuffled_order and count:
        index = luck(c, Luck.DEALING_START, count)
        stride = STRIDES[luck(c, Luck.DEALING_STRIDE, len(STRIDES))] % count
    for _ in range(count):
        b = c.buildings[c.derived.roster[first + index]]
        index += stride if index + stride < count else stride - count
        if b.roles >> role & 1:
            yield b


@rule
def footprint(c: CityState, b: Building) -> Iterator[int]:
    for tile in tiles_within(c, b.x, b.y, b.side, 0):
        yield tile


@rule
def parts(c: CityState, b: Building) -> Iterator[Building]:
    """All the records of the building that `b` belongs to."""
    number = b.main if b.main and BUILDINGS[b.kind].role != Role.NATIVE else b.id
    while number:
        part = c.buildings[number]
        number = part.next_part
        yield part


@rule
def staffing(c: CityState, b: Building) -> int:
    """Its workers as a percentage of those it needs."""
    return share(b.workers, c.model.buildings[b.kind].workers)


@rule
def staffed_to(c: CityState, b: Building, percent: int) -> bool:
    """Whether it has workers and a staffing of at least `percent`."""
    return b.workers > 0 and 100 * b.workers >= percent * c.model.buildings[b.kind].workers


@rule
def radiance_changed(c: CityState, b: Building) -> None:
    """Call before and after any change to what a building adds to desirability."""
    stale_desirability(c, b.x, b.y, b.side, min(c.model.buildings[b.kind].reach, MAX_REACH))


@rule
def draw_risk_day(c: CityState, b: Building) -> None:
    b.risk_day = (b.id + c.land.tile_byte[b.tile]) % RISK_DAYS


@unit
def occupy(c: CityState, b: Building, x: int, y: int, side: int) -> None:
    """Put a record on a footprint. Roads and water stay under it."""
    b.x, b.y, b.side, b.tile = x, y, side, tile_at(c, x, y)
    draw_risk_day(c, b)
    for tile in footprint(c, b):
        c.land.building[tile] = b.id
        kept = c.land.terrain[tile] & (Terrain.MEADOW | Terrain.WATER | Terrain.ROAD)
        gate = Terrain.GATE if b.kind == BuildingType.GATEHOUSE or b.kind == BuildingType.TOWER else 0
        set_terrain(c, tile, kept | gate | Terrain.BUILDING)
    forget_neighbours(c, x, y, side)


@unit
def vacate(c: CityState, b: Building, remains: int) -> None:
    """Free the tiles that still name a record, and leave the terrain flags `remains` on those on land."""
    for tile in footprint(c, b):
        if c.land.building[tile] == b.id:
            c.land.building[tile] = 0
            kept = c.land.terrain[tile] & (Terrain.MEADOW | Terrain.WATER)
            set_terrain(c, tile, kept if kept & Terrain.WATER else kept | remains)
    forget_neighbours(c, b.x, b.y, b.side)


@rule
def free_records(c: CityState) -> int:
    return MAX_BUILDINGS - 1 - c.derived.records_held


@unit
def create_building(c: CityState, kind: int, x: int, y: int) -> int:
    """Put a new, inactive record on tiles that are free for it. Returns its id, or 0 if none is free."""
    number = c.derived.first_free_building
    while number < c.buildings_used and c.buildings[number].status != Status.FREE:
        number += 1
    c.derived.first_free_building = number
    if number == MAX_BUILDINGS:
        return 0
    c.buildings_used = max(c.buildings_used, number + 1)
    c.buildings_made += 1
    c.derived.records_held += 1
    c.derived.records_changed = True
    b = c.buildings[number]
    zero(b)
    b.id, b.main, b.kind, b.status, b.sequence = number, number, kind, Status.NEW, c.buildings_made
    if BUILDINGS[kind].role == Role.HOUSE:
        b.level, b.happiness = kind - BuildingType.SMALL_TENT, NEW_HAPPINESS
    occupy(c, b, x, y, BUILDINGS[kind].side)
    b.heading = c.land.tile_byte[b.tile] & 6
    for tile in side_neighbours(c, x, y, b.side):
        if c.land.terrain[tile] & Terrain.WATER:
            b.by_water = True
    return number


@rule
def link_part(last: Building, part: Building) -> None:
    """Add a part to a building, after its last part so far."""
    part.main, last.next_part = last.main, part.id


@rule
def lose_stock(c: CityState, b: Building) -> None:
    for resource in range(RESOURCES):
        c.wares[resource].lost += b.stock[resource]
        b.stock[resource] = 0
    for bay in range(BAYS):
        b.bay_resource[bay] = b.bay_loads[bay] = 0


@unit
def shut_down(c: CityState, b: Building) -> None:
    """Stop one record working: its stock is lost, and walkers forget it."""
    lose_stock(c, b)
    radiance_changed(c, b)
    if b.roles & WATERWORKS:
        c.derived.waterworks_stale = True
    if BUILDINGS[b.kind].role != Role.HOUSE:
        for number in range(1, c.walkers_used):
            w = c.walkers[number]
            if w.home == b.id:
                w.home = 0
            if w.target == b.id:
                w.target = 0
    elif b.immigrant:
        c.walkers[b.immigrant].target = 0
    b.roles = b.workers = b.spawn_tile = b.walker = b.seeker = b.immigrant = b.boat = b.helper = 0
    c.derived.records_changed = c.derived.rosters_stale = True


@unit
def remove_building(c: CityState, b: Building) -> None:
    """Stop a building and its parts. Their records and tiles are freed at the next tick 40."""
    for part in parts(c, b):
        shut_down(c, part)
        part.status = Status.REMOVED


@rule
def assign_roles(b: Building) -> None:
    later_part = b.kind == BuildingType.HIPPODROME and b.main != b.id
    b.roles = 0 if b.status != Status.ACTIVE else 1 << Role.STANDING if later_part else ROLE_BITS[b.kind]


@unit
def refresh_rosters(c: CityState) -> None:
    """Sort the active buildings by role, if they have changed."""
    derived = c.derived
    if not derived.rosters_stale:
        return
    start = derived.roster_start
    for role in range(ROLES + 1):
        start[role] = 0
    for number in range(1, c.buildings_used):
        roles = c.buildings[number].roles
        while roles:
            start[lowest_bit(roles)] += 1
            roles &= roles - 1
    for role in range(ROLES):
        start[role + 1] += start[role]
    derived.roster_used = start[ROLES]
    for number in range(c.buildings_used - 1, 0, -1):  # each roster fills from its end
        roles = c.buildings[number].roles
        while roles:
            role = lowest_bit(roles)
            start[role] -= 1
            derived.roster[start[role]] = number
            roles &= roles - 1
    derived.rosters_stale, derived.counts_stale = False, True


@unit
def renew_records(c: CityState) -> None:
    """Tick 40: new records become active and removed ones are freed."""
    derived = c.derived
    if not derived.records_changed:
        return
    for number in range(1, c.buildings_used):
        b = c.buildings[number]
        if b.status == Status.NEW:
            b.status = Status.ACTIVE
            assign_roles(b)
            radiance_changed(c, b)
            derived.rosters_stale = derived.access_stale = derived.house_water_stale = True
            if b.roles & WATERWORKS:
                derived.waterworks_stale = True
            if b.roles >> Role.WORKPLACE & 1:
                derived.doors_stamp = 0
        elif b.status == Status.REMOVED:
            vacate(c, b, 0)
            zero(b)
            derived.records_held -= 1
            derived.first_free_building = min(derived.first_free_building, number)
    derived.records_changed = False
    refresh_rosters(c)
