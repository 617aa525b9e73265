import pytest

from c3gym.data.resources import Resource
from c3gym.sim.state.building import Order
from c3gym.sim.state.economy import Partner
from c3gym.sim.state.government import Outcome
from c3gym.sim.state.scenario import DENARII


def test_sector_rates_need_their_rule(city):
    city.refuses("sector_taxes", city.set_tax, 5, "industrial")
    city.state.rules.sector_taxes = True
    for rate, sector in enumerate(["residential", "commercial", "industrial"]):
        city.set_tax(rate, sector)
    finance = city.state.finance
    assert (finance.tax_rate, finance.commercial_rate, finance.industrial_rate) == (0, 1, 2)


def test_savings_pay_for_gifts_and_donations(city):
    city.state.emperor.savings = 1000
    city.send_gift("lavish")
    city.refuses("savings", city.donate, 401)
    city.donate(390)
    city.refuses("savings", city.send_gift, "modest")
    assert [city.stats()[name] for name in ("savings", "treasury", "favor")] == [10, 100_390, 60]


def test_one_festival_is_prepared_at_a_time_and_a_grand_one_takes_wine(city):
    city.refuses("wine", city.hold_festival, "ceres", "grand")
    assert city.hold_festival("ceres", "large") == 20
    city.refuses("already", city.hold_festival, "mars")


def test_a_priority_pushes_the_others_down(city):
    city.set_priority("food", 1)
    city.set_priority("water", 1)
    assert {name: c["priority"] for name, c in city.labour().items() if c["priority"]} == {
        "water": 1,
        "food": 2,
    }


def test_a_request_is_sent_whole_and_once(city):
    request = city.state.scenario.requests[3]
    request.resource, request.amount = DENARII, 500
    city.refuses("not waiting", city.send_request, 3)
    request.announced, city.state.finance.treasury = True, 500
    city.refuses("enough", city.send_request, 3)
    city.state.finance.treasury = 501
    assert [(r.id, r.goods, r.can_send) for r in city.requests()] == [(3, "denarii", True)]
    city.send_request(3)
    assert (city.requests(), city.stats()["treasury"]) == ([], 1)


def test_trade_needs_an_open_route_and_exports_exclude_stockpiling(city):
    trade = city.state.trade
    trade.cities_used, partner = 2, trade.cities[1]
    city.refuses("does not trade", city.open_route, 1)
    partner.partner, partner.cost, partner.buys[Resource.OIL] = Partner.TRADING, 700, True
    city.refuses("no open route", city.set_trading, "oil", "export")
    assert city.open_route(city.partners()[0].id) == 700
    city.refuses("already", city.open_route, 1)
    city.refuses("no open route", city.set_trading, "oil", "import")
    city.set_stockpiling("oil")
    city.set_trading("oil", "export")
    city.set_keep("oil", 3)
    assert city.wares()["oil"][1:4] == ("export", 3, False)
    city.set_stockpiling("oil")
    assert city.wares()["oil"][1:4] == ("none", 3, True)


def test_stores_take_orders_on_any_of_their_tiles(city):
    city.build("warehouse", 0, 0)
    city.build("granary", 5, 0)
    city.set_store_order(2, 2, "clay", "get")
    city.set_emptying(7, 2)
    city.set_trade_centre(1, 2)
    assert (city.record(0, 0).orders[Resource.CLAY], city.record(5, 0).emptying) == (Order.GET, True)
    assert city.state.trade.centre == city.record(0, 0).id
    city.refuses("only food", city.set_store_order, 5, 0, "clay", "get")
    city.refuses("no warehouse", city.set_trade_centre, 5, 0)
    city.refuses("no granary or warehouse", city.set_emptying, 9, 9)


@pytest.mark.parametrize("months", [24, 60])
def test_a_winner_governs_on_without_a_salary(city, months):
    city.refuses("just won", city.govern_on, months)
    city.state.ratings.outcome = Outcome.WON
    city.govern_on(months)
    city.refuses("no salary", city.set_salary, "clerk")


def test_a_legion_is_posted_recalled_and_dispatched(city):
    city.refuses("no such legion", city.recall_legion, 1)
    city.road((0, 10), (20, 10))
    city.build("house", 2, 11, to=(9, 12))
    city.build("barracks", 2, 7)
    city.build("fort javelin", 20, 20)
    city.refuses("empty", city.move_legion, 1, 30, 30)
    city.advance(days=70)
    city.refuses("cannot reach", city.move_legion, 1, 21, 21)
    city.refuses("layout", city.set_layout, 1, "square")
    city.set_layout(1, "open line y")
    city.move_legion(1, 30, 30)
    city.advance(days=15)
    assert city.legions()[0][4:7] == ("open_line_y", (30, 30), False)
    city.recall_legion(1)
    assert city.legions()[0].at_fort
    city.refuses("not waiting", city.dispatch_legions)
    city.state.war.battle.months_until = 20
    city.refuses("marked", city.dispatch_legions)
    city.set_imperial_service(1)
    city.dispatch_legions()
    assert city.legions()[0].away
