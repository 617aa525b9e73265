"""`c3gym bench`: measurements against a reference engine."""

from pathlib import Path
from typing import Annotated

import typer

bench = typer.Typer(no_args_is_help=True, help="Measure fidelity and speed.")

ReferenceFolder = Annotated[
    Path, typer.Option(envvar="C3GYM_REFERENCE", help="A folder of real saves and the reference's results.")
]
REPORT_WIDTH = 200  # when the output is not a terminal


@bench.command()
def fidelity(
    reference: ReferenceFolder,
    city: Annotated[list[str] | None, typer.Option(help="Only this starting save. May be repeated.")] = None,
    seeds: Annotated[int, typer.Option(min=1, max=1000, help="Runs of each city.")] = 8,
    months: Annotated[int, typer.Option(min=24, help="The gate needs 24; month 60 is only reported.")] = 60,
    partings: Annotated[int, typer.Option(min=0, help="List so many first differences for each city.")] = 1,
    pairs: Annotated[bool, typer.Option(help="Also compare with the after-saves.")] = True,
    plots: Annotated[Path | None, typer.Option(help="Draw a PNG of each city into this folder.")] = None,
) -> None:
    """Run real cities hands-off and compare them with the reference. Exits with 1 if the gate fails."""
    from rich.console import Console
    from rich.progress import track

    from c3gym.benchmarks import fidelity_tables as tables
    from c3gym.benchmarks.fidelity import GATED_MONTHS, compare, gate_failures, run_pair
    from c3gym.benchmarks.reference import Reference
    from c3gym.errors import lookup

    folder = Reference(reference)
    cities = list(dict.fromkeys(lookup(name, folder.cities, "city") for name in city or folder.cities))
    chosen = [pair for pair in folder.pairs() if pair.start.stem in cities] if pairs else []
    if plots:
        try:
            from c3gym.benchmarks.fidelity_plots import plot
        except ImportError:
            raise ValueError("--plots needs matplotlib: pip install 'c3gym[plots]'") from None
        plots.mkdir(parents=True, exist_ok=True)

    console, progress = Console(markup=False, highlight=False), Console(stderr=True)
    if not console.is_terminal:
        console.width = REPORT_WIDTH
    running = track(cities, "Running cities", console=progress, transient=True)
    comparisons = [compare(folder, name, seeds, months) for name in running]
    console.print(tables.figures_table(comparisons))
    for table in (tables.invasions_table(comparisons), tables.partings_table(comparisons, partings)):
        if table.rows:
            console.print(table)
    if chosen:
        pairing = track(chosen, "Running pairs", console=progress, transient=True)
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
