"""`c3gym demo`: the scripted governor builds a city from bare land."""

from pathlib import Path
from typing import Annotated, Any

import typer

FIGURES = ("population", "treasury", "prosperity", "culture", "favor", "standing")
YEAR_WIDTH, FIGURE_WIDTH = 4, 12


def _year_line(year: int, info: dict[str, Any]) -> str:
    return f"{year:{YEAR_WIDTH}}" + "".join(f"{info[name]:{FIGURE_WIDTH},.0f}" for name in FIGURES)


def demo(
    scenario: Annotated[str, typer.Argument(help="A built-in scenario, or a .toml or .map file.")] = "valley",
    seed: Annotated[int, typer.Option(min=0, help="Draws the map and the luck.")] = 0,
    years: Annotated[int | None, typer.Option(min=1, help="By default the scenario's.")] = None,
    show_map: Annotated[bool, typer.Option("--map/--no-map", help="Draw the final city as text.")] = True,
    png: Annotated[Path | None, typer.Option(help="Also draw it into this PNG file.")] = None,
    save: Annotated[Path | None, typer.Option(help="Keep it in this .c3city file.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace those files if they exist.")
    ] = False,
) -> None:
    """Watch the scripted governor build a city, year by year, and see its map and score."""
    from rich.console import Console

    from c3gym.envs.single import CityEnv
    from c3gym.formats.files import refuse_to_replace
    from c3gym.governors.scripted import ScriptedGovernor
    from c3gym.render import require

    for path in (png, save):
        refuse_to_replace(path, overwrite)
    if png:
        require("pygame")
    with Console(stderr=True).status("Getting ready"):
        env, governor = CityEnv(scenario=scenario, years=years), ScriptedGovernor()
        obs, info = env.reset(options={"map_seed": seed, "event_seed": seed})
    province, clock = env.batch.setup.provinces[0], env.city.state.clock
    print(": ".join(filter(None, [province.name, province.description])), end="\n\n")
    print("year" + "".join(f"{name:>{FIGURE_WIDTH}}" for name in FIGURES))

    first_year, year, won_in, ended = int(clock.year), 0, 0, False
    while not ended:
        obs, _, ended, _, info = env.step(governor(obs, info))
        if info["is_success"] and not won_in:
            won_in = year + 1
        if ended or clock.year > first_year + year:
            year += 1
            print(_year_line(year, info), flush=True)

    if show_map:
        print(f"\n{env.city.text_map()}")
    print(f"\n{env.city.summary()}\n")
    goals = f"The goals were met in year {won_in}." if won_in else "The goals were not met."
    print(f"Score {info['score']:.1f} of 100, the mean standing. {goals}")
    if save:
        env.city.save(save)
    if png:
        env.city.save_png(png, size="1920x1080")
