"""The half of `City` that only reads."""

import numpy as np

from c3gym import arguments
from c3gym.reports import diagnosis, events, figures, listings, stats, text, verdicts
from c3gym.reports.reading import Date, Point, date_of, name_of
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import Outcome


class Advisors:
    """Reports on the record `state`. What they return is a copy, which later days do not change."""

    def __init__(self, state: CityState) -> None:
        if getattr(state, "dtype", None) != CityState.dtype or not isinstance(state, np.record):
            raise TypeError("City() wraps a CityState record; start a city with City.new() or City.load()")
        self.state: CityState = state

    @property
    def width(self) -> int:
        return int(self.state.land.width)

    @property
    def height(self) -> int:
        return int(self.state.land.height)

    @property
    def date(self) -> Date:
        return date_of(self.state, self.state.clock.days)

    @property
    def outcome(self) -> str | None:
        """Whether the city has "won" or "lost". None until then."""
        return name_of(Outcome, self.state.ratings.outcome) if self.state.ratings.outcome else None

    def stats(self) -> dict[str, int]:
        """The date, population, money, ratings, stocks and houses by level."""
        return stats.stats(self.state)

    def summary(self) -> str:
        return text.summary(self.state)

    def text_map(self, legend: bool = True) -> str:
        return text.text_map(self.state, legend)

    def events(self, since: int = 0) -> list[events.EventReport]:
        """The last 256 events, oldest first, or those of them from number `since` on."""
        return events.events(self.state, since)

    def history(self) -> dict[str, np.ndarray]:
        """Columns of figures, with a row for each change of month in the last 200 years."""
        return figures.history(self.state)

    def census(self) -> np.ndarray:
        """The number of residents of each age from 0 to 99."""
        return np.array(self.state.people.census)

    def labour(self) -> dict[str, dict[str, int]]:
        return figures.labour(self.state)

    def ledger(self) -> dict[str, dict[str, int]]:
        return figures.ledger(self.state)

    def tax_coverage(self) -> dict[str, int]:
        """How many residents a tax collector has registered, and what they would pay this month."""
        return figures.tax_coverage(self.state)

    def food(self) -> dict[str, int]:
        return figures.food(self.state)

    def treasury_shares(self) -> dict[Point, int]:
        """The denarii that the senate and each forum hold, by their positions."""
        return figures.treasury_shares(self.state)

    def buildings(self) -> list[listings.BuildingReport]:
        return listings.buildings(self.state)

    def walkers(self) -> list[listings.WalkerReport]:
        return listings.walkers(self.state)

    def land(self) -> dict[str, np.ndarray]:
        """The map's layers by name, each indexed [y, x]."""
        return listings.land(self.state)

    def wares(self) -> dict[str, listings.WareReport]:
        return listings.wares(self.state)

    def partners(self) -> list[listings.PartnerReport]:
        return listings.partners(self.state)

    def requests(self) -> list[listings.RequestReport]:
        """What the emperor is waiting for."""
        return listings.requests(self.state)

    def legions(self) -> list[listings.LegionReport]:
        return listings.legions(self.state)

    def diagnose(self, x: int, y: int) -> list[diagnosis.Reason]:
        """Why the house on a tile does not evolve, or the building there is idle. Empty if all is well."""
        c = self.state
        b = c.buildings[c.land.building[arguments.tile(c, (x, y))]]
        if not b.id:
            raise ValueError(f"there is no building at ({x}, {y})")
        return diagnosis.diagnose(c, c.buildings[b.main or b.id])

    def diagnose_migration(self) -> list[diagnosis.Reason]:
        """Why people leave or do not come."""
        return verdicts.migration_reasons(self.state)

    def diagnose_ratings(self) -> dict[str, list[diagnosis.Reason]]:
        """What holds back each of the four ratings."""
        return verdicts.rating_reasons(self.state)
