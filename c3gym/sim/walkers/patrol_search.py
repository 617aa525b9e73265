"""The beam search for a need-scored route.

Trails grow one step at a time. Each branch is made in direction order and pruning keeps that order,
so a tie always goes to the trail that comes first.
"""

from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import lowest_bit, rule, unit
from c3gym.sim.land.routes import hold_route, set_path_direction
from c3gym.sim.state.city import CityState
from c3gym.sim.state.patrol import BEAM, MARKET_ITEMS, Patrol, Trail
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.patrol_places import NOWHERE, begin_survey, survey, words_used

TURNS_A_WORD = 32


@rule
def _release(p: Patrol, trail: int) -> None:
    p.spare[p.spares] = trail
    p.spares += 1


@rule
def _branch(p: Patrol, original: Trail, selling: bool) -> int:
    """A copy of a trail."""
    if p.spares:
        p.spares -= 1
        number = p.spare[p.spares]
    else:
        number = p.trails_used
        p.trails_used += 1
    copy = p.trails[number]
    copy.score, copy.turns[0], copy.turns[1] = original.score, original.turns[0], original.turns[1]
    for word in range(words_used(p)):
        copy.passed[word] = original.passed[word]
    if selling:
        for item in range(MARKET_ITEMS):
            copy.sold[item] = original.sold[item]
    return number


@rule
def _sell(p: Patrol, trail: Trail, house: int) -> None:
    trail.score = 0
    for item in range(MARKET_ITEMS):
        trail.sold[item] += p.places[house].wants[item]
        trail.score += min(trail.sold[item], p.market_stock[item])


@rule
def _enter(c: CityState, w: Walker, trail: Trail, number: int, heading: int) -> None:
    """Put a trail's end on a place: score the buildings that it newly serves, and find its exits."""
    p = c.scratch.patrol
    place, passed = p.places[number], trail.passed
    if place.first_sight < 0:
        survey(c, w, place, heading)
    passed[number >> 6] |= 1 << (number & 63)
    for index in range(place.first_sight, place.last_sight):
        sight = p.sights[index]
        fresh = sight.bits & ~passed[sight.word]
        passed[sight.word] |= fresh
        while fresh:
            building = 64 * sight.word + lowest_bit(fresh)
            fresh &= fresh - 1
            if w.kind == WalkerType.MARKET_TRADER:
                _sell(p, trail, building)
            else:
                trail.score += p.places[building].need
    exits = 0
    for turn in range(4):
        beside = place.beside[turn]
        exits |= (~passed[beside >> 6] >> (beside & 63) & 1) << turn
    trail.place, trail.exits = number, exits


@rule
def _count_above(p: Patrol, count: int, score: int) -> int:
    above = 0
    for index in range(count):
        above += p.scores[index] > score
    return above


@rule
def _prune(p: Patrol, count: int) -> int:
    """Make the best of the grown trails the beam, and give their number."""
    cut, ties = -1, 0
    if count > BEAM:
        cut = highest = p.scores[0]
        for index in range(count):
            cut, highest = min(cut, p.scores[index]), max(highest, p.scores[index])
        while cut < highest:  # finds the score of the last one kept
            middle = (cut + highest) >> 1
            if _count_above(p, count, middle) >= BEAM:
                cut = middle + 1
            else:
                highest = middle
        ties = BEAM - _count_above(p, count, cut)
    kept = 0
    for index in range(count):
        ties -= p.scores[index] == cut
        if p.scores[index] > cut or (p.scores[index] == cut and ties >= 0):
            p.beam[kept] = p.grown[index]
            kept += 1
        else:
            _release(p, p.grown[index])
    return kept


@rule
def _start(c: CityState, w: Walker, heading: int) -> int:
    """Begin with one trail on the walker's tile, and give the size of the beam."""
    p = c.scratch.patrol
    p.trails_used, p.spares, p.beam[0] = 1, 0, 0
    trail = p.trails[0]
    start = begin_survey(c, w)
    trail.score = trail.turns[0] = trail.turns[1] = 0
    trail.passed[0] = 1 << NOWHERE
    for item in range(MARKET_ITEMS):
        trail.sold[item] = 0
    _enter(c, w, trail, start, heading)
    return int(trail.exits != 0)


@unit
def plan_patrol(c: CityState, w: Walker, heading: int, limit: int) -> None:
    """Give a walker the route of at most `limit` steps that meets the most need."""
    p = c.scratch.patrol
    alive, best_score, best_steps = _start(c, w, heading), -1, 0
    for step in range(limit):
        grown = 0
        for index in range(alive):
            parent = p.trails[p.beam[index]]
            exits, place = parent.exits, p.places[parent.place]
            while exits:
                turn = lowest_bit(exits)
                exits &= exits - 1
                number = _branch(p, parent, w.kind == WalkerType.MARKET_TRADER) if exits else p.beam[index]
                trail = p.trails[number]
                trail.turns[step // TURNS_A_WORD] |= turn << 2 * (step % TURNS_A_WORD)
                _enter(c, w, trail, place.beside[turn], heading)
                if trail.exits and step + 1 < limit:
                    p.grown[grown], p.scores[grown] = number, trail.score
                    grown += 1
                    continue
                if trail.score > best_score:
                    best_score, best_steps = trail.score, step + 1
                    p.best_turns[0], p.best_turns[1] = trail.turns[0], trail.turns[1]
                _release(p, number)
        alive = _prune(p, grown)
    for step in range(best_steps):
        turn = p.best_turns[step // TURNS_A_WORD] >> 2 * (step % TURNS_A_WORD) & 3
        set_path_direction(w, step, heading + 2 * turn & 7)
    hold_route(c, w, best_steps)
