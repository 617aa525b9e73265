"""Steward's actions: at most one decree of each group, all in one step."""

from itertools import accumulate

from c3gym.data.records import I32, Flag, Table, constant
from c3gym.envs.actions.decrees import GROUPS
from c3gym.envs.actions.enactment import enact, mask_decrees
from c3gym.envs.episode import Episode
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState

AXES = {axis: ("wait", *group) for axis, group in GROUPS.items()}
FIRST_DECREES = constant(accumulate(map(len, GROUPS.values()), initial=0))
_CHOICES = [name for names in AXES.values() for name in names]
DECREE_PLACES = constant(place for place, name in enumerate(_CHOICES) if name != "wait")


@rule
def act(c: CityState, e: Episode, action: Table[I32]) -> int:
    """Returns the first refusal, if any. The other axes take effect all the same."""
    first_refusal = 0
    for axis in range(len(FIRST_DECREES) - 1):
        if action[axis]:
            refused = enact(c, e, FIRST_DECREES[axis] + action[axis] - 1)
            first_refusal = first_refusal or refused
    return first_refusal


@rule
def fill_mask(c: CityState, e: Episode, mask: Table[Flag]) -> None:
    mask_decrees(c, e, mask, DECREE_PLACES)
