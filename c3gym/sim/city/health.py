"""The city's health, and epidemics."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import Role
from c3gym.data.houses import Level, Service
from c3gym.sim.arithmetic import clamp, percent_of, share
from c3gym.sim.buildings.disasters import Blaze, burn
from c3gym.sim.buildings.records import each
from c3gym.sim.chronicle import log
from c3gym.sim.city.difficulty import FAIR_HEALTH
from c3gym.sim.jit import rule, unit
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.building import Building
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState

SMALLEST_SICKLY_CITY = 200
MONTHLY_STEP = 2
HALF_CARED_FOR = 4  # one resident in this many is healthy with only one of food and a doctor

SAFE_HEALTH = 40
EPIDEMIC_ODDS = 64
SICK_PERCENT, SICK_SPREAD = 7, 4  # 7 to 10
RECOVERY = 10
UNDOCTORED, TENTS, ANYONE = range(3)  # whom an epidemic takes, in this order

GOOD_HEALTH, GOOD_HEALTH_SHOCK = 60, -40
EXCELLENT_HEALTH, EXCELLENT_HEALTH_SHOCK = 80, -50


@rule
def change_health(c: CityState, change: int) -> None:
    c.mood.health = clamp(c.mood.health + change, 0, 100)


@rule
def health_shock(health: int, least: int) -> int:
    """What bad water or an angry Venus takes: more from a healthier city."""
    if health >= EXCELLENT_HEALTH:
        return EXCELLENT_HEALTH_SHOCK
    return GOOD_HEALTH_SHOCK if health >= GOOD_HEALTH else least


@rule
def _healthy(b: Building) -> int:
    doctored, fed = b.services[Service.DOCTOR] > 0, b.hunger == 0 or b.level <= Level.LARGE_TENT
    if doctored and fed:
        return b.residents
    return b.residents // HALF_CARED_FOR if doctored or fed else 0


@rule
def _is_among(b: Building, victims: int) -> bool:
    if victims == UNDOCTORED:
        return b.services[Service.DOCTOR] == 0
    return victims == ANYONE or b.level <= Level.LARGE_TENT


@rule
def _spread_disease(c: CityState, sick: int) -> None:
    log(c, News.EPIDEMIC, 0, sick, 0)
    toll = sick
    for b in each(c, Role.SERVICE):
        if b.kind == BuildingType.HOSPITAL:
            toll -= b.workers
    for victims in range(ANYONE + 1):
        for b in each(c, Role.HOUSE):
            if toll > 0 and b.residents and _is_among(b, victims):
                toll -= b.residents
                c.chronicle.plague_houses += 1
                burn(c, b, Blaze.PLAGUE)


@unit
def update_health(c: CityState) -> None:
    mood = c.mood
    if c.people.population < SMALLEST_SICKLY_CITY:
        mood.health = mood.health_target = FAIR_HEALTH
        return
    healthy = residents = 0
    for b in each(c, Role.HOUSE):
        residents += b.residents
        healthy += _healthy(b)
    mood.health_target = share(healthy, residents)
    mood.health += clamp(mood.health_target - mood.health, -MONTHLY_STEP, MONTHLY_STEP)

    if mood.health >= SAFE_HEALTH:
        return
    if mood.plague_pending or luck(c, Luck.EPIDEMIC, EPIDEMIC_ODDS) <= SAFE_HEALTH - mood.health:
        mood.plague_pending = False
        change_health(c, RECOVERY)
        _spread_disease(c, percent_of(SICK_PERCENT + luck(c, Luck.SICK, SICK_SPREAD), residents))
