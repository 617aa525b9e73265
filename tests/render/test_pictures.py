import runpy
import subprocess
import sys

import numpy as np
import pytest

pytest.importorskip("pygame")

import pygame

from c3gym import City
from c3gym.data.building_types import BuildingType
from c3gym.data.buildings import BUILDINGS, Role, Site
from c3gym.data.walkers import WalkerType
from c3gym.render import lettering
from c3gym.render.art.catalogue import MODELLERS, SURFACES, draw
from c3gym.render.camera import ZOOMS, Camera
from c3gym.render.gallery import key_to_buildings, typical_key
from c3gym.render.looks import FIGURES, Feature
from c3gym.render.options import VIEWS, Options
from c3gym.render.overlays import OVERLAYS, SOURCE
from c3gym.render.renderer import Renderer
from c3gym.render.top_down import top_down
from c3gym.scenarios import scenario_names

SIZE = (320, 240)


@pytest.fixture
def town():
    city = City.new("village", seed=0)
    city.road((14, 20), (26, 20))
    city.build("house", 15, 21, to=(24, 22))
    city.build("well", 19, 23)
    city.build("prefecture", 16, 19)
    city.advance(months=4)
    return city


def close_up(city, x, y, tile=48):
    renderer = Renderer(Options(SIZE, panel=False))
    renderer.draw(city.state, camera=Camera(x, y, tile))
    return renderer.rgb()


def test_everything_has_art():
    subjects = {*BuildingType, *Feature, *(FIGURES + kind for kind in WalkerType if kind)}
    assert subjects - {*MODELLERS, *SURFACES} == {BuildingType.NONE, BuildingType.CLEAR_LAND}


def test_no_two_kinds_of_building_look_the_same():
    kinds = [k for k in BuildingType if BUILDINGS[k].site != Site.NONE or BUILDINGS[k].role == Role.HOUSE]
    assert len({draw(typical_key(kind), 0, 24).pixels.tobytes() for kind in kinds}) == len(kinds)
    assert key_to_buildings().width > 1000


def test_every_walker_is_visible_at_the_smallest_useful_zoom():
    for kind in list(WalkerType)[1:]:
        assert (draw(FIGURES + kind << 12, 0, 16).pixels >> 24).max() > 20, kind


@pytest.mark.parametrize("view", VIEWS)
def test_drawing_changes_neither_the_digest_nor_the_future(town, view):
    unseen = town.copy()
    pictures = {town.render(size=SIZE, view=view, overlay=name).tobytes() for name in (None, *OVERLAYS)}
    assert len(pictures) == len(OVERLAYS) + 1
    assert town.digest() == unseen.digest()
    town.advance(months=2)
    unseen.advance(months=2)
    assert town.digest() == unseen.digest()


def test_a_picture_depends_on_the_city_alone(town):
    renderer = Renderer(Options(SIZE))
    renderer.draw(City.new("oasis").state)
    renderer.draw(town.state)
    assert np.array_equal(renderer.rgb(), town.copy().render(size=SIZE))


def test_a_building_shows_on_its_tiles_at_once_and_goes_when_cleared(town):
    x, y = map(int, np.argwhere(town.sites("theater"))[len(town.sites("theater")) * 8][::-1])
    bare = close_up(town, x + 1, y + 1)
    town.build("theater", x, y)
    rows, columns = np.nonzero((close_up(town, x + 1, y + 1) != bare).any(axis=2))
    assert abs(columns.mean() - SIZE[0] / 2) < 12 and -30 < rows.mean() - SIZE[1] / 2 < 5
    town.clear((x, y))
    assert np.array_equal(close_up(town, x + 1, y + 1), bare)


def test_walkers_move_within_a_day(town):
    frames = set()
    for _ in range(10):
        town.advance(ticks=1)
        frames.add(close_up(town, 20, 20, 24).tobytes())
    assert len(frames) > 5


@pytest.mark.parametrize("tile", ZOOMS)
def test_the_ground_has_no_gaps_and_pixels_map_back_to_tiles(tile):
    city, camera = City.new("valley"), Camera(30.3, 29.1, tile)
    middle = close_up(city, *camera)[100:140, 130:190]
    assert not (middle == (0x1D, 0x26, 0x30)).all(axis=2).any()
    assert np.floor(camera.to_map(SIZE, camera.to_pixel(SIZE, 7.5, 41.5))).tolist() == [7, 41]


def test_overlays_tell_good_from_bad(town):
    def red_and_green(name, x, y):
        colour = OVERLAYS[name].tints(town.state).reshape(town.height + 2, -1)[y + 1, x + 1]
        return colour if colour in (0, SOURCE) else (colour >> 16 > (colour >> 8 & 255))

    house = town.state.buildings[town.land()["building_id"][21, 15]]
    house.fire_risk = 95
    assert red_and_green("fire", 15, 21) is np.True_
    house.fire_risk = 0
    assert red_and_green("fire", 15, 21) is np.False_
    assert red_and_green("fire", 16, 19) == SOURCE and red_and_green("fire", 14, 20) == 0
    assert red_and_green("school", 15, 21) is np.True_


def test_top_down_has_a_cell_for_each_tile(town):
    pixels = top_down(town.state, 3)
    assert pixels.shape == (3 * town.height, 3 * town.width)
    assert len(np.unique(pixels[::3, ::3][town.land()["road"]])) == 1
    assert City.new("capital").render(size=(64, 64), view="top_down").shape == (64, 64, 3)


@pytest.mark.parametrize("name", scenario_names())
def test_every_scenario_can_be_drawn(name):
    assert len(np.unique(City.new(name).render(size=SIZE, frame="map"))) > 100


def test_every_real_city_can_be_drawn(reference):
    for path in sorted((reference / "cities").glob("*.sav")):
        city = City.load(path)
        digest = city.digest()
        assert city.render(size=SIZE).any() and city.digest() == digest


def test_pictures_survive_somebody_else_quitting_pygame(town):
    town.render(size=SIZE)
    pygame.quit()
    town.state.finance.treasury = 987_654  # a text that was never drawn before
    assert town.render(size=SIZE).any()


def test_a_notebook_gets_a_png(town):
    assert town._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"overlay": "fier"}, "did you mean 'fire'"),
        ({"size": (10**6, 5)}, "from 64 to 8192"),
        ({"size": "big"}, "from 64 to 8192"),
        ({"zoom": 33}, "one of"),
        ({"veiw": "top_down"}, "did you mean 'view'"),
    ],
)
def test_bad_options_are_named(town, options, message):
    with pytest.raises(ValueError, match=message):
        town.render(**options)


def test_without_the_extra_all_else_works_and_a_picture_gives_the_install_command():
    script = """
import sys
sys.modules["pygame"] = sys.modules["pygame_gui"] = None
import gymnasium, pytest, c3gym.cli
env = gymnasium.make("c3gym:C3Gym/Governor-v0", render_mode="rgb_array")
env.reset(seed=0)
env.step(0)
assert env.unwrapped.city._repr_png_() is None
for draw in (env.render, env.unwrapped.city.render):
    with pytest.raises(ImportError, match=r"pip install 'c3gym.render.'"):
        draw()
sys.argv = ["c3gym", "play"]
c3gym.cli.main()
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert said.endswith("c3gym: pictures need pygame_gui: pip install 'c3gym[render]'\n")


def test_the_original_pygame_is_told_from_the_one_that_is_needed(monkeypatch):
    monkeypatch.delattr("pygame.IS_CE")
    with pytest.raises(ImportError, match="pygame-ce in place of pygame"):
        runpy.run_path(lettering.__file__)
