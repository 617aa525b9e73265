"""Food, goods and trade."""

from math import ceil

from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role
from c3gym.data.houses import Level
from c3gym.data.resources import Resource
from c3gym.envs.observations.figures import WARES
from c3gym.governors.scripted.town import OVERDRAFT, Town, Wishes

# Each food's source, best first, and how many people one of them feeds once its cart's trips are allowed for.
FOODS = {"wheat_farm": 250, "vegetable_farm": 140, "fruit_farm": 140, "pig_farm": 140, "wharf": 250}
_PRODUCERS = {
    kind.name.lower(): BUILDINGS[kind]
    for kind in BuildingType
    if BUILDINGS[kind].role in (Role.FARM, Role.EXTRACTOR, Role.WORKSHOP)
}
CROPS = {maker: Resource(facts.makes).name.lower() for maker, facts in _PRODUCERS.items()}
MAKERS = {ware: maker for maker, ware in CROPS.items()}
RAW = {CROPS[maker]: Resource(facts.uses).name.lower() for maker, facts in _PRODUCERS.items() if facts.uses}
# A good, and the level of house that should get it made: a workshop takes a year to come into its stride.
HOUSEHOLD = {"pottery": Level.SMALL_HOVEL, "furniture": Level.SMALL_CASA, "oil": Level.LARGE_CASA}
FIRST_IMPORTS = 2000  # traders fill the warehouses with ten loads at once
WORKSHOP_LOADS = 4  # a year
WORKSHOP_SERVES = 1200  # residents
RAW_FEEDS = 3  # workshops, for each pit or farm


def _foods(town: Town) -> list[str]:
    return [source for source in FOODS if town.can_build(source)]


def _feeds(town: Town, source: str) -> int:
    return FOODS["vegetable_farm" if source == "wheat_farm" and town["climate.northern"] else source]


def _grow(town: Town, source: str, eaters: int) -> Wishes:
    if town.built(source) * _feeds(town, source) < eaters:
        yield "build shipyard" if source == "wharf" and not town.built("shipyard") else f"build {source}"


def _eaters(town: Town) -> int:
    """Growth is fast, and a new house lays in eight months of food."""
    return town.population + min(town["room"] + 150, 400)


def _larders_low(town: Town) -> bool:
    return town["food_months"] < 2 and town["lacking.food"] > 10


def feed(town: Town) -> Wishes:
    """Grow enough of the province's best food for everyone."""
    foods = _foods(town)
    if town["rome_supplies_wheat"] or not foods or not town.population or not town.affords(OVERDRAFT):
        return
    if town.built(foods[0]) and (town["without.granary"] or town.built("granary") < town.districts * 3 // 2):
        yield "build granary"
    eaters = _eaters(town)
    # If houses stay tents for want of food, the farms must be far off and yield much less.
    if _larders_low(town) and town["residents.large_tent"] > 120 and town["years_played"] >= 2:
        eaters *= 2
    fed_otherwise = sum(town.built(source) * _feeds(town, source) for source in foods[1:])
    eaters -= min(fed_otherwise, town["residents.grand_insula"] * 3 // 5)
    if not town["room_for.farm"]:
        eaters = eaters * 9 // 10  # a new yard's huts would lower the cap
    if town.built(foods[0]) < 2 or town.affords(OVERDRAFT, 1):
        yield from _grow(town, foods[0], eaters)


def vary_diet(town: Town) -> Wishes:
    """Grand insulae eat two foods, half a ration of each.

    It is sown while the houses are still lesser insulae, since it adds to each year's prosperity. A trickle
    of it is worse than none, as market buyers then go for nothing else.
    """
    foods = _foods(town)
    if town["rome_supplies_wheat"] or len(foods) < 2 or not town.affords(400, 10):
        return
    ready = town.residents_from(Level.LARGE_INSULA)
    eaters = ready + (town.residents_from(Level.SMALL_INSULA) - ready) * 3 // 5
    rations = eaters * (80 if _larders_low(town) else 56) // 100
    yield from _grow(town, foods[1], rations if town["room_for.farm"] else rations * 3 // 4)
    if town.built(foods[1]) * _feeds(town, foods[1]) * 4 > eaters:
        yield "resume industries"
    elif foods[1] in CROPS:
        yield f"mothball {CROPS[foods[1]]}"


def _trade(town: Town, verb: str, ware: str) -> Wishes:
    outlay = FIRST_IMPORTS if verb == "import" and ware in RAW else 0
    if town["treasury"] >= town["route_cost"] + outlay + 800:
        yield f"{verb} {ware}"
    if town["sea_routes"] > 2 * town.built("dock"):
        yield "build dock"


def make(town: Town, ware: str, makers: int) -> Wishes:
    """Have so many makers of a ware, with their raw material; or else import it."""
    maker, raw = MAKERS[ware], RAW.get(ware)
    if not town.can_build(maker):
        if town[f"supply.{ware}"]:
            yield from _trade(town, "import", ware)
        return
    if raw and (town.can_build(MAKERS[raw]) or town.built(maker)):
        workshops = min(town.built(maker) + 1, makers)
        starved = town["idle_workshops"] > 1 and _runs_short(town, ware)
        yield from make(town, raw, ceil(workshops / RAW_FEEDS) + starved)
    if town.built(maker) < makers and town.affords(50, 10):
        yield f"build {maker}"


def _runs_short(town: Town, good: str) -> bool:
    lacked = town.get(f"lacking.{good}", 0) > 5
    return lacked and town[f"stock.{good}"] <= town.districts and town.built(MAKERS[good]) > 0


def _for_houses(town: Town, good: str) -> int:
    """The workshops that the houses need."""
    if good not in HOUSEHOLD or not town.residents_from(HOUSEHOLD[good]):
        return 0
    return ceil(town.population / (WORKSHOP_SERVES * 3 // 4 if _runs_short(town, good) else WORKSHOP_SERVES))


def furnish(town: Town) -> Wishes:
    """Make or import what insulae use, and have a warehouse for it in each block."""
    if not town.affords(-100):
        return
    for good in HOUSEHOLD:
        if makers := _for_houses(town, good):
            if town["without.warehouse"] and (town.built(MAKERS[good]) or town[f"trading.{good}"]):
                yield "build warehouse"
            yield from make(town, good, makers)
    trades = sum(town[f"trading.{ware}"] != 0 for ware in WARES)
    if 0 < town.built("warehouse") < (trades + 1) // 2 and town.affords(300, 6):
        yield "build warehouse"


def meet_requests(town: Town) -> Wishes:
    for ware in WARES:
        loads = town[f"requested.{ware}"]
        if loads > town[f"stock.{ware}"] and town.affords(100):
            yield from make(town, ware, _for_houses(town, ware) + ceil(loads / WORKSHOP_LOADS / 2))
            if town["request_months"] <= 12:
                yield f"stockpile {ware}"
    if not town["requests"]:
        yield "release stockpiles"


def export(town: Town) -> Wishes:
    """Put spare hands to work for the traders, and sell what the houses do not need."""
    keep = 4 if town.districts < 2 else 8 if town.districts < 4 else 16
    for ware in ("weapons", "furniture", "pottery", "oil", "marble"):
        if town[f"demand.{ware}"] and town.can_build(MAKERS[ware]) and town.built("warehouse"):
            if town["spare_workers"] >= 20 and town.affords(150) and town["room_for.hall"]:
                for_traders = town[f"demand.{ware}"] // WORKSHOP_LOADS
                yield from make(town, ware, _for_houses(town, ware) + for_traders)
            if town[f"requested.{ware}"] or town.get(f"lacking.{ware}", 0) > 15:
                yield f"stop trading {ware}"
            elif town[f"stock.{ware}"] > keep + 2:
                yield from _trade(town, "export", ware)
    yield f"keep {keep}"
