"""The beam search for a need-scored route.

All trails grow one step at a time. Each branch, or way on, is first tried as a shoot, which is cheap, and
only the best shoots become trails. They are made in direction order and pruning keeps that order, so a tie
always goes to the one that comes first.
"""

from c3gym.data.resources import MARKET_WARES
from c3gym.data.walkers import WalkerType
from c3gym.sim.jit import copy_items, lowest_bit, rule, unit, zero
from c3gym.sim.land.routes import set_path_direction
from c3gym.sim.state.city import CityState
from c3gym.sim.state.patrol import BEAM, Beam, Lineage, Patrol, Trail
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.patrol_survey import NOBODY, NOWHERE, add_spot, look_ahead, words

EXITS_SHIFT = 8  # a shoot packs its branch and a bit for each open turn
ALL_TURNS = 15
USUAL_WORDS = 4  # of a set of spots
VECTOR = 32  # loops over a multiple of this many scores have no odd end to finish one by one
HIGHEST_SCORE = (1 << 31) - 1


@rule
def _need_of_set(p: Patrol, word: int, prospects: int) -> int:
    need = 0
    while prospects:
        need += p.need[64 * word + lowest_bit(prospects)]
        prospects &= prospects - 1
    return need


@unit
def _units_sold(p: Patrol, trail: Trail, spot: int) -> int:
    """A trader's score after a step onto a spot. Her market's stock limits the sales ware by ware."""
    zero(p.sales)
    for word in range(words(p.prospects_used)):
        buyers = (p.in_reach[word].of[spot] | trail.served[word]) & ~(int(word == 0) << NOBODY)
        while buyers:
            for item in range(len(MARKET_WARES)):
                p.sales.units[item] += p.wants[64 * word + lowest_bit(buyers)].units[item]
            buyers &= buyers - 1
    score = 0
    for item in range(len(MARKET_WARES)):
        score += min(p.sales.units[item], p.market_stock.units[item])
    return score


@rule
def _sprout(p: Patrol, old: Beam, count: int, turns: int) -> None:
    """Make a shoot of each branch, scored by the first word of prospects. It may take `turns` next."""
    for index in range(count):
        branch = p.branches[index]
        trail = old.trails[branch >> 2]
        spot, shut = trail.beside[branch & 3], 0
        for turn in range(3, -1, -1):
            word, beside = p.spots[spot].words[turn], p.spots[spot].beside[turn]
            shut += shut + (trail.trodden[word] >> (beside & 63) & 1)
        p.shoots[index] = branch | (turns & ~shut) << EXITS_SHIFT
        p.shoot_scores[index] = trail.score + _need_of_set(p, 0, p.in_reach[0].of[spot] & ~trail.served[0])


@unit
def _complete_scores(p: Patrol, old: Beam, count: int, trader: bool) -> None:
    """Add the further words of prospects, and hold a trader's score to what she can sell."""
    for index in range(count):
        trail = old.trails[p.branches[index] >> 2]
        spot, word = trail.beside[p.branches[index] & 3], 1
        while 64 * word < p.prospects_used:
            p.shoot_scores[index] += _need_of_set(p, word, p.in_reach[word].of[spot] & ~trail.served[word])
            word += 1
        if trader and p.shoot_scores[index] > trail.score:
            p.shoot_scores[index] = _units_sold(p, trail, spot)


@rule
def _set_aside(p: Patrol, count: int, to_beat: int) -> tuple[int, int, int]:
    """Take out the shoots that cannot go on. Gives the number left, and the best one's score and branch."""
    left = best = 0
    for index in range(count):
        shoot, score = p.shoots[index], p.shoot_scores[index]
        p.shoots[left], p.shoot_scores[left] = shoot, score
        left += shoot >> EXITS_SHIFT != 0
        if (-1 if shoot >> EXITS_SHIFT else score) > to_beat:
            to_beat, best = score, shoot
    return left, to_beat, best


@rule
def _count_above(p: Patrol, count: int, score: int) -> int:
    above = 0
    for index in range(count):
        above += p.shoot_scores[index] > score
    return above


@rule
def _next_above(p: Patrol, count: int, score: int) -> int:
    """The lowest score that is higher. The mask turns the negative gaps into huge ones."""
    gap = HIGHEST_SCORE
    for index in range(count):
        gap = min(gap, p.shoot_scores[index] - score - 1 & HIGHEST_SCORE)
    return score + 1 + gap


@rule
def _prune(p: Patrol, count: int, cut: int) -> int:
    """Keep the best shoots and give the lowest of their scores, which is never below the last such `cut`."""
    for index in range(VECTOR):
        p.shoot_scores[count + index] = 0
    count = count + VECTOR - 1 & -VECTOR
    above = _count_above(p, count, cut)
    while above >= BEAM:
        cut = _next_above(p, count, cut)
        above = _count_above(p, count, cut)
    ties, index, kept = BEAM - above, 0, 0
    while kept < BEAM:
        score = p.shoot_scores[index]
        p.shoots[kept], p.shoot_scores[kept] = p.shoots[index], score
        ties -= score == cut
        kept += score + int(ties >= 0) > cut
        index += 1
    return cut


@rule
def _grow(p: Patrol, old: Beam, new: Beam, lineage: Lineage, shoots: int) -> tuple[int, int]:
    """Make a trail of each shoot and list the branches. Gives their number, and the trails on new ground."""
    count, pioneers, wide = 0, 0, p.spots_used > 64 * USUAL_WORDS
    for index in range(shoots):
        shoot = p.shoots[index]
        parent, trail = old.trails[(shoot & 0xFF) >> 2], new.trails[index]
        spot = parent.beside[shoot & 3]
        lineage.branches[index], trail.score, trail.spot = shoot, p.shoot_scores[index], spot
        copy_items(trail.beside, 0, p.spots[spot].beside, 0, 4)
        copy_items(trail.trodden, 0, parent.trodden, 0, USUAL_WORDS)
        if wide:
            copy_items(trail.trodden, 0, parent.trodden, 0, len(trail.trodden))
        trail.trodden[spot >> 6] = parent.trodden[spot >> 6] | 1 << (spot & 63)
        trail.served[0] = parent.served[0] | p.in_reach[0].of[spot]
        pioneers |= int(not p.spots[spot].opened) << index
        p.spots[spot].opened = True
        for turn in range(4):
            p.branches[count] = 4 * index + turn
            count += shoot >> EXITS_SHIFT + turn & 1
    for word in range(1, words(p.prospects_used)):
        for index in range(shoots):
            parent, trail = old.trails[lineage.branches[index] >> 2], new.trails[index]
            trail.served[word] = parent.served[word] | p.in_reach[word].of[trail.spot]
    return count, pioneers


@rule
def _plant(p: Patrol, tile: int) -> Trail:
    """Make an empty trail, with one branch that leads onto a tile."""
    root = p.beams[1].trails[0]
    zero(root)
    root.beside[0], root.trodden[0], root.served[0] = add_spot(p, tile), 1 << NOWHERE, 1 << NOBODY
    p.branches[0] = 0
    return root


@rule
def _write_path(p: Patrol, w: Walker, heading: int, length: int, branch: int) -> None:
    turns = p.branches
    for step in range(length - 1, -1, -1):
        turns[step], branch = branch & 3, p.lineage[step].branches[branch >> 2]
    for step in range(length):
        set_path_direction(w, step, heading + 2 * turns[step] & 7)


@unit
def search_patrol(c: CityState, w: Walker, heading: int, limit: int) -> int:
    """Write the path of at most `limit` steps that meets the most need, and give its length."""
    p, trader = c.scratch.patrol, w.kind == WalkerType.MARKET_TRADER
    look_ahead(c, w, _plant(p, w.tile), heading)
    count, cut, best_score, best_length, best = 1, 0, -1, 0, 0
    for length in range(limit + 1):
        old, new = p.beams[~length & 1], p.beams[length & 1]
        _sprout(p, old, count, ALL_TURNS if length < limit else 0)
        if trader or p.prospects_used > 64:
            _complete_scores(p, old, count, trader)
        shoots, score, branch = _set_aside(p, count, best_score)
        if score > best_score:
            best_score, best_length, best = score, length, branch
        if not shoots:
            break
        if shoots > BEAM:
            cut = _prune(p, shoots, cut)
        count, pioneers = _grow(p, old, new, p.lineage[length], min(shoots, BEAM))
        while pioneers:
            look_ahead(c, w, new.trails[lowest_bit(pioneers)], heading)
            pioneers ^= 1 << lowest_bit(pioneers)
    _write_path(p, w, heading, best_length, best)
    return best_length
