import numpy as np
import pytest
from typer.testing import CliRunner

from c3gym.benchmarks.fidelity import FIGURES, Comparison, first_invasions, gate_failures
from c3gym.benchmarks.reference import Reference
from c3gym.cli import app
from c3gym.errors import FormatError


def steady(**figures):
    """Three runs of 24 months in which nothing changes."""
    figures = dict.fromkeys(FIGURES, 50) | {"population": 1000, "enemies": 0} | figures
    return {name: np.full((3, 25), value) for name, value in figures.items()}


@pytest.mark.parametrize(
    ("figure", "month", "margin"),
    [
        ("population", 12, 50),
        ("treasury", 12, 500),
        ("treasury", 24, 1000),
        ("culture", 12, 6),
        ("favor", 24, 2),
    ],
)
def test_the_margins(figure, month, margin):
    for gap, passed in ((margin, True), (-margin, True), (margin + 1, False), (-margin - 1, False)):
        ours = steady()
        ours[figure][:2, month] += gap
        assert Comparison("a", ours, steady()).check(figure, month).passed == passed


def test_the_treasury_margin_grows_with_its_change():
    reference, ours = steady(), steady()
    reference["treasury"][:, 12] += 20_000
    ours["treasury"][:, 12] += 18_000
    assert Comparison("a", ours, reference).check("treasury", 12).passed


def test_the_gate():
    good = [Comparison(name, steady(), steady()) for name in "abcd"]
    assert not list(gate_failures(good))

    attacked = Comparison("e", steady(peace=0), steady(enemies=5))
    assert not list(gate_failures([*good, attacked]))
    assert "only 22 of 24" in next(gate_failures([good[0], attacked]))

    peaceful = Comparison("f", steady(peace=0), steady())
    assert list(gate_failures([*good, peaceful])) == ["f has met no enemy by month 12, yet differs in peace"]

    largest = Comparison("g", steady(population=9000), steady(population=9000))
    largest.ours["population"][:, 18] = 5000
    assert "g does not keep" in next(gate_failures([*good, largest]))


def test_partings_come_earliest_first():
    ours = steady(granary_food=800)
    ours["population"][:, 9:], ours["granary_food"][:, 4:] = 0, 0
    partings = Comparison("a", ours, steady(granary_food=800)).partings()
    assert [(check.figure, check.month) for check in partings] == [("granary_food", 4), ("population", 9)]


def test_first_invasions():
    enemies = np.array([[0, 0, 0, 0], [0, 9, 0, 4], [0, 0, 9, 9]])
    assert first_invasions({"enemies": enemies}) == [(1, 2), (2, None)]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("run,month\n0,0\n", "no column is called favor"),
        ("run,month,favor\n", "no rows"),
        ("run,month,favor\n0,0,high\n", "'high' is not a whole number"),
        ("run,month,favor\n0,0,1\n0,1,1\n1,0,1\n", "the same months"),
    ],
)
def test_a_bad_trajectory_is_refused(tmp_path, text, complaint):
    with pytest.raises(FormatError, match="not a reference folder"):
        Reference(tmp_path)
    (tmp_path / "trajectories").mkdir()
    (tmp_path / "trajectories" / "a.csv").write_text(text)
    with pytest.raises(FormatError, match=complaint):
        Reference(tmp_path).runs("a", ("favor",))


def test_the_command_passes_a_real_city_and_fails_a_falsified_one(reference, tmp_path):
    def run(folder, *options):
        command = ["bench", "fidelity", "--reference", str(folder), "--city", "db-fort1", "--months", "24"]
        return CliRunner().invoke(app, [*command, *options])

    result = run(reference)
    assert (
        result.exit_code == 0 and "12 of 12 checks pass" in result.output and "db-fort1-done" in result.output
    )

    (tmp_path / "cities").symlink_to(reference.resolve() / "cities")
    (tmp_path / "trajectories").mkdir()
    (tmp_path / "trajectories" / "db-fort1.csv").write_text(
        (reference / "trajectories/tower.csv").read_text()
    )
    result = run(tmp_path, "--no-pairs")
    assert result.exit_code == 1 and "FAIL" in result.output
