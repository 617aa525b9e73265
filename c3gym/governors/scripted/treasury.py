"""Taxes, wages, the emperor and the gods."""

from math import inf

from c3gym.envs.actions.decrees import TAX_RATES
from c3gym.envs.observations.figures import GODS
from c3gym.governors.scripted.town import Town, Wishes
from c3gym.sim.arithmetic import band
from c3gym.sim.city import sentiment
from c3gym.sim.city.gifts import FAVOR, Gift

BEST_WAGE = "wage +8"
WAGE_MOOD = int(sentiment.WAGE_TERMS[-1])  # what that adds to every house's happiness, twice a month
LOWEST_TAX = 6
# From the top down, the highest rate that has each effect on happiness.
TAX_MOODS = {
    int(rate): int(mood)
    for rate, mood in zip((TAX_RATES[-1], *sentiment.TAX_RATES[::-1]), sentiment.TAX_TERMS[::-1], strict=True)
    if rate >= LOWEST_TAX
}
WANTED_TRENDS = ((86, -1), (76, 0), (71, 1), (58, 2), (0, 3))  # by sentiment; immigration is fastest from 71
BOLDNESS = ((8000, 0), (500, 12), (0, 20), (-inf, 28))  # by treasury: the sentiment that it can do without
MODEST_FAVOR = FAVOR[Gift.LAVISH - Gift.MODEST]
LAVISH_RANK = 5  # its salary pays for a lavish gift every year


def _look_up(steps: tuple[tuple[float, int], ...], figure: int) -> int:
    return next(value for least, value in steps if figure >= least)


def set_rates(town: Town) -> Wishes:
    """Pay the best wage, and take back in tax all the goodwill that the city can spare."""
    if town.population < sentiment.TOWN // 3:
        return
    yield BEST_WAGE
    if town.population < sentiment.TOWN:
        return
    food = -2 if town["hungry"] > 30 else min(town["foods_eaten"], 2 if town["residents.grand_insula"] else 1)
    spare = WAGE_MOOD + food + int(sentiment.JOB_TERMS[band(sentiment.UNEMPLOYMENT, town["unemployment"])])
    spare -= _look_up(WANTED_TRENDS, town["sentiment"] + _look_up(BOLDNESS, town["treasury"]))
    if town["profit"] < 0 and town["month"] >= 3 and town["sentiment"] > 62:
        spare += 2  # a year without profit costs six points of prosperity
    rate = next((rate for rate, mood in TAX_MOODS.items() if spare + mood >= 0), LOWEST_TAX)
    if town.month_ends and (rate - town["tax"]) * (town["chosen_tax"] - town["tax"]) <= 0:
        yield f"tax {rate}"  # the rate moves at the month's end, so until then only its direction matters
    if town["spare_workers"] < -town["workers"] // 20:
        # The last comes first. Governance staffs the temples, without which Mars raises an uprising.
        for category in ("industry", "food", "governance", "prefectures", "water", "engineering"):
            if not town[f"priority.{category}"]:
                yield f"priority {category}"


def please_emperor(town: Town) -> Wishes:
    if town["requested_denarii"] < town["treasury"] - 500 or not town["requested_denarii"]:
        yield "send request"
    lead = LAVISH_RANK - town["rank"]
    yield "salary -1" if lead < 0 else "salary own" if lead == 0 else "salary +1" if lead < 3 else "salary +3"
    if not town["recent_gifts"] and town["favor"] < 100:
        yield "gift lavish" if town["favor"] + MODEST_FAVOR < 100 else "gift modest"


def please_gods(town: Town) -> Wishes:
    """A festival lifts every house's mood once a year, and keeps a god from anger."""
    god = min(GODS, key=lambda god: town[f"mood.{god}"] - town[f"months_since_festival.{god}"])
    if town.population >= 300 and town.affords(100):
        if town["festival_cooldown"] <= 2:
            yield f"festival {'large' if town.affords(600) else 'small'} {god}"
        elif town[f"wrath.{god}"] >= 10:
            yield f"festival small {god}"
