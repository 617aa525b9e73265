"""How houses merge, expand and split."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.houses import Level
from c3gym.data.records import constant
from c3gym.data.resources import RESOURCES
from c3gym.sim.buildings.records import create_building, occupy, radiance_changed, remove_building, vacate
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import Compass, is_clear, on_map, tiles_within, x_of, y_of
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain

MERGING_BYTES = 5  # of 8
SHIFT_X = constant([0, -1, -1, 0])  # the corners that an expanding house tries
SHIFT_Y = constant([0, -1, 0, -1])
HOUSES_ONLY, ALSO_CLEAR_LAND, ALSO_GARDENS = range(3)


@rule
def side_of(level: int) -> int:
    return BUILDINGS[BuildingType.SMALL_TENT + level].side


@unit
def set_level(c: CityState, house: Building, level: int) -> None:
    old, new = c.model.buildings[house.kind], c.model.buildings[BuildingType.SMALL_TENT + level]
    alike = old.desirability == new.desirability and old.reach == new.reach
    alike = alike and old.step == new.step and old.step_size == new.step_size
    if not alike:
        radiance_changed(c, house)
    house.kind, house.level = BuildingType.SMALL_TENT + level, level
    if not alike:
        radiance_changed(c, house)


@unit
def _reshape(c: CityState, house: Building, level: int, x: int, y: int, side: int) -> None:
    radiance_changed(c, house)
    vacate(c, house, 0)
    house.kind, house.level, house.merged = BuildingType.SMALL_TENT + level, level, False
    occupy(c, house, x, y, side)
    radiance_changed(c, house)
    c.derived.access_stale = c.derived.house_water_stale = True


@rule
def _absorb(c: CityState, house: Building, x: int, y: int, side: int) -> None:
    """Take in the residents and stocks of the other houses on a footprint."""
    for tile in tiles_within(c, x, y, side, 0):
        other = c.buildings[c.land.building[tile]]
        if other.id and other.id != house.id:
            house.residents += other.residents
            house.tax_due += other.tax_due
            other.residents = 0
            for resource in range(RESOURCES):
                house.stock[resource] += other.stock[resource]
                other.stock[resource] = 0
            remove_building(c, other)


@unit
def split(c: CityState, house: Building, level: int, side: int, others: int) -> None:
    """Shrink a house to `side`, and share out its people and stocks with new houses of level `others`."""
    x, y, old_side = house.x, house.y, house.side
    shares = 1 + old_side * old_side - side * side
    _reshape(c, house, level, x, y, side)
    whole = c.scratch.queue  # each stock as it was, since the remainders stay here
    for resource in range(RESOURCES):
        whole[resource] = house.stock[resource]
    people = house.residents // shares
    for tile in tiles_within(c, x, y, old_side, 0):
        if c.land.building[tile] == house.id:
            continue
        # The original forgets the top row of a 3x3 house that is broken up, and those shares with it.
        forgotten = old_side == 3 and side == 1 and y_of(c, tile) == y
        kind = BuildingType.SMALL_TENT + others
        new = c.buildings[0 if forgotten else create_building(c, kind, x_of(c, tile), y_of(c, tile))]
        house.residents -= people
        if new.id:
            new.residents = people
        else:
            c.people.left += people
        for resource in range(RESOURCES):
            units = whole[resource] // shares
            house.stock[resource] -= units
            if new.id:
                new.stock[resource] = units
            else:
                c.wares[resource].lost += units


@rule
def try_merge(c: CityState, house: Building) -> None:
    """Join a single-tile house with the three to its east and south."""
    if c.land.tile_byte[house.tile] & 7 >= MERGING_BYTES:
        return
    for direction in range(Compass.EAST, Compass.SOUTH + 1):
        other = c.buildings[c.land.building[house.tile + c.derived.step[direction]]]
        if other.kind != house.kind or other.side != 1 or not other.roles:
            return
    _absorb(c, house, house.x, house.y, 2)
    _reshape(c, house, house.level, house.x, house.y, 2)
    house.merged = True


@rule
def _fits(c: CityState, house: Building, x: int, y: int, side: int, leeway: int) -> bool:
    if not on_map(c, x, y) or not on_map(c, x + side - 1, y + side - 1):
        return False
    for tile in tiles_within(c, x, y, side, 0):
        other = c.buildings[c.land.building[tile]]
        if not (
            (other.roles >> Role.HOUSE & 1 and other.level <= house.level)
            or (leeway >= ALSO_CLEAR_LAND and is_clear(c, tile))
            or (leeway == ALSO_GARDENS and c.land.terrain[tile] & Terrain.GARDEN)
        ):
            return False
    return True


@rule
def _expand_onto(c: CityState, house: Building, x: int, y: int, side: int) -> None:
    for tile in tiles_within(c, x, y, side, 0):
        other = c.buildings[c.land.building[tile]]
        if other.id != house.id and other.side > 1:
            level = min(other.level, Level.MEDIUM_INSULA)
            split(c, other, level, 1, level)
    _absorb(c, house, x, y, side)
    _reshape(c, house, house.level + 1, x, y, side)


@unit
def try_expand(c: CityState, house: Building) -> bool:
    """Evolve into the next level's larger footprint, if there is room for it."""
    side = side_of(house.level + 1)
    for leeway in range(HOUSES_ONLY, ALSO_GARDENS + 1):
        for corner in range(len(SHIFT_X)):
            x, y = house.x + SHIFT_X[corner], house.y + SHIFT_Y[corner]
            if _fits(c, house, x, y, side, leeway):
                _expand_onto(c, house, x, y, side)
                return True
    return False


@rule
def make_vacant(c: CityState, house: Building) -> None:
    """Turn an emptied house into lots."""
    if house.side > 1:
        split(c, house, Level.SMALL_TENT, 1, Level.SMALL_TENT)
    else:
        set_level(c, house, Level.SMALL_TENT)
