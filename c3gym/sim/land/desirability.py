"""Desirability, worked out again only in the areas where a source has changed.

Tiles are clamped after every addition, so a change cannot just be added on: each area is zeroed, and all
the sources that reach it are applied in the game's order.
"""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BuildingModel, Role
from c3gym.data.records import constant
from c3gym.sim.arithmetic import clamp
from c3gym.sim.buildings.records import each, footprint
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import tile_at, tiles_between, x_of, y_of
from c3gym.sim.land.ground import FAULT_REACH, MAX_REACH, terrain_reach
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import Area
from c3gym.sim.state.land import Mark, Terrain

LIMIT = 100
UNLIMITED = 1 << 16
WATERSIDE_BONUS = 10
HEIGHT_BONUS = constant([0, 10, 12, 14, 16, 18])
FAULT, RUBBLE = range(2)
BLIGHT = constant([(0, -3, 1, 1, FAULT_REACH, 0), (0, -2, 1, 1, 2, 0)], BuildingModel)


@rule
def _add(c: CityState, area: Area, x: int, y: int, width: int, height: int, amount: int, limit: int) -> None:
    grid = c.land.desirability
    left, right = max(x, area.left), min(x + width - 1, area.right)
    for row in range(max(y, area.top), min(y + height - 1, area.bottom) + 1):
        tile, last = tile_at(c, left, row), tile_at(c, right, row)
        while tile <= last:
            grid[tile] = clamp(grid[tile] + amount, -limit, limit)
            tile += 1


@rule
def _reaches(area: Area, x: int, y: int, side: int, reach: int) -> bool:
    in_x = x - reach <= area.right and x + side + reach > area.left
    return in_x and y - reach <= area.bottom and y + side + reach > area.top


@unit
def _radiate(c: CityState, area: Area, x: int, y: int, side: int, source: BuildingModel) -> None:
    for ring in range(1, min(source.reach, MAX_REACH) + 1):
        amount = source.desirability + (
            source.step_size * ((ring - 1) // source.step) if source.step > 0 else 0
        )
        left, top, span = x - ring, y - ring, side + 2 * ring
        right, bottom = left + span - 1, top + span - 1
        # The original clamps the source's own tile instead when a ring runs past the map's margin.
        overhangs = left < -1 or top < -1 or right > c.land.width or bottom > c.land.height
        limit = UNLIMITED if overhangs else LIMIT
        slip = int(side == 4 and ring == 2)  # it also puts this ring's south-west corner one tile inwards
        _add(c, area, left, top, span, 1, amount, limit)
        _add(c, area, left, top + 1, 1, span - 2, amount, limit)
        _add(c, area, right, top + 1, 1, span - 2, amount, limit)
        _add(c, area, left + slip, bottom, span - slip, 1, amount, limit)
        if slip:
            _add(c, area, left + 1, bottom - 1, 1, 1, amount, limit)
        if overhangs:
            _add(c, area, x, y, 1, 1, 0, LIMIT)


@rule
def _recompute(c: CityState, area: Area) -> None:
    land, models = c.land, c.model.buildings
    for tile in tiles_between(c, area.left, area.top, area.right, area.bottom):
        land.desirability[tile] = 0
    for b in each(c, Role.STANDING):
        if _reaches(area, b.x, b.y, b.side, min(models[b.kind].reach, MAX_REACH)):
            _radiate(c, area, b.x, b.y, b.side, models[b.kind])
    reach = terrain_reach(c)
    for tile in tiles_between(
        c, area.left - reach, area.top - reach, area.right + reach, area.bottom + reach
    ):
        terrain, marks = land.terrain[tile], land.marks[tile]
        if marks & (Mark.PLAZA | Mark.FAULT):
            source = models[BuildingType.PLAZA] if marks & Mark.PLAZA else BLIGHT[FAULT]
        elif terrain & (Terrain.GARDEN | Terrain.RUBBLE):
            source = models[BuildingType.GARDEN] if terrain & Terrain.GARDEN else BLIGHT[RUBBLE]
        else:
            continue
        _radiate(c, area, x_of(c, tile), y_of(c, tile), 1, source)


@rule
def _assess(c: CityState, house: Building) -> None:
    best = -UNLIMITED
    for tile in footprint(c, house):
        best = max(best, c.land.desirability[tile])
    house.desirability = (
        best + WATERSIDE_BONUS * int(house.by_water) + HEIGHT_BONUS[c.land.elevation[house.tile]]
    )


@unit
def update_desirability(c: CityState) -> None:
    """Tick 37: the tiles, and then the houses on them."""
    derived = c.derived
    for index in range(derived.areas_used):
        _recompute(c, derived.stale_areas[index])
    for index in range(derived.areas_used):
        for house in each(c, Role.HOUSE):
            if _reaches(derived.stale_areas[index], house.x, house.y, house.side, 0):
                _assess(c, house)
    derived.areas_used = 0
