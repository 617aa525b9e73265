"""Finds land for a yard: a dead-end street of farms, pits, workshops and stores.

Every walker passes the huts at its mouth, which gives the workplaces their labour. The prefect and
the engineer start from the far end, and so cover the whole street wherever they then wander.

    mouth  >#############p      h huts, p prefecture, e engineer's post;
            hh..........e       plots of every size overlap along both sides
"""

from c3gym.data.building_types import BuildingType
from c3gym.data.records import I16, I32, Record, Table, constant
from c3gym.envs.planner.maps import flood, has_room, mark, measure_room, set_area, tiles_in
from c3gym.envs.planner.plan import District, Plan, Zone
from c3gym.envs.planner.plots import WOODS, add_plot, suits
from c3gym.envs.planner.projects import USES, Use, bits
from c3gym.sim.commands.sites import terrain_refusal
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import on_map, tile_at, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain

LONGEST, SHORTEST = 13, 5
LEFT, RIGHT = -1, 1
HUT_SIDE = 2
MERGING_BYTES = 5  # of every 8. Merged, the huts count as one house against prosperity, not four
NO_SITE = -(1 << 20)
PLOT_WORTH = 8  # in steps from the hub
SHOP_USES = bits(Use.SHOP, Use.TEMPLE, Use.THEATER, Use.SCHOOL, Use.LIBRARY)
HALL_USES = bits(Use.HALL, Use.WAREHOUSE, Use.ACADEMY, Use.AMPHITHEATER)


class Trade(Record):
    """What a yard can be sited for."""

    width: I16
    height: I16
    plots: I16  # how many are worth going out of the way for
    terrain: I32  # what they must be near
    reach: I16


_TRADES = {
    Use.FARM: (3, 3, 8, Terrain.MEADOW, 1),
    Use.CLAY: (2, 2, 2, Terrain.WATER, 3),
    Use.TIMBER: (2, 2, 2, WOODS, 1),
    Use.QUARRY: (2, 2, 3, Terrain.ROCK, 1),
    Use.WHARF: (2, 2, 4, 0, 0),
    Use.DOCK: (3, 3, 1, 0, 0),
    Use.SHOP: (2, 2, 10, 0, 0),
    Use.HALL: (3, 3, 8, 0, 0),
    Use.ARENA: (5, 5, 2, 0, 0),
    Use.CIRCUS: (15, 5, 1, 0, 0),
}
TRADES: Table[Trade] = constant((_TRADES.get(Use(use), (0,) * 5) for use in range(USES)), Trade)


@rule
def _beside(c: CityState, mouth: int, facing: int, side: int, along: int, use: int) -> tuple[int, int]:
    """The corner of a plot on one side of a street, whose near end is `along` tiles from the mouth."""
    width, height = (HUT_SIDE, HUT_SIDE) if use == Use.HUTS else (TRADES[use].width, TRADES[use].height)
    x, y = x_of(c, mouth), y_of(c, mouth)
    if facing == 0:
        return (x + 1 if side == LEFT else x - width), y + along
    if facing == 4:
        return (x + 1 if side == RIGHT else x - width), y - along - height + 1
    if facing == 6:
        return x + along, (y + 1 if side == RIGHT else y - height)
    return x - along - width + 1, (y + 1 if side == LEFT else y - height)


@rule
def _frontage(facing: int, side: int, length: int, use: int) -> tuple[int, int, int]:
    """Where along a side the first and last plots can start, and how much of it each takes."""
    size = TRADES[use].width if facing & 2 else TRADES[use].height
    return (1 + HUT_SIDE, length - size, size) if side == LEFT else (1, length, size)


@unit
def _on_shore(c: CityState, plan: Plan, use: int, x: int, y: int) -> bool:
    kind = BuildingType.DOCK if use == Use.DOCK else BuildingType.WHARF
    if not on_map(c, x, y) or terrain_refusal(c, kind, x, y):
        return False
    for tile in tiles_in(c, x, y, TRADES[use].width, TRADES[use].height):
        if plan.draft.of[tile]:
            return False
    return True


@rule
def _seems_to_fit(c: CityState, plan: Plan, use: int, x: int, y: int) -> bool:
    """A quick test, which looks for the terrain at four corners only."""
    trade = TRADES[use]
    if use == Use.WHARF or use == Use.DOCK:
        return (
            on_map(c, x, y) and plan.room.of[tile_at(c, x, y)] < trade.width and _on_shore(c, plan, use, x, y)
        )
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
def _merit(c: CityState, plan: Plan, use: int, mouth: int, facing: int) -> int:
    """What a street would be worth, in steps from the hub."""
    x, y = _beside(c, mouth, facing, LEFT, 1, Use.HUTS)
    if not has_room(c, plan, x, y, HUT_SIDE, HUT_SIDE):
        return NO_SITE
    if c.land.tile_byte[tile_at(c, x, y)] % 8 >= MERGING_BYTES:
        return NO_SITE
    promising = False
    for side in (LEFT, RIGHT):
        x, y = _beside(c, mouth, facing, side, 1 + HUT_SIDE, use)
        promising = promising or _seems_to_fit(c, plan, use, x, y)
    length = _street_length(c, plan, mouth, facing) if promising else 0
    if not length:
        return NO_SITE
    plots, spoiled = 0, 0
    for side in (LEFT, RIGHT):
        along, last, size = _frontage(facing, side, length, use)
        while along <= last:
            x, y = _beside(c, mouth, facing, side, along, use)
            fits = _seems_to_fit(c, plan, use, x, y)
            plots += fits
            along += size if fits else 1
    for along in range(1, length + 1):
        spoiled += (
            use != Use.FARM and c.land.terrain[mouth - along * c.derived.step[facing]] & Terrain.MEADOW != 0
        )
    return PLOT_WORTH * min(plots, TRADES[use].plots) + length - 2 * spoiled if plots else NO_SITE


@rule
def _uses_at(c: CityState, plan: Plan, size: int, x: int, y: int) -> int:
    """All that a plot of the size of one use could be used for."""
    if size == Use.WHARF or size == Use.DOCK:
        return _on_shore(c, plan, size, x, y) << size
    if not has_room(c, plan, x, y, TRADES[size].width, TRADES[size].height):
        return 0
    if size == Use.HALL:
        return HALL_USES | suits(c, Use.FARM, x, y) << Use.FARM
    if size == Use.SHOP:
        uses = SHOP_USES
        for use in (Use.CLAY, Use.TIMBER, Use.QUARRY):
            uses |= suits(c, use, x, y) << use
        return uses
    return 1 << size | (size == Use.ARENA) << Use.COLOSSEUM


@rule
def _lay_out(c: CityState, plan: Plan, district: District) -> None:
    mouth, facing, area = district.mouth, district.facing, district.area
    length = _street_length(c, plan, mouth, facing)
    start, end = mouth - c.derived.step[facing], mouth - length * c.derived.step[facing]
    first, last = min(start, end), max(start, end)
    x, y = x_of(c, first), y_of(c, first)
    set_area(area, x, y, x_of(c, last) - x + 1, y_of(c, last) - y + 1)
    mark(c, plan, x, y, area.width, area.height, Zone.STREET)
    mark(c, plan, x - 1, y - 1, area.width + 2, area.height + 2, Zone.NO_BUILDING | Zone.NO_ROAD)
    x, y = _beside(c, mouth, facing, LEFT, 1, Use.HUTS)
    add_plot(c, plan, 1 << Use.HUTS, x, y, HUT_SIDE, HUT_SIDE)
    for use, direction in ((Use.PREFECTURE, facing ^ 4), (Use.ENGINEER, (facing + 2) & 7)):
        post = end + c.derived.step[direction]
        add_plot(c, plan, 1 << use, x_of(c, post), y_of(c, post), 1, 1)
    for size in (Use.SHOP, Use.HALL, Use.WHARF, Use.DOCK, Use.ARENA, Use.CIRCUS):
        if size >= Use.ARENA and size != district.purpose:
            continue
        for side in (RIGHT, LEFT):
            first, last, _ = _frontage(facing, side, length, size)
            for along in range(first, last + 1):
                x, y = _beside(c, mouth, facing, side, along, size)
                uses = _uses_at(c, plan, size, x, y)
                if uses & 1 << Use.HALL and along < length:  # a granary's door is in the middle of a side
                    uses |= 1 << Use.GRANARY
                if uses:
                    add_plot(c, plan, uses, x, y, TRADES[size].width, TRADES[size].height)


@unit
def site_yard(c: CityState, plan: Plan, district: District) -> bool:
    """Lay out a yard where the most plots for its purpose lie the nearest to the hub."""
    measure_room(c, plan)
    use, best = district.purpose, NO_SITE // 2
    for place in range(flood(c, plan, Zone.WAY, plan.hub)):
        gateway = plan.queue.of[place]
        steps = plan.steps.of[gateway]
        if PLOT_WORTH * TRADES[use].plots + LONGEST - steps <= best:
            break
        for facing in range(0, 8, 2):
            mouth = gateway - c.derived.step[facing]
            if plan.steps.of[mouth] > steps and not plan.zone[mouth] & Zone.AQUEDUCT:
                merit = _merit(c, plan, use, mouth, facing) - steps
                if merit > best:
                    best, district.mouth, district.facing = merit, mouth, facing
    if best == NO_SITE // 2:
        return False
    _lay_out(c, plan, district)
    return True
