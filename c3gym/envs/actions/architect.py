"""Architect's actions: a command, x and y."""

from c3gym.data.building_types import BuildingType
from c3gym.data.records import I32, Flag, Table
from c3gym.envs.actions.tools import TOOLS, Operand, Tool
from c3gym.envs.episode import Episode
from c3gym.envs.levers import issue
from c3gym.sim.city.treasury import can_spend
from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.commands.dispatch import refusal
from c3gym.sim.commands.permits import order_refusal
from c3gym.sim.commands.site_mask import site_mask
from c3gym.sim.commands.span_mask import span_mask
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import tile_at
from c3gym.sim.state.building import Status
from c3gym.sim.state.city import CityState
from c3gym.sim.war.orders import can_command, is_legion


@rule
def _arguments(c: CityState, e: Episode, tool: Tool, x: int, y: int) -> tuple[int, int, int, int]:
    """The command's subject, value, start and end."""
    number, tile = y * c.land.width + x, tile_at(c, x, y)
    return (
        number if tool.operand == Operand.SUBJECT else tool.subject,
        number if tool.operand == Operand.VALUE else tool.value,
        e.mark if tool.operand == Operand.SPAN and e.mark else tile,
        tile,
    )


@rule
def _accepts(c: CityState, e: Episode, tool: Tool, x: int, y: int) -> bool:
    subject, value, start, end = _arguments(c, e, tool, x, y)
    return refusal(c, tool.command, subject, value, start, end) == Refusal.NONE


@unit
def act(c: CityState, e: Episode, action: Table[I32]) -> int:
    """Returns the refusal, if any."""
    tool = TOOLS[action[0]]
    subject, value, start, end = _arguments(c, e, tool, action[1], action[2])
    refused = issue(c, e, tool.command, subject, value, start, end)
    if tool.operand == Operand.MARK:
        e.mark = end
    elif tool.operand == Operand.SPAN and not refused:
        e.mark = 0
    return refused


@rule
def _store_tiles(c: CityState) -> tuple[int, int]:
    """A tile of some granary and one of some warehouse, or 0."""
    granary = warehouse = 0
    for number in range(1, c.buildings_used):
        b = c.buildings[number]
        if b.status == Status.NEW or b.status == Status.ACTIVE:
            granary = b.tile if b.kind == BuildingType.GRANARY else granary
            warehouse = b.tile if b.kind == BuildingType.WAREHOUSE else warehouse
    return granary, warehouse


@rule
def _may_use(c: CityState, e: Episode, tool: Tool, store: int) -> bool:
    """Whether the command can succeed, given suitable land if it needs any."""
    command = tool.command
    if command == Command.BUILD:
        return not order_refusal(c, tool.subject)
    if command == Command.BUILD_RESERVOIRS:
        return not order_refusal(c, BuildingType.AQUEDUCT)
    if command == Command.CLEAR:
        return can_spend(c)
    if command == Command.MOVE_LEGION:
        return is_legion(c, tool.subject) and can_command(c, tool.subject)
    if tool.operand == Operand.TILE:
        return store != 0 and not refusal(c, command, tool.subject, tool.value, store, 0)
    # If one denarius cannot be given, no sum can.
    for number in range(2 if command == Command.DONATE else tool.most + 1):
        if _accepts(c, e, tool, number, 0):
            return True
    return False


@unit
def fill_mask(c: CityState, e: Episode, mask: Table[Flag]) -> None:
    """The commands' axis. Every x and y is always allowed."""
    granary, warehouse = _store_tiles(c)
    for number in range(len(TOOLS)):
        mask[number] = _may_use(c, e, TOOLS[number], warehouse or granary)


@unit
def fill_tile_mask(
    cities: Table[CityState], episodes: Table[Episode], i: int, command: int, out: Table[Flag]
) -> None:
    """Set `out[y * width + x]` to whether the action (command, x, y) would succeed in env i."""
    c, e, tool = cities[i], episodes[i], TOOLS[command]
    width = c.land.width
    operand, placed = tool.operand, tool.operand == Operand.TILE
    if operand == Operand.SPAN:
        span_mask(c, tool.command, tool.subject, e.mark, out)
    elif placed and tool.command == Command.BUILD and not order_refusal(c, tool.subject):
        site_mask(c, tool.subject, out)
    elif placed:
        for y in range(c.land.height):
            for x in range(width):
                out[y * width + x] = _accepts(c, e, tool, x, y)
    else:
        numbered = operand == Operand.VALUE or operand == Operand.SUBJECT
        everywhere = not numbered and _accepts(c, e, tool, 0, 0)
        for number in range(len(out)):
            out[number] = everywhere
        for number in range(min(tool.most + 1, len(out)) if numbered else 0):
            out[number] = _accepts(c, e, tool, number, 0)
