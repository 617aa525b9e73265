"""Actors, gladiators, lion tamers and charioteers on their way from a school to a venue."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity, Walker
from c3gym.sim.walkers.crowd import remove_walker
from c3gym.sim.walkers.movement import Walk, head_for, walk_around
from c3gym.sim.walkers.serving import serve, show_of

SHOW_DAYS = 32
TICKS_TO_ARRIVE = 3200


@rule
def headliner(venue: Building) -> int:
    """The performer who gives a venue's first show."""
    if venue.kind == BuildingType.THEATER:
        return WalkerType.ACTOR
    if venue.kind == BuildingType.AMPHITHEATER:
        return WalkerType.GLADIATOR
    return WalkerType.LION_TAMER if venue.kind == BuildingType.COLOSSEUM else WalkerType.CHARIOTEER


@rule
def _choose_venue(c: CityState, w: Walker) -> None:
    lowest = 0
    for venue in each(c, Role.VENUE):
        show = show_of(venue, w.kind)
        hosts = show == 1 or headliner(venue) == w.kind
        if hosts and venue.entry_distance > 0 and venue.network == c.land.network[w.tile]:
            cost = distance(c, w.tile, venue.tile) + venue.shows[show]
            if w.target == 0 or cost < lowest:
                w.target, lowest = venue.id, cost
    w.activity, w.roam_start = Activity.GOING, c.clock.now
    head_for(c, w, c.buildings[w.target].return_tile)


@rule
def is_touring(w: Walker) -> bool:
    """Whether a performer comes from a school, rather than roaming for a venue."""
    return w.activity == Activity.STARTING or w.activity == Activity.GOING


@unit
def act_touring_performer(c: CityState, w: Walker) -> None:
    if w.activity == Activity.STARTING:
        _choose_venue(c, w)
    if w.destination and c.clock.now - w.roam_start < TICKS_TO_ARRIVE:
        serve(c, w)
        outcome = walk_around(c, w)
        if outcome == Walk.MOVING:
            return
        if outcome == Walk.ARRIVED and w.target:
            venue = c.buildings[w.target]
            venue.shows[show_of(venue, w.kind)] = SHOW_DAYS
    remove_walker(c, w)
