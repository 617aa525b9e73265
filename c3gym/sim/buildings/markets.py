"""What a market sells to a house."""

from c3gym.data.houses import Level
from c3gym.data.resources import EXPORT_PRICES, FOODS, GOODS, MARKET_WARES, Resource
from c3gym.sim.buildings.houses import good_needed
from c3gym.sim.city.residents import capacity
from c3gym.sim.jit import rule
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState

FRESH_DEMAND = 10
MONTHS_STOCKED = 6  # under the six_month_stocks rule


@rule
def food_order(c: CityState, market: Building, house: Building) -> tuple[int, int]:
    """The food that one serving hands over, and how many units."""
    kinds = c.model.houses[min(house.level + 1, Level.LUXURY_PALACE)].foods
    lot = plenty = 4 * house.most_residents
    room = 2 * lot
    if c.rules.six_month_stocks:
        lot = MONTHS_STOCKED * (house.residents + 1) // 2 // max(kinds, 1)
        room = MONTHS_STOCKED * (capacity(c, house) + 1) // 2 // max(kinds, 1)
        plenty = min(lot, room)
    for index in range(len(FOODS)):
        kinds -= int(house.stock[FOODS[index]] >= plenty)
    if kinds > 0:
        for index in range(len(FOODS)):
            food = FOODS[index]
            if house.stock[food] < plenty and market.stock[food] > 0:
                return food, min(lot, market.stock[food], room - house.stock[food])
    return Resource.NONE, 0


@rule
def good_ceiling(c: CityState, house: Building, good: int) -> int:
    """What a serving tops a good up to; 0 if the house's next level does not need it."""
    needed = good_needed(c.model.houses[min(house.level + 1, Level.LUXURY_PALACE)], good)
    if c.rules.six_month_stocks:
        return 2 * MONTHS_STOCKED * needed
    return (8 if good == Resource.POTTERY else 4) * needed


@rule
def _hand_over(c: CityState, market: Building, house: Building, resource: int, units: int) -> None:
    market.stock[resource] -= units
    house.stock[resource] += units
    if c.rules.sector_taxes:
        c.finance.sales_value += units * EXPORT_PRICES[resource]


@rule
def sell(c: CityState, market: Building, house: Building, servings: int) -> None:
    for _ in range(servings):
        food, units = food_order(c, market, house)
        if units == 0:
            break
        _hand_over(c, market, house, food, units)
    for index in range(len(GOODS)):
        good = GOODS[index]
        ceiling = good_ceiling(c, house, good)
        if ceiling:
            market.demand[index] = FRESH_DEMAND
            units = min(ceiling - house.stock[good], market.stock[good])
            if units > 0:
                _hand_over(c, market, house, good, units)


@rule
def is_sold_out(market: Building) -> bool:
    held = 0
    for index in range(len(MARKET_WARES)):
        held += market.stock[MARKET_WARES[index]]
    return held == 0
