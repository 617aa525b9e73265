"""`c3gym play`: govern a city in a window, or watch an agent do it."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer


def play(
    scenario: Annotated[
        str, typer.Argument(help="A built-in scenario, or a .toml, .map, .sav or .c3city file.")
    ] = "valley",
    agent: Annotated[
        str | None, typer.Option(help="Watch a baseline or a trained model. You can take over at any time.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Draws the map and the luck.")] = 0,
    years: Annotated[
        int | None, typer.Option(help="The years that are scored; by default the scenario's.")
    ] = None,
    rules: Annotated[str | None, typer.Option(help="classic or alternate.")] = None,
    difficulty: Annotated[str | None, typer.Option(help="From very_easy to very_hard.")] = None,
    record: Annotated[Path | None, typer.Option(help="Write the game to this replay file.")] = None,
    saves: Annotated[
        Path | None, typer.Option(help="The folder of saved cities; by default in your data folder.")
    ] = None,
    size: Annotated[str, typer.Option(help="The window's width and height.")] = "1280x800",
) -> None:
    """Play in a window. Closing it saves the city. F1 lists the keys."""
    import platformdirs

    from c3gym.render import require
    from c3gym.render.options import checked_size

    window = checked_size(size)
    require("pygame_gui")
    from c3gym.play.app import App
    from c3gym.play.session import Session

    folder = saves or platformdirs.user_data_path("c3gym") / "saves"
    rulings = {"years": years, "rules": rules, "difficulty": difficulty}
    session = Session(scenario, folder, seed=seed, agent=agent, record=record, **rulings)
    if hasattr(signal, "SIGHUP"):  # closing the terminal must save the city too
        signal.signal(signal.SIGHUP, lambda *_: sys.exit())
    try:
        App(session, window).run()
    finally:
        for line in session.farewell:
            print(line)
