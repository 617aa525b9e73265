"""Playing, without a window."""

import gzip
import json
import re
import shutil

import gymnasium
import pytest

pytest.importorskip("pygame_gui")

import c3gym
from c3gym.arguments import ORDER_NAMES
from c3gym.data.building_types import BuildingType
from c3gym.envs.game import Order
from c3gym.envs.replays import Replay, ReplayDiffersError
from c3gym.play.advisors import ADVISORS
from c3gym.play.inspector import inspect
from c3gym.play.session import SPEEDS, Session
from c3gym.play.sheet import Choice
from c3gym.play.tools import MENU, Tool
from c3gym.render.lettering import pygame
from c3gym.sim.commands.codes import Command

ROAD = Tool(Command.BUILD, BuildingType.ROAD)


def play(session, frames, seconds=0.0173):
    session.speed = len(SPEEDS) - 1
    for _ in range(frames):
        session.pass_time(seconds)


def test_days_are_paced_in_real_time(tmp_path):
    session = Session("village", tmp_path)
    for _ in range(128):
        session.pass_time(1 / 64)
    assert session.game.city.state.clock.days == 2 * SPEEDS[session.speed]
    session.paused = True
    session.pass_time(0.2)
    assert session.game.ticks == 100


def test_a_watched_agent_plays_exactly_its_episode(tmp_path):
    session = Session("valley", tmp_path, agent="scripted", seed=3, years=3)
    play(session, 1200)
    env, governor = gymnasium.make("C3Gym/Governor-v0", years=3).unwrapped, c3gym.load_governor("scripted")
    (obs, info), ended = env.reset(options={"map_seed": 3, "event_seed": 3}), False
    while not ended:
        obs, _, ended, _, info = env.step(governor(obs, info))
    assert session.paused and session.game.env.digest() == env.digest()
    assert session.game.episode.score == info["score"] > 0

    session.paused = False
    play(session, 100)
    assert session.game.city.date > env.city.date and session.game.episode.score == info["score"]


@pytest.fixture
def recorded(tmp_path):
    """An agent, then a person, then the agent again."""
    session = Session("village", tmp_path, agent="scripted", record=tmp_path / "a.c3replay")
    play(session, 200)
    assert session.order(Order(Command.SET_TAX, value=15)) and not session.watching
    play(session, 31)
    assert session.order(Tool(Command.CLEAR).order(session.game.city.state, (10, 10), (20, 20)))
    session.change_hands()
    play(session, 200)
    session.order(Order(Command.SET_WAGE, value=35))
    session.close()
    return session, tmp_path / "a.c3replay"


def test_a_recorded_game_replays_to_the_same_city_and_score(recorded):
    session, path = recorded
    *_, env = Replay.load(path).rerun()
    assert env.digest() == session.game.env.digest()
    assert env.batch.episodes[0].score == session.game.episode.score > 0


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"numbers": [4, 0, 3, 0, 0]}, ReplayDiffersError),
        ({"numbers": [4]}, c3gym.FormatError),
        ({"numbers": [4, 0, 2**70, 0, 0]}, c3gym.FormatError),
        ({"tick": -1}, c3gym.FormatError),
    ],
)
def test_an_altered_recording_is_caught(recorded, change, error):
    path = recorded[1]
    data = json.loads(gzip.decompress(path.read_bytes()))
    next(move for move in data["moves"] if not move["by_agent"]).update(change)
    path.write_bytes(gzip.compress(json.dumps(data).encode()))
    with pytest.raises(error):
        list(Replay.load(path).rerun())


def test_saves_replace_nothing_and_an_untouched_city_leaves_none(tmp_path):
    session = Session({"based_on": "village", "name": "../odd: name"}, tmp_path)
    session.close()
    assert not list(tmp_path.iterdir())
    assert {session.save(), session.save()} == set(tmp_path.iterdir()) and len(set(tmp_path.iterdir())) == 2


def test_a_save_keeps_its_scenarios_name_and_has_one_date(tmp_path):
    session = Session({"based_on": "village", "name": "my_town"}, tmp_path)
    session.load(session.save())
    assert re.fullmatch(r"my_town_[\d-]{10}_[\d-]+", session.save().stem)


def test_the_city_survives_the_loss_of_its_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    session = Session("village", tmp_path / "saves")
    play(session, 10)
    shutil.rmtree(session.saves)
    session.close()
    (rescued,) = tmp_path.glob("*.c3city")
    assert c3gym.City.load(rescued).digest() == session.game.city.digest()
    assert str(rescued) in session.farewell[-1]


def test_a_bad_file_leaves_the_game_as_it_was(tmp_path):
    session = Session("village", tmp_path)
    game = session.game
    (tmp_path / "bad.c3city").write_text("not a city")
    with pytest.raises(c3gym.FormatError):
        session.load(tmp_path / "bad.c3city")
    assert session.game is game


def test_a_recording_that_could_not_be_written_is_refused_at_the_start(tmp_path):
    with pytest.raises(OSError, match="cannot write in"):
        Session("village", tmp_path, record=tmp_path / "missing" / "a.c3replay")


def test_the_menu_has_everything_once():
    assert sorted(kind for kinds in MENU.values() for kind in kinds) == sorted(ORDER_NAMES)


@pytest.mark.parametrize("kind", ORDER_NAMES)
def test_a_ghost_foretells_the_order_and_changes_nothing(tmp_path, kind):
    session, tool = Session("harbour", tmp_path), Tool(Command.BUILD, kind)
    c = session.game.city.state
    for start, end in (((30, 30), (33, 35)), ((-5, -5), (900, 900))):
        start, end = tool.anchor(c, start), tool.anchor(c, end)
        digest, treasury = session.game.city.digest(), int(c.finance.treasury)
        ghost = tool.ghost(c, start, end)
        assert session.game.city.digest() == digest and len(ghost.markers)
        assert session.order(tool.order(c, start, end)) == ghost.allowed
        if not ghost.allowed:
            assert ghost.text.lower() in session.notice.lower()
        elif kind != BuildingType.RESERVOIR:
            assert f" {treasury - c.finance.treasury:,} denarii" in ghost.text


def test_the_ghost_of_a_road_lies_where_the_road_will(tmp_path):
    session = Session("village", tmp_path)
    city = session.game.city
    ghost, before = ROAD.ghost(city.state, (15, 17), (23, 22)), city.land()["road"]
    session.order(ROAD.order(city.state, (15, 17), (23, 22)))
    before[ghost.markers["y"], ghost.markers["x"]] = True
    assert ghost.allowed and (before == city.land()["road"]).all()


def test_the_sheets_reach_every_command_that_the_mouse_does_not(tmp_path):
    scenario = {"based_on": "frontier", "funds": 30000, "rules": "alternate"}
    offered = set()
    for source in (scenario, "crossroads"):
        session = Session(source, tmp_path)
        city = session.game.city
        for kind in ("warehouse", "fort_javelin"):
            y, x = (int(axis[0]) for axis in city.sites(kind).nonzero())
            city.build(kind, x, y)
        while source == "crossroads" and not city.requests():
            city.advance(months=1)
        city.state.war.battle.months_until = 5
        rows = [row for advisor in ADVISORS.values() for row in advisor(session)]
        rows += [row for b in city.buildings() for row in inspect((b.x, b.y), session)]
        cells = [cell for row in rows if not isinstance(row, pygame.Surface) for cell in row]
        offered |= {
            cell.deed.command for cell in cells if isinstance(cell, Choice) and hasattr(cell.deed, "command")
        }
    on_land = {Command.BUILD, Command.BUILD_RESERVOIRS, Command.CLEAR}
    assert set(Command) - offered == {Command.WAIT, Command.GOVERN_ON, *on_land}
