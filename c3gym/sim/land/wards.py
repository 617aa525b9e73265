"""Dates the changes to the layout ward by ward, so that what is known of one part of a city outlasts them."""

from c3gym.sim.jit import rule, unit
from c3gym.sim.state.city import CityState
from c3gym.sim.state.derived import WARD_SIDE, WARDS_ACROSS


@rule
def layout_time(c: CityState) -> int:
    """A time later than all that were given before."""
    c.scratch.layout_clock += 1
    return c.scratch.layout_clock


@unit
def note_change(c: CityState, x: int, y: int, side: int, reach: int) -> None:
    """Of the tiles within `reach` of a footprint."""
    left, right = max(x - reach, 0), min(x + side + reach, c.land.width) - 1
    top, bottom = max(y - reach, 0), min(y + side + reach, c.land.height) - 1
    now = layout_time(c)
    for row in range(top // WARD_SIDE, bottom // WARD_SIDE + 1):
        for column in range(left // WARD_SIDE, right // WARD_SIDE + 1):
            c.scratch.ward_changed[row * WARDS_ACROSS + column] = now


@rule
def last_change(c: CityState, left: int, top: int, right: int, bottom: int) -> int:
    """No tile of a rectangle has changed since this time."""
    latest = c.scratch.all_changed
    for row in range(top // WARD_SIDE, bottom // WARD_SIDE + 1):
        for column in range(left // WARD_SIDE, right // WARD_SIDE + 1):
            latest = max(latest, c.scratch.ward_changed[row * WARDS_ACROSS + column])
    return latest
