"""The scenario's events that start with a month: an earthquake, a gladiator revolt and a new emperor."""

from c3gym.data.building_types import BuildingType
from c3gym.sim.chronicle import log
from c3gym.sim.dates import months_until
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.earthquake import start_earthquake
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import Dated, Phase

REVOLT_MONTHS = 3


@rule
def _is_due(c: CityState, event: Dated) -> bool:
    return event.phase == Phase.COMING and months_until(c, event.year, event.month) == 0


@unit
def start_dated_events(c: CityState) -> None:
    scenario, revolt = c.scenario, c.scenario.revolt
    if _is_due(c, scenario.earthquake.date):
        start_earthquake(c)

    if _is_due(c, revolt):
        revolt.phase = Phase.OVER
        if c.culture.staffed[BuildingType.GLADIATOR_SCHOOL]:
            revolt.phase = Phase.UNDER_WAY
            log(c, News.GLADIATOR_REVOLT, 0, 0, 0)
    elif revolt.phase == Phase.UNDER_WAY and months_until(c, revolt.year, revolt.month) <= -REVOLT_MONTHS:
        revolt.phase = Phase.OVER

    if _is_due(c, scenario.emperor_change):
        scenario.emperor_change.phase = Phase.OVER
        log(c, News.NEW_EMPEROR, 0, 0, 0)
