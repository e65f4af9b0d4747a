"""A long run's results in a file, a JSON object a line, so that the run can be stopped and continued."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeAlias

Line: TypeAlias = dict[str, Any]


def read(path: Path) -> dict[int, Line]:
    """Returns the results by the seed of their game. A last line that was cut short is left out."""
    if not path.exists():
        return {}
    whole = path.read_text(encoding="utf-8").split("\n")[:-1]
    return {line["seed"]: line for line in map(json.loads, whole)}


def complete(path: Path, seeds: Iterable[int], work: Callable[[int], Line]) -> None:
    """Does the work for each seed that the file lacks, and adds its result at once."""
    done = read(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab+", buffering=0) as file:
        file.truncate(path.read_bytes().rfind(b"\n") + 1)
        for seed in seeds:
            if seed not in done:
                file.write(json.dumps({"seed": seed} | work(seed)).encode() + b"\n")
