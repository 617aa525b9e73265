"""Every Python example in the docs runs, and so does every file in agents/. Every command line parses."""

import io
import re
import runpy
import shlex
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from typer.main import get_command

from c3gym.cli import app
from c3gym.errors import MissingExtraError
from tests.formats import game_files

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
CODE = re.compile(r"^```(?:sh|text)\n(?s:.*?)^```|^    .*", re.MULTILINE)
COMMAND = re.compile(r"^ *c3gym (.*)", re.MULTILINE)
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [page for page in MANUAL if EXAMPLE.search(page.read_text("utf-8"))]
EXTRAS = {"stable_baselines3", "sb3_contrib", "torch", "pygame", "minari", "ray"}
AGENTS = {"strategy.py": [], "look_ahead.py": ["2"], "text_agent.py": [], "train_sb3.py": ["1"]}


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    """A folder with the files that the examples take a user to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    shutil.copy(ROOT / "configs/scenario.toml", "mine.toml")
    game_files.small_save().write(tmp_path / "rome.sav")
    (tmp_path / "c3.eng").write_bytes(game_files.names_file())


@contextmanager
def skipping_without_extras():
    try:
        yield
    except ImportError as error:
        if not isinstance(error, MissingExtraError) and str(error.name).partition(".")[0] not in EXTRAS:
            raise
        pytest.skip(str(error))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page):
    text, names = page.read_text("utf-8"), {}
    with skipping_without_extras():
        for example in EXAMPLE.finditer(text):
            above = "\n" * text.count("\n", 0, example.start(1))  # so that a traceback gives the page's line
            exec(compile(above + example[1], str(page), "exec"), names)


def test_the_manuals_command_lines_are_understood():
    """Most would take minutes to run. N stands for any number."""
    code = "\n".join(block for page in MANUAL for block in CODE.findall(page.read_text("utf-8")))
    lines = COMMAND.findall(code)
    assert lines
    for line in lines:
        command, words = get_command(app), shlex.split(re.sub(r"\bN\b", "1", line), comments=True)
        while words and words[0] in getattr(command, "commands", ()):
            command = command.commands[words.pop(0)]
        command.make_context(f"c3gym {line}", words)


@pytest.mark.parametrize("name", AGENTS)
def test_an_agent_plays_to_a_score(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [name, *AGENTS[name]])
    monkeypatch.setattr(sys, "stdin", io.StringIO("build housing\n"))
    with skipping_without_extras():
        runpy.run_path(str(ROOT / "agents" / name), run_name="__main__")
    assert float(re.findall(r"^score (\S+)$", capsys.readouterr().out, re.MULTILINE)[-1]) >= 0
