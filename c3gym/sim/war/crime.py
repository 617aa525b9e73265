"""Protesters, thieves, rioters and rebel gladiators."""

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.buildings import Role
from c3gym.data.records import Code, Flag, constant
from c3gym.data.walkers import WalkerType
from c3gym.sim.arithmetic import band
from c3gym.sim.buildings.disasters import Blaze, burn
from c3gym.sim.buildings.records import each
from c3gym.sim.chronicle import log
from c3gym.sim.city.sentiment import change_happiness
from c3gym.sim.city.treasury import pay_sundries
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import nearest_road
from c3gym.sim.land.networks import RETURN_REACH
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.building import Building, Status
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import DAYS_A_MONTH
from c3gym.sim.state.scenario import Phase
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import Duty
from c3gym.sim.walkers.crowd import change_kind, create_walker, remove_walker, sleep, wake_in, walkers
from c3gym.sim.walkers.movement import STEP_TICKS, Walk, head_for
from c3gym.sim.war.battering import march
from c3gym.sim.war.fighters import RETRY_TICKS, is_present, send
from c3gym.sim.war.melee import kill
from c3gym.sim.war.objectives import RIOT_LIST, best_target

CONTENT = 50  # the happiness from which a house never offends
THIEVING = 29
RIOTING = 10
SENTIMENTS = constant([29, 59])
SEETHING, CALM = 0, 2  # the first and last of their bands
ODDS = constant([78, 88, 108])  # in 128, less the sentiment
RIOT_ROAD_REACH = 4
CRIMELESS_MISSIONS = 2
LOITER_TICKS = 180
PETTY_TAXES = 20
MOST_STOLEN = 400
RIOT_RELIEF = 20
RIOT_SIZES = constant([0, 150, 300, 800, 1200, 2000])  # each population exceeded adds a rioter
RIOT_WAIT = 150
RIOT_REST = 160
_SPARED = (
    *range(BuildingType.SMALL_TENT, BuildingType.SMALL_CASA),
    BuildingType.NONE,
    BuildingType.WAREHOUSE,
    BuildingType.WAREHOUSE_SPACE,
    BuildingType.FORT,
    BuildingType.FORT_GROUND,
    BuildingType.BURNING_RUIN,
)
TORCHED = constant([kind not in _SPARED for kind in range(BUILDING_TYPES)], Flag)


class Offence(Code):
    """A house's crime mark."""

    NONE = 0
    PROTEST = 1
    THEFT = 2


@rule
def _unhappiest_house(c: CityState) -> int:
    """Among those that might offend, or 0. Contented houses lose their marks on the way."""
    worst, least = 0, CONTENT
    for b in each(c, Role.HOUSE):
        if b.happiness >= CONTENT:
            b.crime_mark = Offence.NONE
        elif b.happiness < least:
            worst, least = b.id, b.happiness
    return worst


@rule
def _steal(c: CityState, tile: int) -> None:
    taxes = c.finance.this_year.taxes
    if taxes > PETTY_TAXES:
        stolen = taxes // 4 if taxes // 4 <= MOST_STOLEN else MOST_STOLEN - luck(c, Luck.THEFT, 64)
        pay_sundries(c, stolen)
        log(c, News.THEFT, 0, stolen, tile)


@rule
def _offend(c: CityState, house: Building, offence: int) -> None:
    if house.crime_mark >= offence:
        return
    house.crime_mark = offence
    road = nearest_road(c, house.x, house.y, house.side, RETURN_REACH)
    if road:
        c.ratings.petty_crimes += 1
        criminal = create_walker(
            c, WalkerType.THIEF if offence == Offence.THEFT else WalkerType.PROTESTER, road, 0
        )
        if criminal:
            wake_in(c, c.walkers[criminal], LOITER_TICKS)
        if offence == Offence.THEFT:
            _steal(c, road)


@rule
def _riot(c: CityState, house: Building) -> None:
    road = nearest_road(c, house.x, house.y, house.side, RIOT_ROAD_REACH)
    if not road:
        return
    rioters = 0
    for index in range(len(RIOT_SIZES)):
        rioter = (
            create_walker(c, WalkerType.RIOTER, road, 0) if c.people.population > RIOT_SIZES[index] else 0
        )
        if rioter:
            wake_in(c, c.walkers[rioter], RIOT_WAIT + 4 * rioters)
            rioters += 1
    c.war.outlaws += rioters
    c.ratings.riots += 1
    log(c, News.RIOT, 0, rioters, road)
    burn(c, house, Blaze.FIRE)
    change_happiness(c, RIOT_RELIEF)
    _unhappiest_house(c)


@unit
def commit_crime(c: CityState) -> None:
    """Tick 45: the unhappiest house may offend."""
    sentiment = c.mood.sentiment
    temper = band(SENTIMENTS, sentiment)
    tutorial = c.scenario.campaign and c.scenario.mission < CRIMELESS_MISSIONS
    offends = not tutorial and luck(c, Luck.CRIME, 128) < ODDS[temper] - sentiment
    # Happiness rises twice a month, so on other quiet days there is no mark to lift.
    if not offends and c.clock.day % (DAYS_A_MONTH // 2):
        return
    house = c.buildings[_unhappiest_house(c)]
    if offends and house.id:
        if temper == SEETHING and house.happiness <= RIOTING:
            _riot(c, house)
        else:
            steals = temper != CALM and house.happiness <= THIEVING
            _offend(c, house, Offence.THEFT if steals else Offence.PROTEST)


@rule
def _set_fire(c: CityState, w: Walker) -> bool:
    for side in range(4):
        b = c.buildings[c.land.building[w.tile + c.derived.step[2 * side]]]
        if TORCHED[b.kind] and b.status != Status.REMOVED:
            log(c, News.FIRE, b.kind, 0, b.tile)
            burn(c, b, Blaze.FIRE)
            return True
    return False


@unit
def act_rioter(c: CityState, w: Walker) -> None:
    """Rioters and rebel gladiators march on the best building there is. Only rioters carry torches."""
    if w.fighter.duty != Duty.MARCHING:
        w.target = best_target(c, RIOT_LIST, 0)
        if not w.target:
            remove_walker(c, w)
            return
        w.fighter.duty = Duty.MARCHING
        head_for(c, w, c.buildings[w.target].tile)
    if w.kind == WalkerType.RIOTER and _set_fire(c, w):
        w.fighter.duty = Duty.RESTING
        sleep(c, w, RIOT_REST)
        return
    outcome = march(c, w)
    if outcome != Walk.MOVING:
        w.fighter.duty = Duty.RESTING
        sleep(c, w, RETRY_TICKS if outcome == Walk.NO_ROUTE else STEP_TICKS)


@rule
def follow_revolt(c: CityState) -> None:
    """While the revolt lasts every gladiator on the streets joins it, and after it the rebels die."""
    revolt = c.scenario.revolt.phase == Phase.UNDER_WAY
    for w in walkers(c):
        if revolt and w.kind == WalkerType.GLADIATOR and not w.fighter.busy:
            change_kind(c, w, WalkerType.REBEL_GLADIATOR)
            send(c, w, Duty.RESTING, w.tile)
        elif not revolt and w.kind == WalkerType.REBEL_GLADIATOR and is_present(w):
            kill(c, w)
