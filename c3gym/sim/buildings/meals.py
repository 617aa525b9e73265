"""The food that houses eat each month, and the wheat that Rome may supply."""

from c3gym.data.buildings import Role
from c3gym.data.resources import FOODS, Resource
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState

MARKET_WHEAT = 200


@rule
def _issue_wheat(c: CityState, b: Building, units: int) -> None:
    wheat = c.wares[Resource.WHEAT]
    wheat.made += units
    wheat.used += b.stock[Resource.WHEAT]
    b.stock[Resource.WHEAT] = units


@unit
def supply_rome_wheat(c: CityState) -> None:
    """Tick 17."""
    if c.scenario.rome_supplies_wheat:
        for market in each(c, Role.MARKET):
            _issue_wheat(c, market, MARKET_WHEAT)


@unit
def feed_houses(c: CityState) -> None:
    """At the month end."""
    food = c.food
    food.most_kinds_eaten = food.eaten_last_month = 0
    for house in each(c, Role.HOUSE):
        kinds = c.model.houses[house.level].foods
        ration = house.residents // 2 // max(kinds, 1)
        house.foods_eaten = 0
        if c.scenario.rome_supplies_wheat:
            _issue_wheat(c, house, ration)
            house.foods_eaten = 1
        else:
            for index in range(len(FOODS)):
                kind = FOODS[index]
                if house.foods_eaten < kinds and (house.stock[kind] > 0 or ration == 0):
                    eaten = min(ration, house.stock[kind])
                    house.stock[kind] -= eaten
                    c.wares[kind].used += eaten
                    food.eaten_last_month += ration
                    house.foods_eaten += 1
        food.most_kinds_eaten = max(food.most_kinds_eaten, house.foods_eaten)
