"""Counts the buildings, and works out how much of the city their places cover."""

from c3gym.data.building_types import BUILDING_TYPES, BuildingType
from c3gym.data.buildings import Role
from c3gym.sim.arithmetic import share
from c3gym.sim.buildings.records import each
from c3gym.sim.city.census import aged
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import GODS

THEATER_SEATS, AMPHITHEATER_SEATS, COLOSSEUM_SEATS = 500, 800, 1500
SCHOOL_PLACES, ACADEMY_PLACES, LIBRARY_PLACES, HOSPITAL_PLACES = 75, 100, 800, 1000
SMALL_TEMPLE_PLACES, LARGE_TEMPLE_PLACES, ORACLE_PLACES = 750, 1500, 500
OLDEST_PUPIL, OLDEST_STUDENT = 13, 20
VENUES = 4
COVERAGE_A_POINT = 5  # of entertainment


@rule
def _count_buildings(c: CityState) -> None:
    """Count all but houses, whose kinds change daily. A hippodrome counts once."""
    culture = c.culture
    for kind in range(BUILDING_TYPES):
        culture.standing[kind] = culture.staffed[kind] = 0
    for b in each(c, Role.STANDING):
        if not b.roles >> Role.HOUSE & 1 and (b.kind != BuildingType.HIPPODROME or b.main == b.id):
            culture.standing[b.kind] += 1
            culture.staffed[b.kind] += b.workers > 0
    c.derived.counts_stale = False


@rule
def _coverage(places: int, people: int) -> int:
    if places == 0 or people == 0:
        return 0
    return 100 if places >= people else share(places, people)


@unit
def update_coverage(c: CityState) -> None:
    if c.derived.counts_stale or c.derived.rosters_stale:
        _count_buildings(c)
    culture, staffed, people = c.culture, c.culture.staffed, c.people.population

    culture.theater = _coverage(THEATER_SEATS * staffed[BuildingType.THEATER], people)
    culture.amphitheater = _coverage(AMPHITHEATER_SEATS * staffed[BuildingType.AMPHITHEATER], people)
    culture.colosseum = _coverage(COLOSSEUM_SEATS * staffed[BuildingType.COLOSSEUM], people)
    culture.hippodrome = 100 if staffed[BuildingType.HIPPODROME] else 0
    venues = culture.theater + culture.amphitheater + culture.colosseum + culture.hippodrome
    culture.entertainment = venues // VENUES // COVERAGE_A_POINT

    pupils, students = aged(c, 0, OLDEST_PUPIL), aged(c, OLDEST_PUPIL + 1, OLDEST_STUDENT)
    culture.school = _coverage(SCHOOL_PLACES * staffed[BuildingType.SCHOOL], pupils)
    culture.academy = _coverage(ACADEMY_PLACES * staffed[BuildingType.ACADEMY], students)
    culture.library = _coverage(LIBRARY_PLACES * staffed[BuildingType.LIBRARY], people)
    culture.hospital = _coverage(HOSPITAL_PLACES * staffed[BuildingType.HOSPITAL], people)

    religion = 0
    for god in range(GODS):
        places = (
            SMALL_TEMPLE_PLACES * staffed[BuildingType.SMALL_TEMPLE_CERES + god]
            + LARGE_TEMPLE_PLACES * staffed[BuildingType.LARGE_TEMPLE_CERES + god]
            + ORACLE_PLACES * culture.standing[BuildingType.ORACLE]
        )
        culture.gods[god] = _coverage(places, people)
        religion += culture.gods[god]
    culture.religion = religion // GODS
