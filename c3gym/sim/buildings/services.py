"""The timers that walkers set, and the scores that houses get from them."""

from c3gym.data.buildings import Role
from c3gym.data.houses import Service
from c3gym.data.records import U8, Table, constant
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import SERVICE_SLOTS
from c3gym.sim.state.city import CityState

# Points by which of a venue's two timers are running. A double bill alone gives nothing.
AMPHITHEATER_POINTS = constant([0, 10, 0, 15])
COLOSSEUM_POINTS = constant([0, 15, 0, 25])
THEATER_POINTS = 10
HIPPODROME_POINTS = 30
EDUCATION = constant([0, 1, 1, 2, 0, 1, 1, 3])  # by school, library and academy


@rule
def _running(timers: Table[U8], first: int, count: int) -> int:
    """A bit for each of `count` consecutive timers that is above 0."""
    bits = 0
    for index in range(count):
        bits |= int(timers[first + index] > 0) << index
    return bits


@unit
def decay_services(c: CityState) -> None:
    """Tick 35."""
    for house in each(c, Role.HOUSE):
        for service in range(SERVICE_SLOTS):
            house.services[service] -= int(house.services[service] > 0)


@unit
def score_services(c: CityState) -> None:
    """Tick 36."""
    for house in each(c, Role.HOUSE):
        timers = house.services
        house.entertainment = (
            c.culture.entertainment
            + THEATER_POINTS * _running(timers, Service.THEATER, 1)
            + AMPHITHEATER_POINTS[_running(timers, Service.AMPHITHEATER, 2)]
            + COLOSSEUM_POINTS[_running(timers, Service.COLOSSEUM, 2)]
            + HIPPODROME_POINTS * _running(timers, Service.HIPPODROME, 1)
        )
        house.education = EDUCATION[_running(timers, Service.SCHOOL, 3)]
        house.health = _running(timers, Service.DOCTOR, 1) + _running(timers, Service.HOSPITAL, 1)
        gods = 0
        for temple in range(Service.CERES, Service.VENUS + 1):
            gods += _running(timers, temple, 1)
        house.gods = gods


@unit
def decay_tax_registers(c: CityState) -> None:
    """Tick 48."""
    for house in each(c, Role.HOUSE):
        house.tax_days -= int(house.tax_days > 0)


@unit
def decay_labour_access(c: CityState) -> None:
    """Tick 12."""
    for b in each(c, Role.WORKPLACE):
        b.labour_access -= int(b.labour_access > 0 and not b.roles >> Role.TOWER & 1)


@unit
def decay_shows(c: CityState) -> None:
    """Tick 33."""
    for venue in each(c, Role.VENUE):
        for show in range(len(venue.shows)):
            venue.shows[show] -= int(venue.shows[show] > 0)
