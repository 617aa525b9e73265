"""Reservoirs, aqueducts, fountains and wells."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.sim.arithmetic import mix
from c3gym.sim.buildings.records import each, footprint
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import any_within, beside_middle, tiles_within
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.sim.state.scenario import Climate

RESERVOIR_REACH = 10
WELL_REACH = 2


@rule
def fountain_reach(c: CityState) -> int:
    return 3 if c.scenario.climate == Climate.DESERT else 4


@rule
def _wet(c: CityState, tile: int, queued: int) -> int:
    """Fill a dry aqueduct tile and queue it. Returns the queue's new length."""
    if c.land.terrain[tile] & Terrain.AQUEDUCT and not c.land.marks[tile] & Mark.WET:
        c.land.marks[tile] |= Mark.WET
        c.scratch.queue[queued] = tile
        return queued + 1
    return queued


@rule
def _fill(c: CityState, reservoir: Building, queued: int) -> int:
    reservoir.has_water = True
    for side in range(4):
        queued = _wet(c, beside_middle(c, reservoir.tile, side), queued)
    for tile in tiles_within(c, reservoir.x, reservoir.y, reservoir.side, RESERVOIR_REACH):
        c.land.terrain[tile] |= Terrain.RESERVOIR_RANGE
    return queued


@rule
def _run_waterworks(c: CityState) -> None:
    land = c.land
    for tile in range(land.tiles):
        land.terrain[tile] &= ~Terrain.RESERVOIR_RANGE
        land.marks[tile] &= ~(Mark.WET | Mark.WELL_RANGE)
    for well in each(c, Role.WELL):
        for tile in tiles_within(c, well.x, well.y, 1, WELL_REACH):
            land.marks[tile] |= Mark.WELL_RANGE
    head = queued = 0
    for reservoir in each(c, Role.RESERVOIR):
        reservoir.has_water = False
        if any_within(c, reservoir.x, reservoir.y, reservoir.side, 1, Terrain.WATER):
            queued = _fill(c, reservoir, queued)
    while head < queued:
        tile = c.scratch.queue[head]
        head += 1
        for side in range(4):
            beside = tile + c.derived.step[2 * side]
            queued = _wet(c, beside, queued)
            b = c.buildings[land.building[beside]]
            if (
                b.roles >> Role.RESERVOIR & 1
                and not b.has_water
                and beside_middle(c, b.tile, side ^ 2) == tile
            ):
                queued = _fill(c, b, queued)


@unit
def supply_water(c: CityState) -> None:
    """Tick 27: the ranges of reservoirs, wells and fountains."""
    derived, terrain = c.derived, c.land.terrain
    if derived.waterworks_stale:
        _run_waterworks(c)
        derived.waterworks_stale, derived.house_water_stale = False, True
    working = 1
    for fountain in each(c, Role.FOUNTAIN):
        fountain.has_water = fountain.workers > 0 and terrain[fountain.tile] & Terrain.RESERVOIR_RANGE != 0
        working ^= mix(fountain.tile) if fountain.has_water else 0
    if working == derived.fountains_stamp:
        return
    derived.fountains_stamp, derived.house_water_stale = working, True
    for tile in range(c.land.tiles):
        terrain[tile] &= ~Terrain.FOUNTAIN_RANGE
    for fountain in each(c, Role.FOUNTAIN):
        if fountain.has_water:
            for tile in tiles_within(c, fountain.x, fountain.y, 1, fountain_reach(c)):
                terrain[tile] |= Terrain.FOUNTAIN_RANGE


@unit
def water_houses(c: CityState) -> None:
    """Tick 28: which houses and bathhouses are in range."""
    if not c.derived.house_water_stale:
        return
    c.derived.house_water_stale = False
    for b in each(c, Role.AT_RISK):
        if b.roles >> Role.HOUSE & 1 or b.kind == BuildingType.BATHHOUSE:
            terrain = marks = 0
            for tile in footprint(c, b):
                terrain |= c.land.terrain[tile]
                marks |= c.land.marks[tile]
            source = Terrain.RESERVOIR_RANGE if b.kind == BuildingType.BATHHOUSE else Terrain.FOUNTAIN_RANGE
            b.has_water, b.has_well = terrain & source != 0, marks & Mark.WELL_RANGE != 0
