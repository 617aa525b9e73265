"""The event log."""

from c3gym.sim.jit import rule
from c3gym.sim.state.chronicle import LOG_LENGTH
from c3gym.sim.state.city import CityState


@rule
def log(c: CityState, news: int, subject: int, amount: int, tile: int) -> None:
    """Record an event, over the oldest one if the log is full."""
    chronicle = c.chronicle
    event = chronicle.events[chronicle.events_logged % LOG_LENGTH]
    chronicle.events_logged += 1
    chronicle.events_used = min(chronicle.events_logged, LOG_LENGTH)
    event.day = c.clock.days
    event.news = news
    event.subject = subject
    event.amount = amount
    event.tile = tile
