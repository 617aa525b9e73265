"""Imports a Caesar III saved game."""

import numpy as np

from c3gym.data.resources import RESOURCES
from c3gym.errors import FormatError
from c3gym.formats.check import check_city
from c3gym.formats.empire import CAMPAIGN_EMPIRES, CUSTOM_EMPIRES, assume_marches, import_marches, read_empire
from c3gym.formats.fields import fill
from c3gym.formats.files import FilePath, find_beside
from c3gym.formats.sav_buildings import import_buildings
from c3gym.formats.sav_file import SavedGame
from c3gym.formats.sav_government import import_clock, import_government, import_trade
from c3gym.formats.sav_land import import_saved_land
from c3gym.formats.sav_scenario import import_saved_scenario
from c3gym.formats.sav_traders import resume_traders
from c3gym.formats.sav_walkers import resume_walkers
from c3gym.formats.sav_war import resume_war
from c3gym.sim.memory import clear_city, rebuild
from c3gym.sim.state.city import CityState
from c3gym.sim.state.scenario import Difficulty
from c3gym.sim.survey import survey


def _restore_marches(c: CityState, save: SavedGame, path: FilePath) -> None:
    """The game leaves them out of many saves, and reads them from its empire file again."""
    if c.scenario.roman_march or c.scenario.enemy_march:
        return
    if empires := find_beside(path, CUSTOM_EMPIRES if save.is_custom else CAMPAIGN_EMPIRES):
        import_marches(c, read_empire(empires, int(save.scenario.empire)))
    else:
        assume_marches(c)


def _open_accounts(c: CityState) -> None:
    """All who are here count as having arrived, and all that is held as having been made."""
    buildings, walkers = c.buildings[: c.buildings_used], c.walkers[: c.walkers_used]
    walkers = walkers[walkers["kind"] != 0]
    c.people.arrived = int(buildings["residents"].sum()) + int(walkers["people"].sum())
    carried = [walkers["units"][walkers["cargo"] == resource].sum() for resource in range(RESOURCES)]
    fill(c.wares, made=buildings["stock"].sum(axis=0) + np.array(carried))


def import_save(c: CityState, save: SavedGame, path: FilePath) -> None:
    """Overwrite `c` with a save, at the game's default difficulty. After a FormatError `c` is worthless."""
    clear_city(c, save.width, save.height)
    import_clock(c, save)
    import_saved_land(c, save)
    import_buildings(c, save)
    import_government(c, save)
    import_trade(c, save)
    import_saved_scenario(c, save)
    _restore_marches(c, save, path)
    c.scenario.difficulty = Difficulty.HARD
    check_city(c)
    try:
        resume_walkers(c, save)
        resume_traders(c, save)
        resume_war(c, save)
    except (IndexError, OverflowError) as error:
        raise FormatError(f"a figure or formation holds an impossible value ({error})") from None
    _open_accounts(c)
    check_city(c)
    rebuild(c)
    survey(c)
