"""`c3gym bench`: measurements of speed and fidelity."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from c3gym.cli.output import markdown_table, report_console, tracked

bench = typer.Typer()

REFERENCE = typer.Option(envvar="C3GYM_REFERENCE", help="A folder of real saves and the reference's results.")


class Part(StrEnum):
    """The modules of `c3gym.benchmarks` that measure speed."""

    SIMULATION = "simulation"
    ENVS = "envs"
    LEARNING = "learning"
    FRAMES = "frames"
    STARTUP = "startup"


@bench.callback(invoke_without_command=True)
def speed(
    context: typer.Context,
    reference: Annotated[Path | None, REFERENCE] = None,
    only: Annotated[list[Part] | None, typer.Option(help="Only this part. May be repeated.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON in place of the table.")] = False,
) -> None:
    """Measure speed and memory against their targets, which takes a few minutes."""
    if context.invoked_subcommand:
        return
    from c3gym.benchmarks.speed import as_json, as_table, measure_parts

    measures = measure_parts(only or list(Part), reference, required=bool(only))
    if json:
        print(as_json(measures))
    else:
        report_console().print(as_table(measures))


@bench.command()
def fidelity(
    reference: Annotated[Path, REFERENCE],
    city: Annotated[list[str] | None, typer.Option(help="Only this starting save. May be repeated.")] = None,
    seeds: Annotated[int, typer.Option(min=1, max=1000, help="Runs of each city.")] = 8,
    months: Annotated[int, typer.Option(min=24, help="The gate needs 24; month 60 is only reported.")] = 60,
    partings: Annotated[int, typer.Option(min=0, help="List so many first differences for each city.")] = 1,
    pairs: Annotated[bool, typer.Option(help="Also compare with the after-saves.")] = True,
    plots: Annotated[Path | None, typer.Option(help="Draw a PNG of each city into this folder.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace that PNG if it exists.")] = False,
) -> None:
    """Run real cities hands-off and compare them with the reference. Exits with 1 if the gate fails."""

    from c3gym.benchmarks import fidelity_tables as tables
    from c3gym.benchmarks.fidelity import GATED_MONTHS, compare, gate_failures, run_pair
    from c3gym.benchmarks.reference import Reference
    from c3gym.errors import lookup
    from c3gym.formats.files import refuse_to_replace

    folder = Reference(reference)
    cities = list(dict.fromkeys(lookup(name, folder.cities, "city") for name in city or folder.cities))
    chosen = [pair for pair in folder.pairs() if pair.start.stem in cities] if pairs else []
    if plots:
        try:
            from c3gym.benchmarks.fidelity_plots import plot
        except ImportError:
            raise ValueError("--plots needs matplotlib: pip install 'c3gym[plots]'") from None
        for name in cities:
            refuse_to_replace(plots / f"{name}.png", overwrite)
        plots.mkdir(parents=True, exist_ok=True)

    console = report_console()
    running = tracked(cities, "Running cities")
    comparisons = [compare(folder, name, seeds, months) for name in running]
    console.print(tables.figures_table(comparisons))
    for table in (tables.invasions_table(comparisons), tables.partings_table(comparisons, partings)):
        if table.rows:
            console.print(table)
    if chosen:
        pairing = tracked(chosen, "Running pairs")
        console.print(tables.pairs_table([(pair, *run_pair(pair, seeds)) for pair in pairing]))
    if plots:
        for comparison in comparisons:
            plot(comparison, plots / f"{comparison.city}.png")
        console.print(f"The plots are in {plots}.")

    checks = [check.passed for comparison in comparisons for check in comparison.checks(GATED_MONTHS)]
    console.print(f"{sum(checks)} of {len(checks)} checks pass at months 12 and 24.")
    if failures := list(gate_failures(comparisons)):
        console.print(*(f"Gate failed: {failure}." for failure in failures), sep="\n", style="red")
        raise typer.Exit(1)
    console.print("Gate passed.", style="green")


@bench.command()
def governors(
    scenario: Annotated[list[str] | None, typer.Option(help="Only this scenario. May be repeated.")] = None,
    episodes: Annotated[int, typer.Option(min=1, help="For each governor, on the first test maps.")] = 50,
) -> None:
    """Show that the scripted governor wins each scenario, and that random play and waiting do not."""

    from c3gym.benchmarks.governors import measure
    from c3gym.scenarios import scenario_names

    table = markdown_table(
        "Scenario", "Governor", "Mean score", "Goals met", "Thriving", "Median residents", "Median patricians"
    )
    for name in tracked(scenario or scenario_names(), "Playing"):
        for each in measure(name, episodes):
            shares = (f"{each.share(field):.0%}" for field in ("success", "thriving"))
            people = (f"{each.middle(field):,.0f}" for field in ("population", "patricians"))
            table.add_row(name, each.governor, f"{each.share('score'):.1f}", *shares, *people)
    report_console().print(table)


@bench.command()
def exploits(
    scenario: Annotated[str, typer.Option(help="A built-in name or a file.")] = "valley",
    episodes: Annotated[int, typer.Option(min=2, help="For each exploit, on the first test maps.")] = 50,
) -> None:
    """Compare attempts to game the score with the scripted governor. Exits with 1 if any pays."""

    from c3gym.benchmarks.exploits import Attempt, scores
    from c3gym.governors.exploits import SHORTCUTS, TRICKS
    from c3gym.governors.scripted import ScriptedGovernor

    honest = scores(ScriptedGovernor, scenario, episodes)
    playing = tracked((SHORTCUTS | TRICKS).items(), "Playing")
    attempts = [Attempt(name, scores(exploit, scenario, episodes), honest) for name, exploit in playing]
    table = markdown_table("Strategy", "Mean score", "Gain", "Standard error", "Limit")
    table.add_row("scripted", f"{honest.mean():.1f}")
    for each in attempts:
        shares = f"{each.gain:+.1%}", f"{each.error:.1%}", f"{each.limit:+.0%}"
        table.add_row(each.name, f"{each.scores.mean():.1f}", *shares, style="red" if each.pays else None)
    report_console().print(table)
    if paying := [each.name for each in attempts if each.pays]:
        print(f"Over the limit: {', '.join(paying)}.")
        raise typer.Exit(1)


@bench.command()
def soak(
    steps: Annotated[int, typer.Option(min=1, help="Over all tasks, scenarios and rule sets.")] = 20_000_000,
    years: Annotated[int, typer.Option(min=1, max=1000, help="Of the one long game.")] = 500,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Play random and scripted steps, auditing the cities. Exits with 1 at a fault or if memory grows."""
    from collections import Counter
    from functools import partial

    from rich.console import Console
    from rich.progress import Progress

    from c3gym.benchmarks.soak import soak

    with Progress(console=Console(stderr=True), transient=True) as bar:
        findings = soak(steps, years, seed, partial(bar.advance, bar.add_task("Soaking", total=steps)))
    table = markdown_table("Play", "Steps", "Bounds checked", "Days", "Episodes", "Audits")
    for style, counts in (findings.counts | {"All": sum(findings.counts.values(), Counter[str]())}).items():
        table.add_row(
            style, *(f"{counts[key]:,}" for key in ("steps", "checked", "days", "episodes", "audits"))
        )
    report_console().print(table)
    print("The long game:", ", ".join(f"{name} {figure:,}" for name, figure in findings.long_game.items()))
    if all(findings.memory):
        print("Memory after each round:", ", ".join(f"{held / 1e6:.0f} MB" for held in findings.memory))
    print("The memory grows." if findings.leaks else "No fault was found.")
    raise typer.Exit(int(findings.leaks))
