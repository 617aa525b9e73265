"""The advisors: each gives the rows of its sheet, with the orders that belong there."""

from collections.abc import Callable, Iterable, Iterator

from c3gym.arguments import LAYOUTS, RANK_NAMES
from c3gym.data.buildings import LABOUR_CATEGORIES, Labour
from c3gym.data.resources import Resource
from c3gym.envs.episode import Lever
from c3gym.envs.game import Order
from c3gym.envs.levers import MONTHLY_PACE, in_force
from c3gym.play.charts import bars, empire_map
from c3gym.play.session import Session
from c3gym.play.sheet import Choice, Heading, Row
from c3gym.play.tools import Tool
from c3gym.reports.listings import LegionReport
from c3gym.reports.reading import name_of, words
from c3gym.sim.city.festivals import festival_cost
from c3gym.sim.city.finance import SALARIES
from c3gym.sim.city.gifts import Gift, gift_cost, gift_favor
from c3gym.sim.commands.codes import Command
from c3gym.sim.state.economy import Trading
from c3gym.sim.state.government import FestivalSize, God

Advisor = Callable[[Session], Iterable[Row]]
INCOME = ("taxes", "exports", "donations")
NEWS_SHOWN = 30
KEEP_STEP = 4
LONGEST_NAME = 20


def title(name: str) -> str:
    return words(name).capitalize()


def stepper(name: str, text: str, order: Order, step: int = 1) -> list[str | Choice]:
    """A value between two buttons that give `order` with less and with more of it."""
    less, more = (order._replace(value=order.value + change) for change in (-step, step))
    return [name, Choice("-", less), text, Choice("+", more)]


def switch(text: str, order: Order, on: bool) -> Choice:
    return Choice(text, order._replace(value=int(not on)), on)


def _lever(session: Session, lever: Lever, name: str, wording: Callable[[int], str] = str) -> Row:
    now, chosen = in_force(session.game.city.state, lever), int(session.game.episode.chosen[lever])
    order = Order(Command.SET_TAX + lever, value=chosen)
    return [*stepper(name, wording(chosen), order), f"now {wording(now)}" if now != chosen else ""]


def finance(session: Session) -> Iterator[Row]:
    city = session.game.city
    sectors = {Lever.COMMERCIAL_TAX: "Commercial tax", Lever.INDUSTRIAL_TAX: "Industrial tax"}
    for lever, name in ({Lever.TAX: "Tax rate"} | (sectors if city.state.rules.sector_taxes else {})).items():
        yield _lever(session, lever, name, "{}%".format)
    yield f"Rates move by at most {MONTHLY_PACE} points a month."
    yield "{percent}% of the people are registered, and pay {monthly_taxes:,} a month.".format(
        **city.tax_coverage()
    )
    years = city.ledger().values()
    yield Heading("Denarii"), "This year", "Last year"
    signs = {item: 1 if item in INCOME else -1 for item in next(iter(years))}
    for item, sign in signs.items():
        yield title(item), *(f"{sign * year[item]:,}" for year in years)
    yield Heading("Balance"), *(f"{sum(signs[item] * year[item] for item in year):+,}" for year in years)


def population(session: Session) -> Iterator[Row]:
    city, mood = session.game.city, session.game.city.state.mood
    yield bars("Population by month", city.history()["population"])
    yield bars("Residents by age, 0 to 99", city.census())
    yield f"Sentiment is {mood.sentiment} and health {mood.health}."
    yield "The granaries hold {kinds} kind(s) of food, enough for {months} month(s).".format(**city.food())
    yield Heading("Migration")
    yield from [f"{reason}." for reason in city.diagnose_migration()] or ["People are moving in."]


def labour(session: Session) -> Iterator[Row]:
    city, workforce = session.game.city, session.game.city.state.workforce
    yield _lever(session, Lever.WAGE, f"Wage (Rome: {workforce.rome_wage})")
    jobs = f"{workforce.available:,} workers for {workforce.needed:,} jobs"
    yield f"{jobs}; {workforce.unemployment}% are unemployed."
    yield Heading("Category"), "Workers", "Needed", "Priority", "", ""
    for name, row in city.labour().items():
        order = Order(Command.SET_PRIORITY, Labour[name.upper()])
        raised = order._replace(
            value=max(row["priority"] - 1, 1) if row["priority"] else LABOUR_CATEGORIES - 1
        )
        figures = str(row["given"]), str(row["needed"]), str(row["priority"] or "none")
        yield title(name), *figures, Choice("Raise", raised), Choice("Clear", order)


def ratings(session: Session) -> Iterator[Row]:
    city, e = session.game.city, session.game.episode
    goals = city.state.scenario.goals
    yield f"{session.verdict}: the mean of the standing, now {e.standing:.1f}, over all the years."
    yield f"The standing counts in full from {e.terms.target_population:,} residents."
    if goals.population:
        yield f"The province's goal is {goals.population:,} residents."
    if e.succeeded:
        yield "The province's goals have been met."
    for name, reasons in city.diagnose_ratings().items():
        goal = f", goal {getattr(goals, name)}" if getattr(goals, name) else ""
        yield Heading(f"{title(name)} {getattr(city.state.ratings, name)}{goal}")
        yield from (f"{reason}." for reason in reasons)


def religion(session: Session) -> Iterator[Row]:
    c, sizes = session.game.city.state, [size for size in FestivalSize if size]
    yield Heading("God"), "Mood", "Coverage", "Feasted", *(f"{festival_cost(c, size):,} Dn" for size in sizes)
    for god in God:
        figures = (
            str(c.gods[god].mood),
            f"{c.culture.gods[god]}%",
            f"{c.gods[god].months_since_festival} mo. ago",
        )
        feasts = (Choice(size.name.title(), Order(Command.HOLD_FESTIVAL, god, size)) for size in sizes)
        yield god.name.title(), *figures, *feasts
    if c.festival.scale:
        god_name, size = name_of(God, c.festival.god).title(), name_of(FestivalSize, c.festival.scale)
        yield f"A {size} festival for {god_name} is {c.festival.months_to_go} month(s) away."
    else:
        yield "No festival is being prepared. One cheers both its god and the people."


def trade(session: Session) -> Iterator[Row]:
    yield Heading("Loads"), "Stored", "Buy at", "Sell at", "Keep", "", "", "", ""
    for name, ware in session.game.city.wares().items():
        resource = Resource[name.upper()]
        deals = (
            Choice(str(price), Order(Command.SET_TRADING, resource, Trading.NONE if on else way), on)
            for way, price in ((Trading.IMPORT, ware.import_price), (Trading.EXPORT, ware.export_price))
            for on in [ware.trading == way.name.lower()]
        )
        _, less, kept, more = stepper(
            "", str(ware.keep), Order(Command.SET_KEEP, resource, ware.keep), KEEP_STEP
        )
        hoard = switch("Hoard", Order(Command.SET_STOCKPILING, resource), ware.stockpiled)
        halt = switch("Halt", Order(Command.SET_MOTHBALLED, resource), ware.mothballed)
        yield title(name), str(ware.loads), *deals, kept, less, more, hoard, halt
    yield "Click a price to import or export. Hoard stockpiles, and Halt mothballs the industry."


def empire(session: Session) -> Iterator[Row]:
    names = {
        slot: name[:LONGEST_NAME]
        for slot, name in session.province.partner_names.items()
        if name.isprintable()
    }
    partners = {f"{p.id}. {names.get(p.id, 'Trading city')}": p for p in session.game.city.partners()}
    yield empire_map("Our city", partners)
    for name, partner in partners.items():
        opening = Choice(f"Open for {partner.cost:,} denarii", Order(Command.OPEN_ROUTE, partner.id))
        yield (
            Heading(f"{name}, by {'sea' if partner.by_sea else 'land'}"),
            "The route is open" if partner.is_open else opening,
        )
        for verb, quotas in (("Sells", partner.sells), ("Buys", partner.buys)):
            wares = (f"{ware} {partner.traded.get(ware, 0)}/{quota}" for ware, quota in quotas.items())
            yield f"{verb} {', '.join(wares) or 'nothing'}."
    yield (
        "The figures are the loads traded this year, and the yearly quota." if partners else "Nobody trades."
    )


def emperor(session: Session) -> Iterator[Row]:
    city, c = session.game.city, session.game.city.state
    rank = RANK_NAMES[c.scenario.rank]
    yield f"Favor is {c.ratings.favor}. You rank as {rank}, and have saved {c.emperor.savings:,} denarii."
    yield _lever(session, Lever.SALARY, "Salary from January", lambda rank: f"{SALARIES[rank]} a month")
    sums = {"100": 100, "500": 500, "All": int(c.emperor.savings)}
    yield "Give to the city", *(Choice(text, Order(Command.DONATE, value=n)) for text, n in sums.items())
    yield Heading("Gifts"), "Cost", "Favor", ""
    for gift in Gift:
        figures = f"{gift_cost(c, gift):,}", f"{gift_favor(c, gift):+}"
        yield gift.name.title(), *figures, Choice("Send", Order(Command.SEND_GIFT, value=gift))
    yield Heading("Requests"), "Months left", "Favor", ""
    for request in city.requests():
        wanted = f"{request.amount:,} {request.goods}" + " (overdue)" * request.overdue
        send = Choice("Send", Order(Command.SEND_REQUEST, request.id), request.can_send)
        yield wanted, str(request.months_left), f"{request.favor:+}", send


def legion_rows(legion: LegionReport) -> Iterator[Row]:
    place = "at a distant battle" if legion.away else "at its fort" if legion.at_fort else "in the field"
    yield Heading(f"Legion {legion.id}: {legion.men} {words(legion.unit)}, morale {legion.morale}, {place}")
    yield (
        switch("Imperial service", Order(Command.SET_IMPERIAL_SERVICE, legion.id), legion.imperial_service),
        Choice("Post...", Tool(Command.MOVE_LEGION, legion.id)),
        Choice("Recall", Order(Command.RECALL_LEGION, legion.id)),
        Choice("Show", legion.position) if legion.position else "",
    )
    yield [
        Choice(
            title(name.replace("_line", "")),
            Order(Command.SET_LAYOUT, legion.id, layout),
            name == legion.layout,
        )
        for name, layout in LAYOUTS.items()
    ]


def legions(session: Session) -> Iterator[Row]:
    city, war = session.game.city, session.game.city.state.war
    yield f"The city has {war.soldiers} soldiers, and faces {war.invaders} invaders."
    if war.warning_years:
        yield f"An attack is expected within {war.warning_years} year(s)."
    if war.battle.months_until:
        battle = f"Distant battle in {war.battle.months_until} months, against {war.battle.enemy_strength}"
        yield battle, Choice("Dispatch those in service", Order(Command.DISPATCH_LEGIONS))
    for legion in city.legions():
        yield from legion_rows(legion)


def news(session: Session) -> Iterator[Row]:
    events = session.game.city.events()[::-1][:NEWS_SHOWN]
    for event in events:
        text = f"{event.date}: {event.text}"
        yield [Choice(text, event.position)] if event.position else text
    if not events:
        yield "Nothing has happened yet."


ADVISORS: dict[str, Advisor] = {
    advisor.__name__.title(): advisor
    for advisor in (finance, population, labour, ratings, religion, trade, empire, emperor, legions, news)
}
