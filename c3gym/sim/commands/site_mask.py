"""All the sites of a kind of building at once.

Buildings on dry land, which fit in many places, are found by smearing two flags over the whole
map in loops that vectorise. The two halves of `scratch.queue` hold the flags by turns.
"""

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.buildings import BUILDINGS, Site
from c3gym.data.records import Flag, Table, constant
from c3gym.sim.commands.sites import (
    GROUND_SIDE,
    GROUND_X,
    GROUND_Y,
    SURROUNDINGS,
    obstructs,
    reach_refusal,
    site_size,
    terrain_refusal,
)
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import tile_at
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MAX_TILES
from c3gym.sim.trade.docks import chart_river
from c3gym.sim.war.orders import invaders_present

BLOCKED = 1
WANTED = 2  # the terrain that the building must be near
IS_FOOTPRINT = constant(
    site not in (Site.NONE, Site.SHORE, Site.AREA, Site.LINE, Site.BRIDGE) for site in Site
)


@rule
def _block_margin(c: CityState) -> None:
    flags, stride = c.scratch.queue, c.derived.stride
    for x in range(stride):
        flags[x] = flags[c.land.tiles - stride + x] = BLOCKED
    for row in range(stride, c.land.tiles, stride):
        flags[row - 1] = flags[row] = BLOCKED


@rule
def _grow_wanted(c: CityState) -> None:
    flags, stride = c.scratch.queue, c.derived.stride
    for t in range(1, c.land.tiles - 1):
        flags[MAX_TILES + t] = flags[t] | (flags[t - 1] | flags[t + 1]) & WANTED
    for t in range(stride + 1, c.land.tiles - stride - 1):
        flags[t] = (
            flags[MAX_TILES + t] | (flags[MAX_TILES + t - stride] | flags[MAX_TILES + t + stride]) & WANTED
        )
    _block_margin(c)


@rule
def _gather(c: CityState, step: int, length: int) -> None:
    """Give each tile the flags of a run of tiles that starts with it."""
    flags, done = c.scratch.queue, 1
    while done < length:
        more = min(done, length - done)
        for t in range(c.land.tiles - more * step):
            flags[t] |= flags[t + more * step]
        done += more


@unit
def _flag_sites(c: CityState, site: int, width: int, height: int) -> None:
    """Leave WANTED alone on each tile that can be the corner of such a site."""
    flags, needs = c.scratch.queue, SURROUNDINGS[site]
    wanted = needs.terrain
    for t in range(c.land.tiles):
        terrain = c.land.terrain[t]
        blocked = obstructs(site, terrain) | (c.derived.crowd[t] != 0)
        flags[t] = BLOCKED * blocked | WANTED * ((terrain & wanted != 0) | (wanted == 0))
    _block_margin(c)
    for _ in range(needs.reach):
        _grow_wanted(c)
    _gather(c, 1, width)
    _gather(c, c.derived.stride, height)


@rule
def _mask_footprints(c: CityState, kind: int, out: Table[Flag]) -> None:
    flags, site, columns = c.scratch.queue, BUILDINGS[kind].site, c.land.width
    width, height = site_size(kind)
    _flag_sites(c, site, width, height)
    for y in range(c.land.height):
        row = tile_at(c, 0, y)
        for x in range(columns):
            out[y * columns + x] = flags[row + x] == WANTED
    if site == Site.FORT:
        _flag_sites(c, site, GROUND_SIDE, GROUND_SIDE)
        for y in range(c.land.height):
            row = tile_at(c, GROUND_X, y + GROUND_Y)
            for x in range(columns):
                out[y * columns + x] &= flags[row + x] == WANTED


@unit
def site_mask(c: CityState, kind: int, out: Table[Flag]) -> None:
    """Set `out[y * width + x]` to whether `site_refusal(c, kind, x, y)` is 0. `out` must hold the map."""
    width, height = c.land.width, c.land.height
    site = BUILDINGS[kind].site if 0 <= kind < BUILDING_TYPES else Site.NONE
    if IS_FOOTPRINT[site]:
        _mask_footprints(c, kind, out)
    else:
        for y in range(height):
            for x in range(width):
                out[y * width + x] = site != Site.NONE and not terrain_refusal(c, kind, x, y)
    if kind == BuildingType.DOCK:
        chart_river(c)
    if kind == BuildingType.DOCK or invaders_present(c):
        for y in range(height):
            for x in range(width):
                if out[y * width + x] and reach_refusal(c, kind, x, y):
                    out[y * width + x] = False
