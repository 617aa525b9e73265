"""Reads the figures of the vector from a city."""

from c3gym.data.buildings import LABOUR_CATEGORIES
from c3gym.data.resources import RESOURCES
from c3gym.envs.episode import Episode, Lever, Task
from c3gym.envs.observations import figures
from c3gym.envs.observations.figures import Figures
from c3gym.envs.observations.rounds import make_rounds, recount
from c3gym.sim.arithmetic import clamp, share
from c3gym.sim.city.requests import is_pending, requested_goods
from c3gym.sim.jit import rule, unit, zero
from c3gym.sim.state.city import CityState
from c3gym.sim.state.economy import Partner, Trading
from c3gym.sim.state.government import GODS
from c3gym.sim.state.limits import DAYS_A_MONTH, DAYS_A_YEAR, MAX_SCHEDULED
from c3gym.sim.state.scenario import DENARII
from c3gym.sim.state.war import MAX_LEGIONS
from c3gym.sim.war.orders import is_legion

LARGEST_FIGURE = 2**31 - 1


@rule
def _read_people(c: CityState, e: Episode, f: Figures) -> None:
    time, people, mood = f.time, f.people, c.mood
    time.months_left = (e.terms.horizon - e.days + DAYS_A_MONTH - 1) // DAYS_A_MONTH
    time.years_played, time.month, time.day = e.days // DAYS_A_YEAR, c.clock.month, c.clock.day
    time.climate[c.scenario.climate] = 1
    people.population, people.target_population = c.people.population, e.terms.target_population
    people.percent_of_target = share(c.people.population, e.terms.target_population)
    people.sentiment, people.health, people.health_target = mood.sentiment, mood.health, mood.health_target
    if mood.grievance:
        people.grievance[mood.grievance - 1] = 1


@rule
def _read_work(c: CityState, e: Episode, work: figures.Work) -> None:
    force = c.workforce
    work.workers, work.jobs, work.unemployment = force.available, force.needed, force.unemployment
    work.spare_workers = force.available - force.needed
    for number in range(1, LABOUR_CATEGORIES):
        category = force.categories[number]
        work.unfilled_jobs[number - 1] = category.needed - category.given
        work.priority[number - 1] = category.priority
    work.rome_wage = force.rome_wage
    work.wage_lead = force.wage - force.rome_wage
    work.chosen_wage_lead = e.chosen[Lever.WAGE] - force.rome_wage


@rule
def _read_money(c: CityState, e: Episode, money: figures.Money) -> None:
    finance, last_year = c.finance, c.finance.last_year
    money.treasury, money.in_debt = (
        clamp(finance.treasury, -LARGEST_FIGURE, LARGEST_FIGURE),
        finance.treasury < 0,
    )
    money.debt_stage, money.unpaid_tributes = finance.debt_stage, finance.unpaid_tribute_years
    money.tax, money.chosen_tax = finance.tax_rate, e.chosen[Lever.TAX]
    money.commercial_tax, money.industrial_tax = finance.commercial_rate, finance.industrial_rate
    money.chosen_commercial_tax = e.chosen[Lever.COMMERCIAL_TAX]
    money.chosen_industrial_tax = e.chosen[Lever.INDUSTRIAL_TAX]
    money.profit = finance.treasury + finance.this_year.construction - finance.opening_treasury
    money.last_taxes, money.last_wages = last_year.taxes, last_year.wages
    money.last_exports, money.last_imports = last_year.exports, last_year.imports


@rule
def _read_emperor(c: CityState, e: Episode, emperor: figures.Emperor) -> None:
    emperor.rank, emperor.savings = c.scenario.rank, c.emperor.savings
    emperor.salary_lead = c.emperor.salary_rank - c.scenario.rank
    emperor.chosen_salary_lead = e.chosen[Lever.SALARY] - c.scenario.rank
    emperor.months_since_gift, emperor.recent_gifts = c.emperor.months_since_gift, c.emperor.recent_gifts
    for slot in range(MAX_SCHEDULED):
        request = c.scenario.requests[slot]
        if not is_pending(request):
            continue
        if not emperor.requests or request.months_left < emperor.request_months:
            emperor.request_months, emperor.request_favor = request.months_left, request.favor
        emperor.requests += 1
        if request.resource == DENARII:
            emperor.requested_denarii += request.amount
        else:
            emperor.requested[requested_goods(request) - 1] += request.amount


@rule
def _read_ratings(c: CityState, e: Episode, shown: figures.Ratings) -> None:
    ratings, goals = c.ratings, c.scenario.goals
    shown.culture, shown.prosperity = ratings.culture, ratings.prosperity
    shown.peace, shown.favor = ratings.peace, ratings.favor
    shown.prosperity_cap = ratings.prosperity_cap
    shown.prosperity_headroom = ratings.prosperity_cap - ratings.prosperity
    shown.standing, shown.goals_met = int(e.standing), e.succeeded
    shown.population_to_goal = max(0, goals.population - c.people.population)
    shown.culture_to_goal = max(0, goals.culture - ratings.culture)
    shown.prosperity_to_goal = max(0, goals.prosperity - ratings.prosperity)
    shown.peace_to_goal = max(0, goals.peace - ratings.peace)
    shown.favor_to_goal = max(0, goals.favor - ratings.favor)


@rule
def _read_culture(c: CityState, shown: figures.Culture) -> None:
    culture = c.culture
    shown.theater_coverage, shown.amphitheater_coverage = culture.theater, culture.amphitheater
    shown.colosseum_coverage, shown.hippodrome_coverage = culture.colosseum, culture.hippodrome
    shown.school_coverage, shown.academy_coverage = culture.school, culture.academy
    shown.library_coverage, shown.hospital_coverage = culture.library, culture.hospital
    shown.religion_coverage = culture.religion
    for number in range(GODS):
        god = c.gods[number]
        shown.god_coverage[number] = culture.gods[number]
        shown.mood[number], shown.wrath[number] = god.mood, god.wrath
        shown.months_since_festival[number] = god.months_since_festival
    shown.months_to_festival = c.festival.months_to_go if c.festival.scale else 0
    shown.festival_cooldown = c.festival.first_cooldown


@rule
def _read_trade(c: CityState, goods: figures.Goods) -> None:
    goods.rome_supplies_wheat, goods.foods_eaten = c.scenario.rome_supplies_wheat, c.food.most_kinds_eaten
    for resource in range(1, RESOURCES):
        ware = c.wares[resource]
        exported = ware.trading == Trading.EXPORT
        goods.trading[resource - 1] = int(exported) - int(ware.trading == Trading.IMPORT)
        goods.halted[resource - 1] = int(ware.stockpiled) + 2 * int(ware.mothballed)
        goods.keep = max(goods.keep, ware.keep if exported else 0)
    for slot in range(1, c.trade.cities_used):
        city = c.trade.cities[slot]
        if city.partner != Partner.TRADING:
            continue
        quota = c.trade.routes[city.route].quota
        for resource in range(1, RESOURCES):
            goods.demand[resource - 1] += quota[resource] * city.buys[resource]
            goods.supply[resource - 1] += quota[resource] * city.sells[resource]
        goods.land_routes += city.is_open and not city.by_sea
        goods.sea_routes += city.is_open and city.by_sea
        if not city.is_open and (not goods.route_cost or city.cost < goods.route_cost):
            goods.route_cost = city.cost


@rule
def _read_war(c: CityState, shown: figures.War) -> None:
    war = c.war
    shown.soldiers, shown.invaders, shown.outlaws = war.soldiers, war.invaders, war.outlaws
    shown.invasion_years, shown.natives_attacking = war.warning_years, war.native_attack_days > 0
    shown.caesar_days, shown.arches = war.caesar.days_until_army, war.arches_earned - war.arches_built
    if war.battle.months_until:
        shown.battle_months = war.battle.months_until
        shown.battle_enemy, shown.battle_romans = war.battle.enemy_strength, war.battle.roman_strength
    shown.legion_morale = 100
    for number in range(1, MAX_LEGIONS + 1):
        if is_legion(c, number):
            legion = war.formations[number]
            shown.legions_in_field += not legion.at_fort
            shown.trained_legions += legion.trained
            shown.legion_morale = min(shown.legion_morale, legion.morale)


@unit
def read_figures(c: CityState, e: Episode, f: Figures) -> None:
    zero(f)
    _read_people(c, e, f)
    _read_work(c, e, f.work)
    _read_money(c, e, f.money)
    _read_emperor(c, e, f.emperor)
    _read_ratings(c, e, f.ratings)
    _read_culture(c, f.culture)
    _read_trade(c, f.goods)
    _read_war(c, f.war)
    make_rounds(c, f)
    if e.terms.task == Task.ARCHITECT:
        recount(c, f.buildings)
