"""c3_model.txt, in which players change the figures of buildings and houses."""

import re
from typing import Any

import numpy as np

from c3gym.data.building_types import BUILDING_TYPES
from c3gym.data.houses import LEVELS
from c3gym.errors import FormatError
from c3gym.formats.check import check_model
from c3gym.formats.fields import fill
from c3gym.formats.files import MAX_TEXT_BYTES, FilePath, naming, read_bytes
from c3gym.sim.state.city import CityState
from c3gym.views import FACTS

# The leading numbers of a record, with a dash for those that the game ignores.
BUILDING_COLUMNS = "cost desirability step step_size reach workers"
HOUSE_COLUMNS = (
    "devolve_at evolve_at entertainment water gods education - barber bathhouse health foods "
    "pottery oil furniture wine - - prosperity capacity tax_multiplier"
)
LARGEST = 2**15 - 1
WHOLE_NUMBER = re.compile(r"[-+]?\d{1,9}(?![\w.])", re.ASCII)


def _read_section(text: str, start: int, end: int, what: str, count: int, columns: str) -> dict[str, Any]:
    """The columns of the records between two places of the text. Only position identifies a record."""
    names, records = columns.split(), text[start:end].split("{")[1:]
    if len(records) != count:
        raise FormatError(f"there are {len(records)} {what} records, each starting with '{{', not {count}")
    rows = np.zeros((count, len(names)), np.int64)
    for row, record in zip(rows, records, strict=True):
        start = text.index("{", start) + 1
        cells = record.lstrip().removeprefix(",").split(",", len(names))
        for column, name in enumerate(names):
            cell = cells[column].strip() if column < len(cells) else ""
            # Only the last may run on, into a brace, a note or the next line.
            number = WHOLE_NUMBER.match(cell) if column == len(names) - 1 else WHOLE_NUMBER.fullmatch(cell)
            if not number or abs(int(number[0])) > LARGEST:
                line = text.count("\n", 0, start) + 1
                place = f"number {column + 1} ({name})"
                raise FormatError(
                    f"line {line}: {place} is {cell[:20]!r}, not a whole number up to {LARGEST}"
                )
            row[column] = int(number[0])
    return {name: column for name, column in zip(names, rows.T, strict=True) if name != "-"}


def import_model(c: CityState, path: FilePath) -> None:
    """Replace the city's building and house tables. After a FormatError the city must be discarded."""
    text = read_bytes(path, MAX_TEXT_BYTES).decode("latin-1")
    with naming(path):
        buildings = text.find("ALL BUILDINGS")
        houses = text.find("ALL HOUSES", buildings)
        if min(buildings, houses) < 0:
            raise FormatError("this is not a c3_model.txt: it lacks 'ALL BUILDINGS' followed by 'ALL HOUSES'")
        columns = _read_section(text, buildings, houses, "building", BUILDING_TYPES, BUILDING_COLUMNS)
        # Records of menu entries and unused types may hold anything.
        fill(c.model.buildings, **{name: column * (FACTS["side"] > 0) for name, column in columns.items()})
        fill(c.model.houses, **_read_section(text, houses, len(text), "house", LEVELS, HOUSE_COLUMNS))
        check_model(c)
