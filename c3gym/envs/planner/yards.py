"""Finds land for a yard: a dead-end street of farms, pits, workshops and stores.

A gatehouse keeps its roamers in, so they pass the huts half way along again and again, and that gives
the workplaces their labour. Plots of every size overlap along both sides.

    mouth  >gg##################p      g gatehouse, h huts,
            gg.......hh........e       p prefecture, e engineer's post
"""

from c3gym.data.building_types import BuildingType
from c3gym.data.records import I16, I32, Record, Table, constant
from c3gym.envs.planner.maps import (
    can_merge,
    flood,
    has_room,
    mark,
    measure_distance,
    measure_room,
    set_area,
    take_room,
    tiles_in,
)
from c3gym.envs.planner.plan import District, Plan, Zone
from c3gym.envs.planner.plots import SHORES, WOODS, add_plot, suits
from c3gym.envs.planner.projects import USES, Use, bits
from c3gym.sim.commands.sites import terrain_refusal
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import DX, DY, any_within, on_map, tile_at, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.trade.docks import chart_river, on_charted_river

LONGEST, SHORTEST = 24, 8
FIRST_STREET_TILE = 3  # counted from the mouth
FEWEST_FARMS = 3  # that are worth a yard, once the city is past its FIRST_LOTS
FIRST_LOTS = 4
LEFT, RIGHT = -1, 1
NO_SITE = -(1 << 20)
# In steps from the hub. Each yard costs huts and two posts, so long ones are best.
PLOT_WORTH = 8
TILE_WORTH = 2
SHOP_USES = bits(Use.SHOP, Use.TEMPLE, Use.THEATER, Use.SCHOOL, Use.LIBRARY)
HALL_USES = bits(Use.HALL, Use.WAREHOUSE, Use.ACADEMY, Use.AMPHITHEATER)
REMOTE_USES = bits(Use.SHOP, Use.WAREHOUSE, Use.CLAY, Use.TIMBER, Use.QUARRY, Use.WHARF, Use.DOCK)
FEEDERS = bits(Use.FARM, Use.WHARF)
NEAR = 45  # steps. A yard beyond that has no more than its purpose and REMOTE_USES


class Trade(Record):
    """What a yard can be sited for."""

    width: I16
    height: I16
    plots: I16  # how many are worth going out of the way for
    terrain: I32  # what they must be near
    reach: I16


_TRADES = {
    Use.FARM: (3, 3, 13, Terrain.MEADOW, 1),
    Use.CLAY: (2, 2, 3, Terrain.WATER, 3),
    Use.TIMBER: (2, 2, 3, WOODS, 1),
    Use.QUARRY: (2, 2, 3, Terrain.ROCK, 1),
    Use.WHARF: (2, 2, 6, 0, 0),
    Use.DOCK: (3, 3, 1, 0, 0),
    Use.SHOP: (2, 2, 16, 0, 0),
    Use.HALL: (3, 3, 13, 0, 0),
    Use.ARENA: (5, 5, 2, 0, 0),
    Use.CIRCUS: (15, 5, 1, 0, 0),
    Use.HUTS: (2, 2, 0, 0, 0),
    Use.GATE: (2, 2, 0, 0, 0),
}
TRADES: Table[Trade] = constant((_TRADES.get(Use(use), (0,) * 5) for use in range(USES)), Trade)


@rule
def _beside(c: CityState, mouth: int, facing: int, side: int, along: int, use: int) -> tuple[int, int]:
    """The corner of a plot on one side of a street, whose near end is `along` tiles from the mouth."""
    width, height = TRADES[use].width, TRADES[use].height
    x, y = x_of(c, mouth), y_of(c, mouth)
    if facing == 0:
        return (x + 1 if side == LEFT else x - width), y + along
    if facing == 4:
        return (x + 1 if side == RIGHT else x - width), y - along - height + 1
    if facing == 6:
        return x + along, (y + 1 if side == RIGHT else y - height)
    return x - along - width + 1, (y + 1 if side == LEFT else y - height)


@unit
def _on_shore(c: CityState, plan: Plan, use: int, x: int, y: int) -> bool:
    kind = BuildingType.DOCK if use == Use.DOCK else BuildingType.WHARF
    if not on_map(c, x, y) or terrain_refusal(c, kind, x, y):
        return False
    if use == Use.DOCK and not on_charted_river(c, x, y, TRADES[use].width):
        return False
    for tile in tiles_in(c, x, y, TRADES[use].width, TRADES[use].height):
        if plan.draft.of[tile] or plan.zone[tile] & Zone.PLOT:
            return False
    return True


@rule
def _plot_beside(
    c: CityState, plan: Plan, mouth: int, facing: int, side: int, along: int, use: int
) -> tuple[int, int]:
    """As `_beside`, but a shore building may stand a tile back, at the end of a spur of road."""
    x, y = _beside(c, mouth, facing, side, along, use)
    if SHORES >> use & 1 and not _on_shore(c, plan, use, x, y):
        outward = (facing + (2 if side == LEFT else 6)) & 7
        spur = mouth - along * c.derived.step[facing] + c.derived.step[outward]
        if along >= FIRST_STREET_TILE and plan.room.of[spur]:
            return x + DX[outward], y + DY[outward]
    return x, y


@rule
def _frontage(facing: int, side: int, length: int, use: int) -> tuple[int, int, int]:
    """Where along a side the first and last plots can start, and how much of it each takes."""
    size = TRADES[use].width if facing & 2 else TRADES[use].height
    if side == LEFT:  # between the gatehouse's road and the engineer
        return FIRST_STREET_TILE + 1, length - size, size
    return FIRST_STREET_TILE - 1, length, size


@rule
def _seems_to_fit(c: CityState, plan: Plan, use: int, x: int, y: int) -> bool:
    """A quick test, which looks for the terrain at four corners only."""
    trade = TRADES[use]
    if SHORES >> use & 1:
        off_land = on_map(c, x, y) and plan.room.of[tile_at(c, x, y)] < trade.width
        return off_land and _on_shore(c, plan, use, x, y)
    if not has_room(c, plan, x, y, trade.width, trade.height):
        return False
    left, top, far = max(x - trade.reach, 0), max(y - trade.reach, 0), trade.width - 1 + trade.reach
    right, bottom = min(x + far, c.land.width - 1), min(y + far, c.land.height - 1)
    near = c.land.terrain[tile_at(c, left, top)] | c.land.terrain[tile_at(c, right, top)]
    near |= c.land.terrain[tile_at(c, left, bottom)] | c.land.terrain[tile_at(c, right, bottom)]
    return not trade.terrain or near & trade.terrain != 0


@rule
def _street_length(c: CityState, plan: Plan, mouth: int, facing: int) -> int:
    """The longest street that leaves room for the two posts; 0 if none does."""
    inward, left, room = -c.derived.step[facing], c.derived.step[(facing + 2) & 7], plan.room.of
    length = 0
    for along in range(1, LONGEST + 1):
        tile = mouth + along * inward
        if not room[tile]:
            break
        if along >= SHORTEST and room[tile + inward] and room[tile + left]:
            length = along
    return length


@rule
def _hut_site(c: CityState, plan: Plan, mouth: int, facing: int, length: int) -> tuple[int, int]:
    """The side and the distance from the mouth of a site near the middle for the huts; or 0, 0.

    They must merge, so as to count as one house against prosperity, not four.
    """
    for along in range(length // 2, length // 2 + 3):
        for side in (LEFT, RIGHT):
            x, y = _beside(c, mouth, facing, side, along, Use.HUTS)
            if has_room(c, plan, x, y, 2, 2) and can_merge(c, x, y):
                return side, along
    return 0, 0


@rule
def _merit(c: CityState, plan: Plan, use: int, mouth: int, facing: int) -> int:
    """What a street would be worth, in steps from the hub."""
    inward, left = -c.derived.step[facing], c.derived.step[(facing + 2) & 7]
    for along in range(1, FIRST_STREET_TILE + 1):  # the gatehouse paves the tiles before and behind it
        if not plan.room.of[mouth + along * inward + left]:
            return NO_SITE
    promising = SHORES >> use & 1 != 0 and plan.to_water.of[mouth] <= LONGEST // 2
    for side in (LEFT, RIGHT):
        x, y = _beside(c, mouth, facing, side, SHORTEST - 2, use)
        promising = promising or _seems_to_fit(c, plan, use, x, y)
    length = _street_length(c, plan, mouth, facing) if promising else 0
    if not length or (plan.zone[mouth] | plan.zone[mouth + left]) & Zone.AQUEDUCT:
        return NO_SITE
    if not _hut_site(c, plan, mouth, facing, length)[0]:
        return NO_SITE
    plots, spoiled = 0, 0
    for side in (LEFT, RIGHT):
        along, last, size = _frontage(facing, side, length, use)
        while along <= last:
            x, y = _plot_beside(c, plan, mouth, facing, side, along, use)
            fits = _seems_to_fit(c, plan, use, x, y)
            plots += fits
            along += size if fits else 1
    for along in range(1, length + 1 if use != Use.FARM else 0):
        spoiled += c.land.terrain[mouth + along * inward] & Terrain.MEADOW != 0
    if plots < (FEWEST_FARMS if use == Use.FARM and plan.lots > FIRST_LOTS else 1):
        return NO_SITE
    return PLOT_WORTH * min(plots, TRADES[use].plots) + TILE_WORTH * length - spoiled


@rule
def _uses_at(c: CityState, plan: Plan, purpose: int, side: int, size: int, x: int, y: int) -> int:
    """All that a plot of the size of one use could be used for.

    A farming yard keeps its meadow for farms. One that digs or fells keeps the sites for that, and its
    left side, for industry, so that workshops can stand by their raw material.
    """
    if size == Use.WHARF or size == Use.DOCK:
        return _on_shore(c, plan, size, x, y) << size
    if not has_room(c, plan, x, y, TRADES[size].width, TRADES[size].height):
        return 0
    width, trade = TRADES[size].width, TRADES[purpose]
    kept = trade.terrain != 0 and any_within(c, x, y, width, trade.reach, trade.terrain)
    kept |= trade.terrain != 0 and purpose != Use.FARM and side == LEFT
    if size == Use.HALL:
        return (0 if kept else HALL_USES) | suits(c, Use.FARM, x, y) << Use.FARM
    if size == Use.SHOP:
        uses = SHOP_USES if not kept else (purpose != Use.FARM) << Use.SHOP
        for use in (Use.CLAY, Use.TIMBER, Use.QUARRY):
            uses |= suits(c, use, x, y) << use
        return uses
    return 1 << size | (size == Use.ARENA) << Use.COLOSSEUM


@rule
def _line_side(c: CityState, plan: Plan, district: District, length: int, side: int, size: int) -> None:
    """Add every plot of one size along one side of a street."""
    first, last, _ = _frontage(district.facing, side, length, size)
    purpose, trade = district.purpose, TRADES[size]
    for along in range(first, last + 1):
        x, y = _plot_beside(c, plan, district.mouth, district.facing, side, along, size)
        uses = _uses_at(c, plan, purpose, side, size, x, y)
        if plan.steps.of[district.mouth] > NEAR and purpose < Use.SHOP:
            uses &= 1 << purpose | REMOTE_USES
        kept_for_granary = FEEDERS >> purpose & 1 and side == RIGHT and along < first + 3
        if kept_for_granary and not uses & SHORES:
            uses = (along == first and size == Use.HALL and has_room(c, plan, x, y, 3, 3)) << Use.GRANARY
        elif uses and size == Use.HALL and along < length:  # its door is in the middle of a side
            uses |= 1 << Use.GRANARY
        if uses:
            add_plot(c, plan, uses, x, y, trade.width, trade.height)
        if uses & SHORES:  # these are too scarce to share
            take_room(c, plan, x, y, trade.width, trade.height)
            if size == Use.DOCK:
                return  # and leave the rest of the quay to wharves


@rule
def _lay_out(c: CityState, plan: Plan, district: District) -> None:
    mouth, facing, area = district.mouth, district.facing, district.area
    length = _street_length(c, plan, mouth, facing)
    start, end = mouth - FIRST_STREET_TILE * c.derived.step[facing], mouth - length * c.derived.step[facing]
    first, last = min(start, end), max(start, end)
    x, y = x_of(c, first), y_of(c, first)
    set_area(area, x, y, x_of(c, last) - x + 1, y_of(c, last) - y + 1)
    mark(c, plan, x, y, area.width, area.height, Zone.STREET)
    mark(c, plan, x - 1, y - 1, area.width + 2, area.height + 2, Zone.NO_BUILDING | Zone.NO_ROAD)
    gate = mouth - c.derived.step[facing]
    gate += min(-c.derived.step[facing], 0) + min(c.derived.step[(facing + 2) & 7], 0)
    add_plot(c, plan, 1 << Use.GATE, x_of(c, gate), y_of(c, gate), 2, 2)
    hut_side, huts = _hut_site(c, plan, mouth, facing, length)
    x, y = _beside(c, mouth, facing, hut_side, huts, Use.HUTS)
    add_plot(c, plan, 1 << Use.HUTS, x, y, 2, 2)
    take_room(c, plan, x, y, 2, 2)
    for use, direction in ((Use.PREFECTURE, facing ^ 4), (Use.ENGINEER, (facing + 2) & 7)):
        post = end + c.derived.step[direction]
        add_plot(c, plan, 1 << use, x_of(c, post), y_of(c, post), 1, 1)
    for size in (Use.DOCK, Use.WHARF, Use.SHOP, Use.HALL, Use.ARENA, Use.CIRCUS):
        common = size == Use.SHOP or size == Use.HALL
        if common or size == district.purpose or (size == Use.WHARF and c.scenario.fishing_points[0]):
            for side in (RIGHT, LEFT):
                _line_side(c, plan, district, length, side, size)


@unit
def site_yard(c: CityState, plan: Plan, district: District) -> bool:
    """Lay out a yard where the most plots for its purpose lie the nearest to the hub."""
    measure_room(c, plan)
    use, best = district.purpose, NO_SITE // 2
    if SHORES >> use & 1:
        measure_distance(c, Terrain.WATER, plan.to_water)
        chart_river(c)
    for place in range(flood(c, plan, Zone.WAY, district.origin)):
        gateway = plan.queue.of[place]
        steps = plan.steps.of[gateway]
        if PLOT_WORTH * TRADES[use].plots + TILE_WORTH * LONGEST - steps <= best:
            break
        for facing in range(0, 8, 2):
            mouth = gateway - c.derived.step[facing]
            if plan.steps.of[mouth] > steps:
                merit = _merit(c, plan, use, mouth, facing) - steps
                if merit > best:
                    best, district.mouth, district.facing = merit, mouth, facing
    if best == NO_SITE // 2:
        return False
    _lay_out(c, plan, district)
    return True
