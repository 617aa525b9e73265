"""Fire and collapse."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.houses import Level
from c3gym.data.records import Code, constant
from c3gym.sim.buildings.records import (
    assign_roles,
    create_building,
    each,
    footprint,
    occupy,
    parts,
    radiance_changed,
    refresh_rosters,
    remove_building,
    shut_down,
    vacate,
)
from c3gym.sim.chronicle import log
from c3gym.sim.city.census import leave_census
from c3gym.sim.jit import rule, unit
from c3gym.sim.land.grid import x_of, y_of
from c3gym.sim.luck import Luck, luck
from c3gym.sim.state.building import RISK_DAYS, Building, Status
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.land import Terrain
from c3gym.sim.state.scenario import Climate

MAX_DAMAGE = 200
MAX_FIRE_RISK = 100
BURNT_OUT = 32
DESERT_FIRE_RISK = 3
WORKPLACE_FIRE_RISK = 5
HOUSE_FIRE_RISK = constant([10] * 4 + [5] * 8 + [2] * 8)  # by level
SPREAD_TURNS = constant([0, 7, 1])  # downwind, then either side of it


class Blaze(Code):
    FIRE = 0
    PLAGUE = 1  # never spreads


@rule
def _kill_residents(c: CityState, b: Building) -> None:
    leave_census(c, b.residents)
    c.people.died += b.residents
    b.residents = 0


@unit
def collapse(c: CityState, b: Building) -> None:
    """Turn a building and its parts into rubble."""
    _kill_residents(c, b)
    remove_building(c, b)
    for part in parts(c, b):
        vacate(c, part, Terrain.RUBBLE)


@rule
def _head_start(c: CityState, ruin: Building) -> int:
    return (c.land.tile_byte[ruin.tile] & 7) + 1


@rule
def is_reported(c: CityState, ruin: Building) -> bool:
    """Whether prefects know of a fire, which they do from its first tick 43."""
    return not ruin.plague and ruin.burning_days > _head_start(c, ruin)


@rule
def _kindle(c: CityState, ruin: Building, blaze: int) -> None:
    ruin.burning_days = _head_start(c, ruin)
    ruin.plague = blaze == Blaze.PLAGUE


@rule
def _burn_record(c: CityState, b: Building, blaze: int) -> None:
    _kill_residents(c, b)
    shut_down(c, b)
    vacate(c, b, 0)
    for tile in footprint(c, b):
        if tile != b.tile and not c.land.terrain[tile] & Terrain.WATER and not c.land.building[tile]:
            ruin = create_building(c, BuildingType.BURNING_RUIN, x_of(c, tile), y_of(c, tile))
            if ruin:
                _kindle(c, c.buildings[ruin], blaze)
    b.main, b.next_part = b.id, 0
    if c.land.terrain[b.tile] & Terrain.WATER or c.land.building[b.tile]:
        b.status = Status.REMOVED
        return
    b.kind, b.level, b.merged, b.formation = BuildingType.BURNING_RUIN, 0, False, 0
    occupy(c, b, b.x, b.y, 1)
    _kindle(c, b, blaze)
    assign_roles(b)
    radiance_changed(c, b)
    c.derived.access_stale = True


@unit
def burn(c: CityState, b: Building, blaze: int) -> None:
    """Turn each land tile of a building into a burning ruin. The anchor keeps the record."""
    for part in parts(c, b):
        _burn_record(c, part, blaze)


@rule
def _fire_risk_gain(c: CityState, b: Building) -> int:
    gain = HOUSE_FIRE_RISK[b.level] if b.roles >> Role.HOUSE & 1 else WORKPLACE_FIRE_RISK
    if c.scenario.climate == Climate.NORTHERN:
        return -b.fire_risk
    if b.roles >> Role.HOUSE & 1 and b.residents == 0:
        gain = -b.fire_risk
    return gain + (DESERT_FIRE_RISK if c.scenario.climate == Climate.DESERT else 0)


@unit
def raise_risks(c: CityState) -> None:
    """Tick 44."""
    today = luck(c, Luck.RISK, RISK_DAYS)
    for b in each(c, Role.AT_RISK):
        picked = b.risk_day == today
        tent = b.kind == BuildingType.SMALL_TENT + b.level and b.level <= Level.LARGE_TENT
        b.damage_risk = 0 if tent else b.damage_risk + 1 + 2 * int(picked)
        if picked:
            b.fire_risk += _fire_risk_gain(c, b)
        if b.damage_risk > MAX_DAMAGE:
            c.chronicle.collapses += 1
            log(c, News.COLLAPSE, b.kind, 0, b.tile)
            collapse(c, b)
        elif b.fire_risk > MAX_FIRE_RISK:
            c.chronicle.fires += 1
            log(c, News.FIRE, b.kind, 0, b.tile)
            burn(c, b, Blaze.FIRE)


@rule
def _spread(c: CityState, ruin: Building) -> None:
    for turn in range(len(SPREAD_TURNS)):
        b = c.buildings[c.land.building[ruin.tile + c.derived.step[c.land.wind + SPREAD_TURNS[turn] & 7]]]
        if b.id and b.status != Status.REMOVED and not BUILDINGS[b.kind].fire_proof:
            burn(c, b, Blaze.FIRE)
            return


@unit
def burn_ruins(c: CityState) -> None:
    """Tick 43: fires burn down and spread."""
    refresh_rosters(c)
    period = 4 if c.scenario.climate == Climate.DESERT else 8
    c.land.fires = 0
    for ruin in each(c, Role.RUIN):
        ruin.burning_days += 1
        if ruin.burning_days > BURNT_OUT:
            collapse(c, ruin)
        elif not ruin.plague:
            c.land.fires += 1
            if ruin.burning_days % period == 0 and c.land.tile_byte[ruin.tile] & 3 == luck(
                c, Luck.FIRE_SPREAD, 4
            ):
                _spread(c, ruin)
    refresh_rosters(c)


@rule
def turn_wind(c: CityState) -> None:
    c.land.wind = luck(c, Luck.WIND, 8)
