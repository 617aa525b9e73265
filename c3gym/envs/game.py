"""An episode played tick by tick, so that a person can give any number of orders at any moment."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from c3gym.arguments import LARGEST
from c3gym.data.records import I32, Table
from c3gym.envs.episode import Episode
from c3gym.envs.levers import issue, move_levers
from c3gym.envs.single import CityEnv
from c3gym.envs.step import do_chores, finish_day, is_over, take_action
from c3gym.sim.jit import rule, unit
from c3gym.sim.schedule import advance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import TICKS_A_DAY

CHECK_DIGITS = 4  # of each digest that a replay keeps


class Order(NamedTuple):
    """A command with its arguments, as in sim/commands/codes.py."""

    command: int
    subject: int = 0
    value: int = 0
    start: int = 0
    end: int = 0


class Move(BaseModel):
    """A person's order or an agent's action, so many ticks into the game."""

    model_config = ConfigDict(extra="forbid", strict=True)

    tick: int
    by_agent: bool
    numbers: list[Annotated[int, Field(ge=-LARGEST, le=LARGEST)]]
    check: str  # the start of the digest that it left


@rule
def _finish_unscored_day(c: CityState, e: Episode) -> None:
    advance(c, 1)
    if c.clock.day == 0:
        move_levers(c, e)


@unit
def _run(c: CityState, e: Episode, ticks: int, planning: bool) -> None:
    for _ in range(ticks):
        if planning:
            do_chores(c, e)
        if c.clock.tick < TICKS_A_DAY - 1:
            advance(c, 1)
        elif is_over(e):
            _finish_unscored_day(c, e)
        else:
            finish_day(c, e)


@unit
def _act(c: CityState, e: Episode, action: Table[I32]) -> None:
    take_action(c, e, action)
    e.steps += 1


class Game:
    """Drives an env that has just been reset. An agent alone gets exactly the episode that `step` gives.

    Time may run on after the horizon or a defeat, but the score stays as it was then.
    """

    def __init__(self, env: CityEnv) -> None:
        self.env, self.city, self.episode = env, env.city, env.batch.episodes[0]
        self.ticks = 0
        self.moves: list[Move] = []
        self._planning = False  # the planner's chores would undo a person's orders to stores

    @property
    def is_over(self) -> bool:
        return bool(is_over(self.episode))

    @property
    def ticks_to_step(self) -> int:
        """How long until an agent's next turn: 0 at the start of one."""
        if not self.ticks:
            return 0
        gone = int(self.episode.days) * TICKS_A_DAY + int(self.city.state.clock.tick)
        return -gone % (int(self.episode.terms.days_per_step) * TICKS_A_DAY)

    def order(self, order: Order) -> int:
        """Carry out a person's order under the envs' rules. Returns the refusal, if any."""
        refusal = issue(self.city.state, self.episode, *order)
        if not refusal:
            self._planning = False
            self.env.batch.actions[0] = 0
            self._note(False, list(map(int, order)))
        return refusal

    def act(self, action: Any) -> None:
        """Take an agent's action, and let no time pass."""
        batch = self.env.batch
        batch.set_actions(np.reshape(action, -1))
        _act(self.city.state, self.episode, batch.actions[0])
        self._planning = True
        self._note(True, batch.actions[0].tolist())

    def _note(self, by_agent: bool, numbers: list[int]) -> None:
        check = self.env.digest()[:CHECK_DIGITS]
        self.moves.append(Move(tick=self.ticks, by_agent=by_agent, numbers=numbers, check=check))

    def run(self, ticks: int) -> None:
        _run(self.city.state, self.episode, ticks, self._planning)
        self.ticks += ticks

    def repeat(self, move: Move) -> bool:
        """Make a recorded move now, and say whether it came out the same."""
        if move.by_agent:
            self.act(move.numbers)
        else:
            self.order(Order(*move.numbers))
        return self.moves[-1:] == [move]
