"""An enemy army's tactics: where it goes, and how its bands advance."""

from c3gym.data.records import U8, Code, Record, Table, constant, table
from c3gym.data.walkers import Travel, WalkerType
from c3gym.sim.jit import rule, unit, zero
from c3gym.sim.land.grid import distance, tile_towards, tiles_around, tiles_within, x_of, y_of
from c3gym.sim.land.routes import FIELDS, drop_route, path_direction, plan_route
from c3gym.sim.land.search import search
from c3gym.sim.luck import Luck, luck_for
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground
from c3gym.sim.state.scenario import TargetClass
from c3gym.sim.state.war import LEGION_MEN, Company, Duty, Formation, Layout
from c3gym.sim.walkers.crowd import walkers_on
from c3gym.sim.war.fighters import rouse
from c3gym.sim.war.formations import fade_memories, formations, locate, members
from c3gym.sim.war.layouts import place_in
from c3gym.sim.war.objectives import INFLUENCE_REACH, RIOT_LIST, best_target, influence_rings

INFLUENCE_UPDATES = 5
GATHERING_UPDATES = 32
LURE_REACH = 16
WARY_REACH = 32
SOLDIER_WEIGHT = 3  # of the influence on a soldier's tile
SOLDIER_MARK = 1 << 10  # more than all the legions' influence
STRIDE = 19  # straight steps from the leader to the point aimed for
SETTLING_REACH = 10
STAGES_A_MOVE = 16


class Move(Code):
    """The cycle that a band goes through."""

    ADVANCE = 0
    HALT = 1
    REGROUP = 2


class Cycle(Record):
    updates: Table[U8] = table(len(Move))


# In pairs, wary and bold: for a mob's first two bands, its next two, its others, and any other layout.
_CYCLES = [(4, 2, 2), (10, 1, 1), (5, 3, 2), (11, 2, 1), (6, 4, 2), (12, 3, 1), (4, 2, 6), (12, 1, 1)]
CYCLES = constant([(updates,) for updates in _CYCLES], Cycle)


@rule
def _scout_legions(c: CityState) -> None:
    """The enemy notes where the legions are, and scorns a city with under half its strength."""
    war = c.war
    strength = 0
    for f in formations(c, Company.LEGION):
        men = 0 if f.away else f.men
        strength += men + (men // 2 if f.unit == WalkerType.LEGIONARY else 0)
        if war.influence_age == 0:
            f.influence_tile, f.influence_men = f.tile, men
    war.influence_age = (war.influence_age + 1) % INFLUENCE_UPDATES
    if war.invaders - war.imperial_soldiers > 2 * strength:
        for f in formations(c, Company.BAND):
            f.ignores_legions = True


@rule
def _legion_within(c: CityState, tile: int, reach: int) -> bool:
    """Whether any legion's influence comes that close."""
    for f in formations(c, Company.LEGION):
        if f.influence_men and distance(c, tile, f.influence_tile) <= reach + INFLUENCE_REACH:
            return True
    return False


@rule
def _member_on(c: CityState, f: Formation, tile: int) -> bool:
    for w in members(c, f):
        if w.tile == tile:
            return True
    return False


@unit
def _most_influenced(c: CityState, start: int, base: int) -> int:
    """Of the open tiles near `start` that have a label above `base`; or 0. The points add up in the queue."""
    points, x, y = c.scratch.queue, x_of(c, start), y_of(c, start)
    for tile in tiles_within(c, x, y, 1, LURE_REACH):
        points[tile] = 0
    for f in formations(c, Company.LEGION):
        if distance(c, start, f.influence_tile) <= LURE_REACH + INFLUENCE_REACH:
            for reach in range(INFLUENCE_REACH, INFLUENCE_REACH - influence_rings(f), -1):
                for tile in tiles_within(c, x_of(c, f.influence_tile), y_of(c, f.influence_tile), 1, reach):
                    points[tile] += 1
    for f in formations(c, Company.LEGION):
        for w in members(c, f):
            points[w.tile] |= SOLDIER_MARK
    best, most = 0, 0
    for tile in tiles_within(c, x, y, 1, LURE_REACH):
        score = points[tile] % SOLDIER_MARK * (SOLDIER_WEIGHT if points[tile] >= SOLDIER_MARK else 1)
        if score > most and c.derived.ground[tile] & FIELDS and c.scratch.label[tile] > base:
            best, most = tile, score
    return best


@rule
def _lure(c: CityState, leader: Formation) -> int:
    """The most influenced tile nearby that the army can reach without breaking in, or 0."""
    if leader.ignores_legions or not _legion_within(c, leader.tile, LURE_REACH):
        return 0
    tile = _most_influenced(c, leader.tile, -1)
    if tile:
        base = search(c, leader.tile, tile, FIELDS, 0, 0)
        if c.scratch.label[tile] <= base:  # a search that fails has labelled all that can be reached
            tile = _most_influenced(c, leader.tile, base)
    return tile


@rule
def _choose_building(c: CityState, leader: Formation) -> int:
    listing = leader.target_class
    if listing == TargetClass.RANDOM:
        listing = luck_for(c, Luck.TARGET_CLASS, c.clock.days * 64 + c.clock.tick, TargetClass.RANDOM)
    return best_target(c, listing, leader.tile) or best_target(c, RIOT_LIST, leader.tile)


@rule
def _waypoint(c: CityState, start: int, target: int) -> int:
    """A stride along the way to a building. The walker in slot 0, who is nobody, plans the route."""
    scout, tile, steps = c.walkers[0], start, 0
    scout.tile, scout.destination = start, c.buildings[target].tile
    scout.target, scout.travel = target, Travel.HOSTILE
    if plan_route(c, scout):
        for index in range(scout.path_length):
            direction = path_direction(scout, index)
            steps += 1 + direction % 2
            if steps > STRIDE:
                break
            tile += c.derived.step[direction]
    drop_route(c, scout)
    zero(scout)
    return tile


@rule
def _abreast(c: CityState, f: Formation, rank: int, centre: int) -> int:
    """A band's station in the army: pairs flank the first band, across the direction of entry."""
    pair, behind = (rank + 1) // 2, 0
    if f.layout == Layout.DOUBLE_LINE_X or f.layout == Layout.DOUBLE_LINE_Y:
        aside, behind = 6 * min(pair, 1), 2 * max(pair - 1, 0)
    elif f.layout == Layout.LOOSE_SQUARE:
        aside = max(8 * pair - 4, 0)
    else:
        aside = max(5 * pair - 2, 0)
    across = 6 if f.heading % 4 == 0 else 0
    station = tile_towards(c, centre, across, aside if rank % 2 else -aside)
    return tile_towards(c, station, f.heading, -behind)


@rule
def _fits(c: CityState, f: Formation, spot: int) -> bool:
    for place in range(min(f.men, LEGION_MEN)):
        tile = place_in(c, f.layout, spot, place)
        if not c.derived.ground[tile] & (FIELDS | Ground.BREAKABLE):
            return False
        if walkers_on(c, tile) and not _member_on(c, f, tile):
            return False
    return True


@rule
def _settle(c: CityState, f: Formation, aim: int) -> None:
    for spot in tiles_around(c, aim, SETTLING_REACH):
        if _fits(c, f, spot):
            f.standard = spot
            return


@rule
def _next_move(c: CityState, f: Formation, rank: int, leader: Formation) -> int:
    """The cycle runs even while a band gathers. `stage` packs the move and the updates spent on it."""
    row = min(rank // 2, 2) if f.layout == Layout.MOB else 3
    cycle = CYCLES[2 * row + int(not _legion_within(c, leader.tile, WARY_REACH))]
    move, spent = f.stage // STAGES_A_MOVE % len(cycle.updates), f.stage % STAGES_A_MOVE
    if spent >= cycle.updates[move]:
        move, spent = (move + 1) % len(cycle.updates), 0
    f.stage = move * STAGES_A_MOVE + spent + 1
    if f.updates < GATHERING_UPDATES:
        return Move.REGROUP
    return Move.ADVANCE if leader.ignores_legions else move


@rule
def _command(c: CityState, leader: Formation) -> None:
    """The first band that is not routed chooses for the whole army."""
    goal = _lure(c, leader)
    target = 0 if goal else _choose_building(c, leader)
    rank = 0
    for f in formations(c, Company.BAND):
        if f.army != leader.army or f.routed:
            continue
        f.updates += 1
        f.target, aim = target, 0
        shooter = c.war.formations[f.shooter]
        if f.under_fire and not f.shot and shooter.company == Company.LEGION:
            f.target, aim = 0, shooter.tile
        elif not f.shot:
            move = Move.ADVANCE if f.under_fire else _next_move(c, f, rank, leader)
            if move == Move.ADVANCE and target and not goal:
                goal = _waypoint(c, leader.tile, target)
            if move != Move.HALT:
                aim = _abreast(c, f, rank, goal if move == Move.ADVANCE and goal else leader.tile)
        if aim:
            _settle(c, f, aim)
        else:
            f.standard = f.tile
        rank += 1


@rule
def _leads(c: CityState, band: Formation) -> bool:
    for f in formations(c, Company.BAND):
        if f.army == band.army and not f.routed:
            return f.id == band.id
    return False


@unit
def update_armies(c: CityState) -> None:
    _scout_legions(c)
    for f in formations(c, Company.BAND):
        locate(c, f)
        fade_memories(f, c.war.soldiers)
        for w in members(c, f):
            if w.fighter.duty == Duty.STANDING:
                rouse(c, w)
    for f in formations(c, Company.BAND):
        if _leads(c, f):
            _command(c, f)
