"""What a city must know before its first tick, if it was not built up through the daily jobs."""

from c3gym.data.buildings import Role
from c3gym.sim.buildings.records import each
from c3gym.sim.city.culture import update_coverage
from c3gym.sim.jit import unit
from c3gym.sim.land.access import measure_access
from c3gym.sim.land.networks import update_networks
from c3gym.sim.state.city import CityState
from c3gym.sim.trade.arrivals import count_wine_sources
from c3gym.sim.war.roll_call import call_roll


@unit
def survey(c: CityState) -> None:
    """Call after `rebuild`, on a new map or one of the game's saves."""
    update_networks(c)
    measure_access(c)
    c.derived.counts_stale = True
    update_coverage(c)
    count_wine_sources(c)
    call_roll(c)
    c.land.fires = 0
    for ruin in each(c, Role.RUIN):
        c.land.fires += int(not ruin.plague)
