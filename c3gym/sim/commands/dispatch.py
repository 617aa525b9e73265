"""The one validator and the one executor of commands. codes.py says what their arguments mean."""

from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.commands.construction import build, build_refusal, build_reservoirs, reservoirs_refusal
from c3gym.sim.commands.demolition import clear_land, clearing_refusal
from c3gym.sim.commands.legions import legion_refusal, order_legion
from c3gym.sim.commands.levers import lever_refusal, pull_lever
from c3gym.sim.commands.stores import order_store, store_refusal
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import on_map, x_of, y_of
from c3gym.sim.state.city import CityState


@rule
def is_tile(c: CityState, tile: int) -> bool:
    return 0 < tile < c.land.tiles and on_map(c, x_of(c, tile), y_of(c, tile))


@rule
def _changes_land(command: int) -> bool:
    return Command.BUILD <= command <= Command.CLEAR


@rule
def _concerns_store(command: int) -> bool:
    return Command.SET_STORE_ORDER <= command <= Command.SET_TRADE_CENTRE


@rule
def _concerns_legions(command: int) -> bool:
    return Command.MOVE_LEGION <= command <= Command.DISPATCH_LEGIONS


@unit
def refusal(c: CityState, command: int, subject: int, value: int, start: int, end: int) -> int:
    """Why a command would be refused, or 0. Safe for any integers, and leaves the digest as it was."""
    refused = lever_refusal(c, command, subject, value)
    if refused:
        return refused
    if _changes_land(command):
        end = end or start
        if not is_tile(c, start) or not is_tile(c, end):
            return Refusal.OFF_MAP
        if command == Command.BUILD:
            return build_refusal(c, subject, start, end)
        if command == Command.CLEAR:
            return clearing_refusal(c, start, end)
        return reservoirs_refusal(c, start, end)
    if (_concerns_store(command) or command == Command.MOVE_LEGION) and not is_tile(c, start):
        return Refusal.OFF_MAP
    if _concerns_store(command):
        return store_refusal(c, command, subject, start)
    if _concerns_legions(command):
        return legion_refusal(c, command, subject, value, start)
    return Refusal.NONE


@unit
def execute(c: CityState, command: int, subject: int, value: int, start: int, end: int) -> int:
    """Carry out a command and return 0, or change nothing and return why it is refused."""
    refused = refusal(c, command, subject, value, start, end)
    if refused:
        return refused
    end = end or start
    if command == Command.BUILD:
        build(c, subject, value, start, end)
    elif command == Command.BUILD_RESERVOIRS:
        build_reservoirs(c, start, end)
    elif command == Command.CLEAR:
        clear_land(c, start, end)
    elif _concerns_store(command):
        order_store(c, command, subject, value, start)
    elif _concerns_legions(command):
        order_legion(c, command, subject, value, start)
    else:
        pull_lever(c, command, subject, value)
    return Refusal.NONE
