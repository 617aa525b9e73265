"""The figures that take a pass over the buildings."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.houses import Level, Service
from c3gym.data.records import constant
from c3gym.envs.observations.figures import COUNTED, Buildings, Figures, Goods, Housing
from c3gym.sim.arithmetic import share
from c3gym.sim.buildings.disasters import MAX_DAMAGE, MAX_FIRE_RISK
from c3gym.sim.buildings.houses import Need, unmet_needs
from c3gym.sim.buildings.records import each
from c3gym.sim.buildings.storage import granary_room
from c3gym.sim.jit import rule
from c3gym.sim.state.building import BAYS, GRANARY_UNITS
from c3gym.sim.state.city import CityState

NEEDS = len(Need)
PLACES = constant({kind: i for i, kind in enumerate(COUNTED)}.get(kind, -1) for kind in range(len(BUILDINGS)))


@rule
def _visit_houses(c: CityState, housing: Housing) -> None:
    houses = vacant = room = undesirable = cramped = devolving = hungry = without_doctor = untaxed = 0
    for b in each(c, Role.HOUSE):
        room += max(0, b.room)
        if not b.residents:
            vacant += 1
            continue
        level = b.level
        houses += 1
        undesirable += b.desirability < c.model.houses[level].evolve_at
        cramped += b.cramped
        devolving += b.failing_days > 0
        hungry += b.hunger > 0
        without_doctor += b.services[Service.DOCTOR] == 0
        untaxed += b.tax_days == 0
        housing.residents[level] += b.residents
        unmet = unmet_needs(c, b, min(level + 1, Level.LUXURY_PALACE))
        for need in range(NEEDS):
            housing.lacking[need] += unmet >> need & 1

    housing.houses, housing.vacant_lots, housing.room = houses, vacant, room
    for need in range(NEEDS):
        housing.lacking[need] = share(housing.lacking[need], houses)
    housing.lacking_desirability = share(undesirable, houses)
    housing.cramped = share(cramped, houses)
    housing.devolving = share(devolving, houses)
    housing.hungry = share(hungry, houses)
    housing.without_doctor = share(without_doctor, houses)
    housing.untaxed = share(untaxed, houses)


@rule
def _visit_stores(c: CityState, goods: Goods) -> None:
    for b in each(c, Role.GRANARY):
        goods.granary_room += granary_room(b)
        goods.granary_food += GRANARY_UNITS - granary_room(b)
    goods.food_months = goods.granary_food * 2 // max(1, c.people.population)  # each eats half a unit
    for b in each(c, Role.WAREHOUSE):
        for bay in range(BAYS):
            if b.bay_loads[bay]:
                goods.stock[b.bay_resource[bay] - 1] += b.bay_loads[bay]
            else:
                goods.free_bays += 1


@rule
def _inspect(c: CityState, buildings: Buildings) -> None:
    for i in range(len(COUNTED)):
        buildings.built[i] = c.culture.standing[COUNTED[i]]
    fire = damage = fire_hazards = collapse_hazards = 0
    for b in each(c, Role.AT_RISK):
        fire, damage = max(fire, b.fire_risk), max(damage, b.damage_risk)
        fire_hazards += b.fire_risk > MAX_FIRE_RISK // 2
        collapse_hazards += b.damage_risk > MAX_DAMAGE // 2
    buildings.fire_risk, buildings.collapse_risk = share(fire, MAX_FIRE_RISK), share(damage, MAX_DAMAGE)
    buildings.fire_hazards, buildings.collapse_hazards = fire_hazards, collapse_hazards
    for _ in each(c, Role.RUIN):
        buildings.fires += 1
    for b in each(c, Role.FOUNTAIN):
        buildings.dry_fountains += not b.has_water
    for b in each(c, Role.WORKSHOP):
        buildings.idle_workshops += b.stock[BUILDINGS[b.kind].uses] == 0
    for b in each(c, Role.VENUE):
        buildings.idle_venues += b.shows[0] + b.shows[1] == 0


@rule
def recount(c: CityState, buildings: Buildings) -> None:
    """The city's own counts lag by a day, in which an Architect would build the same again."""
    for i in range(len(COUNTED)):
        buildings.built[i] = 0
    for b in each(c, Role.STANDING):
        if PLACES[b.kind] >= 0 and (b.kind != BuildingType.HIPPODROME or b.main == b.id):
            buildings.built[PLACES[b.kind]] += 1


@rule
def make_rounds(c: CityState, f: Figures) -> None:
    """Add to figures that start at 0."""
    _visit_houses(c, f.housing)
    _visit_stores(c, f.goods)
    _inspect(c, f.buildings)
    for b in each(c, Role.WORKPLACE):
        f.work.without_labour += b.labour_access == 0 and b.workers == 0 and BUILDINGS[b.kind].seeks_below > 0
