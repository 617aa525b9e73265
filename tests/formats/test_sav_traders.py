import pytest

from c3gym.city import City
from c3gym.data.walkers import WalkerType

TRADERS = (WalkerType.CARAVAN, WalkerType.TRADE_SHIP, WalkerType.DOCKER)


def traders(city):
    c = city.state
    found = [w for w in c.walkers[: c.walkers_used] if w.kind in TRADERS]
    return sorted((w.kind, w.city, w.tile, w.activity, w.bought, w.sold) for w in found)


@pytest.mark.parametrize(
    ("start", "after", "ticks"),
    [
        ("request_start", "request_orig", 908),
        ("kknight", "kknight2", 686),
        ("valentia57", "valentia57-after", 1026),
        ("db-fort1", "db-fort1-done", 6328),
    ],
)
def test_traders_end_up_where_the_game_has_them(reference, start, after, ticks):
    city, saved = (City.load(reference / "cities" / f"{name}.sav") for name in (start, after))
    city.advance(ticks=ticks)
    assert traders(city) == traders(saved) != []
    assert (city.state.trade.routes["traded"] == saved.state.trade.routes["traded"]).all()
