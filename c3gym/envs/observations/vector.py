"""Each task's vector: the city's figures, then any of its own."""

from collections.abc import Iterable

import numpy as np

from c3gym.data.records import F32, I32, Table, constant
from c3gym.envs.observations.figures import Figures, Mark
from c3gym.envs.observations.scales import Scale, around, entries, up_to
from c3gym.envs.planner.outlook import ROOM_NAMES, SERVICE_NAMES, Outlook
from c3gym.sim.jit import rule


class Vector:
    """The names and scales of a vector's entries."""

    def __init__(self, named: Iterable[tuple[str, Scale]]) -> None:
        names, scales = zip(*named, strict=True)
        self.names: tuple[str, ...] = names
        self.units = constant((scale.unit for scale in scales), F32)
        self.softness = constant((scale.softness for scale in scales), F32)
        self._scales = np.array([self.units, self.softness], np.float64)

    def decode(self, vector: np.ndarray) -> dict[str, int]:
        """The figures that a vector stands for, by name: a population of 1,234 reads 1234."""
        scaled, (units, softness) = np.asarray(vector, np.float64), self._scales
        figures = scaled * units / np.maximum(1 - softness * np.abs(scaled), 1e-7)
        return dict(zip(self.names, np.rint(figures).astype(np.int64).tolist(), strict=True))


def _outlook_entries() -> list[tuple[str, Scale]]:
    counts = [name for name in Outlook.hints if name not in ("without", "room_for")]
    counts += [f"without.{use}" for use in SERVICE_NAMES]
    return [(name, around(2)) for name in counts] + [(f"room_for.{use}", up_to(1)) for use in ROOM_NAMES]


CITY_VECTOR = Vector(entries(Figures))
GOVERNOR_VECTOR = Vector([*entries(Figures), *_outlook_entries()])
ARCHITECT_VECTOR = Vector([*entries(Figures), *entries(Mark)])


@rule
def scale(figures: Table[I32], units: Table[F32], softness: Table[F32], out: Table[F32], first: int) -> None:
    """Write the entries from `first` on."""
    for i in range(len(figures)):
        at, figure = first + i, float(figures[i])
        out[at] = min(max(figure / (units[at] + softness[at] * abs(figure)), -1.0), 1.0)
