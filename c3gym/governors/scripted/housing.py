"""Blocks, and the services that take their houses from tents to villas."""

from math import ceil

from c3gym.data.houses import Level
from c3gym.envs.observations.figures import GODS
from c3gym.governors.scripted.supplies import make
from c3gym.governors.scripted.town import LOT_RESIDENTS, OVERDRAFT, STAFF, Town, Wishes
from c3gym.sim.city.culture import AMPHITHEATER_SEATS, LIBRARY_PLACES, SMALL_TEMPLE_PLACES, THEATER_SEATS

# A service, and the level of house that is ready for it.
LADDER = {
    "theater": Level.SMALL_HOVEL,
    "school": Level.SMALL_HOVEL,
    "bathhouse": Level.LARGE_HOVEL,
    "doctor": Level.SMALL_HOVEL,
    "amphitheater": Level.SMALL_CASA,
    "library": Level.LARGE_CASA,
    "barber": Level.SMALL_INSULA,
}
# A building, and how many it serves; 0 if only those of an age.
CULTURE = {"theater": THEATER_SEATS, "school": 0, "library": LIBRARY_PLACES, "academy": 0}
TEMPLE_APPEASES = 1200  # with one for so many, a god stays calm enough
MARKET_SERVES = 450
RESIDENTS_A_VILLA = 700
ESTATE_LOTS = 4
ESTATE_PRICE = 3300
ROOM_AHEAD = 200  # for the immigrants who are on their way, and those of the next few days
BLOCK_MONTHS = 120  # for its new hands to make up for what its poor first years cost in prosperity
BLOCK_PRICE = 1600  # of opening one and giving it its first services


def protect(town: Town) -> Wishes:
    if not town["invaders"] and town.affords(OVERDRAFT):
        yield "rebuild"
    dry = town["climate.desert"] or town["fire_hazards"] > 3
    if (town["without.prefecture"] and town.population) or (dry and town.population > 200):
        yield "build prefecture"
    if town["without.engineer"] and town.population > 50:
        yield "build engineers_post"


def found(town: Town) -> Wishes:
    if town["lots"] < 4:
        yield "build housing"


def water(town: Town) -> Wishes:
    if town.population and town.affords(OVERDRAFT):
        yield "build reservoir"
        yield "build fountain" if town.built("reservoir") else "build well"


def serve(town: Town) -> Wishes:
    """What houses need to get beyond tents, and to pay their taxes."""
    if not town.affords(OVERDRAFT) or town.population < 50:
        return
    if town["without.market"] or town.built("market") * MARKET_SERVES < town.population:
        yield "build market"
    appeasing = len(GODS) * ceil(town.population / TEMPLE_APPEASES)
    if town["without.temple"] or (town.population > 150 and town.temples() < appeasing):
        yield "build temple"
    if town["without.forum"]:
        yield "build forum"
    if town["lacking_desirability"] > 33 and town.affords(0):
        yield "build statue"


def expand(town: Town) -> Wishes:
    """Keep room ahead of the immigrants, up to the target and then for as long as workers are short.

    People past the target earn nothing, and the yards that supply them lower the cap on prosperity.
    """
    places = town["lots"] * LOT_RESIDENTS
    overworked = town["spare_workers"] < -town["workers"] // 10 and town["years_played"] >= 5
    overworked &= town["months_left"] >= BLOCK_MONTHS and not town["free_lots"]
    stalled = town.population < town["target_population"] and town["years_played"] >= 6
    is_full = town["room"] < 30
    if places >= town["target_population"] and not (is_full and (overworked or stalled)):
        return
    if town["unemployment"] > 10 and town["room"] > 40 and town.population > 300:
        return  # jobs first
    can_pay = town["treasury"] >= BLOCK_PRICE and (town["profit"] > 0 or town.affords(3 * BLOCK_PRICE))
    if town["free_lots"]:
        if town["room"] < ROOM_AHEAD + max(town["treasury"], 0) // 28 and town.affords(0):
            yield "build housing"
    elif can_pay and (is_full or town.population >= places * 3 // 4):
        yield "build housing"


def improve(town: Town) -> Wishes:
    """What houses need to climb from hovels to grand insulae, goods and food apart."""
    if not town.affords(-150):
        return
    for service, level in LADDER.items():
        if town[f"without.{service}"] and town.residents_from(level) and town.affords(50, STAFF[service]):
            yield f"build {service}"
    if town["lacking_desirability"] > 9 and town.affords(100):
        yield "build statue"
        if town.affords(1100) and town.residents_from(Level.SMALL_INSULA):
            yield "build plaza"
    if town.residents_from(Level.MEDIUM_INSULA) and town.affords(200, 8):
        # An amphitheater with two shows, and enough seats in the city, are what grand insulae need.
        if town.built("actor_colony") * 4 < town.built("theater") + town.built("amphitheater"):
            yield "build actor_colony"
        if town.built("gladiator_school") * 3 < town.built("amphitheater"):
            yield "build gladiator_school"
    # A second of a service, elsewhere on the loop, reaches the houses that the first one's routes miss.
    has_school_plots = town.built("school") < 3 * town.districts
    if town["lacking.education"] > 5 and not town["without.library"] and has_school_plots:
        yield "build school"
    if town["lacking.barber"] > 2 and town.residents_from(Level.LARGE_INSULA):
        yield "build barber"
    if town["lacking.health"] > 15 and town.residents_from(Level.MEDIUM_INSULA):
        yield "build doctor"


def cultivate(town: Town) -> Wishes:
    """Culture counts seats and places, wherever they are."""
    if town.population < 350 or not town.affords(375):
        return
    ahead = town.population + min(town["room"], 200)
    if town.temples() * SMALL_TEMPLE_PLACES < ahead * len(GODS) or town.temples() % len(GODS):
        yield "build temple"
    # A building counts with one worker, so a large city can afford to spread them thin.
    thin = town.population > 1350 and town["unfilled_jobs.health"] < town["workers"] // 5
    for kind, seats in CULTURE.items():
        short = town.built(kind) * seats < ahead if seats else town[f"{kind}_coverage"] < 100
        if short and (thin or town.affords(150, STAFF[kind])):
            yield f"build {kind}"
    seats = town.built("amphitheater") * AMPHITHEATER_SEATS
    if town.residents_from(Level.LARGE_INSULA) and seats < ahead * 5 // 4:
        yield "build amphitheater"


def raise_villas(town: Town) -> Wishes:
    """In wine country an estate of villas lifts the cap on prosperity far beyond what insulae can."""
    if not town.can_build("vines_farm") or town.population < town["target_population"] * 0.6:
        return
    if not town.affords(300 if town["villa_lots"] % ESTATE_LOTS else ESTATE_PRICE):
        return
    if town["villa_lots"] * RESIDENTS_A_VILLA < town.population:
        yield "build villa_lots"
    if town["estates"]:
        yield from make(town, "wine", 1 + (town["lacking.wine"] > 0 and not town["stock.wine"]))
        for service in ("hospital", "academy", "colosseum"):
            if town[f"without.{service}"]:
                yield f"build {service}"
        if town.built("colosseum") > town.built("lion_house"):
            yield "build lion_house"
        yield "build statue"
        yield "build plaza"


def relieve(town: Town) -> Wishes:
    """The jobless will bear little tax, so a poor city must hire them, on credit if need be."""
    is_poor = town["treasury"] < 1500 and town.affords(OVERDRAFT)
    if is_poor and town["unemployment"] > 8 and town.population >= 500:
        for kind in ("school", "library"):
            if town[f"{kind}_coverage"] < 100:
                yield f"build {kind}"
        yield "build academy"


def employ(town: Town) -> Wishes:
    """Full employment is worth far more in tax and prosperity than the wages that it costs."""
    pays = town["room_for.hall"] or town["unemployment"] > 10  # a new yard's huts would lower the cap
    if pays and town["unemployment"] >= 4 and town.population >= 450 and town.affords(100):
        yield "build academy" if town["spare_workers"] >= 25 else "build library"
