"""The game in a real window on a virtual X server, driven by real mouse and key events."""

import shutil
import signal
import subprocess
import sys
import time

import pytest

pytest.importorskip("pygame_gui")

import pygame
from pygame_gui.elements import UIButton, UILabel

from c3gym import City
from c3gym.envs.replays import Replay
from c3gym.play.advisors import ADVISORS
from c3gym.play.app import App
from c3gym.play.session import Session

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
SIZE = (1280, 800)
FRAME = 1 / 20  # the seconds that the game is told each frame took


@pytest.fixture(scope="module")
def server():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def display(server, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("DISPLAY", server)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    yield
    pygame.display.quit()


class Hands:
    """A player's mouse and keyboard."""

    def __init__(self, session):
        self.session, self.app = session, App(session, SIZE)
        self.window = str(pygame.display.get_wm_info()["window"])
        self.send("windowfocus", "--sync", self.window)

    @property
    def city(self):
        return self.session.game.city

    def send(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=30)
        self.wait(3)

    def wait(self, frames):
        for _ in range(frames):
            self.app.frame(FRAME)

    def point(self, pixel):
        self.send("mousemove", "--window", self.window, *pixel)

    def click(self, pixel):
        self.drag(pixel, pixel)

    def drag(self, start, end, button=1):
        self.point(start)
        self.send("mousedown", button)
        self.point(end)
        self.send("mouseup", button)

    def tile(self, x, y):
        return self.app.view.camera.to_pixel(self.app.view.size, x + 0.5, y + 0.5)

    def widgets(self, kind):
        return [w for w in self.app.ui.get_sprite_group().sprites() if isinstance(w, kind) and w.visible]

    def press(self, text):
        self.click(next(b for b in self.widgets(UIButton) if b.text.split(":")[0] == text).rect.center)

    def text(self):
        return " ".join(label.text for label in self.widgets(UILabel))


def clear_ground(city, width, height):
    """The north-west tile of the clear rectangle that is nearest to the middle of the map."""
    free = city.sites("well")
    fits = [
        (x, y)
        for y in range(city.height - height)
        for x in range(city.width - width)
        if free[y : y + height, x : x + width].all()
    ]
    return min(fits, key=lambda p: abs(2 * p[0] + width - city.width) + abs(2 * p[1] + height - city.height))


def test_from_bare_land_to_a_saved_and_reloaded_town(display, tmp_path):
    session = Session("village", tmp_path / "saves", record=tmp_path / "game.c3replay")
    hands = Hands(session)
    hands.send("key", "space")
    assert session.paused
    x, y = clear_ground(hands.city, 8, 5)

    hands.send("key", "r")
    hands.drag(hands.tile(x, y + 2), hands.tile(x + 7, y + 2))
    assert hands.city.land()["road"][y + 2, x : x + 8].all()
    hands.press("House")
    hands.drag(hands.tile(x, y), hands.tile(x + 7, y + 1))
    hands.press("Prefecture")
    hands.click(hands.tile(x + 2, y + 2))
    assert "not clear" in session.notice
    hands.click(hands.tile(x + 2, y + 3))
    hands.press("Water")
    hands.press("Well")
    hands.click(hands.tile(x + 4, y + 3))
    hands.send("key", "x")
    hands.drag(hands.tile(x + 7, y), hands.tile(x + 7, y + 1))
    hands.send("key", "Escape")

    hands.send("key", "F2")
    hands.press("+")
    hands.send("key", "Escape")
    hands.send("key", "5")
    hands.wait(40)
    hands.press("II")
    town, stats = hands.city.buildings(), hands.city.stats()
    assert stats["population"] > 30 and hands.city.state.finance.tax_rate == 8
    assert {"prefecture", "well"} < {b.kind for b in town}
    assert not hands.city.land()["building"][y : y + 2, x + 7].any()
    hands.click(hands.tile(x, y + 1))
    assert "it needs" in hands.text()
    hands.send("key", "Escape")

    hands.send("key", "ctrl+s")
    (saved,) = session.saves.iterdir()
    hands.send("key", "x")
    hands.drag(hands.tile(x, y), hands.tile(x + 7, y + 4))
    hands.send("key", "1")
    hands.wait(45)
    assert hands.city.buildings() == []
    hands.press("Load")
    hands.press(saved.name)
    hands.click(hands.app.dialog.ok_button.rect.center)
    assert hands.city.buildings() == town and hands.city.stats() == stats

    (razed,) = set(session.saves.iterdir()) - {saved}
    *_, env = Replay.load(tmp_path / "game.c3replay").rerun()
    assert env.city.digest() == City.load(razed).digest()


def test_looking_around_and_taking_over_from_an_agent(display, tmp_path):
    hands = Hands(Session("valley", tmp_path, agent="scripted"))
    session, view = hands.session, hands.app.view
    hands.press("32x")
    hands.wait(30)
    hands.send("key", "space")
    assert hands.city.stats()["population"] > 0
    digest, camera = hands.city.digest(), view.camera

    hands.drag((500, 400), (400, 400), button=3)
    assert view.camera.to_pixel(view.size, camera.x, camera.y)[0] == pytest.approx(
        view.size[0] / 2 - 100, abs=2
    )
    under = view.tile_under((400, 400))
    hands.send("click", 4)
    assert view.camera.tile > camera.tile and view.tile_under((400, 400)) == under
    hands.click(hands.app.sidebar.minimap.center)
    assert view.camera[:2] == pytest.approx((hands.city.width / 2, hands.city.height / 2), abs=1)
    hands.send("keydown", "Down")
    hands.send("keyup", "Down")
    assert view.camera.y > hands.city.height / 2 + 1
    hands.send("key", "o")
    assert view.overlay == "desirability"
    for name in ADVISORS:
        hands.press(name)
        sheet = hands.app.sheet
        rows = [label.rect for label in hands.widgets(UILabel) if label.rect.left < view.size[0]]
        assert sheet.window_display_title == name and sheet.rect.contains(rows[0].unionall(rows))
    hands.send("windowsize", hands.window, 1100, 700)
    assert hands.app.sidebar.panel.rect.bottomright == (1100, 700)
    assert hands.city.digest() == digest and session.watching

    hands.send("key", "t", "5")
    moves = len(session.game.moves)
    hands.wait(10)
    assert not session.watching and len(session.game.moves) == moves
    hands.send("key", "t")
    hands.wait(10)
    assert len(session.game.moves) > moves
    hands.send("key", "ctrl+q")
    assert not hands.app.running


def test_closing_the_window_saves_the_city(display, tmp_path):
    hands = Hands(Session("village", tmp_path))
    hands.wait(10)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))  # without a window manager there is no close box
    hands.app.run()
    (saved,) = tmp_path.iterdir()
    assert City.load(saved).digest() == hands.city.digest()


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_the_command_saves_the_city_however_it_is_ended(display, tmp_path, ending):
    command = [sys.executable, "-m", "c3gym", "play", "village", "--agent", "scripted", "--saves", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        try:
            find = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(game.pid)]
            window = subprocess.run(
                find, check=True, capture_output=True, text=True, timeout=60
            ).stdout.split()[0]
            while not list(tmp_path.glob("*.c3city")) and game.poll() is None:  # until it answers keys
                subprocess.run(["xdotool", "windowfocus", window, "key", "ctrl+s", "5"], check=True)
                time.sleep(0.5)
            time.sleep(1)
        finally:
            game.send_signal(signal.Signals[ending])
        said = game.communicate(timeout=60)[0]
    (autosave,) = tmp_path.glob("*_auto.c3city")
    assert str(autosave) in said and City.load(autosave).buildings()
