import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[1]
PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of(PAGES[0])] == []


def test_every_setting_is_explained():
    settings = set(re.findall(r'env\.\w+\(\s*"(\w+)"', text_of(CHECKOUT / "pbem/settings.py")))
    guides = text_of(CHECKOUT / "docs/hosting.md") + text_of(CHECKOUT / "docs/mail.md")
    assert len(settings) > 15
    assert {name for name in settings if f"`{name}`" not in guides} == set()
