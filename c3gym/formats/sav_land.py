"""Imports the grids of a save or scenario."""

import numpy as np

from c3gym.formats.sav_file import GameFile, SavedGame
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Mark, Terrain
from c3gym.views import plane

PLAZA_OR_FAULT = 0x80
NATIVE_LAND = 0x80
FIRST_SHIP_BRIDGE_PIECE = 7
PIER_PIECES = (5, 6, 13)


def has(flags: np.ndarray, wanted: int) -> np.ndarray:
    return flags & wanted == wanted


def import_land(c: CityState, file: GameFile) -> None:
    """What saves and scenarios both have."""
    land, block, terrain = c.land, file.scenario, file.on_map(file.terrain)
    plane(c, land.terrain)[:] = terrain
    plane(c, land.tile_byte)[:] = file.on_map(file.tile_bytes)
    plane(c, land.elevation)[:] = file.on_map(file.elevation)
    marked = has(file.on_map(file.flag_grid), PLAZA_OR_FAULT)
    plane(c, land.marks)[:] = (
        Mark.PLAZA * (marked & has(terrain, Terrain.ROAD))
        | Mark.FAULT * (marked & has(terrain, Terrain.ROCK))
        | Mark.NATIVE_LAND * has(file.on_map(file.footprints), NATIVE_LAND)
    )
    land.entry = file.tile(block.entry_x, block.entry_y) or file.tile(file.width - 1, file.height // 2)
    land.exit = file.tile(block.exit_x, block.exit_y) or land.entry
    land.river_entry = file.tile(block.river_entry_x, block.river_entry_y)
    land.river_exit = file.tile(block.river_exit_x, block.river_exit_y)


def import_saved_land(c: CityState, save: SavedGame) -> None:
    import_land(c, save)
    land = c.land
    plane(c, land.desirability)[:] = save.on_map(save.desirability)
    plane(c, land.blows)[:] = save.on_map(save.blows)
    pieces = save.on_map(save.bridges)
    is_bridge = has(save.on_map(save.terrain), Terrain.WATER | Terrain.ROAD)
    kind = np.where(pieces < FIRST_SHIP_BRIDGE_PIECE, Mark.LOW_BRIDGE, Mark.SHIP_BRIDGE)
    plane(c, land.marks)[is_bridge] = (kind | Mark.PIER * np.isin(pieces, PIER_PIECES))[is_bridge]
