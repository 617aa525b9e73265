import numpy as np
import pytest

from c3gym.data.building_types import BuildingType
from c3gym.data.walkers import WalkerType
from c3gym.sim.state.scenario import InvasionKind, TargetClass
from c3gym.sim.state.war import Company, Duty, Layout
from c3gym.sim.walkers.crowd import create_walker
from c3gym.sim.war.armies import GATHERING_UPDATES
from c3gym.sim.war.formations import create_formation, enlist
from c3gym.sim.war.invasions import invade
from c3gym.sim.war.orders import found_legion
from tests.field import Field


class Battlefield(Field):
    def __init__(self):
        super().__init__(60)
        self.c.scenario.gods_act = False

    def days(self, days):
        self.run(50 * days)

    def until(self, condition, limit):
        """The ticks that pass before a condition holds."""
        for ticks in range(limit):
            if condition():
                return ticks
            self.run(1)
        raise AssertionError(f"nothing happened in {limit} ticks")

    def walker(self, kind, x, y):
        return self.c.walkers[create_walker(self.c, kind, self.tile(x, y), 0)]

    def living(self, *kinds):
        table = self.c.walkers[: self.c.walkers_used]
        return [
            self.c.walkers[n]
            for n in np.flatnonzero(np.isin(table["kind"], kinds) & ~table["fighter"]["dead"])
        ]

    def members(self, formation):
        return [self.c.walkers[number] for number in formation.members[: formation.men]]

    def formations(self, company):
        return [f for f in self.c.war.formations[: self.c.war.formations_used] if f.company == company]

    def news(self, news):
        return [
            event for event in self.c.chronicle.events[: self.c.chronicle.events_used] if event.news == news
        ]

    def legion(self, kind=WalkerType.LEGIONARY, men=16, x=45, y=50):
        """A fort, and its men on the ground beside it."""
        fort = self.put(BuildingType.FORT, x, y)
        found_legion(self.c, fort, kind)
        legion = self.c.war.formations[fort.formation]
        for man in range(men):
            enlist(self.c, legion, self.tile(x + 3 + man % 4, y - 1 + man // 4))
        return legion

    def band(self, kind, men, x, y, heading_for=None):
        """Invaders on one tile, who do not yet advance."""
        band = self.c.war.formations[
            create_formation(self.c, Company.BAND, kind, Layout.SQUARE, self.tile(x, y))
        ]
        for _ in range(men):
            w = self.c.walkers[enlist(self.c, band, self.tile(x, y))]
            w.fighter.duty = Duty.STANDING
            if heading_for:
                w.fighter.duty, w.destination, w.timer = Duty.MARCHING, self.tile(*heading_for), 10**6
        return band

    def invade(self, men, x=0, y=30, kind=InvasionKind.UPRISING, target=TargetClass.FOOD, gathered=False):
        came = invade(self.c, kind, men, self.tile(x, y), 0, target)
        for band in self.formations(Company.BAND):
            band.updates = GATHERING_UPDATES * gathered
        return came


@pytest.fixture
def field():
    return Battlefield()
