"""Imports a save's clock and its city-wide figures."""

from typing import Any

import numpy as np

from c3gym.data.buildings import Labour
from c3gym.formats.check import MAX_CITY_YEARS, require
from c3gym.formats.fields import carry, fill
from c3gym.formats.sav_file import SavedGame
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Outcome
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR, TICKS_A_DAY

# The rows of the saved labour table.
LABOUR_ROWS = [
    Labour.INDUSTRY,
    Labour.FOOD,
    Labour.ENGINEERING,
    Labour.WATER,
    Labour.PREFECTURES,
    Labour.MILITARY,
    Labour.ENTERTAINMENT,
    Labour.HEALTH,
    Labour.GOVERNANCE,
]
LEDGER_ROWS = "exports donations imports wages construction interest salary sundries"


def import_clock(c: CityState, save: SavedGame) -> None:
    year = int(save.clock.year) - int(save.scenario.start_year)
    require(
        0 <= year < MAX_CITY_YEARS, f"the year {save.clock.year} does not follow {save.scenario.start_year}"
    )
    carry(c.clock, save.clock, "month day tick")
    days = year * DAYS_A_YEAR + int(c.clock.month) * DAYS_A_MONTH + int(c.clock.day)
    fill(c.clock, year=year, days=days, now=days * TICKS_A_DAY + int(c.clock.tick))


def _people(c: CityState, city: Any) -> None:
    carry(c.people, city, "census ageing_due last_birth_house last_death_house")
    carry(c.people, city, "immigration_hold emigration_hold emigrants_due")
    fill(c.people, population=np.sum(city.census), highest=city.highest_population)


def _workforce(c: CityState, city: Any) -> None:
    for category, row in zip(LABOUR_ROWS, city.labour, strict=False):
        carry(c.workforce.categories[category], row, "needed given access priority")
    carry(c.workforce, city, "employed unemployment wage rome_wage wage_total")
    fill(c.workforce, available=city.workforce, needed=c.workforce.categories["needed"].sum())


def _finance(c: CityState, city: Any) -> None:
    finance = c.finance
    carry(finance, city, "treasury tax_rate opening_treasury unpaid_tribute_years debt_stage months_in_debt")
    carry(finance.this_year, city, LEDGER_ROWS)
    fill(finance.this_year, taxes=int(city.plebeian_taxes) + int(city.patrician_taxes))
    fill(
        finance.last_year, **{row: city[f"last_{row}"] for row in [*LEDGER_ROWS.split(), "taxes", "tribute"]}
    )
    carry(c.emperor, city, "salary_rank savings months_since_gift recent_gifts")


def _gods(c: CityState, city: Any) -> None:
    fill(c.gods, mood=city.god_mood, target=city.god_target, wrath=city.god_wrath)
    carry(c.gods, city, "blessing_given curse_given months_since_festival")
    carry(c.festival, city, "first_cooldown second_cooldown")
    fill(c.festival, scale=city.festival_size, god=city.festival_god, months_to_go=city.festival_months)


def _ratings(c: CityState, city: Any) -> None:
    carry(c.ratings, city, "culture prosperity peace favor prosperity_cap reviewed_treasury")
    carry(c.ratings, city, "petty_crimes riots buildings_battered quiet_years months_governing_on")
    c.ratings.outcome = Outcome.WON if city.has_won else Outcome.UNDECIDED


def import_government(c: CityState, save: SavedGame) -> None:
    city = save.city
    for part in (_people, _workforce, _finance, _gods, _ratings):
        part(c, city)
    carry(c.mood, city, "sentiment grievance tents_count_next health health_target plague_pending")
    fill(c.food, most_kinds_eaten=city.food_kinds_eaten, eaten_last_month=city.food_eaten)


def import_trade(c: CityState, save: SavedGame) -> None:
    city, trade = save.city, c.trade
    carry(c.wares, city, "trading keep stockpiled mothballed")
    carry(c.wares, save.prices, "import_price export_price")
    carry(trade, city, "caravan_turn caravan_fallback_turn import_turn export_turn")
    carry(trade, city, "land_blocked_days sea_blocked_days neptune_blessing")
    fill(trade, centre=city.trade_centre)
    fill(trade.routes, quota=save.quotas, traded=save.traded)
    ids = 1 + np.flatnonzero(save.empire_cities["in_use"][1:])
    trade.cities_used = int(ids.max(initial=0)) + 1
    for n in ids.tolist():
        carry(
            trade.cities[n],
            save.empire_cities[n],
            "partner name route is_open by_sea cost countdown buys sells",
        )
