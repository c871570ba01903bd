"""Write Quarto's project in _proc/: the manual, and a notebook for each page."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
import yaml
from cells import (
    HIDDEN,
    NOTEBOOK_DIRECTORY,
    is_downloadable,
    iter_fold_labels,
    parse_directives,
    strip_directives,
)
from nbformat.v4 import new_markdown_cell
from pages import DOCS_DIRECTORY, QUARTO_CONFIG, iter_sidebar, read_page, render_outputs

PROJECT_DIRECTORY = NOTEBOOK_DIRECTORY.parent / "_proc"


def convert_outputs_to_markdown(cell: Any, page_path: Path) -> Any:
    """Return a Markdown cell of the outputs of `cell`, with figures as attachments."""
    source = "\n\n".join(render_outputs(cell, page_path))
    source = source.replace("](figures/", "](attachment:")
    markdown_cell = new_markdown_cell(source, id=cell.id)
    figure_directory = page_path.parent / "figures"
    for figure_path in figure_directory.glob(f"{page_path.stem}-{cell.id}-*"):
        output_index = int(figure_path.stem.rpartition("-")[2])
        attachments = markdown_cell.setdefault("attachments", {})
        attachments[figure_path.name] = cell.outputs[output_index].data
    return markdown_cell


def iter_visible_cells(cells: list[Any], page_path: Path) -> Iterator[Any]:
    """Yield the cells that the page shows. An `echo: false` cell becomes Markdown."""
    for cell, label in zip(cells, iter_fold_labels(cells), strict=True):
        if "echo" in parse_directives(cell):
            yield convert_outputs_to_markdown(cell, page_path)
        elif label != HIDDEN:
            cell.source = strip_directives(cell)
            yield cell


def write_page(relative_path: Path, is_searchable: bool) -> None:
    """Write one page of docs/ with Quarto's front matter, and its notebook if any."""
    output_path = PROJECT_DIRECTORY / relative_path
    title, subtitle, body = read_page(DOCS_DIRECTORY / relative_path)
    # Quarto would make a caption of the text in the brackets.
    body = re.sub(r"!\[(.*)\](\(.*\))", r'![]\2{fig-alt="\1"}', body)
    front_matter = {"title": title.replace(". ", r"\. "), "subtitle": subtitle}
    if not is_searchable:
        front_matter["search"] = False
    notebook_path = NOTEBOOK_DIRECTORY / relative_path.with_suffix(".ipynb")
    if is_downloadable(notebook_path):
        notebook = nbformat.read(notebook_path, as_version=4)
        notebook.cells = list(iter_visible_cells(notebook.cells, output_path))
        nbformat.write(notebook, output_path.with_suffix(".ipynb"))
        link = f'<a class="notebook" href="{notebook_path.name}" download>'
        body = f"{link}Download this page as a notebook</a>\n\n{body}"
    # Quarto's search index has the title and the body, but not the subtitle.
    body = f"::: {{.d-none}}\n{subtitle}\n:::\n\n{body}"
    output_path.write_text(f"---\n{yaml.dump(front_matter)}---\n\n{body}", "utf-8")


def main() -> None:
    """Replace _proc/ with a Quarto project made from docs/."""
    shutil.rmtree(PROJECT_DIRECTORY, ignore_errors=True)
    shutil.copytree(DOCS_DIRECTORY, PROJECT_DIRECTORY)
    shutil.copy(NOTEBOOK_DIRECTORY / "_site/theme.scss", PROJECT_DIRECTORY)
    website = QUARTO_CONFIG["website"]
    internal_pages = set(iter_sidebar(website["sidebar"]["contents"][-1:]))
    for page_path in DOCS_DIRECTORY.rglob("*.md"):
        is_searchable = page_path not in internal_pages and page_path.stem != "contents"
        write_page(page_path.relative_to(DOCS_DIRECTORY), is_searchable)
    if repository_url := os.environ.get("REPOSITORY_URL"):
        website["sidebar"]["tools"] = [{"icon": "github", "href": repository_url}]
        website["page-footer"] = f"Get the code: `git clone {repository_url}`"
    (PROJECT_DIRECTORY / "_quarto.yml").write_text(yaml.dump(QUARTO_CONFIG), "utf-8")


if __name__ == "__main__":
    main()
