"""Run notebooks, each in a fresh Jupyter kernel, and optionally save their outputs."""

import argparse
from pathlib import Path

import nbformat
from cells import iter_fold_labels, list_notebook_paths
from joblib import Parallel, delayed
from nbclient import NotebookClient

# Cells with these prefixes show nothing, and pytest runs them.
SKIPPED_PREFIXES = "#| hide\n#| slow", "#| hide\n#| release"


def execute_notebook(path: Path, save: bool) -> None:
    """Run the notebook at `path`. With `save`, store its outputs and folded cells."""
    notebook = nbformat.read(path, as_version=4)
    executed_cells = [
        cell for cell in notebook.cells if not cell.source.startswith(SKIPPED_PREFIXES)
    ]
    executed_notebook = nbformat.v4.new_notebook(
        cells=executed_cells, metadata=notebook.metadata.copy()
    )
    client = NotebookClient(
        executed_notebook, record_timing=False, coalesce_streams=True
    )
    client.execute(cwd=path.parent)
    if save:
        labels = iter_fold_labels(notebook.cells)
        for cell, label in zip(notebook.cells, labels, strict=True):
            cell.metadata = {"jupyter": {"source_hidden": True}} if label else {}
        nbformat.write(notebook, path)


def main() -> None:
    """Run the notebooks that the command line names, in parallel."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="by default, all")
    parser.add_argument("--save", action="store_true")
    arguments = parser.parse_args()
    paths = arguments.paths or list_notebook_paths()
    Parallel(n_jobs=-1)(
        delayed(execute_notebook)(path, arguments.save) for path in paths
    )


if __name__ == "__main__":
    main()
