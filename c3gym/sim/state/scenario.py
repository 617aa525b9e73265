"""What a scenario fixes: climate, goals, scheduled events, rule switches and the model tables.

Years here count from the starting year.
"""

from typing import Annotated

import numpy as np

from c3gym.data.building_types import BUILDING_TYPES
from c3gym.data.buildings import BuildingModel
from c3gym.data.houses import LEVELS, HouseModel
from c3gym.data.records import I16, I32, U8, Code, Flag, Record, Table, table
from c3gym.data.resources import RESOURCES, ResourceId
from c3gym.sim.state.limits import MAX_SCHEDULED, Month, RouteId, TileId

RANKS = 11
DENARII = 16  # a request for money has this in place of a resource
TROOPS = 17

Rank = Annotated[int, np.uint8, range(RANKS)]


class Climate(Code):
    CENTRAL = 0
    NORTHERN = 1
    DESERT = 2


class Difficulty(Code):
    VERY_EASY = 0
    EASY = 1
    NORMAL = 2
    HARD = 3
    VERY_HARD = 4


class RandomEvent(Code):
    SEA_TRADE_DISRUPTED = 0
    LAND_TRADE_DISRUPTED = 1
    ROME_RAISES_WAGES = 2
    ROME_LOWERS_WAGES = 3
    CONTAMINATED_WATER = 4
    IRON_MINE_COLLAPSES = 5
    CLAY_PIT_FLOODS = 6


class Phase(Code):
    NEVER = 0
    COMING = 1
    UNDER_WAY = 2
    OVER = 3


class RequestState(Code):
    OPEN = 0
    OVERDUE = 1
    SENT = 2
    SENT_LATE = 3
    IGNORED = 4
    RECEIVED = 5


class InvasionKind(Code):
    NONE = 0
    UPRISING = 1
    ENEMY_ARMY = 2
    CAESAR = 3
    DISTANT_BATTLE = 4


class TargetClass(Code):
    FOOD = 0
    GOLD = 1
    BEST_BUILDINGS = 2
    TROOPS = 3
    RANDOM = 4


class Rules(Record):
    """Switches for the rules that the original lacks; see docs/mechanics.md."""

    need_scored_routes: Flag
    blessing_resets_mood: Flag
    tax_arrears: Flag
    late_loans: Flag
    tribute_favor: Flag
    rolling_gifts: Flag
    slow_prosperity: Flag
    finite_fish: Flag
    arid_wheat: Flag
    half_staffed_stores: Flag
    six_month_stocks: Flag
    carts_avoid_gardens: Flag
    shuffled_order: Flag
    sector_taxes: Flag


class Model(Record):
    buildings: Table[BuildingModel] = table(BUILDING_TYPES)
    houses: Table[HouseModel] = table(LEVELS)


class Goals(Record):
    """0 means no such goal."""

    population: I32
    culture: I16
    prosperity: I16
    peace: I16
    favor: I16
    time_limit: I16  # years
    survival_time: I16
    milestone_years: Table[I16] = table(3)


class Request(Record):
    resource: Annotated[int, np.uint8, range(TROOPS + 1)]  # 0 in an unused slot
    year: I16
    month: Month
    amount: I16
    years_allowed: I16
    favor: I16
    state: Annotated[int, np.uint8, RequestState]
    announced: Flag
    months_left: I16


class Invasion(Record):
    kind: Annotated[int, np.uint8, InvasionKind]
    year: I16
    month: Month
    men: I16
    point: Annotated[int, np.uint8, range(9)]  # 8 for a random one
    target: Annotated[int, np.uint8, TargetClass]
    warning_years: U8  # how long before it the first warning comes


class PriceChange(Record):
    year: I16  # 0 in an unused slot
    month: Month
    resource: ResourceId
    amount: I16  # negative for a cut


class DemandChange(Record):
    year: I16  # 0 in an unused slot
    month: Month
    resource: ResourceId
    route: RouteId
    rises: Flag


class Dated(Record):
    """An event that starts with a month."""

    phase: Annotated[int, np.uint8, Phase]
    year: I16
    month: Month


class Earthquake(Record):
    date: Dated
    severity: Annotated[int, np.uint8, range(4)]
    attempts_left: I16
    ticks_waited: I16
    tips: Table[TileId] = table(4)  # all at the epicentre until it starts


class Scenario(Record):
    start_year: I16
    climate: Annotated[int, np.uint8, Climate]
    difficulty: Annotated[int, np.uint8, Difficulty]
    rank: Rank
    mission: Annotated[int, np.uint8, range(20)]
    campaign: Flag
    open_play: Flag
    gods_act: Flag
    rome_supplies_wheat: Flag
    rescue_loan: I32  # before the difficulty's percentage
    enemy: Annotated[int, np.uint8, range(20)]
    expansion_year: I16  # 0 for never
    roman_march: U8  # months to a distant battle
    enemy_march: U8
    uprising_size: I16  # the barbarians that Mars raises, before the difficulty's percentage
    goals: Goals
    earthquake: Earthquake
    revolt: Dated
    emperor_change: Dated
    allowed: Table[Flag] = table(BUILDING_TYPES)
    local: Table[Flag] = table(RESOURCES)  # what the province can produce
    random_events: Table[Flag] = table(len(RandomEvent))
    herd_points: Table[TileId] = table(4)
    invasion_points: Table[TileId] = table(8)
    fishing_points: Table[TileId] = table(8)
    fish_left: Table[I16] = table(8)  # loads, under the finite_fish rule
    requests: Table[Request] = table(MAX_SCHEDULED)
    invasions: Table[Invasion] = table(MAX_SCHEDULED)
    price_changes: Table[PriceChange] = table(MAX_SCHEDULED)
    demand_changes: Table[DemandChange] = table(MAX_SCHEDULED)
