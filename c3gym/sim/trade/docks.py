"""Docks: their way to the river, their berths and their crews."""

from c3gym.data.buildings import Role
from c3gym.data.walkers import WalkerType
from c3gym.sim.arithmetic import mix
from c3gym.sim.buildings.records import each, staffed_to
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import DX, DY, on_map, side_neighbours, tile_at
from c3gym.sim.land.search import borrow_labels, flood
from c3gym.sim.state.building import DOCKERS, Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import Layer
from c3gym.sim.state.land import Ground
from c3gym.sim.state.walker import Activity
from c3gym.sim.walkers.crowd import create_walker, remove_walker

SECOND_DOCKER, THIRD_DOCKER = 50, 75  # the staffing that each takes


@rule
def off_shore(c: CityState, b: Building, tiles: int) -> int:
    """The tile that lies so far off a shore building's water side, or 0 if that is off the map."""
    dx, dy = DX[b.facing], DY[b.facing]
    x = b.x + (1 if dx == 0 else -tiles if dx < 0 else b.side - 1 + tiles)
    y = b.y + (1 if dy == 0 else -tiles if dy < 0 else b.side - 1 + tiles)
    return tile_at(c, x, y) if on_map(c, x, y) else 0


@rule
def chart_river(c: CityState) -> None:
    """Label the water that a ship can reach. The chart lasts until the next search."""
    if c.land.river_entry:
        flood(c, c.land.river_entry, Ground.BOAT, borrow_labels(c))


@rule
def on_charted_river(c: CityState, x: int, y: int, side: int) -> bool:
    for tile in side_neighbours(c, x, y, side):
        if c.land.river_entry and c.scratch.label[tile]:
            return True
    return False


@unit
def check_water_access(c: CityState) -> None:
    """Tick 19: find which docks a ship can reach, if the docks or the water have changed."""
    stamp = docks = 0
    for dock in each(c, Role.DOCK):
        stamp = mix(stamp ^ c.derived.stamps[Layer.WATER] ^ (dock.sequence << 16 | dock.tile))
        docks += 1
    if not docks or stamp == c.derived.docks_stamp or not c.land.river_entry:
        return
    c.derived.docks_stamp = stamp
    chart_river(c)
    for dock in each(c, Role.DOCK):
        dock.has_water = on_charted_river(c, dock.x, dock.y, dock.side)


@unit
def staff_dock(c: CityState, dock: Building) -> None:
    """Tick 31: take on or lay off one docker."""
    wanted = 0
    if dock.workers:
        wanted = 1 + int(staffed_to(c, dock, SECOND_DOCKER)) + int(staffed_to(c, dock, THIRD_DOCKER))
    crew = last = vacancy = 0
    for place in range(DOCKERS - 1, -1, -1):
        if dock.dockers[place]:
            crew, last = crew + 1, max(last, place)
        else:
            vacancy = place
    if crew > wanted:
        remove_walker(c, c.walkers[dock.dockers[last]])
    elif crew < wanted:
        docker = dock.dockers[vacancy] = create_walker(c, WalkerType.DOCKER, dock.spawn_tile, dock.id)
        if docker:
            c.walkers[docker].activity = Activity.WAITING
