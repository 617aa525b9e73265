"""The one compiled step that the single, vector and Stable-Baselines3 envs all run."""

from c3gym.data.records import I32, I64, U8, Record, Table, table
from c3gym.envs.actions import architect, governor, steward
from c3gym.envs.desk import Desk, Turn
from c3gym.envs.episode import Episode, Task
from c3gym.envs.levers import hold_levers, move_levers
from c3gym.envs.observations.grid import PLANES, draw_grid
from c3gym.envs.observations.reading import read_figures
from c3gym.envs.observations.vector import ARCHITECT_VECTOR, GOVERNOR_VECTOR, scale
from c3gym.envs.planner.outlook import observe_plan
from c3gym.envs.planner.planner import reset_plan, tend
from c3gym.envs.score import collect_reward, measure_standing, population_factor, score_day
from c3gym.envs.warming import fetch_env
from c3gym.sim.city.victory import is_overrun
from c3gym.sim.jit import raw_ints, rule, unit
from c3gym.sim.jit.processor import CACHE_LINE, take_ticket
from c3gym.sim.land.grid import x_of, y_of
from c3gym.sim.schedule import advance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Outcome
from c3gym.sim.state.limits import TICKS_A_DAY

CITIES_IN_CACHE = 4
NO_ENV = -1
GOVERNOR_UNITS, GOVERNOR_SOFTNESS = GOVERNOR_VECTOR.units, GOVERNOR_VECTOR.softness
ARCHITECT_UNITS, ARCHITECT_SOFTNESS = ARCHITECT_VECTOR.units, ARCHITECT_VECTOR.softness


class Share(Record):
    """A thread's own envs. It takes them in order, and so does any thread that has run out of its own."""

    next_env: Table[I64] = table(2 * CACHE_LINE // 8)  # padded, to keep the threads' caches apart
    end: I64


@rule
def hand_in(desks: Table[Desk], axes: Table[I64], actions: Table[I64]) -> int:
    """Put each env's action on its desk; or change nothing, and name an env whose action is out of range."""
    for i in range(len(desks)):
        for axis in range(len(axes)):
            if not 0 <= actions[i * len(axes) + axis] < axes[axis]:
                return i
    for i in range(len(desks)):
        for axis in range(len(axes)):
            desks[i].action[axis] = actions[i * len(axes) + axis]
    return NO_ENV


@rule
def _begin(c: CityState, e: Episode) -> None:
    c.scenario.open_play, c.ratings.outcome, c.ratings.months_governing_on = False, Outcome.UNDECIDED, 0
    e.steps = e.days = e.refusal = e.mark = e.merit_ratings = 0
    e.succeeded = e.defeated = False
    e.score = 0.0
    hold_levers(c, e)
    measure_standing(c, e)
    collect_reward(e)
    if e.terms.task == Task.GOVERNOR:
        reset_plan(c, e.plan)


@rule
def is_over(e: Episode) -> bool:
    return e.defeated or e.days >= e.terms.horizon


@rule
def finish_day(c: CityState, e: Episode) -> None:
    advance(c, TICKS_A_DAY - c.clock.tick)
    if c.clock.day == 0:
        move_levers(c, e)
    # The game judges a city only until it has won, but here play goes on.
    e.succeeded = e.succeeded or c.ratings.outcome == Outcome.WON
    e.defeated = c.ratings.outcome == Outcome.LOST or is_overrun(c)
    score_day(c, e)


@rule
def take_action(c: CityState, e: Episode, action: Table[I32]) -> None:
    if e.terms.task == Task.GOVERNOR:
        e.refusal = governor.act(c, e, action[0])
    elif e.terms.task == Task.ARCHITECT:
        e.refusal = architect.act(c, e, action)
    else:
        e.refusal = steward.act(c, e, action)


@rule
def do_chores(c: CityState, e: Episode) -> None:
    """The planner's daily part. In a town that it laid out for a Steward it keeps the stores' orders."""
    if e.terms.task == Task.GOVERNOR or (e.terms.task == Task.STEWARD and e.plan.tiles):
        tend(c, e.plan, e.terms.task == Task.GOVERNOR)


@rule
def _observe(c: CityState, e: Episode, desk: Desk) -> None:
    read_figures(c, e, desk.figures)
    figures = raw_ints(desk.figures)
    scale(figures, GOVERNOR_UNITS, GOVERNOR_SOFTNESS, desk.vector, 0)
    if e.terms.task == Task.GOVERNOR:
        observe_plan(c, e.plan, desk.outlook)
        scale(raw_ints(desk.outlook), GOVERNOR_UNITS, GOVERNOR_SOFTNESS, desk.vector, len(figures))
        governor.fill_mask(c, e, desk.mask)
    elif e.terms.task == Task.ARCHITECT:
        desk.mark.marked = e.mark != 0
        desk.mark.mark_x, desk.mark.mark_y = (x_of(c, e.mark), y_of(c, e.mark)) if e.mark else (0, 0)
        scale(raw_ints(desk.mark), ARCHITECT_UNITS, ARCHITECT_SOFTNESS, desk.vector, len(figures))
        architect.fill_mask(c, e, desk.mask)
    else:
        steward.fill_mask(c, e, desk.mask)


@rule
def _report(c: CityState, e: Episode, desk: Desk) -> None:
    status, ratings = desk.status, c.ratings
    status.terminated, status.truncated = is_over(e), e.steps >= desk.step_limit
    status.refusal, status.is_success = e.refusal, e.succeeded
    status.score, status.standing = e.score, e.standing
    status.population_factor = population_factor(c, e.terms)
    status.prosperity, status.culture = ratings.prosperity, ratings.culture
    status.favor, status.peace = ratings.favor, ratings.peace
    status.population, status.treasury = c.people.population, c.finance.treasury
    status.map_seed, status.event_seed = e.terms.map_seed, e.terms.event_seed


@unit
def _take_turn(
    cities: Table[CityState],
    episodes: Table[Episode],
    desks: Table[Desk],
    grids: Table[U8],
    i: int,
    ahead: int,
) -> None:
    """`ahead` is the env to fetch meanwhile, or NO_ENV."""
    c, e, desk = cities[i], episodes[i], desks[i]
    if desk.turn == Turn.SKIP:
        return
    if desk.turn == Turn.BEGIN:
        _begin(c, e)
    desk.status.reward = 0.0
    if desk.turn == Turn.STEP:
        take_action(c, e, desk.action)
        for day in range(e.terms.days_per_step):
            do_chores(c, e)
            if day == 0 and ahead != NO_ENV:
                fetch_env(c, cities[ahead], episodes[ahead], desks[ahead])
            finish_day(c, e)
            if is_over(e):
                break
        e.steps += 1
        desk.status.reward = collect_reward(e)
    desk.turn = Turn.STEP
    _observe(c, e, desk)
    _report(c, e, desk)
    if len(grids):
        draw_grid(c, e.mark, grids, i * PLANES * c.land.width * c.land.height)


@rule
def play(cities: Table[CityState], episodes: Table[Episode], desks: Table[Desk], grids: Table[U8]) -> None:
    """Take every env's turn. `grids` is empty, or has room for those of all envs."""
    for i in range(len(desks)):
        ahead = i + 1 if i + 1 < len(desks) and len(desks) > CITIES_IN_CACHE else NO_ENV
        _take_turn(cities, episodes, desks, grids, i, ahead)


@rule
def play_shared(
    cities: Table[CityState],
    episodes: Table[Episode],
    desks: Table[Desk],
    shares: Table[Share],
    grids: Table[U8],
    thread: int,
) -> None:
    """Take turns until none is left, as one of several threads. Cities differ too much for fixed parts."""
    for later in range(len(shares)):
        share = shares[(thread + later) % len(shares)]
        i = take_ticket(share.next_env)
        while i < share.end:
            ahead = take_ticket(share.next_env)
            _take_turn(cities, episodes, desks, grids, i, ahead if ahead < share.end else NO_ENV)
            i = ahead
