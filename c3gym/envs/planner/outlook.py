"""What a governor sees of the plan."""

from c3gym.data.records import I32, Record, Table, constant, table
from c3gym.envs.planner.plan import Plan, Quarter
from c3gym.envs.planner.plots import YARD_USES, review
from c3gym.envs.planner.projects import Use
from c3gym.sim.jit import unit
from c3gym.sim.state.city import CityState

SERVICE_NAMES = tuple(use.name.lower() for use in Use if use < Use.ORNAMENT)
SERVICE_USES = len(SERVICE_NAMES)
ROOM_NAMES = tuple(use.name.lower() for use in YARD_USES)
ROOM_USES = constant(YARD_USES)


class Outlook(Record):
    blocks: I32  # that have been started
    estates: I32
    yards: I32
    lots: I32  # 2x2 plots of housing laid out in blocks
    free_lots: I32  # those left in the blocks that have been started
    villa_lots: I32
    ruins: I32  # plots whose buildings have fallen
    without: Table[I32] = table(SERVICE_USES)  # districts that have a plot for a service, but none of it
    room_for: Table[I32] = table(len(YARD_USES))  # 1 if there is a free plot without a new yard


@unit
def observe_plan(c: CityState, plan: Plan, outlook: Outlook) -> None:
    review(c, plan)
    outlook.blocks, outlook.estates, outlook.yards, outlook.ruins = 0, 0, 0, plan.ruins
    outlook.lots, outlook.free_lots, outlook.villa_lots = plan.lots, plan.free_lots, plan.villa_lots
    for d in range(plan.districts_used):
        district = plan.districts[d]
        outlook.blocks += district.is_open and district.quarter == Quarter.BLOCK
        outlook.estates += district.is_open and district.quarter == Quarter.ESTATE
        outlook.yards += district.is_open and district.quarter == Quarter.YARD
    for use in range(SERVICE_USES):
        outlook.without[use] = plan.unserved[use]
    for i in range(len(ROOM_USES)):
        outlook.room_for[i] = plan.roomy >> ROOM_USES[i] & 1
