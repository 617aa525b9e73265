"""An episode at one moment, as bytes in memory."""

from dataclasses import dataclass, field

import numpy as np

from c3gym.data.records import U8, Table, constant
from c3gym.envs.episode import Episode
from c3gym.sim.city.founding import redraw_luck
from c3gym.sim.jit import raw_bytes, rule
from c3gym.sim.memory import (
    ALL_SPANS,
    Span,
    pack_city,
    pack_spans,
    packed_bytes,
    span_bytes,
    spans_of,
    unpack_city,
    unpack_spans,
)
from c3gym.sim.state.city import CityState

EPISODE_SPANS = constant(spans_of(Episode, 0, Episode.dtype.itemsize), Span)
SAME_LUCK = -1


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A city with its clock, score, pending levers and plan. Any number of envs may restore it.

    It is tied to this version's memory layout. To keep a city, save it; to keep an episode, record a replay.
    """

    game: str  # the task and the map's size
    layout: str = field(repr=False)
    city: np.ndarray = field(repr=False)
    episode: np.ndarray = field(repr=False)


@rule
def sizes(cities: Table[CityState], episodes: Table[Episode], i: int) -> tuple[int, int]:
    episode_bytes = span_bytes(raw_bytes(episodes[i]), EPISODE_SPANS, len(EPISODE_SPANS))
    return packed_bytes(cities[i], ALL_SPANS), episode_bytes


@rule
def pack(
    cities: Table[CityState], episodes: Table[Episode], i: int, city: Table[U8], episode: Table[U8]
) -> None:
    pack_city(cities[i], ALL_SPANS, city)
    pack_spans(raw_bytes(episodes[i]), EPISODE_SPANS, len(EPISODE_SPANS), episode)


@rule
def unpack(
    cities: Table[CityState], episodes: Table[Episode], i: int, city: Table[U8], episode: Table[U8], seed: int
) -> None:
    unpack_city(cities[i], city)
    unpack_spans(raw_bytes(episodes[i]), EPISODE_SPANS, episode)
    if seed != SAME_LUCK:
        episodes[i].terms.event_seed = seed
        redraw_luck(cities[i], seed)
