"""Where wharves, shipyards and docks fit."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import OBSTACLES, Terrain

NO_SHORE = -1
OVERLOOKED = Terrain.WALL | Terrain.AQUEDUCT | Terrain.RAMP  # the game builds over these on a shore


@rule
def _faces(c: CityState, kind: int, anchor: int, facing: int) -> bool:
    side, terrain = BUILDINGS[kind].side, c.land.terrain
    ahead, right = c.derived.step[facing], c.derived.step[(facing + 2) & 7]
    front_left = anchor + (side - 1) * (max(ahead, 0) + max(-right, 0))
    for across in range(side):
        front = front_left + across * right
        if terrain[front] & OBSTACLES != Terrain.WATER:
            return False
        for back in range(1, side):
            if terrain[front - back * ahead] & OBSTACLES & ~OVERLOOKED:
                return False
    around = terrain[front_left - right] & terrain[front_left + side * right]
    if kind != BuildingType.DOCK:
        for across in range(-1, side + 1):
            around &= terrain[front_left + ahead + across * right]
    return around & Terrain.WATER != 0


@rule
def shore_facing(c: CityState, kind: int, anchor: int) -> int:
    """The direction of the water from a site that lies inside the map, or NO_SHORE."""
    far_corner = anchor + (BUILDINGS[kind].side - 1) * (c.derived.stride + 1)
    if (c.land.terrain[anchor] ^ c.land.terrain[far_corner]) & Terrain.WATER:  # one is front, one back
        for facing in range(0, 8, 2):
            if _faces(c, kind, anchor, facing):
                return facing
    return NO_SHORE
