"""The beam search for a need-scored route.

All trails grow one step at a time, in short loops that seldom branch. They are made in direction order
and pruning keeps that order, so a tie always goes to the trail that comes first.
"""

from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import lowest_bit, rule, unit
from c3gym.sim.land.routes import hold_route, set_path_direction
from c3gym.sim.state.city import CityState
from c3gym.sim.state.patrol import BEAM, MARKET_ITEMS, Branches, Patrol, Trails
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.patrol_survey import NOWHERE, begin_survey, survey, words


@rule
def _branch(p: Patrol, old: Trails, new: Trails, branches: Branches, alive: int) -> int:
    """Make a new trail for each exit of each one in the beam, and give their number."""
    count = 0
    for index in range(alive):
        parent = p.beam[index]
        exits, beside = old.exits[parent], p.spots[old.spot[parent]].beside
        for turn in range(4):
            branches.of[count], new.spot[count] = 4 * parent + turn, beside[turn]
            count += exits >> turn & 1
    return count


@rule
def _score_needs(p: Patrol, old: Trails, new: Trails, branches: Branches, count: int) -> None:
    for word in range(words(p.prospects_used)):
        scores = new.score if word else old.score
        for trail in range(count):
            parent = branches.of[trail] >> 2
            served, in_reach = old.served[word].of[parent], p.in_reach[word].of[new.spot[trail]]
            new.served[word].of[trail] = served | in_reach
            fresh, score = in_reach & ~served, scores[trail if word else parent]
            while fresh:
                score += p.need[64 * word + lowest_bit(fresh)]
                fresh &= fresh - 1
            new.score[trail] = score


@rule
def _score_sales(p: Patrol, old: Trails, new: Trails, branches: Branches, count: int) -> None:
    """A trader's score is what she would sell, which her market's stock limits item by item."""
    for trail in range(count):
        parent = branches.of[trail] >> 2
        for item in range(MARKET_ITEMS):
            new.sold[item].of[trail] = old.sold[item].of[parent]
        for word in range(words(p.prospects_used)):
            fresh = new.served[word].of[trail] & ~old.served[word].of[parent]
            while fresh:
                wants = p.prospects[64 * word + lowest_bit(fresh)].wants
                fresh &= fresh - 1
                for item in range(MARKET_ITEMS):
                    new.sold[item].of[trail] += wants[item]
        score = 0
        for item in range(MARKET_ITEMS):
            score += min(new.sold[item].of[trail], p.market_stock[item])
        new.score[trail] = score


@rule
def _tread(p: Patrol, old: Trails, new: Trails, branches: Branches, count: int) -> None:
    """Add each trail's end to the spots that it has trodden, and find its exits."""
    for word in range(words(p.spots_used)):
        for trail in range(count):
            new.trodden[word].of[trail] = old.trodden[word].of[branches.of[trail] >> 2]
    for trail in range(count):
        spot, exits = new.spot[trail], 0
        for turn in range(4):
            beside = p.spots[spot].beside[turn]
            exits |= (~new.trodden[beside >> 6].of[trail] >> (beside & 63) & 1) << turn
        new.trodden[spot >> 6].of[trail] |= 1 << (spot & 63)
        new.exits[trail] = exits


@rule
def _count_above(p: Patrol, count: int, score: int) -> int:
    above = 0
    for index in range(count):
        above += p.beam_scores[index] > score
    return above


@rule
def _prune(p: Patrol, count: int) -> int:
    """Narrow a beam that is too wide to its best trails."""
    cut = highest = p.beam_scores[0]
    for index in range(count):
        cut, highest = min(cut, p.beam_scores[index]), max(highest, p.beam_scores[index])
    while cut < highest:  # finds the score of the last one kept
        middle = (cut + highest) >> 1
        too_low = _count_above(p, count, middle) >= BEAM
        cut, highest = (middle + 1 if too_low else cut), (highest if too_low else middle)
    ties, kept = BEAM - _count_above(p, count, cut), 0
    for index in range(count):
        score = p.beam_scores[index]
        ties -= score == cut
        p.beam[kept] = p.beam[index]
        kept += (score > cut) | ((score == cut) & (ties >= 0))
    return kept


@rule
def _start(c: CityState, w: Walker) -> None:
    """Make an empty trail, and one that grows from it onto the walker's tile."""
    p = c.scratch.patrol
    empty = p.trails[1]
    empty.score[0], empty.served[0].of[0], empty.trodden[0].of[0] = 0, 0, 1 << NOWHERE
    for item in range(MARKET_ITEMS):
        empty.sold[item].of[0] = 0
    p.trails[0].spot[0], p.branches[0].of[0] = begin_survey(c, w), 0


@rule
def _take_route(c: CityState, w: Walker, heading: int, length: int, trail: int) -> None:
    p = c.scratch.patrol
    for step in range(length, 0, -1):
        branch = p.branches[step].of[trail]
        trail, p.beam[step] = branch >> 2, branch & 3
    for step in range(length):
        set_path_direction(w, step, heading + 2 * p.beam[step + 1] & 7)
    hold_route(c, w, length)


@unit
def plan_patrol(c: CityState, w: Walker, heading: int, limit: int) -> None:
    """Give a walker the route of at most `limit` steps that meets the most need."""
    p = c.scratch.patrol
    _start(c, w)
    count, length, best_score, best_length, best = 1, 0, -1, 0, 0
    while count:
        old, new, branches = p.trails[~length & 1], p.trails[length & 1], p.branches[length]
        for trail in range(count):
            if not p.spots[new.spot[trail]].surveyed:
                survey(c, w, new.spot[trail], heading)
        _score_needs(p, old, new, branches, count)
        if w.kind == WalkerType.MARKET_TRADER:
            _score_sales(p, old, new, branches, count)
        _tread(p, old, new, branches, count)
        alive = 0
        for trail in range(count):
            goes_on, score = (new.exits[trail] != 0) & (length < limit), new.score[trail]
            p.beam[alive], p.beam_scores[alive] = trail, score
            alive += goes_on
            if (-1 if goes_on else score) > best_score:
                best_score, best_length, best = score, length, trail
        length += 1
        count = (
            _branch(p, new, old, p.branches[length], _prune(p, alive) if alive > BEAM else alive)
            if alive
            else 0
        )
    _take_route(c, w, heading, best_length, best)
