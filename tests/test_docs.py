import re
from pathlib import Path

import pytest

README = Path(__file__).parents[1] / "README.md"
PAGES = sorted(README.with_name("docs").glob("*.md"))


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def is_broken(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return not target.exists() or bool(anchor and anchor not in anchors_of(target))


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda path: path.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page))
    assert [link for link in links if is_broken(page, link)] == []


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in prose_of(README)] == []
