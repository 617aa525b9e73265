"""Imports the scenario block of a save or a .map, and how far a save's scheduled events have come."""

from typing import Any

import numpy as np

from c3gym.data.buildings import Permit
from c3gym.formats.fields import carry, fill
from c3gym.formats.sav_file import GameFile, SavedGame
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner
from c3gym.sim.state.scenario import InvasionKind, Phase
from c3gym.views import FACTS

FISH_STOCK = 200  # loads in each ground, under the finite_fish rule
RATING_GOALS = ("culture", "prosperity", "peace", "favor")
WARNED_KINDS = (InvasionKind.ENEMY_ARMY, InvasionKind.CAESAR)
SAVED_PHASES = {0: Phase.COMING, 1: Phase.UNDER_WAY}
# The barbarians that Mars raises, by campaign mission.
UPRISINGS = {
    mission: men
    for missions, men in ((range(5, 8), 3), (range(9, 14), 6), (range(14, 20), 9))
    for mission in missions
}


def _schedule(table: Any, used: np.ndarray, **columns: Any) -> None:
    """Fill a table of scheduled events. The file's unused slots may hold anything."""
    fill(table, **{name: values * used for name, values in columns.items()})


def _schedules(c: CityState, block: Any, under_way: bool) -> None:
    """Months and progress mean nothing in a scenario that has not started."""
    scenario = c.scenario
    _schedule(
        scenario.requests,
        block.request_resource != 0,
        resource=block.request_resource,
        year=block.request_year,
        month=block.request_month * under_way,
        amount=block.request_amount,
        years_allowed=block.request_years_allowed,
        favor=block.request_favor,
        state=block.request_state * under_way,
        announced=block.request_announced * under_way,
        months_left=block.request_months_left * under_way,
    )
    _schedule(
        scenario.invasions,
        block.invasion_kind != 0,
        kind=block.invasion_kind,
        year=block.invasion_year,
        month=block.invasion_month * under_way,
        men=block.invasion_men,
        point=block.invasion_point,
        target=block.invasion_target,
    )
    _schedule(
        scenario.price_changes,
        block.price_year != 0,
        year=block.price_year,
        month=block.price_month * under_way,
        resource=block.price_resource,
        amount=np.where(block.price_rises, 1, -1) * block.price_amount,
    )
    _schedule(
        scenario.demand_changes,
        block.demand_year != 0,
        year=block.demand_year,
        month=block.demand_month * under_way,
        resource=block.demand_resource,
        route=block.demand_route,
        rises=block.demand_rises,
    )


def _goals(c: CityState, block: Any) -> None:
    fill(
        c.scenario.goals,
        population=block.population_goal * bool(block.population_goal_on),
        time_limit=block.time_limit * bool(block.time_limit_on),
        survival_time=block.survival_time * bool(block.survival_on),
        milestone_years=block.milestone_years,
        **dict(zip(RATING_GOALS, block.rating_goals * (block.rating_goals_on != 0), strict=True)),
    )


def _dated_events(c: CityState, file: GameFile) -> None:
    scenario, block = c.scenario, file.scenario
    epicentre = file.tile(block.earthquake_x, block.earthquake_y)
    if block.earthquake_severity and epicentre:
        fill(scenario.earthquake, severity=block.earthquake_severity, tips=epicentre)
        fill(scenario.earthquake.date, phase=Phase.COMING, year=block.earthquake_year)
    if block.revolt_on:
        fill(scenario.revolt, phase=Phase.COMING, year=block.revolt_year)
    if block.emperor_change_on:
        fill(scenario.emperor_change, phase=Phase.COMING, year=block.emperor_change_year)


def import_scenario(c: CityState, file: GameFile) -> None:
    scenario, block = c.scenario, file.scenario
    carry(scenario, block, "start_year climate rank open_play rome_supplies_wheat rescue_loan enemy")
    carry(scenario, block, "expansion_year roman_march enemy_march random_events")
    fill(
        scenario,
        gods_act=True,
        fish_left=FISH_STOCK,
        allowed=(FACTS["permit"] == Permit.ALWAYS) | (block.permits[FACTS["permit"]] != 0),
        herd_points=file.tiles(block.herd_x, block.herd_y) * (block.herd_x > 0),
        fishing_points=file.tiles(block.fishing_x, block.fishing_y) * (block.fishing_x > 0),
        invasion_points=file.tiles(block.invasion_x, block.invasion_y),
    )
    _goals(c, block)
    _schedules(c, block, isinstance(file, SavedGame))
    _dated_events(c, file)


def import_local_resources(c: CityState) -> None:
    """The game lists them as what the player's own city sells."""
    cities = c.trade.cities[: c.trade.cities_used]
    fill(c.scenario, local=cities["sells"][cities["partner"] == Partner.OURS].any(axis=0))


def _resume(c: CityState, event: Any, saved: Any, phase: int) -> None:
    if event.phase != Phase.NEVER:
        year = int(saved.year) - int(c.scenario.start_year)
        fill(event, phase=SAVED_PHASES.get(int(phase), Phase.OVER), year=year, month=saved.month)


def _resume_invasions(c: CityState, save: SavedGame) -> None:
    """An army is still to come only while the record of its last warning is in use."""
    warnings = save.warnings[save.warnings["in_use"] != 0]
    for index, invasion in enumerate(c.scenario.invasions):
        years_ahead = warnings["years_ahead"][warnings["invasion"] == index]
        if invasion.kind in WARNED_KINDS and 1 in years_ahead:
            invasion.warning_years = years_ahead.max()
        elif invasion.kind in WARNED_KINDS:
            invasion.kind = InvasionKind.NONE


def import_saved_scenario(c: CityState, save: SavedGame) -> None:
    """Needs the empire's cities to be in place."""
    import_scenario(c, save)
    scenario, quake = c.scenario, save.earthquake
    fill(scenario, rank=save.city.rank, mission=save.mission, campaign=not save.is_custom)
    scenario.uprising_size = UPRISINGS.get(int(save.mission), 0)
    import_local_resources(c)
    _resume(c, scenario.revolt, save.revolt, save.revolt.phase)
    _resume(c, scenario.emperor_change, save.emperor_change, save.emperor_change_phase)
    _resume(c, scenario.earthquake.date, quake, quake.phase)
    if scenario.earthquake.severity:
        tips = save.tiles(*quake.tips.T)
        fill(
            scenario.earthquake,
            attempts_left=int(quake.steps) - int(quake.steps_done),
            ticks_waited=quake.ticks_waited,
            tips=np.where(tips, tips, scenario.earthquake.tips),
        )
    _resume_invasions(c, save)
