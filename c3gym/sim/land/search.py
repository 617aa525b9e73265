"""Shortest distances over the ground, in four directions."""

from c3gym.data.records import I16, Table
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import DX, DY, is_border, x_of, y_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground
from c3gym.sim.state.limits import MAX_TILES

FARTHEST = 997  # the highest label that a destination may have; the start has 1
LABEL_LIMIT = 32767 - FARTHEST - 8
UNREACHED = -1
BORDER_COST = 5  # of a boat's step onto the edge of the map


@unit
def flood(c: CityState, start: int, allowed: int, labels: Table[I16]) -> None:
    """Label each tile with 1 + its steps from `start` over ground with an allowed flag; 0 if out of reach."""
    queue, stride = c.scratch.queue, c.derived.stride
    for tile in range(c.land.tiles):
        labels[tile] = UNREACHED if c.derived.ground[tile] & allowed else 0
    labels[start], queue[0] = 1, start
    head, tail = 0, 1
    while head < tail:
        tile = queue[head]
        head, label = head + 1, labels[tile] + 1
        for side in range(4):
            beside = tile + DY[2 * side] * stride + DX[2 * side]
            if labels[beside] == UNREACHED:
                labels[beside], queue[tail] = label, beside
                tail += 1
    for tile in range(c.land.tiles):
        labels[tile] = max(labels[tile], 0)


@rule
def borrow_labels(c: CityState) -> Table[I16]:
    """The searches' labels, to be overwritten at will until the next search."""
    c.scratch.label_base = LABEL_LIMIT
    return c.scratch.label


@rule
def _fresh_base(c: CityState) -> int:
    """A number that no label exceeds. Counting on from it saves wiping the labels for every search."""
    if c.scratch.label_base >= LABEL_LIMIT:
        for tile in range(c.land.tiles):
            c.scratch.label[tile] = 0
        c.scratch.label_base = 0
    return c.scratch.label_base


@unit
def search(c: CityState, start: int, goal: int, allowed: int, avoided: int, through: int) -> int:
    """Label the tiles that a path to `goal` can depend on, and return the base that the labels count from.

    This is A*, run until every tile whose estimate is no worse than the goal's is labelled. Those tiles get
    the labels of a breadth-first search, and tracing a path back reads no others. A step changes the
    estimate by 0 or 2, so two stacks serve as the priority queue. Building `through` may be crossed too.
    """
    base = _fresh_base(c)
    label, stacks, ground = c.scratch.label, c.scratch.queue, c.derived.ground
    goal_x, goal_y = x_of(c, goal), y_of(c, goal)
    estimate = base + 1 + abs(goal_x - x_of(c, start)) + abs(goal_y - y_of(c, start))
    label[start], stacks[0] = base + 1, start
    near, far, near_count, far_count = 0, MAX_TILES, 1, 0
    while near_count and estimate <= base + FARTHEST:
        near_count -= 1
        tile = stacks[near + near_count]
        dx, dy = goal_x - x_of(c, tile), goal_y - y_of(c, tile)
        reached = label[tile] + 1
        if reached - 1 + abs(dx) + abs(dy) == estimate:  # else a shorter way here has been followed already
            towards = int(dy < 0) | int(dx > 0) << 1 | int(dy > 0) << 2 | int(dx < 0) << 3
            for side in range(4):
                beside = tile + c.derived.step[2 * side]
                if not (ground[beside] & allowed or (through and c.land.building[beside] == through)):
                    continue
                if ground[beside] & avoided or base < label[beside] <= reached:
                    continue
                label[beside] = reached
                if towards >> side & 1:
                    stacks[near + near_count] = beside
                    near_count += 1
                else:
                    stacks[far + far_count] = beside
                    far_count += 1
        if near_count == 0 and label[goal] <= base:
            near, far, near_count, far_count = far, near, far_count, 0
            estimate += 2
    c.scratch.label_base = estimate + 2
    return base


@unit
def search_water(c: CityState, start: int, goal: int) -> int:
    """As `search`, for a boat. A tile stays in the queue until the wave has paid for it."""
    base = _fresh_base(c)
    label, queue = c.scratch.label, c.scratch.queue
    wave = label[start] = base + 1
    queue[0] = start
    current, following, count = 0, MAX_TILES, 1
    while count and wave <= base + FARTHEST and not base < label[goal] < wave:
        waiting = 0
        for index in range(count):
            tile = queue[current + index]
            if label[tile] > wave:
                queue[following + waiting] = tile
                waiting += 1
                continue
            for side in range(4):
                beside = tile + c.derived.step[2 * side]
                if c.derived.ground[beside] & Ground.BOAT and label[beside] <= base:
                    label[beside] = wave + (BORDER_COST if is_border(c, beside) else 1)
                    queue[following + waiting] = beside
                    waiting += 1
        current, following, count = following, current, waiting
        wave += 1
    c.scratch.label_base = wave + BORDER_COST
    return base
