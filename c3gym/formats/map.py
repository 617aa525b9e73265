"""Imports a .map scenario: its land, its natives and its scenario block."""

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.formats.check import check_city, require
from c3gym.formats.sav_file import MapFile
from c3gym.formats.sav_land import has, import_land
from c3gym.formats.sav_scenario import import_scenario
from c3gym.sim.buildings.records import create_building
from c3gym.sim.memory import clear_city, rebuild
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.views import FACTS, plane


def _settle(c: CityState, file: MapFile, built_on: np.ndarray) -> None:
    """Natives are known only by their pictures. A meeting hut's other three tiles repeat its picture."""
    block, pictures, taken = file.scenario, file.on_map(file.pictures), plane(c, c.land.building)
    kinds = {
        int(block.field_picture): BuildingType.NATIVE_CROPS,
        int(block.meeting_picture): BuildingType.NATIVE_MEETING,
        int(block.hut_picture) + 1: BuildingType.NATIVE_HUT,
        int(block.hut_picture): BuildingType.NATIVE_HUT,
    }
    for y, x in np.argwhere(built_on & np.isin(pictures, list(kinds))).tolist():
        kind = kinds[int(pictures[y, x])]
        side = int(FACTS["side"][kind])
        site = taken[y : y + side, x : x + side]
        if site.shape == (side, side) and not site.any():
            require(create_building(c, kind, x, y), "it has more native buildings than a city can hold")


def import_map(c: CityState, file: MapFile) -> None:
    """Overwrite `c` with a scenario that has not started and has no empire."""
    clear_city(c, file.width, file.height)
    import_land(c, file)
    import_scenario(c, file)
    terrain = plane(c, c.land.terrain)
    built_on = has(terrain, Terrain.BUILDING)
    terrain &= 0xFFFF ^ (Terrain.BUILDING | Terrain.GATE)
    check_city(c)
    rebuild(c)
    _settle(c, file, built_on)
