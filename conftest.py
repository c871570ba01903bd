"""Collect the notebooks' asserting cells as pytest tests of the exported package.

Exported cells are not executed. The module they were exported to is imported
instead, so the tests exercise, and coverage measures, the code that ships.
"""

import ast
import importlib
import linecache
import os
import re
from collections import Counter

import matplotlib
import matplotlib.pyplot as plt
import pytest
from fastcore.nbio import read_nb

EXPORT_DIRECTIVES = {"export", "exporti", "exports"}
MARKERS = {"slow", "release"}
ASSERTING_CALL = re.compile(r"assert_\w+|raises|warns|check_estimator")

matplotlib.use("Agg")


def pytest_collect_file(file_path, parent):
    """Collect each `.ipynb` file as a `Notebook`."""
    if file_path.suffix == ".ipynb":
        return Notebook.from_parent(parent, path=file_path)
    return None


def find_called_names(nodes):
    """Return the names of the functions and methods that the AST `nodes` call."""
    callees = [node.func for node in nodes if isinstance(node, ast.Call)]
    return {
        getattr(callee, "id", None) or getattr(callee, "attr", "") for callee in callees
    }


def has_assertion(source):
    """Return whether `source` asserts anything, ignoring functions it never calls."""
    tree = ast.parse(source)
    called_names = find_called_names(ast.walk(tree))
    executed_nodes = [
        node
        for statement in tree.body
        if not isinstance(statement, ast.FunctionDef) or statement.name in called_names
        for node in ast.walk(statement)
    ]
    if any(isinstance(node, ast.Assert) for node in executed_nodes):
        return True
    return any(map(ASSERTING_CALL.fullmatch, find_called_names(executed_nodes)))


def find_uncalled_tests(source):
    """Return the `test_*` names that `source` defines and never calls."""
    nodes = list(ast.walk(ast.parse(source)))
    defined_names = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    test_names = {name for name in defined_names if name.startswith("test_")}
    return test_names - find_called_names(nodes)


class Notebook(pytest.File):
    """A notebook whose cells share one namespace and run in order."""

    def collect(self):
        """Yield a test for each asserting cell, named after the heading above it."""
        self.module_names = []
        self.cells = []
        section = "top"
        test_counts = Counter()
        for cell in read_nb(self.path).cells:
            if cell.cell_type == "markdown":
                if headings := re.findall(r"^#+ (.+)", cell.source, re.MULTILINE):
                    section = re.sub(r"\W+", "_", headings[-1].lower()).strip("_")
            elif "default_exp" in cell.directives:
                self.module_names.append(cell.directives["default_exp"])
            elif not EXPORT_DIRECTIVES & cell.directives.keys():
                if names := find_uncalled_tests(cell.source):
                    raise self.CollectError(
                        f"{section}: test functions {sorted(names)} are never called"
                    )
                self.cells.append(cell)
                if has_assertion(cell.source):
                    test_counts[section] += 1
                    name = f"{section}_{test_counts[section]}"
                    yield self.make_item(name, cell_index=len(self.cells) - 1)

    def make_item(self, name, cell_index):
        """Return the test of one cell, with the markers that its directives name."""
        item = Cell.from_parent(self, name=name, cell_index=cell_index)
        for marker in MARKERS & self.cells[cell_index].directives.keys():
            item.add_marker(marker)
        return item

    def setup(self):
        """Initialize the namespace from the notebook's exported modules."""
        self.namespace = {}
        self.next_cell_index = 0
        os.chdir(self.path.parent)  # Jupyter's working directory
        for name in self.module_names:
            self.namespace |= vars(importlib.import_module(f"sparse_sir.{name}"))
        self.namespace["__name__"] = "__main__"

    def teardown(self):
        """Close the figures and restore the working directory."""
        plt.close("all")
        os.chdir(self.config.invocation_params.dir)

    def run_through_cell(self, cell_index):
        """Run one cell, after the earlier unmarked cells that have not run yet."""
        pending_cells = self.cells[self.next_cell_index : cell_index]
        self.next_cell_index = cell_index + 1
        for cell in pending_cells:
            if not MARKERS & cell.directives.keys():
                self.run_cell(cell)
        self.run_cell(self.cells[cell_index])

    def run_cell(self, cell):
        """Execute `cell`, and register its source so that tracebacks can show it."""
        filename = f"{self.path.name}#{cell.id}"
        linecache.cache[filename] = (0, None, cell.source.splitlines(True), filename)
        exec(compile(cell.source, filename, "exec"), self.namespace)


class Cell(pytest.Item):
    """One asserting cell; it passes if it raises nothing."""

    def __init__(self, *, cell_index, **kwargs):
        super().__init__(**kwargs)
        self.cell_index = cell_index

    def runtest(self):
        """Run the cell in its notebook's namespace."""
        self.parent.run_through_cell(self.cell_index)

    def repr_failure(self, excinfo):
        """Return the traceback without the frames of pytest and of this file."""
        traceback = excinfo.traceback.cut(path=__file__)
        excinfo.traceback = traceback.filter(lambda entry: str(entry.path) != __file__)
        return excinfo.getrepr(style="short")

    def reportinfo(self):
        """Return the path, line number and title for pytest's report."""
        return self.path, None, f"{self.path.name}::{self.name}"
