"""Why a house does not evolve, and why a building is idle."""

from collections.abc import Iterator
from typing import NamedTuple

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Labour, Role
from c3gym.data.houses import Level
from c3gym.data.resources import LOAD, Resource
from c3gym.data.walkers import WalkerType
from c3gym.reports.reading import name_of, words
from c3gym.sim.buildings.houses import Need, unmet_needs
from c3gym.sim.buildings.markets import is_sold_out
from c3gym.sim.buildings.production import progress_target
from c3gym.sim.city.migration import daily_flow
from c3gym.sim.state.building import Building, Status
from c3gym.sim.state.city import CityState
from c3gym.sim.state.walker import Activity

# Formatted with the house and the row of the level in question.
NEED_WORDING = {
    Need.WATER: "water from a {source}",
    Need.ENTERTAINMENT: "entertainment {level.entertainment} (it has {house.entertainment})",
    Need.EDUCATION: "{schools}",
    Need.RELIGION: "priests of {level.gods} god(s) (it has {house.gods})",
    Need.BARBER: "a barber",
    Need.BATHHOUSE: "a bathhouse",
    Need.HEALTH: "{medicine}",
    Need.FOOD: "{level.foods} kind(s) of food from a market",
    Need.POTTERY: "pottery from a market",
    Need.OIL: "oil from a market",
    Need.FURNITURE: "furniture from a market",
    Need.WINE: "wine from a market",
    Need.SECOND_WINE: "the city to have two sources of wine",
}
SCHOOLS = {1: "a school or a library", 2: "a school and a library"}


class Reason(NamedTuple):
    code: str  # for programs; docs/city.md lists them
    text: str

    def __str__(self) -> str:
        return self.text


def _needs(c: CityState, house: Building, level: int, opening: str) -> Iterator[Reason]:
    row, unmet = c.model.houses[level], unmet_needs(c, house, level)
    details = {
        "source": "fountain" if row.water > 1 else "well or fountain",
        "schools": SCHOOLS.get(row.education, "a school, a library and an academy"),
        "medicine": "a doctor and a hospital" if row.health > 1 else "a doctor or a hospital",
    }
    for need, wording in NEED_WORDING.items():
        if unmet >> need & 1:
            yield Reason(need.name.lower(), f"{opening} {wording.format(house=house, level=row, **details)}")


def _house(c: CityState, house: Building) -> Iterator[Reason]:
    if house.days_cut_off:
        yield Reason("cut_off", "It has no road within 2 tiles that can be reached from the map's entry")
    if not house.residents:
        waits = "Newcomers are on their way" if house.immigrant else "It waits for newcomers"
        yield Reason(
            "vacant", waits if house.immigrant or daily_flow(c) > 0 else "Nobody is moving to the city"
        )
        return
    level = int(house.level)
    row, has = c.model.houses[level], f"(it has {house.desirability})"
    stay = f"To stay a {words(name_of(Level, level))} it needs"
    failing = list(_needs(c, house, level, stay))
    if house.desirability <= row.devolve_at:
        failing.append(Reason("desirability", f"{stay} desirability {row.devolve_at + 1} {has}"))
    if failing:
        if level > Level.SMALL_TENT:
            yield Reason("devolving", "It is about to devolve")
        yield from failing
    elif level < Level.LUXURY_PALACE:
        become = f"To become a {words(name_of(Level, level + 1))} it needs"
        yield from _needs(c, house, level + 1, become)
        if house.desirability < row.evolve_at:
            yield Reason("desirability", f"{become} desirability {row.evolve_at} {has}")
        if house.cramped:
            yield Reason(
                "space", f"{become} room to expand: clear land, gardens or houses no better than itself"
            )


def _staff(c: CityState, b: Building) -> Iterator[Reason]:
    facts, jobs = BUILDINGS[b.kind], c.model.buildings[b.kind].workers
    if facts.role != Role.FOUNTAIN and not b.spawn_tile:
        yield Reason("road", "It has no road beside it")
    elif b.kind == BuildingType.MISSION_POST:  # which works without staff
        return
    elif c.wares[facts.makes].mothballed and facts.role != Role.WHARF:
        yield Reason("mothballed", "Its industry is mothballed")
    elif facts.role != Role.FOUNTAIN and not b.labour_access:
        yield Reason("labour_access", "Its walkers have passed no inhabited house, so it cannot hire")
    elif b.workers < jobs:
        category = c.workforce.categories[facts.labour]
        cause = f"; {name_of(Labour, facts.labour)} has {category.given} of the {category.needed} it needs"
        yield Reason(
            "workers",
            f"It has {b.workers} of {jobs} workers{cause if category.given < category.needed else ''}",
        )


def _output(c: CityState, b: Building) -> Iterator[Reason]:
    facts, cart = BUILDINGS[b.kind], c.walkers[b.walker]
    if facts.uses and b.stock[facts.uses] < LOAD:
        yield Reason("raw_material", f"It has no {name_of(Resource, facts.uses)}")
    if b.cursed_days:
        yield Reason("cursed", f"Ceres has cursed it for {b.cursed_days} more working day(s)")
    if not b.walker or cart.kind != WalkerType.CART_PUSHER:
        return
    if cart.activity == Activity.STARTING:
        yield Reason(
            "no_destination",
            f"No staffed store on its roads has room for its {name_of(Resource, facts.makes)}",
        )
    elif facts.role != Role.WHARF and b.progress >= progress_target(b):
        yield Reason("cart_away", "Its next load is ready, but its cart is still away")


def _supplies(c: CityState, b: Building) -> Iterator[Reason]:
    role = BUILDINGS[b.kind].role
    if role == Role.RESERVOIR and not b.has_water:
        yield Reason("water", "It is neither beside water nor joined to a full reservoir by an aqueduct")
    if ((role == Role.FOUNTAIN and b.workers) or b.kind == BuildingType.BATHHOUSE) and not b.has_water:
        yield Reason("water", "It is not within 10 tiles of a full reservoir")
    if role == Role.DOCK and not b.has_water:
        yield Reason("water", "Ships cannot reach it from the river entry")
    if role == Role.WHARF and not b.boat:
        yield Reason("boat", "It waits for a boat from a shipyard")
    if role == Role.VENUE and not any(b.shows):
        yield Reason("show", "No performer has come to put on a show")
    if role == Role.MARKET and is_sold_out(b):
        yield Reason("stock", "It has nothing to sell")
    if (
        role in (Role.GRANARY, Role.WAREHOUSE, Role.MARKET, Role.WORKSHOP, Role.VENUE)
        and not b.entry_distance
    ):
        yield Reason("cut_off", "It cannot be reached from the map's entry, so nothing is sent to it")


def diagnose(c: CityState, b: Building) -> list[Reason]:
    """What holds back a building, as of the last daily update."""
    facts = BUILDINGS[b.kind]
    if b.status == Status.REMOVED:
        return [Reason("demolished", "It has been demolished")]
    if b.status == Status.NEW:
        return [Reason("new", "It has just been built, and starts within a day")]
    if facts.role == Role.HOUSE:
        return list(_house(c, b))
    hires = facts.labour and b.kind not in (BuildingType.FORT, BuildingType.GATEHOUSE, BuildingType.ORACLE)
    return [*(_staff(c, b) if hires else ()), *_supplies(c, b), *(_output(c, b) if facts.makes else ())]
