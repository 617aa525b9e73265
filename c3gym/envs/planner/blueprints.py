"""The districts that have a fixed shape, drawn with their way out to the south.

A block is a loop of 44 tiles of road, short enough for every roamer to go right round it. The
gatehouse on its only exit lets carts through and turns roamers back. Houses line the inside,
back to back with statues and fountains, and services the outside.

Most roamers first make for the gate, and only then wander on. One who wanders into the granary may
come out facing home, so each service's first plot is on the west, from where it passes the granary
before it starts to wander.
"""

import numpy as np

from c3gym.data.records import I16, I64, U8, Record, Table, constant
from c3gym.envs.planner.plan import Quarter, Rectangle
from c3gym.envs.planner.projects import Use, bits

# A letter's use, width and height. Also: # road, > the mouth, o where the aqueduct starts.
LEGEND = {
    "h": (Use.LOTS, 2, 2),
    "v": (Use.VILLA_LOTS, 2, 2),
    "p": (Use.PREFECTURE, 1, 1),
    "e": (Use.ENGINEER, 1, 1),
    "d": (Use.DOCTOR, 1, 1),
    "b": (Use.BARBER, 1, 1),
    "f": (Use.FOUNTAIN, 1, 1),
    "w": (Use.WELL, 1, 1),
    "S": (Use.ORNAMENT, 2, 2),
    "L": (Use.ORNAMENT, 3, 3),
    "g": (Use.GATE, 2, 2),
    "m": (Use.MARKET, 2, 2),
    "t": (Use.TEMPLE, 2, 2),
    "s": (Use.SCHOOL, 2, 2),
    "l": (Use.LIBRARY, 2, 2),
    "B": (Use.BATHHOUSE, 2, 2),
    "F": (Use.FORUM, 2, 2),
    "T": (Use.THEATER, 2, 2),
    "M": (Use.AMPHITHEATER, 3, 3),
    "A": (Use.ACADEMY, 3, 3),
    "H": (Use.HOSPITAL, 3, 3),
    "G": (Use.GRANARY, 3, 3),
    "W": (Use.WAREHOUSE, 3, 3),
    "R": (Use.RESERVOIR, 3, 3),
    "C": (Use.COLOSSEUM, 5, 5),
    "X": (Use.FORT, 7, 4),
}

BLOCK = """
.RRR.............AAA
oRRRBBssttTTlltt.AAA
.RRRBBssttTTllttpAAA
TT################mm
TT#hhhhhhhhhhhhhh#mm
ll#hhhhhhhhhhhhhh#tt
ll#pSSfSSSSSSfSSd#tt
.d#eSSwSSSSSSwSSb#ss
.b#hhhhhhhhhhhhhh#ss
FF#hhhhhhhhhhhhhh#tt
FF################tt
MMMGGGmmttggttss.WWW
MMMGGGmmttggttss.WWW
MMMGGG....>......WWW
"""
SMALL_BLOCK = """
.RRR.......AAA
oRRRBBsstt.AAA
.RRRBBssttpAAA
TT##########mm
TT#hhhhhhhh#mm
ll#hhhhhhhh#tt
ll#pSSfwSSd#tt
.d#eSSwfSSb#ss
.b#hhhhhhhh#ss
FF#hhhhhhhh#tt
FF##########tt
MMMGGGttgg.WWW
MMMGGGttgg.WWW
MMMGGG..>..WWW
"""
ESTATE = """
.........CCCCC......
.........CCCCC......
.RRR..HHHCCCCC...AAA
oRRRBBHHHCCCCCtt.AAA
.RRRBBHHHCCCCCttpAAA
TT################mm
TT#LLLvv.pevv.LLL#mm
ll#LLLvv.SSvv.LLL#tt
ll#LLL...SS...LLL#tt
ss#LLL...ff...LLL#ss
ss#LLLvv.wwvv.LLL#ss
FF#LLLvv.dbvv.LLL#tt
FF################tt
MMMGGGmmttggtttt.WWW
MMMGGGmmttggtttt.WWW
MMMGGG....>......WWW
"""
CAMP = """
XXXXXXX
XXXXXXX
XXXXXXX
XXXXXXX
....>..
"""


class Piece(Record):
    uses: I64
    area: Rectangle


class Blueprint(Record):
    """One drawing, turned one way."""

    quarter: U8
    facing: U8
    handicap: I16  # the steps of extra distance that it is worth to avoid this drawing
    width: I16
    height: I16
    mouth_x: I16
    mouth_y: I16
    outlet_x: I16
    outlet_y: I16
    loop: Rectangle
    first_piece: I16
    end_piece: I16


def _bounds(grid: np.ndarray, letter: str) -> tuple[int, int, int, int]:
    rows, columns = np.nonzero(grid == letter)
    if not len(rows):
        return 0, 0, 0, 0
    return int(columns.min()), int(rows.min()), int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1


def _pieces(grid: np.ndarray, columns: np.ndarray) -> list[tuple[int, tuple[int, int, int, int]]]:
    """The plots, in the order of their columns as drawn, and then the two halves of the loop as plazas."""
    left, pieces = grid.copy(), []
    for y, x in np.ndindex(*grid.shape):
        if left[y, x] in LEGEND:
            use, width, height = LEGEND[str(left[y, x])]
            left[y : y + height, x : x + width] = "."
            pieces.append((bits(use), (x, y, width, height)))
    pieces.sort(key=lambda piece: columns[piece[1][1], piece[1][0]])
    x, y, width, height = _bounds(grid, "#")
    if width > height:
        halves = [(x + i * width // 2, y, width // 2, height) for i in range(2)]
    else:
        halves = [(x, y + i * height // 2, width, height // 2) for i in range(2) if width]
    return pieces + [(bits(Use.PLAZA), half) for half in halves]


def _draw() -> tuple[Table[Blueprint], Table[Piece]]:
    blueprints = []
    pieces: list[tuple[int, tuple[int, int, int, int]]] = []
    for quarter, drawing, handicap, views in (
        (Quarter.BLOCK, BLOCK, 0, 8),
        (Quarter.BLOCK, SMALL_BLOCK, 100, 4),
        (Quarter.ESTATE, ESTATE, 0, 8),
        (Quarter.CAMP, CAMP, 0, 1),  # a fort cannot be turned
    ):
        drawn = np.array([list(row) for row in drawing.split()])
        for view in range(views):  # four turns, then the same of the mirror image
            grid, columns = (
                np.rot90(cells if view < 4 else np.fliplr(cells), -view)
                for cells in (drawn, np.indices(drawn.shape)[1])
            )
            first = len(pieces)
            pieces += _pieces(grid, columns)
            shape = (*grid.shape[::-1], *_bounds(grid, ">")[:2], *_bounds(grid, "o")[:2], _bounds(grid, "#"))
            blueprints.append((quarter, (4 + 2 * view) % 8, handicap, *shape, first, len(pieces)))
    return constant(blueprints, Blueprint), constant(pieces, Piece)


BLUEPRINTS, PIECES = _draw()
