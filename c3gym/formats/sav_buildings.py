"""Imports a save's buildings under their own ids. Their walkers and legions are resumed separately."""

from typing import Any

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.resources import LOAD, RESOURCES, Resource
from c3gym.formats.check import MAX_PARTS, require
from c3gym.formats.fields import carry, fill
from c3gym.formats.sav_file import SavedGame
from c3gym.formats.sav_land import has
from c3gym.sim.state.building import BAY_LOADS, BAYS, Building, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import UNDERLAY, Terrain
from c3gym.views import FACTS, plane

STANDING = (1, 3)  # the other statuses are free, or await removal
ROAD_ALONG_Y = 1
EAST = 2
# The resource in each stock slot of a house or market.
STOCK_SLOTS = [
    Resource.WHEAT,
    Resource.VEGETABLES,
    Resource.FRUIT,
    Resource.MEAT,
    Resource.WINE,
    Resource.OIL,
    Resource.FURNITURE,
    Resource.POTTERY,
]


def _houses(b: Any, saved: Any) -> None:
    carry(b, saved, "residents most_residents room merged has_well tax_days happiness days_cut_off hunger")
    carry(b, saved, "failing_days foods_eaten crime_mark entertainment education health gods cramped")
    fill(b, level=saved["kind"] - BuildingType.SMALL_TENT)
    b["services"][:, 1 : 1 + saved["services"].shape[1]] = saved["services"]
    b["stock"][:, STOCK_SLOTS] = saved["house_stock"]


def _markets(b: Any, saved: Any) -> None:
    carry(b, saved, "demand")
    b["stock"][:, STOCK_SLOTS] = saved["market_stock"]


def _granaries(b: Any, saved: Any) -> None:
    b["stock"][:, 1:] = saved["granary_stock"][:, 1:]


def _farms(b: Any, saved: Any) -> None:
    carry(b, saved, "progress blessed_days cursed_days")


def _extractors(b: Any, saved: Any) -> None:
    carry(b, saved, "progress")


def _workshops(b: Any, saved: Any) -> None:
    carry(b, saved, "progress")
    b["stock"][np.arange(len(b)), FACTS["uses"][b["kind"]]] = saved["loads"] * LOAD


def _garrisons(b: Any, saved: Any) -> None:
    b["stock"][:, Resource.WEAPONS] = saved["loads"] * LOAD


def _docks(b: Any, saved: Any) -> None:
    fill(b, facing=2 * saved["water_side"])


def _wharves(b: Any, saved: Any) -> None:
    _docks(b, saved)
    b["stock"][:, Resource.MEAT] = LOAD * (saved["has_catch"] != 0)


def _shipyards(b: Any, saved: Any) -> None:
    _docks(b, saved)
    carry(b, saved, "progress")


def _venues(b: Any, saved: Any) -> None:
    carry(b, saved, "shows")


def _ruins(b: Any, saved: Any) -> None:
    carry(b, saved, "burning_days plague")


def _natives(b: Any, saved: Any) -> None:
    fill(b, anger=saved["happiness"])


BY_ROLE = {
    Role.HOUSE: _houses,
    Role.MARKET: _markets,
    Role.GRANARY: _granaries,
    Role.FARM: _farms,
    Role.EXTRACTOR: _extractors,
    Role.WORKSHOP: _workshops,
    Role.GARRISON: _garrisons,
    Role.DOCK: _docks,
    Role.WHARF: _wharves,
    Role.SHIPYARD: _shipyards,
    Role.VENUE: _venues,
    Role.RUIN: _ruins,
    Role.NATIVE: _natives,
}


def _records(save: SavedGame, ids: np.ndarray) -> np.ndarray:
    """The buildings with those ids, each as far as it does not depend on another."""
    saved, b = save.buildings[ids], np.zeros(len(ids), Building.dtype)
    require(np.isin(saved["kind"], list(BuildingType)), "building {} is of an unknown kind", ids)
    fill(b, id=ids, main=ids, status=Status.ACTIVE, tile=save.tiles(saved["x"], saved["y"]))
    require(b["tile"], "building {} is off the map", ids)
    carry(b, saved, "kind x y side sequence damage_risk fire_risk desirability by_water entry_distance")
    carry(b, saved, "has_water workers labour_access spawn_days heading")
    fill(b, risk_day=(ids + save.on_map(save.tile_bytes)[saved["y"], saved["x"]]) % 8)
    is_passage = np.isin(b["kind"], [BuildingType.GATEHOUSE, BuildingType.TRIUMPHAL_ARCH])
    b["facing"][is_passage & (saved["variant"] != ROAD_ALONG_Y)] = EAST
    for role, complete in BY_ROLE.items():
        chosen = FACTS["role"][b["kind"]] == role
        group = b[chosen]
        complete(group, saved[chosen])
        b[chosen] = group
    return b


def _ids_of(c: CityState, *kinds: int) -> list[int]:
    return np.flatnonzero(np.isin(c.buildings["kind"][: c.buildings_used], kinds)).tolist()


def _kind_of(c: CityState, building_id: int) -> int:
    return c.buildings[building_id].kind if 0 < building_id < c.buildings_used else BuildingType.NONE


def _link_parts(c: CityState, save: SavedGame, kind: int, part_kind: int) -> None:
    for first in _ids_of(c, kind):
        if save.buildings[first].previous_part > 0:
            continue
        last = first
        for _ in range(MAX_PARTS - 1):
            part = int(save.buildings[last].next_part)
            if _kind_of(c, part) != part_kind:
                break
            c.buildings[last].next_part, c.buildings[part].main = part, first
            last = part


def bay_at(warehouse: Building, space: Any) -> int:
    """Which of a warehouse's bays a record stands on; out of range if none."""
    return 3 * (int(space.y) - int(warehouse.y)) + int(space.x) - int(warehouse.x) - 1


def _fill_bays(c: CityState, save: SavedGame) -> None:
    for bay_id in _ids_of(c, BuildingType.WAREHOUSE_SPACE):
        saved, warehouse = save.buildings[bay_id], c.buildings[c.buildings[bay_id].main]
        if saved.loads <= 0 or warehouse.kind != BuildingType.WAREHOUSE:
            continue
        bay = bay_at(warehouse, saved)
        require(0 <= bay < BAYS, f"bay {bay_id} lies outside its warehouse")
        require(0 < saved.variant < RESOURCES, f"bay {bay_id} holds an unknown resource")
        require(not warehouse.bay_loads[bay], f"bay {bay_id} lies on another")
        require(saved.loads <= BAY_LOADS, f"bay {bay_id} holds more than {BAY_LOADS} loads")
        warehouse.bay_resource[bay], warehouse.bay_loads[bay] = saved.variant, saved.loads
        warehouse.stock[saved.variant] += LOAD * int(saved.loads)


def _set_orders(c: CityState, save: SavedGame) -> None:
    for store in _ids_of(c, BuildingType.WAREHOUSE, BuildingType.GRANARY):
        storage = save.buildings[store].storage
        require(storage < len(save.storage), f"store {store} has no orders")
        carry(c.buildings[store], save.storage[storage], "emptying orders")


def _join_villages(c: CityState, save: SavedGame) -> None:
    for hut in _ids_of(c, BuildingType.NATIVE_HUT):
        meeting = int(save.buildings[hut].variant)
        if _kind_of(c, meeting) == BuildingType.NATIVE_MEETING:
            c.buildings[hut].main = meeting


def _occupy_tiles(c: CityState, save: SavedGame, ids: np.ndarray) -> None:
    """Copy the building grid, and free the tiles of buildings that await removal."""
    named, terrain = save.on_map(save.building_grid), plane(c, c.land.terrain)
    built_on, standing = has(terrain, Terrain.BUILDING), np.isin(named, ids)
    plane(c, c.land.building)[:] = named * (built_on & standing)
    terrain[built_on & ~standing] &= UNDERLAY | Terrain.WATER


def import_buildings(c: CityState, save: SavedGame) -> None:
    ids = 1 + np.flatnonzero(np.isin(save.buildings["status"][1:], STANDING))
    c.buildings[ids] = _records(save, ids)
    c.buildings_used = int(ids.max(initial=0)) + 1
    c.buildings_made = int(c.buildings["sequence"][ids].max(initial=0)) + 1
    _link_parts(c, save, BuildingType.WAREHOUSE, BuildingType.WAREHOUSE_SPACE)
    _link_parts(c, save, BuildingType.FORT, BuildingType.FORT_GROUND)
    _link_parts(c, save, BuildingType.HIPPODROME, BuildingType.HIPPODROME)
    _fill_bays(c, save)
    _set_orders(c, save)
    _join_villages(c, save)
    _occupy_tiles(c, save, ids)
