import pytest

from c3gym.city import City
from c3gym.errors import FormatError
from c3gym.formats import check_city
from c3gym.sim.state.war import Company


def load(reference, name):
    return City.load(reference / "cities" / f"{name}.sav")


def formations(city, company, *fields):
    war = city.state.war
    found = [f for f in war.formations[: war.formations_used] if f.company == company]
    return [tuple(f[field] for field in fields) for f in found]


def test_the_counts_are_right_on_loading(reference):
    war = load(reference, "kknight").state.war
    assert (war.soldiers, war.imperial_soldiers, war.invaders, war.bands) == (96, 25, 50, 2)
    assert (war.warning_years, war.caesar.siege_days) == (2, 190)


def test_caesars_army_gathers_where_the_game_has_it(reference):
    city, saved = load(reference, "kknight"), load(reference, "kknight2")
    city.advance(ticks=686)
    fields = ("men", "morale", "target", "updates", "stage")
    assert formations(city, Company.BAND, *fields) == formations(saved, Company.BAND, *fields) != []
    (leader, *_), *_ = formations(saved, Company.BAND, "members")[0]
    assert city.state.walkers[leader].tile == saved.state.walkers[leader].tile


def test_fights_are_resumed_and_finished(reference):
    city = load(reference, "inv1")
    buyer, swordsman = city.state.walkers[219], city.state.walkers[242]
    assert (buyer.fighter.opponent, swordsman.fighter.opponent) == (242, 219)
    city.advance(ticks=50)
    assert buyer.fighter.dead


@pytest.mark.parametrize(
    ("start", "after", "ticks"),
    [
        ("db-fort1", "db-fort1-done", 6328),
        ("db-fort2", "db-fort2-done", 6335),
        ("db-fort2", "db-fort2-done2", 11197),
    ],
)
def test_distant_battles_end_as_in_the_game(reference, start, after, ticks):
    city, saved = load(reference, start), load(reference, after)
    city.advance(ticks=ticks)
    ours, theirs = (
        (
            formations(each, Company.LEGION, "men", "morale"),
            each.state.ratings.favor,
            each.state.war.arches_earned,
            each.state.war.battle.months_to_return,
            each.state.war.battle.months_lost,
        )
        for each in (city, saved)
    )
    assert ours == theirs


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("men", 15, "in no formation"),
        ("men", 17, "does not belong"),
        ("tile", 0, "damaged"),
        ("id", 2, "damaged"),
    ],
)
def test_a_damaged_formation_is_refused(reference, field, value, fault):
    c = load(reference, "kknight").state
    c.war.formations[1][field] = value
    with pytest.raises(FormatError, match=fault):
        check_city(c)
