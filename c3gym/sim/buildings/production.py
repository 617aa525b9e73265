"""Work at farms, mines, pits, yards, quarries and workshops."""

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.resources import LOAD
from c3gym.sim.buildings.records import each
from c3gym.sim.jit import rule, unit
from c3gym.sim.state.building import Building
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import Climate

RAW_TARGET = 200
WORKSHOP_TARGET = 400
BLESSED_DAYS = 16


@rule
def progress_target(b: Building) -> int:
    return WORKSHOP_TARGET if BUILDINGS[b.kind].uses else RAW_TARGET


@rule
def is_working(b: Building) -> bool:
    raw = BUILDINGS[b.kind].uses
    return b.workers > 0 and b.labour_access > 0 and (raw == 0 or b.stock[raw] >= LOAD)


@rule
def _work(b: Building) -> None:
    gain = b.workers // 2 if b.kind == BuildingType.MARBLE_QUARRY else b.workers
    b.progress = min(b.progress + (2 * gain if b.blessed_days else gain), progress_target(b))


@unit
def produce(c: CityState) -> None:
    """Tick 20."""
    for b in each(c, Role.PRODUCER):
        if not is_working(b):
            continue
        if b.cursed_days:
            b.cursed_days -= 1
        else:
            b.blessed_days -= int(b.blessed_days > 0)
            _work(b)


@unit
def grow_wheat(c: CityState) -> None:
    """Tick 46: wheat grows a second time."""
    climate = c.scenario.climate
    if climate == Climate.NORTHERN or (climate == Climate.DESERT and c.rules.arid_wheat):
        return
    for farm in each(c, Role.FARM):
        if farm.kind == BuildingType.WHEAT_FARM and is_working(farm) and not farm.cursed_days:
            _work(farm)


@rule
def bless_farms(c: CityState) -> None:
    for farm in each(c, Role.FARM):
        farm.progress, farm.cursed_days, farm.blessed_days = RAW_TARGET, 0, BLESSED_DAYS


@rule
def curse_farms(c: CityState, days: int) -> None:
    for farm in each(c, Role.FARM):
        farm.progress, farm.cursed_days, farm.blessed_days = 0, days, 0
