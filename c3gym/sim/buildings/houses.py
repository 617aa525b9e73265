"""What houses need, and how they evolve, devolve and use goods."""

from c3gym.data.buildings import Role
from c3gym.data.houses import HouseModel, Level, Service
from c3gym.data.records import Code
from c3gym.data.resources import FOODS, GOODS, Resource
from c3gym.sim.buildings.plots import set_level, side_of, split, try_expand, try_merge
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState

DAYS_TO_DEVOLVE = 3
MOST_GODS_CHECKED = 3  # the original never tests a need for more
SECOND_SHOPPING_DAY = 7


class Need(Code):
    """Bit numbers in a set of needs."""

    WATER = 0
    ENTERTAINMENT = 1
    EDUCATION = 2
    RELIGION = 3
    BARBER = 4
    BATHHOUSE = 5
    HEALTH = 6
    FOOD = 7
    POTTERY = 8
    OIL = 9
    FURNITURE = 10
    WINE = 11
    SECOND_WINE = 12


@rule
def foods_held(house: Building) -> int:
    kinds = 0
    for index in range(len(FOODS)):
        kinds += int(house.stock[FOODS[index]] > 0)
    return kinds


@rule
def unmet_needs(c: CityState, house: Building, level: int) -> int:
    """The set of `Need`s that a house lacks for a level. Desirability is not among them."""
    needs, stock = c.model.houses[level], house.stock
    water = max(2 * int(house.has_water), int(house.has_well))
    return (
        int(water < needs.water) << Need.WATER
        | int(house.entertainment < needs.entertainment) << Need.ENTERTAINMENT
        | int(house.education < needs.education) << Need.EDUCATION
        | int((house.gods < needs.gods) & (needs.gods <= MOST_GODS_CHECKED)) << Need.RELIGION
        | int(house.services[Service.BARBER] < needs.barber) << Need.BARBER
        | int(house.services[Service.BATHHOUSE] < needs.bathhouse) << Need.BATHHOUSE
        | int(house.health < needs.health) << Need.HEALTH
        | int(foods_held(house) < needs.foods) << Need.FOOD
        | int(stock[Resource.POTTERY] < needs.pottery) << Need.POTTERY
        | int(stock[Resource.OIL] < needs.oil) << Need.OIL
        | int(stock[Resource.FURNITURE] < needs.furniture) << Need.FURNITURE
        | int(stock[Resource.WINE] < min(needs.wine, 1)) << Need.WINE
        | int((needs.wine > 1) & (c.food.wine_sources < 2)) << Need.SECOND_WINE
    )


@rule
def good_needed(needs: HouseModel, good: int) -> int:
    """The units of one of the four goods that a level uses twice a month."""
    if good == Resource.POTTERY:
        return needs.pottery
    if good == Resource.FURNITURE:
        return needs.furniture
    return needs.oil if good == Resource.OIL else needs.wine


@rule
def _devolve(c: CityState, house: Building) -> None:
    level = house.level - 1
    if side_of(level) < side_of(house.level):
        split(c, house, level, side_of(level), Level.MEDIUM_INSULA)
    else:
        set_level(c, house, level)


@rule
def _judge(c: CityState, house: Building) -> None:
    level, model = house.level, c.model.houses[house.level]
    house.cramped = False
    if house.desirability <= model.devolve_at or unmet_needs(c, house, level):
        house.failing_days = (house.failing_days + 1) % DAYS_TO_DEVOLVE
        if house.failing_days == 0 and level > Level.SMALL_TENT:
            _devolve(c, house)
        return
    house.failing_days = 0
    if (
        house.desirability < model.evolve_at
        or level == Level.LUXURY_PALACE
        or unmet_needs(c, house, level + 1)
    ):
        return
    if side_of(level + 1) == side_of(level):
        set_level(c, house, level + 1)
    else:
        house.cramped = not try_expand(c, house)


@rule
def _use_goods(c: CityState, house: Building) -> None:
    for index in range(len(GOODS)):
        good = GOODS[index]
        used = min(house.stock[good], good_needed(c.model.houses[house.level], good))
        house.stock[good] -= used
        c.wares[good].used += used


@unit
def evolve_houses(c: CityState) -> None:
    """Tick 39."""
    for house in each(c, Role.HOUSE):
        if house.residents > 0 or house.level > Level.LARGE_TENT:
            if house.side == 1:
                try_merge(c, house)
            _judge(c, house)
        if c.clock.day == 0 or c.clock.day == SECOND_SHOPPING_DAY:
            _use_goods(c, house)
