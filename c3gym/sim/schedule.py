"""The order in which everything happens: by tick, by day, by month and by year."""

from c3gym.sim.buildings import disasters, houses, meals, production, records, services, spawning
from c3gym.sim.city import (
    ageing,
    culture,
    dated_events,
    debt,
    festivals,
    finance,
    gods,
    health,
    history,
    labour,
    migration,
    random_events,
    ratings,
    requests,
    sentiment,
    victory,
)
from c3gym.sim.dates import RUINS_TICK, SPAWNING_TICK
from c3gym.sim.jit import rule, unit
from c3gym.sim.land import access, desirability, earthquake, networks, water
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import DAYS_A_MONTH, MONTHS_A_YEAR, TICKS_A_DAY
from c3gym.sim.state.scenario import Phase
from c3gym.sim.trade import arrivals, bays, changes, docks
from c3gym.sim.walkers.act import move_walkers
from c3gym.sim.war import (
    caesar,
    crime,
    distant_battles,
    invasions,
    legions,
    natives,
    recruiting,
    towers,
    update,
)


@rule
def _do_job(c: CityState, tick: int) -> None:
    if tick == 1:
        gods.update_gods(c)
    elif tick == 4:
        debt.check_debt(c)
        caesar.vent_caesars_anger(c)
    elif tick == 5 or tick == 29:
        update.update_formations(c, tick == 5)
    elif tick == 6:
        natives.anger_natives(c)
    elif tick == 7:
        networks.update_networks(c)
    elif tick == 12:
        services.decay_labour_access(c)
    elif tick == 17:
        meals.supply_rome_wheat(c)
    elif tick == 19:
        docks.check_water_access(c)
    elif tick == 20:
        production.produce(c)
    elif tick == 21:
        access.check_access(c)
        bays.keep_trade_centre(c)
    elif tick == 22:
        migration.measure_room(c)
        victory.judge(c)
    elif tick == 23:
        migration.migrate(c)
        if c.people.ageing_due:
            ageing.age_population(c)
        labour.count_workforce(c)
    elif tick == 24:
        migration.evict_surplus(c)
    elif tick == 25:
        labour.allocate_workers(c)
    elif tick == 27:
        water.supply_water(c)
    elif tick == 28:
        water.water_houses(c)
    elif tick == SPAWNING_TICK:
        spawning.send_walkers(c)
        recruiting.recruit(c)
        towers.arm_towers(c)
        natives.send_natives(c)
    elif tick == 32:
        arrivals.welcome_traders(c)
    elif tick == 33:
        services.decay_shows(c)
        culture.update_coverage(c)
    elif tick == 35:
        services.decay_services(c)
    elif tick == 36:
        services.score_services(c)
    elif tick == 37:
        desirability.update_desirability(c)
    elif tick == 39:
        houses.evolve_houses(c)
    elif tick == 40:
        records.renew_records(c)
        networks.find_doors(c)
    elif tick == RUINS_TICK:
        disasters.burn_ruins(c)
    elif tick == 44:
        disasters.raise_risks(c)
    elif tick == 45:
        crime.commit_crime(c)
    elif tick == 46:
        production.grow_wheat(c)
    elif tick == 48:
        services.decay_tax_registers(c)


@rule
def _end_year(c: CityState) -> None:
    c.clock.year += 1
    c.people.ageing_due = True
    finance.close_books(c)
    changes.start_trading_year(c)
    disasters.turn_wind(c)


@rule
def _end_month(c: CityState) -> None:
    health.update_health(c)
    random_events.roll_random_event(c)
    finance.settle_month(c)
    meals.feed_houses(c)
    distant_battles.follow_distant_battle(c)
    invasions.start_invasions(c)
    requests.update_requests(c)
    changes.change_terms(c)
    victory.count_down_term(c)
    legions.rest_legions(c)
    c.clock.month = (c.clock.month + 1) % MONTHS_A_YEAR
    if c.clock.month == 0:
        _end_year(c)
    ratings.review_ratings(c)
    festivals.count_down_festival(c)
    dated_events.start_dated_events(c)


@unit
def _end_day(c: CityState) -> None:
    clock = c.clock
    clock.tick, clock.day, clock.days = 0, (clock.day + 1) % DAYS_A_MONTH, clock.days + 1
    if clock.day == 0:
        _end_month(c)
    if clock.day == 0 or clock.day == DAYS_A_MONTH // 2:
        sentiment.update_sentiment(c)
    if clock.day == 0:
        history.record_month(c)
    victory.judge(c)


@unit
def advance(c: CityState, ticks: int) -> None:
    """In each tick its job runs, the calendar moves on, and the walkers act."""
    clock = c.clock
    for _ in range(ticks):
        if c.derived.rosters_stale:  # or a city that was saved and loaded would meet fresher ones
            records.refresh_rosters(c)
        _do_job(c, clock.tick)
        clock.tick += 1
        if clock.tick == TICKS_A_DAY:
            _end_day(c)
        move_walkers(c)
        if c.scenario.earthquake.date.phase == Phase.UNDER_WAY:
            earthquake.shake(c)
        clock.now += 1
