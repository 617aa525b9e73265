"""The buildings that rioters, rebels and invaders go for, and the legions that invaders heed."""

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.buildings import Role
from c3gym.data.records import U8, constant
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import distance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import TargetClass
from c3gym.sim.state.war import Company, Formation
from c3gym.sim.war.formations import formations

RIOT_LIST = 4  # follows the lists of the four target classes
UNLISTED = 255
INFLUENCE_REACH = 7

_FARMS = "wheat_farm..pig_farm"
_RESIDENCES = "governors_palace..governors_house"
_LISTS = {
    TargetClass.FOOD: f"granary warehouse market {_FARMS}",
    TargetClass.GOLD: "senate forum",
    TargetClass.BEST_BUILDINGS: f"{_RESIDENCES} luxury_palace..small_tent",
    TargetClass.TROOPS: "military_academy prefecture",
    RIOT_LIST: f"""
        {_RESIDENCES} luxury_palace..grand_villa
        senate hippodrome colosseum oracle large_temple_ceres..large_temple_venus forum
        amphitheater theater hospital academy doctor bathhouse library school
        large_villa..large_insula
        pottery_workshop furniture_workshop weapons_workshop oil_workshop wine_workshop
        granary warehouse market shipyard dock wharf small_temple_ceres..small_temple_venus
        gladiator_school actor_colony chariot_maker lion_house military_academy
        medium_insula..large_hovel
        barber marble_quarry iron_mine clay_pit timber_yard reservoir {_FARMS}
        prefecture engineers_post fountain well
        small_hovel..small_tent""",
}


def _ranks(listing: str) -> list[int]:
    """Each building type's position in a list of names and of ranges `first..last`."""
    kinds: list[int] = []
    for item in listing.upper().split():
        first, last = BuildingType[item.partition("..")[0]], BuildingType[item.rpartition("..")[2]]
        kinds += range(first, last + 1) if first <= last else range(first, last - 1, -1)
    return [kinds.index(kind) if kind in kinds else UNLISTED for kind in range(BUILDING_TYPES)]


RANKS = constant([rank for listing in _LISTS.values() for rank in _ranks(listing)], U8)


@rule
def influence_rings(f: Formation) -> int:
    """A legion gives a point to the tiles within 7, one to those within 6, and so on this many times."""
    return (f.influence_men + 2) // 3


@rule
def influence(c: CityState, tile: int) -> int:
    """How strongly the legions held a tile when the enemy last looked."""
    points = 0
    for f in formations(c, Company.LEGION):
        if f.influence_men:
            points += max(
                min(INFLUENCE_REACH + 1 - distance(c, f.influence_tile, tile), influence_rings(f)), 0
            )
    return points


@unit
def best_target(c: CityState, listing: int, army_tile: int) -> int:
    """The building that ranks first in a list, or 0.

    An army takes the nearest of equals, and none that a legion guards. Rioters pass tile 0.
    """
    best, best_rank, least = 0, UNLISTED - 1, 0
    for b in each(c, Role.STANDING):
        rank = RANKS[listing * BUILDING_TYPES + b.kind]
        if rank <= best_rank:
            tiles = distance(c, army_tile, b.tile) if army_tile else 0
            if (rank < best_rank or tiles < least) and not (army_tile and influence(c, b.tile)):
                best, best_rank, least = b.id, rank, tiles
    return best
