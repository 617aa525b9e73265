"""The monthly roll for a random event."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.records import U8, constant
from c3gym.sim.buildings.disasters import collapse
from c3gym.sim.buildings.records import each
from c3gym.sim.chronicle import log
from c3gym.sim.city.health import SMALLEST_SICKLY_CITY, change_health, health_shock
from c3gym.sim.jit import rule, unit
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import RandomEvent
from c3gym.sim.trade.empire import has_active_sea_route, has_open_route

ODDS = 128
CHANCES = {
    RandomEvent.ROME_RAISES_WAGES: 3,
    RandomEvent.ROME_LOWERS_WAGES: 3,
    RandomEvent.LAND_TRADE_DISRUPTED: 5,
    RandomEvent.SEA_TRADE_DISRUPTED: 4,
    RandomEvent.CONTAMINATED_WATER: 2,
    RandomEvent.IRON_MINE_COLLAPSES: 4,
    RandomEvent.CLAY_PIT_FLOODS: 5,
}
ROLLS = constant((event for event, chances in CHANCES.items() for _ in range(chances)), U8)

LOW_WAGE, HIGHEST_WAGE = 5, 45
LARGEST_WAGE_STEP = 4
DISRUPTION_DAYS = 48
BAD_WATER_LEAST_SHOCK = -25


@rule
def _change_rome_wage(c: CityState, direction: int) -> bool:
    wage = c.workforce.rome_wage
    if wage >= HIGHEST_WAGE if direction > 0 else wage <= LOW_WAGE:
        return False
    step = 1 + luck(c, Luck.WAGE_CHANGE, LARGEST_WAGE_STEP)
    c.workforce.rome_wage = min(wage + direction * step, HIGHEST_WAGE)
    return True


@rule
def _wreck_first(c: CityState, kind: int) -> bool:
    for b in each(c, Role.EXTRACTOR):
        if b.kind == kind:
            collapse(c, b)
            return True
    return False


@unit
def unleash(c: CityState, event: int) -> bool:
    """Let an event happen if its condition holds. Returns whether it did."""
    if event == RandomEvent.ROME_RAISES_WAGES:
        return _change_rome_wage(c, 1)
    if event == RandomEvent.ROME_LOWERS_WAGES:
        return _change_rome_wage(c, -1)
    if event == RandomEvent.IRON_MINE_COLLAPSES:
        return _wreck_first(c, BuildingType.IRON_MINE)
    if event == RandomEvent.CLAY_PIT_FLOODS:
        return _wreck_first(c, BuildingType.CLAY_PIT)
    if event == RandomEvent.LAND_TRADE_DISRUPTED and has_open_route(c, False):
        c.trade.land_blocked_days = DISRUPTION_DAYS
    elif event == RandomEvent.SEA_TRADE_DISRUPTED and has_active_sea_route(c):
        c.trade.sea_blocked_days = DISRUPTION_DAYS
    elif event == RandomEvent.CONTAMINATED_WATER and c.people.population > SMALLEST_SICKLY_CITY:
        # Its bands start one point higher than those of Venus's curse.
        change_health(c, health_shock(c.mood.health - 1, BAD_WATER_LEAST_SHOCK))
    else:
        return False
    return True


@rule
def roll_random_event(c: CityState) -> None:
    roll = luck(c, Luck.RANDOM_EVENT, ODDS)
    if roll < len(ROLLS) and c.scenario.random_events[ROLLS[roll]] and unleash(c, ROLLS[roll]):
        log(c, News.RANDOM_EVENT, ROLLS[roll], 0, 0)
