"""Tables for the pages of results."""

from pathlib import Path

import pandas as pd
from IPython.display import Markdown

RESULTS_DIRECTORY = Path(__file__).resolve().parents[1] / "results"


def show(table: pd.DataFrame, labels: int = 1) -> Markdown:
    """Return `table` as Markdown, with its first `labels` columns joined into one.

    The site keeps only the first column in view while a table scrolls horizontally.
    """
    label_columns = table.iloc[:, :labels]
    row_labels = label_columns.map(str).agg(", ".join, axis=1)
    values = table.iloc[:, labels:].astype(object)
    values = values.where(values.notna(), None)
    values.insert(0, ", ".join(label_columns), row_labels)
    return Markdown(values.to_markdown(index=False, floatfmt=".3g", missingval=""))


def show_benchmark(section: str, labels: int = 1) -> Markdown:
    """Return the stored table of a benchmark section, and the command that makes it."""
    table = show(pd.read_csv(RESULTS_DIRECTORY / f"bench_{section}.csv"), labels)
    return Markdown(f"{table.data}\n\n<small>`make bench ARGS={section}`</small>")
