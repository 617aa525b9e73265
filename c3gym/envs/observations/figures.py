"""The entries of the vector: what each is called, what it counts and how it is scaled."""

from typing import Annotated

import numpy as np

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Labour, Site
from c3gym.data.houses import Level
from c3gym.data.records import Code, Record, Table, constant, table
from c3gym.data.resources import Resource
from c3gym.envs.actions.decrees import named
from c3gym.envs.observations.scales import Denarii, Dozens, Few, Percent, YesNo, around, up_to
from c3gym.sim.buildings.houses import Need
from c3gym.sim.state.government import MAX_TAX, God, Grievance
from c3gym.sim.state.limits import DAYS_A_MONTH, MAX_SIDE, MONTHS_A_YEAR
from c3gym.sim.state.scenario import RANKS, Climate


def _labels(codes: type[Code]) -> list[str]:
    """A table with these labels has no item for NONE: code n is item n - 1."""
    return [name for name, _ in named(codes)]


_UNCOUNTED = (Site.NONE, Site.LINE, Site.AREA, Site.BRIDGE, Site.FORT)
COUNTED = constant(
    kind for kind in BuildingType if BUILDINGS[kind].site not in _UNCOUNTED or kind == BuildingType.FORT
)
KINDS = [BuildingType(kind).name.lower() for kind in COUNTED]
LEVELS, NEEDS, CATEGORIES, GODS, WARES = map(_labels, (Level, Need, Labour, God, Resource))
GRIEVANCES, CLIMATES = _labels(Grievance), _labels(Climate)

Rate = Annotated[int, np.int32, up_to(MAX_TAX)]
Ranks = Annotated[int, np.int32, up_to(RANKS - 1)]
Months = Annotated[int, np.int32, around(MONTHS_A_YEAR)]
Hundreds = Annotated[int, np.int32, around(400)]
Points = Annotated[int, np.int32, around(10)]
Place = Annotated[int, np.int32, up_to(MAX_SIDE)]


class Time(Record):
    months_left: Annotated[int, np.int32, around(60)]
    years_played: Points
    month: Annotated[int, np.int32, up_to(MONTHS_A_YEAR - 1)]
    day: Annotated[int, np.int32, up_to(DAYS_A_MONTH - 1)]
    climate: Table[Annotated[int, np.int32, up_to(1, CLIMATES)]] = table(len(CLIMATES))


class People(Record):
    population: Annotated[int, np.int32, around(1500)]
    target_population: Annotated[int, np.int32, around(1500)]
    percent_of_target: Percent
    sentiment: Percent
    grievance: Table[Annotated[int, np.int32, up_to(1, GRIEVANCES)]] = table(len(GRIEVANCES))
    health: Percent
    health_target: Percent


class Housing(Record):
    houses: Annotated[int, np.int32, around(100)]
    vacant_lots: Dozens
    room: Annotated[int, np.int32, around(100)]  # for more residents
    residents: Table[Annotated[int, np.int32, around(300, LEVELS)]] = table(len(LEVELS))
    # Shares of the inhabited houses: those that lack something for their next level, and so on.
    lacking: Table[Annotated[int, np.int32, up_to(100, NEEDS)]] = table(len(NEEDS))
    lacking_desirability: Percent
    cramped: Percent
    devolving: Percent
    hungry: Percent
    without_doctor: Percent
    untaxed: Percent


class Work(Record):
    workers: Hundreds
    jobs: Hundreds
    spare_workers: Dozens  # negative in a shortage
    unemployment: Annotated[int, np.int32, around(10)]  # percent
    unfilled_jobs: Table[Annotated[int, np.int32, around(10, CATEGORIES)]] = table(len(CATEGORIES))
    priority: Table[Annotated[int, np.int32, around(1, CATEGORIES)]] = table(len(CATEGORIES))
    without_labour: Few  # workplaces that have found no houses
    rome_wage: Dozens
    wage_lead: Annotated[int, np.int32, around(4)]  # over Rome's
    chosen_wage_lead: Annotated[int, np.int32, around(4)]


class Money(Record):
    treasury: Annotated[int, np.int32, around(3000)]
    in_debt: YesNo
    debt_stage: Annotated[int, np.int32, up_to(4)]
    unpaid_tributes: Few
    tax: Rate
    chosen_tax: Rate
    commercial_tax: Rate
    chosen_commercial_tax: Rate
    industrial_tax: Rate
    chosen_industrial_tax: Rate
    profit: Denarii  # this year so far, construction apart: what prosperity is judged by
    last_taxes: Denarii  # these four are last year's
    last_wages: Denarii
    last_exports: Denarii
    last_imports: Denarii


class Emperor(Record):
    rank: Ranks
    salary_lead: Ranks  # over the governor's own rank
    chosen_salary_lead: Ranks
    savings: Hundreds
    months_since_gift: Months
    recent_gifts: Few
    requests: Few
    # These two describe the most urgent request.
    request_months: Months
    request_favor: Points
    requested: Table[Annotated[int, np.int32, around(10, WARES)]] = table(len(WARES))  # loads
    requested_denarii: Denarii


class Ratings(Record):
    culture: Percent
    prosperity: Percent
    peace: Percent
    favor: Percent
    prosperity_cap: Percent
    prosperity_headroom: Points  # up to the cap
    standing: Percent
    goals_met: YesNo
    population_to_goal: Hundreds
    culture_to_goal: Points
    prosperity_to_goal: Points
    peace_to_goal: Points
    favor_to_goal: Points


class Culture(Record):
    theater_coverage: Percent
    amphitheater_coverage: Percent
    colosseum_coverage: Percent
    hippodrome_coverage: Percent
    school_coverage: Percent
    academy_coverage: Percent
    library_coverage: Percent
    hospital_coverage: Percent
    religion_coverage: Percent
    god_coverage: Table[Annotated[int, np.int32, up_to(100, GODS)]] = table(len(GODS))
    mood: Table[Annotated[int, np.int32, up_to(100, GODS)]] = table(len(GODS))
    wrath: Table[Annotated[int, np.int32, up_to(50, GODS)]] = table(len(GODS))
    months_since_festival: Table[Annotated[int, np.int32, up_to(40, GODS)]] = table(len(GODS))
    months_to_festival: Few
    festival_cooldown: Months  # until a festival has its full effect again


class Goods(Record):
    rome_supplies_wheat: YesNo
    granary_food: Annotated[int, np.int32, around(2000)]  # units
    granary_room: Annotated[int, np.int32, around(2000)]
    food_months: Few  # for which the granaries could feed the city
    foods_eaten: Annotated[int, np.int32, up_to(3)]
    free_bays: Points
    stock: Table[Annotated[int, np.int32, around(8, WARES)]] = table(len(WARES))  # loads in warehouses
    # 1 for an export, -1 for an import.
    trading: Table[Annotated[int, np.int32, up_to(1, WARES)]] = table(len(WARES))
    # 1 if stockpiled, plus 2 if mothballed.
    halted: Table[Annotated[int, np.int32, up_to(3, WARES)]] = table(len(WARES))
    # The loads a year that partners would buy and sell, their routes open or not.
    demand: Table[Annotated[int, np.int32, around(25, WARES)]] = table(len(WARES))
    supply: Table[Annotated[int, np.int32, around(25, WARES)]] = table(len(WARES))
    keep: Points  # the highest of the exports' keep levels
    land_routes: Few  # open ones
    sea_routes: Few
    route_cost: Denarii  # of the cheapest closed one


class Buildings(Record):
    built: Table[Annotated[int, np.int32, around(3, KINDS)]] = table(len(KINDS))
    fire_risk: Percent  # of the building that is nearest to burning
    collapse_risk: Percent
    fire_hazards: Few  # buildings that are over half way
    collapse_hazards: Few
    fires: Few
    dry_fountains: Few
    idle_workshops: Few  # for want of raw material
    idle_venues: Few  # for want of a show


class War(Record):
    soldiers: Dozens
    legions_in_field: Few
    trained_legions: Few
    legion_morale: Percent  # the lowest
    invaders: Dozens
    outlaws: Few
    invasion_years: Few  # as last announced; 0 if none is
    natives_attacking: YesNo
    caesar_days: Annotated[int, np.int32, around(100)]  # until his army comes; 0 if it is not coming
    battle_months: Months  # until the distant battle
    battle_enemy: Dozens
    battle_romans: Dozens
    arches: Few  # earned, but not yet built


class Figures(Record):
    time: Time
    people: People
    housing: Housing
    work: Work
    money: Money
    emperor: Emperor
    ratings: Ratings
    culture: Culture
    goods: Goods
    buildings: Buildings
    war: War


class Mark(Record):
    """What Architect sees besides."""

    marked: YesNo
    mark_x: Place
    mark_y: Place
