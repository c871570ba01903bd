"""The reference's pages, one for each public name, written from the docstrings."""

import doctest
import inspect
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sparse_sir
from sparse_sir import Reducer, plots
from sparse_sir.estimators.estimate import Problem
from sparse_sir.inference.bootstrap import Bootstrap
from sparse_sir.inference.permutation import PermutationTest
from sparse_sir.inference.stability import Stability
from sparse_sir.inference.variables import Selection
from sparse_sir.reporting.saved_model import SavedModel

PUBLIC = {n: getattr(sparse_sir, n) for n in sparse_sir.__all__ if n != "plots"}
RETURNED = [Bootstrap, PermutationTest, Problem, SavedModel, Selection, Stability]
GROUPS = {
    "Estimators": {k: v for k, v in PUBLIC.items() if hasattr(v, "fit")},
    "Functions": {k: v for k, v in PUBLIC.items() if inspect.isfunction(v)},
    "Plots": {f"plots.{name}": getattr(plots, name) for name in plots.__all__},
    "Results": {c.__name__: c for c in [*RETURNED, sparse_sir.Simulation]},
}
ENTRIES = {name: value for group in GROUPS.values() for name, value in group.items()}
# Other packages of ours call these methods. They are not promised to users.
INTERNAL_METHODS = {
    "fit_observations",
    "is_training_data",
    "make_dataset",
    "make_reducer",
    "prepare_dataset",
    "project",
    "read_features",
    "read_observations",
}
# A code block or a link, which is left alone, or inline code that starts with a name.
CODE_SPAN = re.compile(
    r"```.*?```|\[`[^`]*`\]|\*\*`[^`]*`\*\*|`((?:plots\.)?\w+)?[^`]*`", re.DOTALL
)


def parse_sections(value: Any) -> dict[str, str]:
    """Return a docstring's sections. "Summary" is its first line, "" its opening."""
    summary, _, rest = inspect.getdoc(value).partition("\n")
    opening, *parts = re.split(r"^(\w+)\n-+\n", rest, flags=re.MULTILINE)
    titled_sections = dict(zip(parts[::2], parts[1::2], strict=True))
    return {"Summary": summary, "": opening.strip()} | titled_sections


def render_fields(section: str) -> dict[str, str]:
    """Return each entry of a docstring section as a Markdown list item, by name."""
    pattern = r"^(\S.*?)(?: : (.*))?$((?:\n .*)*)"
    items = {}
    for name, type_name, description in re.findall(pattern, section, re.MULTILINE):
        items[name] = f"- `{name}`"
        if type_name:
            items[name] += f" (`{type_name}`)"
        if description:
            items[name] += ": " + " ".join(description.split())
    return items


def iter_ancestors(value: Any) -> Iterator[Any]:
    """Yield the classes whose parameters and attributes `value` shares."""
    if match := re.search(r"attributes\s+of\s+`(\w+)`", value.__doc__):
        yield ENTRIES[match[1]]
        yield from iter_ancestors(ENTRIES[match[1]])
    elif inspect.isclass(value) and Reducer in value.__mro__[1:]:
        yield Reducer


def format_signature(name: str, function: Any) -> str:
    """Return the signature of `function` without `self` and annotations."""
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    signature = str(inspect.Signature(parameters))
    return name + re.sub(r"<\w+ '?(?:\w+\.)*(\w+)[^>]*>", r"\1", signature)


def render_members(cls: type) -> dict[str, list[str]]:
    """Return the documented public "Properties" and "Methods" of `cls` as Markdown."""
    blocks = {"Properties": [], "Methods": []}
    for name, member in inspect.getmembers(cls):
        function = getattr(member, "fget", member)
        is_ours = str(getattr(function, "__module__", "")).startswith("sparse_sir")
        is_public = name == name.strip("_") and name not in INTERNAL_METHODS
        if not (is_ours and is_public and function.__doc__):
            continue
        if isinstance(member, property):
            title, heading = "Properties", name
        else:
            title, heading = "Methods", format_signature(name, member)
        blocks[title].append(f"**`{heading}`**\n\n{inspect.getdoc(function)}")
    return blocks


def render_example(section: str) -> str:
    """Return a doctest as a script, with its expected output in comments."""
    steps = doctest.DocTestParser().get_examples(section)
    return "".join(step.source + textwrap.indent(step.want, "# ") for step in steps)


def render_section(value: Any, title: str) -> list[str]:
    """Return the fields of one section of `value`, and then those that it inherits."""
    listed_items = {}
    blocks = []
    for owner in [value, *iter_ancestors(value)]:
        items = render_fields(parse_sections(owner).get(title, ""))
        new_items = [item for name, item in items.items() if name not in listed_items]
        if new_items and owner is not value:
            blocks.append(f"From `{owner.__name__}`:")
        if new_items:
            blocks.append("\n".join(new_items))
        listed_items |= items
    return blocks


def render_entry(name: str, value: Any, source_page: str) -> Iterator[str]:
    """Yield the Markdown blocks of the page of one public name."""
    sections = parse_sections(value)
    yield f"# {name}\n\n> {sections.pop('Summary').rstrip('.')}"
    signature = format_signature(name, value)
    yield f"```text\n{textwrap.fill(signature, 72, subsequent_indent='    ')}\n```"
    yield sections.pop("")
    yield f"[Its notebook](../{source_page}) has the explanation and the source."
    yield f"## Example\n\n```python\n{render_example(sections.pop('Examples'))}```"
    titles = ["Parameters", "Attributes", *sections]
    blocks_by_title = {title: render_section(value, title) for title in titles}
    if inspect.isclass(value):
        blocks_by_title |= render_members(value)
    for title, blocks in blocks_by_title.items():
        if blocks:
            yield "\n\n".join([f"## {title}", *blocks])


def render_attributes() -> Iterator[str]:
    """Yield the Markdown blocks of the alphabetical list of fitted attributes."""
    yield "# Fitted attributes\n\n> What `fit` sets, from A to Z"
    items_by_name = defaultdict(list)
    for owner, value in GROUPS["Estimators"].items():
        items = render_fields(parse_sections(value).get("Attributes", ""))
        for names, item in items.items():
            for name in names.split(", "):
                items_by_name[name].append(f"{item} See `{owner}`.")
    for name, items in sorted(items_by_name.items()):
        yield f"## `{name}`\n\n" + "\n".join(items)


def link_names(text: str, page_name: str) -> str:
    """Return `text` with a link on inline code that starts with another public name."""

    def format_link(match: re.Match[str]) -> str:
        if match[1] not in ENTRIES or match[1] == page_name:
            return match[0]
        return f"[{match[0]}]({match[1]}.md)"

    return CODE_SPAN.sub(format_link, text)


def render_index() -> str:
    """Return tables of the names, for the notebook that introduces the reference."""
    lines = []
    for title, group in GROUPS.items():
        lines.append(f"\n## {title}\n\n| Name | What it is |\n|---|---|")
        for name, value in group.items():
            link = f"[`{name}`](../docs/reference/{name}.md)"
            lines.append(f"| {link} | {parse_sections(value)['Summary']} |")
    return "\n".join(lines)


def render_pages(module_pages: dict[str, str]) -> dict[str, str]:
    """Return the text of each page, given the page on which each module is written."""
    blocks_by_name = {
        name: render_entry(name, value, module_pages[value.__module__])
        for name, value in ENTRIES.items()
    }
    blocks_by_name["attributes"] = render_attributes()
    pages = {}
    for name, (header, *blocks) in blocks_by_name.items():
        body = link_names("\n\n".join(filter(None, blocks)), name)
        pages[f"reference/{name}.md"] = f"{header}\n\n{body}"
    return pages
