"""The screens and actions that the source has, and how often the monkey has reached each."""

import ast
import pkgutil
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtWidgets import QPushButton

from batak_desktop import ui
from batak_desktop.ui.kit.screen import Screen
from batak_desktop.ui.table.screen import TableScreen
from tools import translations

# Calls whose first argument is the label of a button or of a menu's entry.
_OFFERING = (
    *("button", "add_button", "copy_button", "answer"),
    *("addAction", "offer", "_offer", "offer_also"),
)
_FIELD = re.compile(r"\{\w+\}")


def screens() -> set[str]:
    """A class that others extend is no screen by itself, except for the table."""

    def leaves(kind: type) -> Iterator[str]:
        if not kind.__subclasses__() and kind.__module__.startswith(ui.__name__):
            yield kind.__name__
        extending: list[type] = kind.__subclasses__()
        for each in extending:
            yield from leaves(each)

    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    return {TableScreen.__name__, *leaves(Screen)}


@cache
def labels() -> frozenset[str]:
    """In English."""
    trees = (ast.parse(path.read_bytes()) for path in Path(ui.__path__[0]).rglob("*.py"))
    offered = filter(None, (_label_of(node) for tree in trees for node in ast.walk(tree)))
    return frozenset(
        ast.literal_eval(call.args[0])
        for label in offered
        for call in ast.walk(label)
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "tr"
    )


def _label_of(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Call(ast.Attribute(ast.Name("self"), "offer"), [_, label, *_]):
            return label  # A Kahvehane page's news comes first.
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [label, *_]) if name in _OFFERING:
            return label
        case ast.Call(ast.Name("confirm"), [_, _, _, label, _]):
            return label
        case ast.Tuple(
            [ast.Call(ast.Name("tr")) as label, ast.Lambda() | ast.Attribute(attr="emit")]
        ):
            return label
    return None


@cache
def _wordings() -> list[tuple[re.Pattern[str], str]]:
    """Each label as either language shows it."""
    messages = ElementTree.parse(translations.TRANSLATIONS / "batak_tr.ts").iter("message")
    pairs = ((each.findtext("source", ""), each.findtext("translation", "")) for each in messages)
    return [
        (re.compile(".+".join(map(re.escape, _FIELD.split(shown)))), source)
        for source, turkish in pairs
        if source in labels()
        for shown in (source, turkish)
    ]


@cache
def labels_shown_as(text: str) -> frozenset[str]:
    return frozenset(source for wording, source in _wordings() if wording.fullmatch(text))


def counting_button(pressed: Counter[str]) -> type[QPushButton]:
    class CountingButton(QPushButton):
        def __init__(self, text: str) -> None:
            super().__init__(text)
            self.clicked.connect(self._count)

        def _count(self) -> None:
            pressed.update(labels_shown_as(self.text()))

    return CountingButton
