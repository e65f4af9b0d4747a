"""What a measure reports, and how work is timed."""

from collections.abc import Callable, Iterable
from statistics import median
from time import process_time
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    #: A format for the value and its limits, such as "{:.2f} ×".
    form: str
    #: What the value was worked out from.
    detail: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def row(self) -> str:
        limits = {"≤": self.at_most, "≥": self.at_least}
        target = " ".join(f"{sign} {self.form.format(at)}" for sign, at in limits.items() if at is not None)
        result = self.form.format(self.value) + (", **missed**" if self.is_missed else "")
        return f"| {self.name} | {result} | {target} | {self.detail} |"


HEADER = "| measure | result | target | from |\n| --- | --- | --- | --- |"


class Mismeasured(Exception):
    """The work that was timed did not do what the measure says."""


def cpu_seconds(work: Callable[[], object]) -> float:
    """Of all the threads of this process."""
    start = process_time()
    work()
    return process_time() - start


def ratio(name: str, ours: Iterable[float], theirs: Iterable[float], at_most: float | None) -> Figure:
    """The median of our times over the median of theirs."""
    top, bottom = median(ours), median(theirs)
    return Figure(
        name, top / bottom, "{:.2f} ×", f"{top * 1000:.1f} ms against {bottom * 1000:.1f} ms", at_most
    )
