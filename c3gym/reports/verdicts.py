"""Why people leave, and what holds each rating back."""

from collections.abc import Iterator

from c3gym.arguments import RANK_NAMES
from c3gym.data.houses import Level
from c3gym.reports.diagnosis import Reason
from c3gym.reports.reading import houses_of
from c3gym.sim.city import favor, migration, ratings, sentiment
from c3gym.sim.city.requests import is_pending
from c3gym.sim.state.city import CityState

CULTURE_PARTS = {
    "theater": ratings.THEATER_POINTS,
    "religion": ratings.RELIGION_POINTS,
    "school": ratings.SCHOOL_POINTS,
    "academy": ratings.ACADEMY_POINTS,
    "library": ratings.LIBRARY_POINTS,
}
# In the order of `prosperity_terms`: the code, the best that the term can be, and what it would take.
PROSPERITY_PARTS = (
    ("profit", ratings.PROFIT, "The treasury has not grown this year, construction aside"),
    ("unemployment", 1, f"Unemployment is not below {ratings.LOW_UNEMPLOYMENT}%"),
    ("food_variety", 1, "No house eats two kinds of food"),
    ("wages", 1, f"Wages are not {ratings.GENEROUS_WAGE_LEAD} above Rome's"),
    ("slums", 0, f"Over {ratings.MANY_POOR}% of the people live in tents and shacks"),
    ("patricians", 1, f"No more than {ratings.MANY_PATRICIANS}% of the people are patricians"),
    ("tribute", 0, "The last tribute went unpaid"),
    ("hippodrome", 1, "No races are run at a hippodrome"),
)
PEACE_PARTS = (
    (
        "unsettled",
        ratings.SETTLED_PEACE_GAIN,
        f"The city has not had {ratings.YEARS_TO_SETTLE} quiet years in a row",
    ),
    ("crime", 0, "There has been a protester or a thief this year"),
    ("riot", 0, "There has been a riot this year"),
    ("attackers", 0, "Attackers have knocked down buildings this year"),
)


def _discontent(c: CityState) -> Iterator[Reason]:
    houses = houses_of(c)
    in_tents = int(houses["residents"][houses["level"] <= Level.LARGE_TENT].sum())
    taxes, wages, jobs, tents = sentiment.mood_terms(c, in_tents)
    terms = [
        (taxes, "taxes", f"Tax is {c.finance.tax_rate}%"),
        (wages, "wages", f"The wage is {c.workforce.wage} where Rome pays {c.workforce.rome_wage}"),
        (jobs, "unemployment", f"Unemployment is {c.workforce.unemployment}%"),
        (tents, "tents", f"{in_tents} people live in tents among better houses"),
    ]
    hunger = houses["hunger"][(houses["residents"] > 0) & (houses["hunger"] > 0)]
    if len(hunger):
        terms.append((-int(hunger.max()), "food", f"{len(hunger)} house(s) had nothing to eat last month"))
    for term, code, text in sorted(terms):
        if term < 0:
            yield Reason(code, f"{text}: happiness {term} at a time")


def migration_reasons(c: CityState) -> list[Reason]:
    """Why people leave or do not come, and then what lowers their mood, the worst first."""
    flow, mood = migration.daily_flow(c), f"Sentiment is {c.mood.sentiment}"
    houses, reasons = houses_of(c), []
    if flow < 0:
        reasons.append(Reason("emigration", f"{mood}, so {-flow} leave each day"))
    elif migration.DAILY_FLOW[c.mood.sentiment] <= 0:
        reasons.append(Reason("low_sentiment", f"{mood}, so nobody comes"))
    elif flow == 0:
        reasons.append(Reason("invaders", "Nobody comes while invaders are in the city"))
    elif not (houses["room"] > 0).any():
        reasons.append(Reason("no_room", "No house that newcomers can reach has room"))
    if c.people.population >= sentiment.TOWN:
        reasons += _discontent(c)
    return reasons


def _shortfalls(parts: tuple[tuple[str, int, str], ...], terms: tuple[int, ...]) -> list[Reason]:
    short = [
        (term - best, code, text)
        for (code, best, text), term in zip(parts, terms, strict=True)
        if term < best
    ]
    return [
        Reason(code, f"{text}: {-gap} a year forgone")
        for gap, code, text in sorted(short, key=lambda s: s[0])
    ]


def _culture(c: CityState) -> Iterator[Reason]:
    for (part, scale), points in zip(CULTURE_PARTS.items(), ratings.culture_points(c), strict=True):
        if points < max(scale):
            coverage = getattr(c.culture, part)
            yield Reason(part, f"{part.title()} coverage is {coverage}%: {points} of {max(scale)} points")


def _prosperity(c: CityState) -> Iterator[Reason]:
    terms = ratings.prosperity_terms(c, c.finance.this_year.construction, c.workforce.wage)
    if c.ratings.prosperity_cap < min(100, c.ratings.prosperity + max(sum(terms), 1)):
        yield Reason("housing", f"The quality of housing caps it at {c.ratings.prosperity_cap}")
    yield from _shortfalls(PROSPERITY_PARTS, terms)


def _favor(c: CityState) -> Iterator[Reason]:
    tribute, salary = favor.favor_terms(c)
    if tribute < 0:
        yield Reason("tribute", f"The last tribute went unpaid: {tribute} a year")
    if salary < 0:
        drawn, rank = RANK_NAMES[c.emperor.salary_rank], RANK_NAMES[c.scenario.rank]
        yield Reason(
            "salary", f"The governor's rank is {rank}, and the salary that of {drawn}: {salary} a year"
        )
    if c.finance.treasury < 0:
        yield Reason("debt", "The city is in debt, and Caesar's patience will run out")
    if any(is_pending(request) for request in c.scenario.requests):
        yield Reason("request", "Caesar is waiting for a request to be met")
    if c.war.battle.months_until and not c.war.battle.roman_strength:
        yield Reason("troops", "Caesar is waiting for troops")
    yield Reason("fading", f"It fades by {-favor.YEARLY_FADE} a year; gifts and requests raise it")


def rating_reasons(c: CityState) -> dict[str, list[Reason]]:
    """What would hold each rating back if the year ended today."""
    fixed = [Reason("open_play", f"In open play it stays at {ratings.OPEN_PLAY_FAVOR}")]
    return {
        "culture": list(_culture(c)),
        "prosperity": list(_prosperity(c)),
        "peace": _shortfalls(PEACE_PARTS, ratings.peace_terms(c)),
        "favor": fixed if c.scenario.open_play else list(_favor(c)),
    }
