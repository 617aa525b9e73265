"""Orders to the legions."""

from c3gym.sim.commands.codes import Command, Refusal
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.war.orders import (
    can_command,
    can_dispatch_troops,
    can_move_legion,
    can_recall_legion,
    can_set_layout,
    dispatch_troops,
    is_legion,
    move_legion,
    recall_legion,
    set_layout,
)


@rule
def legion_refusal(c: CityState, command: int, legion: int, value: int, tile: int) -> int:
    if command == Command.DISPATCH_LEGIONS:
        if not c.war.battle.months_until or c.war.battle.roman_strength:
            return Refusal.NO_DISTANT_BATTLE
        return Refusal.NONE if can_dispatch_troops(c) else Refusal.NO_LEGION_IN_SERVICE
    if not is_legion(c, legion):
        return Refusal.NO_LEGION
    if command == Command.SET_IMPERIAL_SERVICE:
        return Refusal.LEGION_UNAVAILABLE if c.war.formations[legion].away else Refusal.NONE
    if command == Command.RECALL_LEGION:
        return Refusal.NONE if can_recall_legion(c, legion) else Refusal.LEGION_UNAVAILABLE
    if not can_command(c, legion) or c.war.formations[legion].routed:
        return Refusal.LEGION_UNAVAILABLE
    if command == Command.MOVE_LEGION:
        return Refusal.NONE if can_move_legion(c, legion, tile) else Refusal.UNREACHABLE
    return Refusal.NONE if can_set_layout(c, legion, value) else Refusal.LAYOUT_NOT_LEARNED


@unit
def order_legion(c: CityState, command: int, legion: int, value: int, tile: int) -> None:
    if command == Command.MOVE_LEGION:
        move_legion(c, legion, tile)
    elif command == Command.RECALL_LEGION:
        recall_legion(c, legion)
    elif command == Command.SET_LAYOUT:
        set_layout(c, legion, value)
    elif command == Command.SET_IMPERIAL_SERVICE:
        c.war.formations[legion].marked = value != 0
    else:
        dispatch_troops(c)
