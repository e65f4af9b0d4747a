import subprocess
import sys
from pathlib import Path

IMPORT_ALL = """
import engine, importlib, pkgutil
for module in pkgutil.walk_packages(engine.__path__, "engine."):
    print(importlib.import_module(module.name).__name__)
"""


def test_the_engine_needs_only_the_standard_library():
    # Without `site`, no installed package can be imported.
    ran = subprocess.run(
        [sys.executable, "-S", "-c", IMPORT_ALL],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    assert {"engine.mexica.computer.planner", "engine.search.arena"} <= set(ran.stdout.split())
