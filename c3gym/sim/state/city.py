"""A whole city: one record with no pointers."""

from typing import Annotated

import numpy as np

from c3gym.data.records import I32, I64, Record, Table, table
from c3gym.data.resources import RESOURCES
from c3gym.sim.state.building import Building
from c3gym.sim.state.chronicle import Chronicle
from c3gym.sim.state.derived import Derived, Scratch
from c3gym.sim.state.economy import Food, Trade, Ware
from c3gym.sim.state.government import (
    GODS,
    Culture,
    Deity,
    Emperor,
    Festival,
    Finance,
    Mood,
    People,
    Ratings,
    Workforce,
)
from c3gym.sim.state.land import Land
from c3gym.sim.state.limits import DAYS_A_MONTH, MAX_BUILDINGS, MAX_WALKERS, TICKS_A_DAY, Month
from c3gym.sim.state.scenario import Model, Rules, Scenario
from c3gym.sim.state.walker import Walker
from c3gym.sim.state.war import War


class Clock(Record):
    now: I32  # ticks run so far; constant during a tick
    days: I32  # whole days since 1 January of the starting year
    year: I32  # from the starting year, which is 0
    month: Month
    day: Annotated[int, np.uint8, range(DAYS_A_MONTH)]
    tick: Annotated[int, np.uint8, range(TICKS_A_DAY)]


class CityState(Record):
    clock: Clock
    seed: I64  # fixes all outside events, together with the date
    stream: I64  # the generator for everything else
    buildings_made: I32
    buildings_used: Annotated[int, np.int16, range(1, MAX_BUILDINGS + 1)]  # slots from here on are free
    walkers_used: Annotated[int, np.int16, range(1, MAX_WALKERS + 1)]
    rules: Rules
    people: People
    workforce: Workforce
    finance: Finance
    emperor: Emperor
    mood: Mood
    gods: Table[Deity] = table(GODS)
    festival: Festival
    culture: Culture
    ratings: Ratings
    food: Food
    wares: Table[Ware] = table(RESOURCES)
    scenario: Scenario
    model: Model
    trade: Trade
    chronicle: Chronicle
    war: War
    land: Land
    buildings: Table[Building] = table(MAX_BUILDINGS, "buildings_used")
    walkers: Table[Walker] = table(MAX_WALKERS, "walkers_used")
    derived: Derived
    scratch: Scratch
