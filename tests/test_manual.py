"""The manual's links and file names lead somewhere."""

import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL]


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def tokens(page):
    for block in blocks(page):
        yield block
        yield from block.children or ()


def addresses(page):
    for token in tokens(page):
        if token.type in ("html_block", "html_inline"):
            yield from re.findall(r'(?:href|src)="([^"]*)"', token.content)
        yield from (token.attrs[name] for name in ("href", "src") if name in token.attrs)


def links(page):
    """Yield the file and the anchor that each relative link or picture leads to."""
    for address in map(urlsplit, addresses(page)):
        if not address.scheme:
            target = (page.parent / unquote(address.path)).resolve() if address.path else page
            yield target, unquote(address.fragment)


def anchors(page):
    """Return the anchors that GitHub gives to the page's headings."""
    headings = [text.content for opening, text in pairwise(blocks(page)) if opening.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_every_relative_link_leads_to_a_file_and_its_anchor_to_a_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        if anchor:
            assert anchor in anchors(target)


def test_the_readme_links_to_every_page_of_the_manual():
    assert set(MANUAL) <= {target for target, _anchor in links(README)}


@each([README, *MANUAL])
def test_every_path_that_the_manual_names_exists(page):
    spans = [token.content for token in tokens(page) if token.type == "code_inline"]
    paths = [span for span in spans if re.fullmatch(r"(benchmarks|bot|deploy|docs|puzzles|tests)/[\w./-]*", span)]
    assert [path for path in paths if not (ROOT / path).exists()] == []
