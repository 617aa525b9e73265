import pytest

from c3gym.data.resources import Resource
from c3gym.sim.city.gifts import Gift, forget_gifts, gift_favor, send_gift
from c3gym.sim.city.requests import can_send_request, send_request, update_requests
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.scenario import DENARII


def test_gift_example(town):
    c = town.c
    c.emperor.savings, c.ratings.favor = 1000, 40
    for gift in (Gift.LAVISH, Gift.LAVISH, Gift.MODEST):
        send_gift(c, gift)
    assert (c.emperor.savings, c.ratings.favor) == (68, 55)


@pytest.mark.parametrize(
    ("rolling", "months", "favors"),
    [
        (False, 12, [10] * 6),
        (False, 7, [10, 5, 3, 1, 0, 0]),
        (True, 7, [10, 5, 5, 5, 5, 5]),
        (True, 2, [10, 5, 3, 1, 0, 0]),
    ],
)
def test_regular_gifts(town, rolling, months, favors):
    c = town.c
    c.rules.rolling_gifts, c.emperor.savings = rolling, 1_000_000
    for favor in favors:
        assert gift_favor(c, Gift.LAVISH) == favor
        send_gift(c, Gift.LAVISH)
        for _ in range(months):
            forget_gifts(c)


def ask(town, resource, amount):
    """A request with a year's deadline, just announced."""
    request = town.c.scenario.requests[0]
    request.resource, request.amount, request.favor, request.months_left = resource, amount, 9, 12
    assert not can_send_request(town.c, 0)
    update_requests(town.c)


def favors(c, months):
    return [update_requests(c) or c.ratings.favor for _ in range(months)]


def test_an_ignored_request(town):
    ask(town, DENARII, 10)
    assert favors(town.c, 40) == [50] * 11 + [47] * 24 + [42] * 5
    assert town.news() == [News.REQUEST, News.REQUEST_OVERDUE, News.REQUEST_LAPSED]
    assert not can_send_request(town.c, 0)


@pytest.mark.parametrize(("delay", "favor"), [(11, 59), (12, 47 + 4)])
def test_a_request_for_goods(town, delay, favor):
    ask(town, Resource.OIL, 3)
    favors(town.c, delay)
    first = town.warehouse(Resource.OIL, Resource.OIL)
    assert not can_send_request(town.c, 0)
    second = town.warehouse(Resource.OIL, Resource.OIL)
    assert can_send_request(town.c, 0)
    send_request(town.c, 0)
    assert first.stock[Resource.OIL] + second.stock[Resource.OIL] == 100
    assert favors(town.c, 40)[3:] == [favor] * 37


@pytest.mark.parametrize(("amount", "possible"), [(999, True), (1000, False)])
def test_money_must_be_left_over(town, amount, possible):
    ask(town, DENARII, amount)
    assert can_send_request(town.c, 0) == possible
