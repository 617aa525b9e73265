"""Sheep, wolves and zebras."""

from c3gym.data.records import U8, Record, constant
from c3gym.data.walkers import WalkerKind, WalkerType
from c3gym.sim.arithmetic import clamp
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import direction_to, distance, nearest_on_map, tile_towards, tiles_within, x_of, y_of
from c3gym.sim.luck import Luck, luck_for
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Ground
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Company, Duty, Formation, Layout
from c3gym.sim.walkers.crowd import sleep
from c3gym.sim.walkers.movement import Walk
from c3gym.sim.war.battering import march
from c3gym.sim.war.chase import has_quarry, pick_quarry, pursue
from c3gym.sim.war.fighters import UNTIL_ROUSED, rouse, send
from c3gym.sim.war.formations import create_formation, enlist, formations, locate, members
from c3gym.sim.war.layouts import place_in
from c3gym.sim.war.objectives import influence
from c3gym.sim.war.prey import Search

SHYNESS = 4  # tiles that a herd keeps from the city
SCARE_REACH = 6
WOLF_REACH = 6
REGROWTH_UPDATES = 33


class Species(Record):
    kind: WalkerKind
    animals: U8
    updates: U8  # between moves
    tiles: U8  # of a move


SPECIES = constant(  # by climate
    [(WalkerType.SHEEP, 10, 21, 8), (WalkerType.WOLF, 8, 7, 16), (WalkerType.ZEBRA, 12, 5, 20)], Species
)


@rule
def _gather(c: CityState, f: Formation) -> None:
    """No way joins land that can be reached from Rome with land that cannot, and the search would be long."""
    for w in members(c, f):
        place = place_in(c, Layout.HERD, f.standard, w.fighter.place)
        joined = (c.land.entry_distance[place] > 0) == (c.land.entry_distance[w.tile] > 0)
        if joined and c.derived.ground[place] & Ground.FIELD:
            send(c, w, Duty.MARCHING, place)


@unit
def place_herds(c: CityState) -> None:
    """At the start of a map: one herd at each herd point."""
    species = SPECIES[c.scenario.climate]
    for index in range(len(c.scenario.herd_points)):
        point = c.scenario.herd_points[index]
        slot = create_formation(c, Company.HERD, species.kind, Layout.HERD, point) if point else 0
        if slot:
            for _ in range(species.animals):
                enlist(c, c.war.formations[slot], point)
            _gather(c, c.war.formations[slot])


@unit
def scare_herds(c: CityState, tile: int) -> None:
    """Something has been built on `tile`."""
    for f in formations(c, Company.HERD):
        if distance(c, f.tile, tile) <= SCARE_REACH:
            f.scared, f.heading = True, direction_to(c, tile, f.tile)


@rule
def _is_wild(c: CityState, f: Formation, spot: int) -> bool:
    tolerated = int(f.unit == WalkerType.WOLF)
    for tile in tiles_within(c, x_of(c, spot), y_of(c, spot), 1, SHYNESS):
        if c.derived.ground[tile] & Ground.FIELD:
            desirability = c.land.desirability[tile]
            if desirability > tolerated or (desirability < 0 and not tolerated):
                return False
            if c.war.bands and influence(c, tile):
                return False
    return True


@rule
def _roam(c: CityState, f: Formation) -> None:
    draw = luck_for(c, Luck.HERD, (c.clock.days * 64 + c.clock.tick) * 64 + f.id, 4)
    first = f.heading if f.scared else 2 * draw
    f.updates, f.scared = 0, False
    for turn in range(4):
        spot = tile_towards(c, f.tile, (first + 2 * turn) % 8, SPECIES[c.scenario.climate].tiles)
        x, y = clamp(x_of(c, spot), 1, c.land.width - 2), clamp(y_of(c, spot), 1, c.land.height - 2)
        spot = nearest_on_map(c, x, y)  # one tile from the edge
        if _is_wild(c, f, spot):
            f.standard = spot
            _gather(c, f)
            return


@rule
def _hunt(c: CityState, f: Formation) -> bool:
    """A pack hunts while any wolf is fighting, and for good once it has been shot at."""
    hunting = f.provoked
    for w in members(c, f):
        if w.fighter.opponent:
            hunting = True
    if hunting:
        for w in members(c, f):
            idle = not w.fighter.busy and w.fighter.duty != Duty.HUNTING
            if idle and pick_quarry(c, w, Search.WOLF, WOLF_REACH):
                w.fighter.duty = Duty.HUNTING
                rouse(c, w)
    return hunting


@unit
def update_herd(c: CityState, f: Formation) -> None:
    species = SPECIES[c.scenario.climate]
    locate(c, f)
    if f.unit == WalkerType.WOLF:
        if f.men < species.animals:
            f.regrowth += 1
            if f.regrowth >= REGROWTH_UPDATES:
                f.regrowth = 0
                enlist(c, f, f.tile)
        if _hunt(c, f):
            return
    f.updates += 1
    if f.scared or f.updates >= species.updates:
        _roam(c, f)


@unit
def act_animal(c: CityState, w: Walker) -> None:
    duty = w.fighter.duty
    if duty == Duty.MARCHING and march(c, w) == Walk.MOVING:
        return
    if duty == Duty.HUNTING and has_quarry(c, w, Search.WOLF) and pursue(c, w):
        return
    w.fighter.duty, w.fighter.quarry = Duty.RESTING, 0
    sleep(c, w, UNTIL_ROUSED)
