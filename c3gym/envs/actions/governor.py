"""Governor's actions: wait, a project for the planner, or a decree."""

from c3gym.data.records import Flag, Table, constant
from c3gym.envs.actions.decrees import DECREE_NAMES
from c3gym.envs.actions.enactment import enact, mask_decrees
from c3gym.envs.episode import Episode
from c3gym.envs.planner.planner import carry_out, mask_projects, project_refusal
from c3gym.envs.planner.projects import PROJECT_NAMES
from c3gym.sim.commands.codes import Refusal
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState

ACTION_NAMES = ("wait", *PROJECT_NAMES, *DECREE_NAMES)
FIRST_PROJECT = 1
FIRST_DECREE = FIRST_PROJECT + len(PROJECT_NAMES)
DECREE_PLACES = constant(range(FIRST_DECREE, len(ACTION_NAMES)))


@rule
def act(c: CityState, e: Episode, action: int) -> int:
    """Returns the refusal, if any."""
    if action >= FIRST_DECREE:
        return enact(c, e, action - FIRST_DECREE)
    if action < FIRST_PROJECT or carry_out(c, e.plan, action - FIRST_PROJECT):
        return Refusal.NONE
    return project_refusal(c, action - FIRST_PROJECT)


@rule
def fill_mask(c: CityState, e: Episode, mask: Table[Flag]) -> None:
    mask_projects(c, e.plan, mask, FIRST_PROJECT)
    mask_decrees(c, e, mask, DECREE_PLACES)
