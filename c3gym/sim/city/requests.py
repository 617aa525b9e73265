"""The emperor's requests for goods and money."""

from c3gym.data.resources import Resource
from c3gym.sim.buildings.storage import city_stock, use_from_warehouses
from c3gym.sim.chronicle import log
from c3gym.sim.city.favor import change_favor
from c3gym.sim.city.treasury import pay_sundries
from c3gym.sim.jit import rule, unit
from c3gym.sim.luck import Luck, luck_for
from c3gym.sim.state.chronicle import News
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import MAX_SCHEDULED
from c3gym.sim.state.scenario import DENARII, TROOPS, Request, RequestState

LONGEST_JOURNEY = 4  # months
GRACE_MONTHS = 24
OVERDUE_FAVOR, IGNORED_FAVOR = -3, -5


@rule
def is_pending(request: Request) -> bool:
    """Whether the emperor has asked for it and is still waiting."""
    return request.resource != 0 and request.announced and request.state <= RequestState.OVERDUE


@rule
def requested_goods(request: Request) -> int:
    """A request for troops is met by arming them."""
    return Resource.WEAPONS if request.resource == TROOPS else request.resource


@rule
def can_send_request(c: CityState, index: int) -> bool:
    request = c.scenario.requests[index]
    if not is_pending(request):
        return False
    if request.resource == DENARII:
        return c.finance.treasury > request.amount
    return city_stock(c, requested_goods(request)) >= request.amount


@rule
def send_request(c: CityState, index: int) -> None:
    request = c.scenario.requests[index]
    request.state = RequestState.SENT if request.state == RequestState.OPEN else RequestState.SENT_LATE
    request.months_left = 1 + luck_for(c, Luck.REQUEST_DELIVERY, index, LONGEST_JOURNEY)
    if request.resource == DENARII:
        pay_sundries(c, request.amount)
    else:
        use_from_warehouses(c, requested_goods(request), request.amount)


@rule
def _fall_due(c: CityState, request: Request) -> None:
    if request.state == RequestState.OPEN:
        request.state, request.months_left = RequestState.OVERDUE, GRACE_MONTHS
        change_favor(c, OVERDUE_FAVOR)
        log(c, News.REQUEST_OVERDUE, request.resource, request.amount, 0)
    elif request.state == RequestState.OVERDUE:
        request.state = RequestState.IGNORED
        change_favor(c, IGNORED_FAVOR)
        log(c, News.REQUEST_LAPSED, request.resource, request.amount, 0)
    else:
        reward = request.favor if request.state == RequestState.SENT else request.favor // 2
        request.state = RequestState.RECEIVED
        change_favor(c, reward)
        log(c, News.REQUEST_RECEIVED, request.resource, reward, 0)


@unit
def update_requests(c: CityState) -> None:
    """As a month ends."""
    for i in range(MAX_SCHEDULED):
        request = c.scenario.requests[i]
        if not request.resource or request.state >= RequestState.IGNORED:
            continue
        if request.announced or request.state >= RequestState.SENT:
            request.months_left -= 1
            if request.months_left <= 0:
                _fall_due(c, request)
        elif request.year == c.clock.year and request.month == c.clock.month:
            request.announced = True
            log(c, News.REQUEST, request.resource, request.amount, 0)
