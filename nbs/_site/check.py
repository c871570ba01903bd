"""Test the built site end to end in Chromium, served under a sub-path."""

import contextlib
import functools
import io
import runpy
import shutil
import tempfile
import threading
import traceback
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urldefrag

import matplotlib.pyplot as plt
import nbformat
from cells import CLONE_ONLY_COMMENT, is_downloadable
from joblib import Parallel, delayed
from playwright.sync_api import sync_playwright
from reference import ENTRIES

ROOT = Path(__file__).resolve().parents[2]
SITE_DIRECTORY = ROOT / "_docs"
RENDERING_CHECKS = """() => ({
  "unrendered equations": document.querySelectorAll(
      ".katex-error, .math:not(:has(.katex))").length,
  "broken images": [...document.images].some(i => !i.naturalWidth),
  "no alt text": [...document.images].some(i => !i.alt),
  "incorrect title": !document.title.includes(
      document.querySelector("h1.title").textContent.replace(/\\s+/g, " ")),
  "horizontal overflow on a phone": document.documentElement.scrollWidth > innerWidth,
  "cut equation": [...document.querySelectorAll("main .katex-display")].some(
      e => e.scrollWidth > e.clientWidth + 2),
  "hidden row labels": [...document.querySelectorAll("main table")].some(t => {
      t.scrollLeft = t.scrollWidth;
      const left = e => e.getBoundingClientRect().left;
      const hidden = [...t.rows].some(row => left(row.cells[0]) < left(t) - 1);
      t.scrollLeft = 0;
      return hidden;
  }),
})"""
EXPECTED_SEARCH_RESULTS = {
    **{name: f"reference/{name}.html" for name in ENTRIES},
    "components_": "reference/attributes.html#components_",
    "Table 2": "reproduction/01_tables.html#table-2",
    "batch effect": "tutorials/04_case_control.html#batch-effects",
    "repeated samples": "tutorials/04_case_control.html",
    "censored times": "tutorials/05_survival.html",
    "sample_weight": "tutorials/07_choosing.html#sample_weight",
}


class QuietHandler(SimpleHTTPRequestHandler):
    """A static file handler that does not log requests."""

    def log_message(self, *arguments):
        pass


def get_properties(page, selector, name):
    """Return the DOM property `name` of each element that matches `selector`."""
    return page.eval_on_selector_all(selector, f"all => all.map(e => e.{name})")


def download_notebook_code(page):
    """Return the source of each code cell of the notebook that `page` links to."""
    with page.expect_download() as download:
        page.locator("a.notebook").click()
    cells = nbformat.read(download.value.path(), as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


def check_pages(page, base_url):
    """Visit every page. Return the errors found, and each page's code blocks."""
    errors = []
    code_blocks = {}
    referrers = {}  # maps each linked (URL, fragment) to a page that links to it
    valid_targets = {(base_url, "")}
    for path in sorted(SITE_DIRECTORY.rglob("*.html")):
        name = path.relative_to(SITE_DIRECTORY).as_posix()
        url = base_url + name
        page.set_viewport_size({"width": 375, "height": 800})
        page.goto(url)
        for description, has_failed in page.evaluate(RENDERING_CHECKS).items():
            if has_failed:
                errors.append(f"{name}: {description}")

        fragments = ["", *get_properties(page, "[id]", "id")]
        valid_targets |= {(url, fragment) for fragment in fragments}
        for link in get_properties(page, "a[href]:not(.notebook, .lightbox)", "href"):
            target = urldefrag(unquote(link).replace("/#", "/index.html#"))
            referrers[target] = name

        code_blocks[name] = get_properties(page, "main code.python", "textContent")
        has_notebook = is_downloadable((ROOT / "nbs" / name).with_suffix(".ipynb"))
        if has_notebook and download_notebook_code(page) != code_blocks[name]:
            errors.append(
                f"{name}: the downloaded notebook's code differs from the page"
            )

        page.set_viewport_size({"width": 1200, "height": 800})
        page.screenshot(path=ROOT / "output/site" / f"{name}.png", full_page=True)
    for target, name in referrers.items():
        if target not in valid_targets:
            errors.append(f"{name}: broken link to {target}")
    return errors, code_blocks


def check_search(page, base_url):
    """Yield an error for each query whose first result is not the expected page."""
    page.goto(base_url + "index.html")
    for query, expected_path in EXPECTED_SEARCH_RESULTS.items():
        page.locator("#quarto-search input").fill(query)
        first_result = page.locator(".search-result-link").first
        query_string = f"?q={query}"
        page.wait_for_function(
            "suffix => decodeURI(document.querySelector('.search-result-link')?.href)"
            ".split('#')[0].endsWith(suffix)",
            arg=query_string,
        )
        url = unquote(first_result.evaluate("a => a.href")).replace(query_string, "")
        if url != base_url + expected_path:
            yield f"search for {query!r} returned {url}, expected {expected_path}"


def run_page_code(name, code_blocks):
    """Run a page's code blocks as one script. Return its traceback, or None."""
    plt.switch_backend("Agg")
    source = "\n\n".join(code_blocks)
    with tempfile.TemporaryDirectory() as temporary_directory:
        script = Path(temporary_directory, "page.py")
        script.write_text(source, "utf-8")
        working_directory = temporary_directory
        if CLONE_ONLY_COMMENT in source:
            working_directory = (ROOT / "nbs" / name).parent
        try:
            with (
                contextlib.chdir(working_directory),
                contextlib.redirect_stdout(io.StringIO()),
            ):
                runpy.run_path(str(script), {"display": print}, "__main__")
        except Exception:
            return f"{name}: {traceback.format_exc(-3)}"
    plt.close("all")
    return None


def check_site(base_url):
    """Check the site in Chromium. Return the errors, and each page's code blocks."""
    failed_urls = set()

    def record_http_error(response):
        if response.status >= 400:
            failed_urls.add(response.url)

    def block_external_request(route):
        failed_urls.add(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_default_timeout(300_000)  # milliseconds; some pages are very long
        page.on("response", record_http_error)
        page.route(lambda url: not url.startswith(base_url), block_external_request)
        errors, code_blocks = check_pages(page, base_url)
        errors += check_search(page, base_url)
    errors += [f"failed or external request: {url}" for url in failed_urls]
    return errors, code_blocks


def main():
    """Serve the built site, check it, and then run the code of every page."""
    handler = functools.partial(QuietHandler, directory=ROOT)
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    errors, code_blocks = check_site(f"http://127.0.0.1:{server.server_port}/_docs/")
    assert not errors, "\n".join(errors)

    results = Parallel(n_jobs=-1)(
        delayed(run_page_code)(name, blocks) for name, blocks in code_blocks.items()
    )
    tracebacks = [result for result in results if result is not None]
    assert not tracebacks, "\n".join(tracebacks)


if __name__ == "__main__":
    main()
