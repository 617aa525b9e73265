"""The city-wide figures: people, labour, money, gods and ratings."""

from typing import Annotated

import numpy as np

from c3gym.data.building_types import BUILDING_TYPES
from c3gym.data.buildings import LABOUR_CATEGORIES
from c3gym.data.records import I8, I16, I32, I64, U8, Code, Flag, Record, Table, table
from c3gym.sim.state.limits import BuildingId, Percent
from c3gym.sim.state.scenario import Rank

AGES = 100
GODS = 5
MAX_TAX = 25
MAX_WAGE = 100

TaxRate = Annotated[int, np.int16, range(MAX_TAX + 1)]


class God(Code):
    CERES = 0
    NEPTUNE = 1
    MERCURY = 2
    MARS = 3
    VENUS = 4


class FestivalSize(Code):
    NONE = 0
    SMALL = 1
    LARGE = 2
    GRAND = 3


class Grievance(Code):
    NONE = 0
    FOOD = 1
    JOBS = 2
    TAXES = 3
    WAGES = 4
    TENTS = 5


class Outcome(Code):
    UNDECIDED = 0
    WON = 1
    LOST = 2


class People(Record):
    population: I32  # the sum of the census
    highest: I32
    census: Table[I32] = table(AGES)
    ageing_due: Flag
    last_birth_house: BuildingId
    last_death_house: BuildingId
    immigration_hold: U8  # days to skip after the flow has reversed
    emigration_hold: U8
    emigrants_due: I16
    # Residents plus parties on the road always equal arrived + born - died - left.
    arrived: I64
    born: I64
    died: I64
    left: I64


class LabourCategory(Record):
    needed: I32
    given: I32
    access: I32  # the sum of the labour access of the buildings that ask for workers
    spare: I32  # given, but not yet placed in a building
    priority: Annotated[int, np.uint8, range(LABOUR_CATEGORIES)]  # 0 for none


class Workforce(Record):
    available: I32
    needed: I32
    employed: I32
    unemployment: Percent
    wage: Annotated[int, np.int16, range(MAX_WAGE + 1)]
    rome_wage: I16
    wage_total: I32  # the sum of this year's month-end wages
    first_fountain: BuildingId  # where a shortage of water workers starts next
    categories: Table[LabourCategory] = table(LABOUR_CATEGORIES)


class Ledger(Record):
    taxes: I32
    exports: I32
    donations: I32
    imports: I32
    wages: I32
    construction: I32
    interest: I32
    salary: I32
    sundries: I32
    tribute: I32


class Finance(Record):
    treasury: I64
    tax_rate: TaxRate
    commercial_rate: TaxRate
    industrial_rate: TaxRate
    sales_value: I64  # this month's market sales at base prices, in hundredths of a denarius
    output_value: I64  # this month's workshop and raw output, likewise
    this_year: Ledger
    last_year: Ledger
    opening_treasury: I64  # after last year's tribute
    unpaid_tribute_years: I16
    debt_stage: U8
    months_in_debt: I16
    second_loan_taken: Flag  # under the late_loans rule
    loan_owed: I32


class Emperor(Record):
    salary_rank: Rank
    savings: I32
    months_since_gift: I16
    recent_gifts: I16
    gift_months: Table[U8] = table(4)  # how much longer the latest gifts count, under the rolling_gifts rule


class Mood(Record):
    sentiment: Percent
    grievance: Annotated[int, np.uint8, Grievance]
    tents_count_next: Flag
    health: Percent
    health_target: Percent
    plague_pending: Flag


class Deity(Record):
    mood: I8
    target: I8
    wrath: I8
    blessing_given: Flag
    curse_given: Flag
    months_since_festival: I32


class Festival(Record):
    scale: Annotated[int, np.uint8, FestivalSize]
    god: Annotated[int, np.uint8, God]
    months_to_go: I16
    first_cooldown: I16
    second_cooldown: I16


class Culture(Record):
    """Building counts and coverage percentages, as of tick 33."""

    standing: Table[I16] = table(BUILDING_TYPES)
    staffed: Table[I16] = table(BUILDING_TYPES)
    theater: Percent
    amphitheater: Percent
    colosseum: Percent
    hippodrome: Percent
    school: Percent
    academy: Percent
    library: Percent
    hospital: Percent
    religion: Percent
    gods: Table[Percent] = table(GODS)
    entertainment: I16  # the points that every house gets


class Ratings(Record):
    culture: Percent
    prosperity: Percent
    peace: Percent
    favor: Percent
    prosperity_cap: I32
    reviewed_treasury: I64  # at the last prosperity review
    petty_crimes: I32  # this year
    riots: I32
    buildings_battered: I32
    quiet_years: I16
    outcome: Annotated[int, np.uint8, Outcome]
    months_governing_on: I16
