"""Who comes and who goes each day."""

from c3gym.data.buildings import Role
from c3gym.data.houses import Level
from c3gym.data.records import constant
from c3gym.data.walkers import WalkerType
from c3gym.sim.buildings.plots import make_vacant
from c3gym.sim.buildings.records import each, in_dealing_order, remove_building
from c3gym.sim.city.census import leave_census
from c3gym.sim.city.residents import capacity
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.walkers.crowd import create_walker, wake_in
from c3gym.sim.walkers.migrants import has_vacancy

# By sentiment.
DAILY_FLOW = constant([-6] * 21 + [-3] * 10 + [-1] * 10 + [0] * 9 + [6] * 11 + [9] * 10 + [12] * 30)
PARTY = 4
ROOMY = 8
HOLD_DAYS = 2
INVADERS_TOLERATED = 3
LOYAL_POPULATION = 100  # nobody leaves a town this small
IMMIGRANT_WAIT = 10
EMIGRANT_WAIT = 5
HOMELESS_WAIT = 52


@rule
def daily_flow(c: CityState) -> int:
    """People who want to come each day, or if negative to leave."""
    flow = DAILY_FLOW[c.mood.sentiment]
    if flow > 0:
        return 0 if c.war.invaders > INVADERS_TOLERATED else flow
    return flow if c.people.population > LOYAL_POPULATION else 0


@unit
def _turn_out(c: CityState, house: Building, people: int, kind: int) -> None:
    house.residents -= people
    leave_census(c, people)
    number = create_walker(c, kind, house.tile, 0)
    if number:
        c.walkers[number].people = people
        wake_in(c, c.walkers[number], HOMELESS_WAIT if kind == WalkerType.HOMELESS else EMIGRANT_WAIT)
    else:
        c.people.left += people


@rule
def evict(c: CityState, house: Building, people: int) -> None:
    """Make some of a house's residents homeless."""
    if people > 0:
        _turn_out(c, house, people, WalkerType.HOMELESS)


@rule
def _invite(c: CityState, house: Building, people: int) -> None:
    number = create_walker(c, WalkerType.IMMIGRANT, c.land.entry, 0)
    if number:
        party = c.walkers[number]
        party.people, party.target, house.immigrant = people, house.id, number
        c.people.arrived += people
        wake_in(c, party, IMMIGRANT_WAIT + (c.land.tile_byte[house.tile] & 127))


@rule
def _immigrate(c: CityState, people: int) -> None:
    for roomy_only in range(1, -1, -1):
        passed_over = False
        for house in in_dealing_order(c, Role.HOUSE):
            if not has_vacancy(house):
                continue
            if roomy_only and house.room < ROOMY:
                passed_over = True
                continue
            party = min(people, PARTY if roomy_only else house.room)
            _invite(c, house, party)
            people -= party
            if people == 0:
                return
        if not passed_over:
            return


@rule
def _emigrate(c: CityState, people: int) -> None:
    level = int(Level.SMALL_TENT)
    while level < Level.LARGE_INSULA:
        next_level = int(Level.LARGE_INSULA)
        for house in in_dealing_order(c, Role.HOUSE):
            if house.residents > 0 and house.level > level:
                next_level = min(next_level, house.level)
            elif house.residents > 0 and house.level == level:
                party = min(people, PARTY, house.residents)
                _turn_out(c, house, party, WalkerType.EMIGRANT)
                if house.residents == 0:
                    make_vacant(c, house)
                people -= party
                if people == 0:
                    return
        level = next_level


@unit
def measure_room(c: CityState) -> None:
    """Tick 22."""
    for house in each(c, Role.HOUSE):
        if house.entry_distance > 0:
            house.room = capacity(c, house) - house.residents
            house.most_residents = max(house.most_residents, house.residents)
        else:
            house.room = -house.residents


@unit
def migrate(c: CityState) -> None:
    """Tick 23."""
    people, flow = c.people, daily_flow(c)
    if flow > 0 and people.immigration_hold:
        people.immigration_hold -= 1
    elif flow > 0:
        people.emigration_hold = HOLD_DAYS
        _immigrate(c, flow)
    elif flow < 0 and people.emigration_hold:
        people.emigration_hold -= 1
    elif flow < 0:
        people.immigration_hold = HOLD_DAYS
        people.emigrants_due -= flow
        if people.emigrants_due >= PARTY:
            _emigrate(c, people.emigrants_due)
            people.emigrants_due = 0


@unit
def evict_surplus(c: CityState) -> None:
    """Tick 24."""
    for house in each(c, Role.HOUSE):
        if house.room < 0:
            evict(c, house, min(-house.room, house.residents))
            if house.residents == 0:
                remove_building(c, house)
