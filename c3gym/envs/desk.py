"""What passes between Python and one env's compiled step."""

from struct import Struct
from typing import Any

from c3gym.data.records import F32, F64, I32, I64, U8, Code, Flag, Record, Table, table
from c3gym.envs.actions import steward
from c3gym.envs.actions.refusals import REASONS
from c3gym.envs.actions.tools import TOOLS
from c3gym.envs.observations.figures import Figures, Mark
from c3gym.envs.observations.vector import GOVERNOR_VECTOR
from c3gym.envs.planner.outlook import Outlook
from c3gym.sim.state.limits import MAX_SIDE


class Turn(Code):
    """What `play` does with one env."""

    SKIP = 0
    SHOW = 1  # only observe
    STEP = 2
    BEGIN = 3  # an episode, on the city that is there


class Status(Record):
    """A step's results. From `refusal` on they are its info."""

    reward: F64
    terminated: Flag
    truncated: Flag
    refusal: U8
    is_success: Flag
    score: F64
    standing: F64
    population_factor: F64
    prosperity: I64
    culture: I64
    favor: I64
    peace: I64
    population: I64
    treasury: I64
    map_seed: I64
    event_seed: I64


class Desk(Record):
    status: Status
    turn: U8
    step_limit: I64  # at which an episode is truncated
    action: Table[I32] = table(len(steward.AXES))
    figures: Figures
    outlook: Outlook
    mark: Mark
    vector: Table[F32] = table(len(GOVERNOR_VECTOR.names))
    mask: Table[Flag] = table(len(TOOLS) + 2 * MAX_SIDE)  # what is always allowed is set once


INFO_KEYS = tuple(Status.hints)[list(Status.hints).index("refusal") :]
# Reads a desk's status as a tuple, in a third of NumPy's time.
STATUS = Struct(
    "".join(Status.dtype[name].char for name in Status.hints)
    + f"{Desk.dtype.itemsize - Status.dtype.itemsize}x"
)


def info_of(status: tuple[Any, ...], mask: Any) -> dict[str, Any]:
    """One env's info. Spelt out, it takes half the time of a loop over INFO_KEYS."""
    return {
        "refusal": REASONS[status[3]],
        "is_success": status[4],
        "score": status[5],
        "standing": status[6],
        "population_factor": status[7],
        "prosperity": status[8],
        "culture": status[9],
        "favor": status[10],
        "peace": status[11],
        "population": status[12],
        "treasury": status[13],
        "map_seed": status[14],
        "event_seed": status[15],
        "action_mask": mask,
    }
