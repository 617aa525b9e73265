"""The log of recent events, in words."""

from typing import Any, NamedTuple

from c3gym.data.building_types import BuildingType
from c3gym.data.records import Code
from c3gym.reports.reading import Date, Point, date_of, goods_name, name_of, point_of, words
from c3gym.sim.state.chronicle import LOG_LENGTH, Event, News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.government import FestivalSize, God
from c3gym.sim.state.scenario import TROOPS, InvasionKind, RandomEvent

GOODS: Any = object()  # a resource, denarii or troops

# What each kind of event's subject is, and how the event reads.
WORDING: dict[News, tuple[type[Code] | None, str]] = {
    News.FIRE: (BuildingType, "Fire destroys a building: {subject}"),
    News.COLLAPSE: (BuildingType, "A building collapses: {subject}"),
    News.EPIDEMIC: (None, "An epidemic strikes {amount} people"),
    News.GOD_ANGRY: (God, "{subject} is angry"),
    News.BLESSING: (God, "{subject} blesses the city"),
    News.MINOR_CURSE: (God, "{subject} curses the city"),
    News.MAJOR_CURSE: (God, "{subject} lays a great curse on the city"),
    News.FESTIVAL: (God, "{subject} is honoured with a {size} festival"),
    News.RESCUE_LOAN: (None, "Caesar rescues the treasury with {amount} denarii"),
    News.DEBT_WARNING: (None, "Caesar is displeased by the city's debt"),
    News.TRIBUTE_UNPAID: (None, "The city cannot pay its tribute"),
    News.REQUEST: (GOODS, "Caesar requests {amount} {subject}"),
    News.REQUEST_OVERDUE: (GOODS, "The request for {amount} {subject} is overdue"),
    News.REQUEST_LAPSED: (GOODS, "Caesar gives up waiting for {amount} {subject}"),
    News.REQUEST_RECEIVED: (GOODS, "Caesar receives the {subject}: favor {amount:+}"),
    News.MILESTONE: (None, "Caesar reviews the {subject}% milestone: favor {amount:+}"),
    News.RANDOM_EVENT: (RandomEvent, "{subject}"),
    News.PRICE_CHANGE: (GOODS, "The price of {subject} changes by {amount:+}"),
    News.DEMAND_CHANGE: (GOODS, "A route's quota of {subject} becomes {amount} loads a year"),
    News.EMPIRE_EXPANDS: (None, "The empire expands"),
    News.NEW_EMPEROR: (None, "Rome has a new emperor"),
    News.EARTHQUAKE: (None, "An earthquake begins"),
    News.ROAD_TO_ROME_BLOCKED: (None, "The way to Rome was blocked, and is forced open"),
    News.THEFT: (None, "A thief steals {amount} denarii"),
    News.RIOT: (None, "A riot breaks out"),
    News.GLADIATOR_REVOLT: (None, "The gladiators revolt"),
    News.NATIVES_ATTACK: (None, "The natives attack"),
    News.INVASION_WARNING: (InvasionKind, "An attack ({subject}) is expected within {amount} year(s)"),
    News.INVASION: (InvasionKind, "{amount} men attack the city ({subject})"),
    News.CAESAR_ANGRY: (None, "Caesar's legions set out for the city"),
    News.CAESAR_RETREATS: (None, "Caesar calls off his legions"),
    News.BUILDING_BATTERED: (BuildingType, "Attackers knock down a building: {subject}"),
    News.TROOPS_REQUESTED: (None, "Caesar asks for troops against an enemy of strength {amount}"),
    News.DISTANT_BATTLE: (None, "The distant battle is fought: favor {amount:+}"),
    News.TROOPS_RETURN: (None, "The troops come home"),
    News.VICTORY: (None, "The province's goals are met"),
    News.DEFEAT: (None, "The province is lost"),
}


class EventReport(NamedTuple):
    number: int  # counts all the city's events from 0, those that the log has dropped included
    date: Date
    kind: str
    subject: str | int  # a building type, god, resource or the like
    amount: int
    position: Point | None
    text: str

    def __str__(self) -> str:
        return f"{self.date}: {self.text}" + (f" at {self.position}" if self.position else "")


def _subject(names: type[Code] | None, number: int) -> str | int:
    if names is GOODS:
        return goods_name(number) if number <= TROOPS else number
    return name_of(names, number) if names and number in list(names) else number


def _report(c: CityState, number: int, event: Event) -> EventReport:
    names, wording = WORDING[News(event.news)]
    subject, amount = _subject(names, int(event.subject)), int(event.amount)
    text = wording.format(subject=words(str(subject)), amount=amount, size=_subject(FestivalSize, amount))
    date, position = date_of(c, event.day), point_of(c, event.tile)
    return EventReport(
        number, date, name_of(News, event.news), subject, amount, position, text[0].upper() + text[1:]
    )


def events(c: CityState, since: int = 0) -> list[EventReport]:
    """The events from number `since` on that are still in the log, oldest first."""
    logged = int(c.chronicle.events_logged)
    numbers = range(max(since, logged - int(c.chronicle.events_used), 0), logged)
    return [_report(c, number, c.chronicle.events[number % LOG_LENGTH]) for number in numbers]
