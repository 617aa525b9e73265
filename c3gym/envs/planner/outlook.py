"""What a governor sees of the plan."""

from c3gym.data.records import I32, Record, Table, table
from c3gym.envs.planner.plan import Plan, Quarter
from c3gym.envs.planner.plots import review
from c3gym.envs.planner.projects import Use
from c3gym.sim.jit import unit
from c3gym.sim.state.city import CityState

SERVICE_NAMES = tuple(use.name.lower() for use in Use if use < Use.ORNAMENT)
SERVICE_USES = len(SERVICE_NAMES)


class Outlook(Record):
    blocks: I32  # that have been started
    estates: I32
    yards: I32
    lots: I32  # 2x2 plots of housing laid out in blocks
    free_lots: I32  # those left in the blocks that have been started
    villa_lots: I32
    yard_room: I32  # 1 if a 3x3 building would fit without a new yard
    ruins: I32  # plots whose buildings have fallen
    without: Table[I32] = table(SERVICE_USES)  # districts that have a plot for a service, but none of it


@unit
def observe_plan(c: CityState, plan: Plan, outlook: Outlook) -> None:
    review(c, plan)
    outlook.blocks, outlook.estates, outlook.yards, outlook.ruins = 0, 0, 0, plan.ruins
    outlook.lots, outlook.free_lots, outlook.villa_lots = plan.lots, plan.free_lots, plan.villa_lots
    outlook.yard_room = plan.yard_room
    for d in range(plan.districts_used):
        district = plan.districts[d]
        outlook.blocks += district.is_open and district.quarter == Quarter.BLOCK
        outlook.estates += district.is_open and district.quarter == Quarter.ESTATE
        outlook.yards += district.is_open and district.quarter == Quarter.YARD
    for use in range(SERVICE_USES):
        outlook.without[use] = plan.unserved[use]
