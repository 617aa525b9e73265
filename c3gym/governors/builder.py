"""A scripted Architect, which the trained one imitates: one block of casas in the middle of the map.

It grows no food and clears no ground, so it suits generated provinces that Rome feeds, such as `village`.
It keeps no memory: whatever the state, it gives the first order of its plan that is still to do.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from c3gym.envs.actions.tools import COMMAND_NAMES
from c3gym.envs.observations.figures import GODS
from c3gym.envs.observations.grid import Plane
from c3gym.envs.observations.vector import ARCHITECT_VECTOR
from c3gym.sim.commands.lines import RESERVOIR_SIDE
from c3gym.sim.state.government import FestivalSize

Order = tuple[str, int, int]  # a command, x and y

COMMANDS = {name: number for number, name in enumerate(COMMAND_NAMES)}
BLOCK = """
....AAAKKK......
..11AAAKKK22TT..
..11AAAKKK22TT..
ll############mm
ll#hhhhhhhhhh#mm
33#hhhhhhhhhh#44
33#dSSfSSfSSe#44
ss#eSS.SS.SSp#tt
ss#hhhhhhhhhh#tt
FF#hhhhhhhhhh#LL
FF############LL
..55LLKKKLLLL...
..55LLKKKLLLL...
......KKK.......
"""
DRAWING = np.array([list(row) for row in BLOCK.split()])
# What a letter stands for, its side, and the population from which it is built.
BUILDINGS = {
    "p": ("prefecture", 1, 0),
    "f": ("fountain", 1, 0),
    "e": ("engineers_post", 1, 0),
    "m": ("market", 2, 0),
    **{str(number): (f"small_temple_{god}", 2, 0) for number, god in enumerate(GODS, 1)},
    "F": ("forum", 2, 0),
    "S": ("medium_statue", 2, 0),
    "T": ("theater", 2, 150),
    "s": ("school", 2, 150),
    "d": ("doctor", 1, 250),
    "l": ("library", 2, 250),
    "t": ("theater", 2, 350),
    "A": ("academy", 3, 350),
    # These are for their jobs: with everyone in work, the town bears a tax that makes a profit.
    "L": ("library", 2, 500),
    "K": ("academy", 3, 600),
}
# From x, y to x, y.
ROADS = ((2, 3, 13, 3), (2, 10, 13, 10), (2, 4, 2, 9), (13, 4, 13, 9))
HOUSING = ((3, 4, 12, 5), (3, 8, 12, 9))
WAGE_LEAD = 8
TAX = 18  # once the town is full
FULL_TOWN = 500
SALARY_RANK = 4


def _corners(letter: str, side: int) -> Iterator[tuple[int, int]]:
    left = np.isin(DRAWING, letter)
    for y, x in np.argwhere(left).tolist():
        if left[y, x]:
            left[y : y + side, x : x + side] = False
            yield x, y


PLOTS = [
    (kind, side, population, x, y)
    for letter, (kind, side, population) in BUILDINGS.items()
    for x, y in _corners(letter, side)
]


def _reservoir(grid: np.ndarray) -> Iterator[Order]:
    """On the bank, as near to the middle as it can be."""
    side, (_, height, width) = RESERVOIR_SIDE, grid.shape
    clear = sliding_window_view(grid[Plane.CLEAR], (side, side)).all((2, 3))
    wet = sliding_window_view(np.pad(grid[Plane.WATER], 1), (side + 2, side + 2)).any((2, 3))
    sites = np.argwhere(clear & wet)
    if len(sites):
        y, x = sites[np.square(sites - [(height - side) / 2, (width - side) / 2]).sum(1).argmin()]
        yield "build reservoir", x, y


def _works(grid: np.ndarray, town: dict[str, int]) -> Iterator[Order]:
    """Housing comes last, as immigrants would stand in the way of the rest."""
    top, left = (np.subtract(grid.shape[1:], DRAWING.shape) // 2).tolist()
    clear = grid[Plane.CLEAR, top:, left:]

    def drag(command: str, spans: Iterable[tuple[int, ...]]) -> Iterator[Order]:
        for x, y, last_x, last_y in spans:
            if clear[y : last_y + 1, x : last_x + 1].all():
                at_mark = town["marked"] and (town["mark_x"], town["mark_y"]) == (left + x, top + y)
                yield (command, left + last_x, top + last_y) if at_mark else ("mark", left + x, top + y)

    yield from drag("build road", ROADS)
    if not town["built.reservoir"]:
        yield from _reservoir(grid)
    for kind, side, population, x, y in PLOTS:
        if town["population"] >= population and clear[y, x] and clear[y : y + side, x : x + side].all():
            yield f"build {kind}", left + x, top + y
    yield from drag("build housing", HOUSING)


def _levers(town: dict[str, int]) -> Iterator[tuple[str, int]]:
    if town["chosen_wage_lead"] < WAGE_LEAD:
        yield "wage", town["rome_wage"] + WAGE_LEAD
    if town["population"] >= FULL_TOWN and town["chosen_tax"] != TAX:
        yield "tax", TAX
    if town["rank"] + town["chosen_salary_lead"] != SALARY_RANK:
        yield "salary", SALARY_RANK
    if not town["recent_gifts"]:
        yield "gift lavish", 0
    if not town["festival_cooldown"] and town["population"] >= FULL_TOWN:
        yield (
            f"festival {max(GODS, key=lambda god: town[f'months_since_festival.{god}'])}",
            FestivalSize.SMALL,
        )


def build_block(obs: Any, info: dict[str, Any]) -> np.ndarray:
    grid, town = obs["grid"], ARCHITECT_VECTOR.decode(obs["vector"])
    width = grid.shape[2]
    levers = ((command, number % width, number // width) for command, number in _levers(town))
    for orders in (_works(grid, town), levers):
        for command, x, y in orders:
            if info["action_mask"][0][COMMANDS[command]]:
                return np.array([COMMANDS[command], x, y])
    return np.zeros(3, np.int64)
