"""Saves the search for a need-scored route when one has been run with the same needs and layout.

A search reads only the needs of the buildings that it meets. A building's beat lists all that were met
for its walkers since the layout there last changed, so a hash of their needs is a key to the route cache.
"""

from c3gym.data.walkers import WalkerType
from c3gym.sim.arithmetic import mix
from c3gym.sim.jit import copy_items, rule, unit
from c3gym.sim.land.grid import x_of, y_of
from c3gym.sim.land.routes import UNKNOWN, hold_route, recall_path, remember_path
from c3gym.sim.land.wards import last_change, layout_time
from c3gym.sim.state.city import CityState
from c3gym.sim.state.patrol import BEAT_BUILDINGS, Beat
from c3gym.sim.state.walker import Walker
from c3gym.sim.walkers.patrol_search import search_patrol
from c3gym.sim.walkers.patrol_survey import NOBODY, NOWHERE, begin_survey, meet


@rule
def _needs_decide(c: CityState, w: Walker) -> bool:
    """Not a missionary's route, as he reaches beyond his beat, nor that of a trader who has buyers."""
    if w.kind == WalkerType.MARKET_TRADER:
        return c.scratch.patrol.prospects_used == NOBODY + 1
    return w.kind != WalkerType.MISSIONARY


@rule
def _key(c: CityState, w: Walker, beat: Beat, heading: int, limit: int) -> int:
    query = mix(mix(beat.begun) ^ (w.kind << 32 | limit << 24 | heading << 16 | w.tile))
    return query ^ c.scratch.patrol.needs_hash


@rule
def _extend(c: CityState, beat: Beat) -> None:
    """Add what the last search met."""
    p = c.scratch.patrol
    beat.buildings_met = p.buildings_met
    copy_items(beat.buildings, 0, p.met, 0, p.buildings_met)
    left, top, right, bottom = beat.left, beat.top, beat.right, beat.bottom
    for spot in range(NOWHERE + 1, p.spots_used):
        x, y = x_of(c, p.spots[spot].tile), y_of(c, p.spots[spot].tile)
        left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
    beat.left, beat.top, beat.right, beat.bottom = left, top, right, bottom


@unit
def plan_patrol(c: CityState, w: Walker, heading: int, limit: int) -> None:
    """Give a walker the route of at most `limit` steps that meets the most need."""
    p = c.scratch.patrol
    beat = p.beats[w.home]
    if last_change(c, beat.left, beat.top, beat.right, beat.bottom) > beat.begun:
        beat.begun, beat.buildings_met = layout_time(c), 0
        beat.left = beat.right = x_of(c, w.tile)
        beat.top = beat.bottom = y_of(c, w.tile)
    begin_survey(c, w)
    for index in range(beat.buildings_met):
        meet(c, w, beat.buildings[index])
    length = recall_path(c, w, _key(c, w, beat, heading, limit)) if _needs_decide(c, w) else UNKNOWN
    if length == UNKNOWN:
        length = search_patrol(c, w, heading, limit)
        if _needs_decide(c, w) and p.buildings_met <= BEAT_BUILDINGS:
            _extend(c, beat)
            remember_path(c, w, _key(c, w, beat, heading, limit), length)
    hold_route(c, w, length)
