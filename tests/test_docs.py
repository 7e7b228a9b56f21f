import re
from pathlib import Path
from typing import get_args

import pytest

from batak_desktop.engine.variants import VARIANTS, VariantName

ROOT = Path(__file__).resolve().parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


def text_of(page):
    return page.read_text(encoding="utf-8")


def test_the_public_interface_works_as_printed():
    (example,) = re.findall(
        r"```python\n(.*?)```", text_of(ROOT / "docs/developers/architecture.md"), re.S
    )
    names = {}
    exec(example, names)
    assert names["match"].is_over


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_tool_in_the_docs_exists(page):
    text = text_of(page)
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    for tool in re.findall(r"-m tools\.(\w+)", text):
        assert list(ROOT.glob(f"tools/{tool}*")), tool


def test_every_variant_can_be_stored_and_is_in_the_manual():
    assert set(get_args(VariantName)) == set(VARIANTS)
    manual = "".join(map(text_of, PAGES))
    assert all(f"`{variant}`" in manual for variant in VARIANTS)
