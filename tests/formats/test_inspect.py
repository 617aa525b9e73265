import io
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import c3gym
from c3gym.cli import app, main
from c3gym.errors import FormatError
from tests.formats.game_files import model_text, names_file, small_map, small_save

ROOT = Path(__file__).parents[2]


def inspect(*arguments):
    return CliRunner().invoke(app, ["inspect", *map(str, arguments)], catch_exceptions=False).output


def test_a_save_is_printed(tmp_path):
    text = inspect(small_save().write(tmp_path / "HAMLET.SAV"))
    assert "#" * 40 in text
    for fact in ("4 Jun 48 BC", "4,321 denarii", "small hovel 1", "yields clay", "open: buys pottery 25"):
        assert fact in text


def test_the_games_own_names_are_used_if_given(tmp_path):
    (tmp_path / "c3.eng").write_bytes(names_file())
    text = inspect(small_save().write(tmp_path / "a.sav"), "--names", tmp_path / "c3.eng", "--no-map")
    assert "g29 s4 é 1" in text and "g21 s3 é, by land" in text and "####" not in text


def test_a_scenario_is_printed_as_it_starts(tmp_path):
    assert "Très petit" in inspect(small_map().write(tmp_path / "a.map"))
    assert "Capua, by land, 500 denarii" in inspect(ROOT / "configs" / "scenario.toml")
    assert inspect("village", "--seed", 1) != inspect("village", "--seed", 2)


def test_a_scenario_that_amends_a_save_is_printed_with_its_own_goals(tmp_path):
    small_save().write(tmp_path / "a.sav")
    (tmp_path / "a.toml").write_text('file = "a.sav"\ngoals = { population = 4567 }')
    assert "goal 4,567" in inspect(tmp_path / "a.toml")


def test_words_that_the_terminal_lacks_are_escaped(tmp_path, monkeypatch):
    (tmp_path / "a.toml").write_text('description = "Rōma"', encoding="utf-8")
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", terminal)
    monkeypatch.setattr("sys.argv", ["c3gym", "inspect", str(tmp_path / "a.toml")])
    with pytest.raises(SystemExit, match=r"^0$"):
        main()
    terminal.seek(0)
    assert r"R\u014dma" in terminal.read()


def test_a_pictures_options_need_a_picture():
    with pytest.raises(ValueError, match="add --png"):
        inspect("village", "--overlay", "fire")


def test_the_version_is_shown():
    assert CliRunner().invoke(app, ["--version"]).output == f"c3gym {c3gym.__version__}\n"


def test_a_picture_is_written_but_never_over_a_save(tmp_path):
    pytest.importorskip("pygame")
    save = small_save().write(tmp_path / "a.sav")
    inspect(save, "--png", tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(ValueError, match=r"must end in \.png"):
        inspect(save, "--png", save, "--overwrite")


def test_a_file_of_another_kind_is_refused(tmp_path):
    (tmp_path / "a.svx").write_bytes(bytes(4) + bytes([150, 0, 0, 0]))
    with pytest.raises(FormatError, match="Augustus"):
        inspect(tmp_path / "a.svx")


@pytest.mark.parametrize("page", ["scenarios.md", "formats.md"])
def test_the_manuals_commands_and_scenario_files_work(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    small_save().write(tmp_path / "rome.sav")
    small_map().write(tmp_path / "Tripontium.map")
    Path("c3.eng").write_bytes(names_file())
    Path("c3_model.txt").write_text(model_text())
    blocks = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert blocks
    for language, text in blocks:
        if language == "toml":
            Path("mine.toml").write_text(text)
            assert "People" in inspect("mine.toml")
        elif language == "sh":
            for line in text.splitlines():
                assert "People" in inspect(*line.removeprefix("c3gym inspect").partition("#")[0].split())
