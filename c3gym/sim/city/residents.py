"""How many people houses can hold, and how many of each class they do."""

from c3gym.data.buildings import Role
from c3gym.data.houses import Level
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState

MERGED_TILES = 4


@rule
def capacity(c: CityState, house: Building) -> int:
    return c.model.houses[house.level].capacity * (MERGED_TILES if house.merged else 1)


@unit
def residents_of(c: CityState, lowest: int, highest: int) -> tuple[int, int]:
    """The residents of houses between two levels, both included, and those of all houses."""
    among = everyone = 0
    for b in each(c, Role.HOUSE):
        everyone += b.residents
        among += b.residents * ((lowest <= b.level) & (b.level <= highest))
    return among, everyone


@rule
def patricians(c: CityState) -> tuple[int, int]:
    """The patricians, and all residents."""
    return residents_of(c, Level.SMALL_VILLA, Level.LUXURY_PALACE)
