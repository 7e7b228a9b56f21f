import re
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS, VariantName
from batak_desktop.ui.screens.help.house_words import rule_names
from tools.translations import TRANSLATIONS

ROOT = Path(__file__).resolve().parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")])
MANUAL = sorted({page.name for page in PAGES if page.parent.name in ("en", "tr")})


def text_of(page):
    return page.read_text(encoding="utf-8")


def test_the_public_interface_works_as_printed():
    (example,) = re.findall(
        r"```python\n(.*?)```", text_of(ROOT / "docs/developers/architecture.md"), re.S
    )
    names = {}
    exec(example, names)
    assert names["match"].is_over


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose_of(page):
    return re.sub(r"```.*?```", "", text_of(page), flags=re.S)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    return [re.sub(r"[^\w\u0307 -]", "", each.lower()).replace(" ", "-") for each in headings]


def links_of(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_anchor_and_tool_in_the_docs_exists(page):
    for target, anchor in links_of(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors_of(target), f"{target}#{anchor}"
    for tool in re.findall(r"-m tools\.(\w+)", text_of(page)):
        assert list(ROOT.glob(f"tools/{tool}*")), tool


@pytest.mark.parametrize(
    ("index", "folder"),
    [("README.md", "en"), ("README.tr.md", "tr"), ("docs/developers/README.md", "developers")],
)
def test_every_page_is_listed(index, folder):
    listed = {target for target, _ in links_of(ROOT / index)}
    assert set((ROOT / "docs" / folder).glob("*.md")) - listed <= {ROOT / index}


def outline_of(page):
    """Its headings, rows and items, its commands, and where its links lead."""
    marks = re.findall(r"^(#+ |\| |- |\d\. |    \S.*)", text_of(page), re.M)
    links = [
        (re.sub(r"-(en|tr)$", "", target.stem), anchor and anchors_of(target).index(anchor))
        for target, anchor in links_of(page)
    ]
    return marks, links


@pytest.mark.parametrize("name", MANUAL)
def test_the_two_languages_are_in_step(name):
    assert outline_of(ROOT / "docs/tr" / name) == outline_of(ROOT / "docs/en" / name)


def screen_words_of(page):
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(text_of(page).split()))
    return {step for path in bold for step in path.split(" \u203a ")}


@pytest.mark.parametrize("name", MANUAL)
def test_the_manual_uses_the_words_on_the_screens(name):
    messages = ElementTree.parse(TRANSLATIONS / "batak_tr.ts").iter("message")
    pairs = {(each.findtext("source"), each.findtext("translation")) for each in messages}
    english, turkish = (screen_words_of(ROOT / "docs" / each / name) for each in ("en", "tr"))
    used = {pair for pair in pairs if pair[0] in english and pair[1] in turkish}
    assert english == {source for source, _ in used}
    assert turkish == {translation for _, translation in used}


def test_every_variant_can_be_stored_and_it_and_every_rule_is_documented():
    assert set(get_args(VariantName)) == set(VARIANTS)
    keys = text_of(ROOT / "docs/developers/rules.md")
    names = (*VARIANTS, *Rules.for_variant("klasik").to_dict(), *rule_names())
    assert [name for name in names if f"`{name}`" not in keys] == []
    # The names are in whichever language an earlier test has left set.
    listed = set().union(
        *(screen_words_of(ROOT / f"docs/{each}/rules.md") for each in ("en", "tr"))
    )
    assert set(rule_names().values()) <= listed
