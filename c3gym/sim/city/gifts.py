"""Gifts to the emperor, who tires of them."""

from c3gym.data.records import Code, constant
from c3gym.sim.arithmetic import clamp
from c3gym.sim.city.favor import change_favor
from c3gym.sim.jit import rule
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MONTHS_A_YEAR


class Gift(Code):
    MODEST = 0
    GENEROUS = 1
    LAVISH = 2


BASE_COST = constant([20, 50, 100])
SAVINGS_DIVISOR = constant([8, 4, 2])
# A first lavish gift earns the first of these. Each earlier gift, and each size smaller, moves one along.
FAVOR = constant([10, 5, 3, 1, 0])


@rule
def gift_cost(c: CityState, gift: int) -> int:
    return c.emperor.savings // SAVINGS_DIVISOR[gift] + BASE_COST[gift]


@rule
def gift_favor(c: CityState, gift: int) -> int:
    return FAVOR[clamp(c.emperor.recent_gifts + Gift.LAVISH - gift, 0, len(FAVOR) - 1)]


@rule
def send_gift(c: CityState, gift: int) -> None:
    emperor = c.emperor
    change_favor(c, gift_favor(c, gift))
    emperor.savings -= gift_cost(c, gift)
    emperor.recent_gifts = min(emperor.recent_gifts + 1, len(emperor.gift_months))
    emperor.months_since_gift = 0
    for i in range(len(emperor.gift_months) - 1, 0, -1):
        emperor.gift_months[i] = emperor.gift_months[i - 1]
    emperor.gift_months[0] = MONTHS_A_YEAR


@rule
def forget_gifts(c: CityState) -> None:
    """A year without gifts wipes the slate. Under rolling_gifts each is forgotten after a year."""
    emperor = c.emperor
    emperor.months_since_gift = min(emperor.months_since_gift + 1, MONTHS_A_YEAR)
    if emperor.months_since_gift == MONTHS_A_YEAR:
        emperor.recent_gifts = 0
    for i in range(len(emperor.gift_months)):
        if emperor.gift_months[i]:
            emperor.gift_months[i] -= 1
            if c.rules.rolling_gifts and not emperor.gift_months[i]:
                emperor.recent_gifts = min(emperor.recent_gifts, i)
