"""What a benchmark finds, and the statistics that it is found with."""

import statistics
from dataclasses import dataclass


@dataclass
class Figure:
    """One of Postern's figures, beside the `reference` of the same run if it has one."""

    name: str
    unit: str
    value: float
    against: str = ""
    reference: float = 0

    HEADING = "| Measure | Postern | Against | Ratio |\n|---|--:|--:|--:|"

    def __str__(self):
        cells = [
            self.name,
            self.amount(self.value),
            f"{self.against} {self.amount(self.reference)}" if self.against else "",
            f"{self.value / self.reference:.3g}" if self.reference else "",
        ]
        return f"| {' | '.join(cells)} |"

    def amount(self, number):
        return f"{number:,.{0 if number >= 100 or not self.unit else 1 if number >= 10 else 2}f} {self.unit}".strip()


def p95(values):
    return sorted(values)[max(round(0.95 * len(values)) - 1, 0)]


def medians(runs, measure, *subjects):
    """For each subject, the median of each figure that `measure` gives. They take turns, to share any disturbance."""
    rounds = [[measure(subject) for subject in subjects] for _ in range(runs)]
    return [{key: statistics.median(run[key] for run in results) for key in results[0]} for results in zip(*rounds)]
