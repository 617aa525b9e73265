"""What a governor sees of the plan. Every entry is a count, divided by OUTLOOK_SCALE and at most 1."""

from c3gym.data.records import F32, Record, Table, table
from c3gym.envs.planner.plan import Plan, Quarter
from c3gym.envs.planner.plots import review
from c3gym.envs.planner.projects import Use
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState

OUTLOOK_SCALE = 8
SERVICE_USES = int(Use.ORNAMENT)


class Outlook(Record):
    blocks: F32  # that have been started
    estates: F32
    yards: F32
    ruins: F32  # plots whose buildings have fallen
    unserved: Table[F32] = table(SERVICE_USES)  # districts that have a plot for a service, but none of it


OUTLOOK_NAMES = ("blocks", "estates", "yards", "ruins", *(f"without_{Use(use).name.lower()}" for use in range(SERVICE_USES)))


@rule
def _scaled(count: int) -> float:
    return min(count, OUTLOOK_SCALE) / OUTLOOK_SCALE


@rule
def _open(plan: Plan, quarter: int) -> float:
    count = 0
    for d in range(plan.districts_used):
        count += plan.districts[d].is_open and plan.districts[d].quarter == quarter
    return _scaled(count)


@unit
def observe_plan(c: CityState, plan: Plan, outlook: Outlook) -> None:
    review(c, plan)
    outlook.blocks, outlook.estates = _open(plan, Quarter.BLOCK), _open(plan, Quarter.ESTATE)
    outlook.yards, outlook.ruins = _open(plan, Quarter.YARD), _scaled(plan.ruins)
    for use in range(SERVICE_USES):
        outlook.unserved[use] = _scaled(plan.unserved[use])
