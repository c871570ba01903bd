"""Write docs/ and README.md from the notebooks and their stored outputs."""

import base64
import re
import shutil
from collections.abc import Iterator
from itertools import groupby
from os.path import relpath
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
import reference
import yaml
from cells import (
    HIDDEN,
    NOTEBOOK_DIRECTORY,
    SOLUTION,
    iter_fold_labels,
    list_notebook_paths,
    parse_directives,
    strip_directives,
)

DOCS_DIRECTORY = NOTEBOOK_DIRECTORY.parent / "docs"
QUARTO_CONFIG = yaml.safe_load((NOTEBOOK_DIRECTORY / "_quarto.yml").read_text("utf-8"))
TAGGED_EQUATION = re.compile(r"\$\$[^$]*\\tag\{(\w+)\}[^$]*\$\$")
NOT_PROSE = r"```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$]*\$|\[[^\]]*\]\([^)]*\)|^[#><][^\n]*"


class Page(NamedTuple):
    """The parts of a Markdown page."""

    title: str
    subtitle: str
    body: str


def render_outputs(cell: Any, page_path: Path) -> Iterator[str]:
    """Yield each output of `cell` as Markdown, and save figures next to the page."""
    for i, output in enumerate(cell.outputs):
        data = output.get("data", {"text/plain": output.get("text", "")})
        if "image/png" in data:
            alt_text = parse_directives(cell).get("fig-alt")
            if not alt_text:
                raise SystemExit(
                    f"{page_path.stem}: the figure in cell {cell.id} requires a "
                    "`#| fig-alt:` directive"
                )
            figure_name = f"{page_path.stem}-{cell.id}-{i}.png"
            figure_path = page_path.parent / "figures" / figure_name
            figure_path.parent.mkdir(exist_ok=True)
            figure_path.write_bytes(base64.b64decode(data["image/png"]))
            yield f"![{alt_text}](figures/{figure_name})"
        elif "text/markdown" in data:
            yield data["text/markdown"].strip()
        elif "text/html" in data:
            table = re.search(r"<table.*</table>", data["text/html"], re.DOTALL)[0]
            yield re.sub(r'\n\s*| border="1"', "", table)
        elif output.get("name") != "stderr":
            yield f"```text\n{data['text/plain'].rstrip()}\n```"


def render_cells(cells: list[Any], page_path: Path) -> Iterator[tuple[str | None, str]]:
    """Yield the fold label and the Markdown of each block of a page."""
    for cell, label in zip(cells, iter_fold_labels(cells), strict=True):
        if cell.cell_type == "markdown":
            yield label, cell.source.removeprefix("**Solution.** ")
        elif label != HIDDEN:
            if "echo" not in parse_directives(cell):
                yield label, f"```python\n{strip_directives(cell)}\n```"
            output_label = SOLUTION if label == SOLUTION else None
            for block in render_outputs(cell, page_path):
                yield output_label, block


def render_page(cells: list[Any], page_path: Path) -> str:
    """Return a notebook's page, with adjacent blocks of one label folded together."""
    parts = []
    labeled_blocks = render_cells(cells, page_path)
    for label, group in groupby(labeled_blocks, key=lambda pair: pair[0]):
        text = "\n\n".join(block for _, block in group)
        if label:
            text = f"<details><summary>{label}</summary>\n\n{text}\n\n</details>"
        parts.append(text)
    # A notebook links to a page without a notebook by its path in docs/.
    text = "\n\n".join(parts).replace("../docs/", "")
    return re.sub(r"\.ipynb(?=[)#])", ".md", text)


def locate_equations(page_texts: dict[Path, str]) -> dict[str, Path]:
    """Return the page of each equation tag, and exit if two pages use one tag."""
    occurrences = [
        (tag, page_path)
        for page_path, text in page_texts.items()
        for tag in TAGGED_EQUATION.findall(text)
    ]
    equation_paths = dict(occurrences)
    if duplicates := set(occurrences) - set(equation_paths.items()):
        raise SystemExit(f"Duplicate equation tags: {duplicates}")
    return equation_paths


def link_equations(text: str, page_path: Path, equation_paths: dict[str, Path]) -> str:
    """Return `text` with equation anchors, and with each "(5)" in prose as a link."""

    def format_link(match: re.Match[str]) -> str:
        tag = match[1]
        if not tag:  # a match of NOT_PROSE
            return match[0]
        target = ""
        if equation_paths[tag] != page_path:
            target = Path(relpath(equation_paths[tag], page_path.parent)).as_posix()
        return f"[({tag})]({target}#equation-{tag})"

    pattern = rf"{NOT_PROSE}|(?<!\w)\(({'|'.join(equation_paths)})\)"
    text = re.sub(pattern, format_link, text, flags=re.DOTALL | re.MULTILINE)
    return TAGGED_EQUATION.sub(r'<span id="equation-\1"></span>\n\n\g<0>', text)


def iter_sidebar(items: str | list[Any], depth: int = 2) -> Iterator[str | Path]:
    """Yield the headings and page paths of a part of the sidebar, in order."""
    if isinstance(items, str):
        items = [f"{items}.md"]
    for item in items:
        if isinstance(item, str):
            yield from sorted(DOCS_DIRECTORY.glob(item))
        else:
            yield f"\n{'#' * depth} {item['section']}\n"
            yield from iter_sidebar(item["contents"], depth + 1)


def read_page(page_path: Path) -> Page:
    """Return the title, subtitle and body of the Markdown file at `page_path`."""
    title, subtitle, body = page_path.read_text("utf-8").split("\n\n", 2)
    return Page(title.removeprefix("# "), subtitle.removeprefix("> "), body)


def render_contents() -> str:
    """Return the site's sidebar as a page, for readers of the Markdown files."""
    items = list(iter_sidebar(QUARTO_CONFIG["website"]["sidebar"]["contents"]))
    if unlisted_paths := set(DOCS_DIRECTORY.rglob("*.md")) - set(items):
        raise SystemExit(
            f"Add these pages to nbs/_quarto.yml: {sorted(unlisted_paths)}"
        )
    lines = ["# All pages\n\n> In reading order"]
    for item in items:
        if isinstance(item, Path):
            page = read_page(item)
            target = item.relative_to(DOCS_DIRECTORY).as_posix()
            lines.append(f"- [{page.title}]({target}). {page.subtitle}.")
        else:
            lines.append(item)
    return "\n".join(lines) + "\n"


def check_links() -> None:
    """Exit if a page links to a file that does not exist."""
    broken_links = [
        f"{page_path.relative_to(DOCS_DIRECTORY)}: {target}"
        for page_path in DOCS_DIRECTORY.rglob("*.md")
        for target in re.findall(r"\]\(([\w./]+\.md)[#)]", page_path.read_text("utf-8"))
        if not (page_path.parent / target).exists()
    ]
    if broken_links:
        raise SystemExit("These links are broken:\n" + "\n".join(broken_links))


def main() -> None:
    """Replace docs/ and README.md with newly rendered pages."""
    shutil.rmtree(DOCS_DIRECTORY, ignore_errors=True)
    page_texts = {}
    module_pages = {}
    for notebook_path in list_notebook_paths():
        relative_path = notebook_path.relative_to(NOTEBOOK_DIRECTORY).with_suffix(".md")
        page_path = DOCS_DIRECTORY / relative_path
        page_path.parent.mkdir(parents=True, exist_ok=True)
        cells = nbformat.read(notebook_path, as_version=4).cells
        page_texts[page_path] = render_page(cells, page_path)
        for cell in cells:
            if module_name := parse_directives(cell).get("default_exp"):
                module_pages[f"sparse_sir.{module_name}"] = relative_path.as_posix()

    (DOCS_DIRECTORY / "reference").mkdir()
    for name, text in reference.render_pages(module_pages).items():
        page_texts[DOCS_DIRECTORY / name] = text

    equation_paths = locate_equations(page_texts)
    for page_path, text in page_texts.items():
        linked_text = link_equations(text, page_path, equation_paths)
        page_path.write_text(linked_text + "\n", "utf-8")
    (DOCS_DIRECTORY / "contents.md").write_text(render_contents(), "utf-8")
    readme = (DOCS_DIRECTORY / "index.md").read_text("utf-8").replace("](", "](docs/")
    (DOCS_DIRECTORY.parent / "README.md").write_text(readme, "utf-8")
    check_links()


if __name__ == "__main__":
    main()
