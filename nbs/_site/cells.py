"""Classify a notebook's cells as visible, folded under a label, or hidden."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

NOTEBOOK_DIRECTORY = Path(__file__).resolve().parents[1]
HIDDEN = "hidden"
IMPORTS = "Imports"
SOLUTION = "Solution"
CLONE_ONLY_COMMENT = "only from its directory in a clone"


def list_notebook_paths() -> list[Path]:
    """Return the sorted paths of all the notebooks, without Jupyter's checkpoints."""
    paths = NOTEBOOK_DIRECTORY.glob("**/*.ipynb")
    return sorted(path for path in paths if ".ipynb_checkpoints" not in path.parts)


def is_downloadable(notebook_path: Path) -> bool:
    """Return whether a notebook exists at `notebook_path`, and runs outside a clone."""
    if not notebook_path.exists():
        return False
    return CLONE_ONLY_COMMENT not in notebook_path.read_text("utf-8")


def parse_directives(cell: Any) -> dict[str, str]:
    """Return the value of each `#|` directive of `cell`, by name."""
    return dict(re.findall(r"^#\| ([\w-]+):? ?(.*)", cell.source, re.MULTILINE))


def strip_directives(cell: Any) -> str:
    """Return the source of `cell` without its `#|` directives."""
    return re.sub(r"^#\| .*\n?", "", cell.source, flags=re.MULTILINE).strip("\n")


def iter_fold_labels(cells: list[Any]) -> Iterator[str | None]:
    """Yield each cell's fold label, `HIDDEN`, or None if the cell is not folded.

    A solution consists of its Markdown cell and the code cells that follow it.
    """
    solution_label = None
    for cell in cells:
        directives = parse_directives(cell)
        if cell.cell_type == "markdown":
            is_solution = cell.source.startswith("**Solution.**")
            solution_label = SOLUTION if is_solution else None
            yield solution_label
        elif directives.keys() & {"hide", "default_exp"}:
            yield HIDDEN
        elif directives.get("code-fold") == "false":
            yield None
        elif isinstance(ast.parse(cell.source).body[-1], ast.Import | ast.ImportFrom):
            yield IMPORTS
        elif "export" in directives:
            yield "Source"
        else:
            yield solution_label or ("Code" if "code-fold" in directives else None)
