"""Brings the next env of a batch into the processor's cache while this one's day runs.

In a large batch each city has left the cache by its next turn, and missing it line by line would double the
time of a day. The processor drops requests that come in a burst, so a few go out before each tick.
"""

from typing import Any

from c3gym.data.records import I32, U8, Record, Table, constant
from c3gym.envs.desk import Desk
from c3gym.envs.episode import Episode
from c3gym.sim.jit import raw_bytes, rule, unit
from c3gym.sim.jit.processor import CACHE_LINE, prefetch
from c3gym.sim.memory import SPANS, Span, span_length, spans_of
from c3gym.sim.schedule import advance
from c3gym.sim.state.city import CityState
from c3gym.sim.state.limits import TICKS_A_DAY

PAGE = 4096
LINES_A_TICK = 40
TILES_A_WALKER = 200  # in a city that is emptier, a day reads little of the map


class Sweep(Record):
    span: Span
    stride: I32


def _place(path: str, record: type[Record] = CityState) -> int:
    """The byte at which a field starts."""
    layout: Any = record.dtype
    place = 0
    for name in path.split("."):
        layout, offset = layout.fields[name][:2]
        place += offset
    return place


def _table_sweeps() -> list[tuple[Any, int]]:
    """What an ordinary day reads of a city's tables."""
    unread = [_place(path) for path in ("chronicle.events", "land.elevation", "land.blows")]
    sweeps = []
    for start, item_bytes, used, mask in SPANS.tolist():
        if start == _place("walkers"):  # of each, all but the far end of its path
            sweeps += [((start + skipped, item_bytes, used, mask), item_bytes) for skipped in (0, CACHE_LINE)]
        elif used >= 0 and start not in unread:
            sweeps.append(((start, item_bytes, used, mask), CACHE_LINE))
    caches = (  # each with its bytes for every unit of some count
        ("label", 2, "land.tiles"),
        ("nearby_start", 2, "land.tiles"),
        ("routes", 8, "land.tiles"),
        ("nearby", 4, "scratch.nearby_used"),
        ("route_bytes", 1, "scratch.route_bytes_used"),
    )
    return sweeps + [
        ((_place(f"scratch.{name}"), size, _place(count), 0xFFFF), CACHE_LINE) for name, size, count in caches
    ]


def _sweeps(record: type[Record], end: int) -> Table[Sweep]:
    return constant(((span, CACHE_LINE) for span in spans_of(record, 0, end)), Sweep)


FIELD_SWEEPS = constant(((span, CACHE_LINE) for span in SPANS.tolist() if span[2] < 0), Sweep)
TABLE_SWEEPS = constant(_table_sweeps(), Sweep)
EPISODE_SWEEPS = _sweeps(Episode, _place("plan.hubward", Episode))
DESK_SWEEPS = _sweeps(Desk, Desk.dtype.itemsize)


@rule
def _look_up(memory: Table[U8], sweeps: Table[Sweep]) -> None:
    """A request waits until its page has been looked up, but those that go out together wait together."""
    for index in range(len(sweeps)):
        prefetch(memory, sweeps[index].span.start)


@unit
def _fetch(c: CityState, memory: Table[U8], sweeps: Table[Sweep]) -> int:
    """Fetch parts of a record while `c` runs, up to its day's last tick at most.

    What is left by then is read outright. The result is a sum of those bytes, which keeps the reads in.
    """
    _look_up(memory, sweeps)
    total, lines = 0, 0
    for index in range(len(sweeps)):
        span, stride = sweeps[index].span, sweeps[index].stride
        byte, end = span.start, span.start + span_length(memory, span)
        for page in range(end - 1, byte, -PAGE):
            prefetch(memory, page)
        while byte < end and c.clock.tick < TICKS_A_DAY - 1:
            prefetch(memory, byte)
            byte, lines = byte + stride, lines + 1
            if lines == LINES_A_TICK:
                advance(c, 1)
                lines = 0
        for late in range(byte, end, stride):
            total += memory[late]
    return total


@rule
def fetch_city(c: CityState, following: CityState) -> None:
    _fetch(c, raw_bytes(following), FIELD_SWEEPS)
    if following.walkers_used * TILES_A_WALKER >= following.land.tiles:
        _fetch(c, raw_bytes(following), TABLE_SWEEPS)


@rule
def fetch_env(c: CityState, following: CityState, episode: Episode, desk: Desk) -> None:
    _look_up(raw_bytes(episode), EPISODE_SWEEPS)
    prefetch(raw_bytes(episode), PAGE)  # where a town's plots run on
    prefetch(raw_bytes(desk), 0)
    prefetch(raw_bytes(desk), len(raw_bytes(desk)) - 1)
    fetch_city(c, following)
    _fetch(c, raw_bytes(episode), EPISODE_SWEEPS)
    _fetch(c, raw_bytes(desk), DESK_SWEEPS)
