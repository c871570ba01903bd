"""Use the `#| shared` cells of a notebook that exports nothing.

`python notebooks.py benchmarks/command ARGS` calls that notebook's `main(*ARGS)`.
"""

import json
import sys
from pathlib import Path
from types import SimpleNamespace


def load(name: str) -> SimpleNamespace:
    """Run the shared cells of a notebook, such as "benchmarks/peers", as a module."""
    directory_name, stem = name.split("/")
    directory = Path(__file__).resolve().parents[1] / directory_name
    [path] = directory.glob(f"??_{stem}.ipynb")
    # joblib pickles the functions of `__main__` by value, so workers need no import.
    namespace = {"__name__": "__main__"}
    for cell in json.loads(path.read_text("utf-8"))["cells"]:
        source = "".join(cell["source"])
        if source.startswith("#| shared"):
            exec(compile(source, f"{path.name}#{cell['id']}", "exec"), namespace)
    return SimpleNamespace(**namespace)


if __name__ == "__main__":
    load(sys.argv[1]).main(*sys.argv[2:])
