"""The cache of machine code, on a copy of the compiler that has two tiny rules."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import c3gym

FILES = {
    "c3gym/__init__.py": "",
    "c3gym/sim/__init__.py": "",
    "c3gym/data/prices.csv": "100",
    "c3gym/data/prices.py": """
from pathlib import Path
PRICE = int(Path(__file__).with_suffix(".csv").read_text())
""",
    "c3gym/sim/callee.py": """
from c3gym.data.prices import PRICE
from c3gym.sim.jit import rule

@rule
def price() -> int:
    return PRICE + 10
""",
    "c3gym/sim/caller.py": """
from c3gym.sim.callee import price
from c3gym.sim.jit import unit

@unit
def total() -> int:
    return price() + 1
""",
    "run.py": """
import os, signal, sys
from c3gym.sim.jit import rules

def compile_whole(*arguments, really=rules.compile_whole):
    print("compiled", flush=True)
    if "die" in sys.argv:
        os.kill(os.getpid(), signal.SIGKILL)
    return really(*arguments)

rules.compile_whole = compile_whole
from c3gym.sim.caller import total
print(total())
""",
}


class Install:
    def __init__(self, root):
        self.folder, self.cache = root / "install", root / "cache"
        for part in ("sim/jit", "data"):
            shutil.copytree(Path(c3gym.__file__).parent / part, self.folder / "c3gym" / part)
        for name, text in FILES.items():
            (self.folder / name).write_text(text)

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, "-B", "run.py", *arguments],
            cwd=self.folder,
            env=os.environ | {"NUMBA_CACHE_DIR": str(self.cache)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self):
        output, self.errors = self.start().communicate(timeout=120)
        return output.split()

    def edit(self, name, old, new):
        (self.folder / name).write_text(FILES[name].replace(old, new))


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path)


def test_no_edit_leaves_stale_code(install):
    assert install.run() == ["compiled", "111"]
    install.edit("c3gym/sim/caller.py", "+ 1", "+ 2")
    assert install.run() == ["compiled", "112"]
    install.edit("c3gym/sim/callee.py", "+ 10", "+ 20")
    assert install.run() == ["compiled", "122"]
    install.edit("c3gym/data/prices.csv", "100", "200")
    assert install.run() == ["compiled", "222"]


def test_workers_on_a_cold_cache_compile_once_and_write_nothing_into_the_install(install):
    before = sorted(install.folder.rglob("*"))
    workers = [install.start() for _ in range(3)]
    said = [word for worker in workers for word in worker.communicate(timeout=120)[0].split()]
    assert sorted(said) == ["111", "111", "111", "compiled"]
    assert sorted(install.folder.rglob("*")) == before


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs POSIX signals")
def test_a_kill_while_compiling_or_writing_does_not_harm_the_next_run(install):
    killed = install.start("die")
    killed.communicate(timeout=120)
    assert killed.returncode == -signal.SIGKILL
    assert install.run() == ["compiled", "111"]
    [build] = install.cache.rglob("*.code")
    os.truncate(build, build.stat().st_size // 2)
    assert install.run() == ["compiled", "111"]
    assert install.run() == ["111"]


def test_a_cache_that_cannot_be_written_costs_only_time(install):
    install.cache.write_text("a file is in the folder's way")
    assert install.run() == ["compiled", "111"]
    assert "NUMBA_CACHE_DIR" in install.errors
