"""`c3gym inspect`: prints a saved city, or a scenario as it starts."""

from pathlib import Path
from typing import Annotated

import typer


def inspect(
    file: Annotated[
        str, typer.Argument(help="A .sav, .c3city, .map or .toml file, or the name of a built-in scenario.")
    ],
    seed: Annotated[int, typer.Option(min=0, help="Which of a scenario's generated maps to show.")] = 0,
    show_map: Annotated[bool, typer.Option("--map/--no-map", help="Draw the map as text.")] = True,
    names: Annotated[
        Path | None, typer.Option(help="The game's c3.eng, to name things as the game does.")
    ] = None,
    png: Annotated[Path | None, typer.Option(help="Draw the city into this PNG file, not as text.")] = None,
    size: Annotated[str, typer.Option(help="The picture's width and height.")] = "1920x1080",
    zoom: Annotated[int | None, typer.Option(help="A tile's width in pixels; by default all fits.")] = None,
    overlay: Annotated[str | None, typer.Option(help="Draw an overlay, such as fire or water.")] = None,
    view: Annotated[str, typer.Option(help="isometric or top_down.")] = "isometric",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace that PNG if it exists.")] = False,
) -> None:
    """Print a city or a scenario: its map, people, money, ratings, goods and buildings."""
    from c3gym.city import City
    from c3gym.formats import read_names
    from c3gym.formats.files import refuse_to_replace
    from c3gym.reports.briefing import briefing
    from c3gym.reports.text import summary
    from c3gym.scenarios import load_scenario
    from c3gym.scenarios.plan import Origin

    if not png and (zoom or overlay or view != "isometric"):
        raise ValueError("--zoom, --overlay and --view are for a picture; add --png FILE")
    refuse_to_replace(png, overwrite)
    glossary, cities = {}, {}
    if names:
        game_names = read_names(names)
        glossary, cities = game_names.glossary(), dict(enumerate(game_names.cities))
    scenario = load_scenario(file)
    as_saved = scenario.plan.origin == Origin.SAVE and scenario.settings.keys() == {"name", "file"}
    city = City.load(scenario.files[0]) if as_saved else City.new(scenario, seed)
    if png:
        city.save_png(png, size=size, zoom=zoom, overlay=overlay, view=view)
    elif show_map:
        print(city.text_map(), end="\n\n")
    print(": ".join(filter(None, [scenario.name, scenario.description])))
    print(summary(city.state, glossary))
    print(briefing(city.state, scenario.partner_names or cities, glossary))
