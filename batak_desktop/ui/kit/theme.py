"""The coffee house's palette and type, as one style sheet that ignores the system's theme."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from batak_desktop.assets import asset

WALNUT = "#24160f"
PANEL = "#352217"
RAISED = "#4a3121"
HOVER = "#5c3e2a"
LINE = "#7a5a3c"
CREAM = "#f6eedb"
MUTED = "#cdb99a"
BRASS = "#e0bb68"
BRASS_LIGHT = "#f2d489"
TURQUOISE = "#5fd0c8"
GOOD = "#8fdca4"
BAD = "#ff9d8f"
CORAL = "#b3301f"
# The score sheet is ink on paper.
PAPER = "#f8f1df"
PAPER_SHADE = "#ebdfc3"
INK = "#2a1a12"
INK_MUTED = "#66503c"
INK_RED = "#a8261a"
INK_GREEN = "#1c6b3a"
INK_GOLD = "#b5831c"

# The middle and the edge of each cloth.
FELTS = {
    "green": ("#27714f", "#0f3b29"),
    "blue": ("#2a5c8f", "#112a47"),
    "red": ("#86303a", "#401218"),
    "charcoal": ("#4a5054", "#1e2225"),
}

# A small laptop at 125%.
SMALLEST = (900, 500)
SPACE = 12
_SERIF = ("Georgia", "Noto Serif", "DejaVu Serif", "serif")
_TEXT_SIZES = {False: 15, True: 19}

_STYLE = """
QWidget {{ color: {CREAM}; font-size: {text}px; }}
QMainWindow, Page {{ background: {WALNUT}; }}
QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
QLabel[role="title"] {{ font-family: {serif}; font-size: {title}px; font-weight: bold;
    color: {BRASS}; }}
QLabel[role="heading"] {{ font-family: {serif}; font-size: {heading}px; font-weight: bold;
    color: {BRASS}; }}
QLabel[role="figure"] {{ font-size: {title}px; font-weight: bold; }}
QLabel[role="strong"] {{ font-weight: bold; }}
QLabel[role="note"] {{ color: {MUTED}; font-size: {small}px; }}
Panel {{ background: {PANEL}; border: 1px solid {RAISED}; border-radius: 12px; }}
*[role="floating"] {{ background: {PANEL}; border: 1px solid {BRASS}; border-radius: 14px; }}

QPushButton, QComboBox {{ background: {RAISED}; border: 2px solid {RAISED}; border-radius: 8px;
    padding: {pad}px {wide_pad}px; outline: none; }}
QPushButton:hover, QComboBox:hover {{ background: {HOVER}; border-color: {HOVER}; }}
QPushButton:pressed {{ background: {WALNUT}; }}
QPushButton[role="quiet"] {{ background: transparent; border-color: transparent;
    padding: 5px 8px; }}
QPushButton[role="quiet"]:hover {{ background: {RAISED}; }}
QPushButton[role="primary"], QPushButton:checked {{ background: {BRASS}; border-color: {BRASS};
    color: {INK}; }}
QPushButton[role="primary"] {{ font-weight: bold; }}
QPushButton[role="primary"]:hover, QPushButton:checked:hover {{ background: {BRASS_LIGHT}; }}
QPushButton[role="danger"] {{ background: {CORAL}; border-color: {CORAL}; font-weight: bold; }}
QPushButton[role="call"] {{ background: {PAPER}; border-color: {PAPER}; color: {INK};
    font-size: {heading}px; font-weight: bold; padding: 3px 6px; }}
QPushButton[role="call"]:hover {{ background: {BRASS_LIGHT}; border-color: {BRASS_LIGHT}; }}
QPushButton:disabled, QPushButton[role]:disabled {{ color: {LINE}; background: transparent;
    border-color: {RAISED}; }}
QPushButton[role="quiet"]:disabled {{ border-color: transparent; }}
QPushButton:focus, QPushButton[role]:focus, QComboBox:focus, QLineEdit:focus,
QAbstractItemView:focus {{ border-color: {TURQUOISE}; }}
/* On brass a change of hue is too little, so the ring also stands clear of the button. */
QPushButton[role=""]:checked:focus {{ border: 5px double {TURQUOISE}; padding: 3px 11px;
    background-clip: padding; }}
QPushButton[role="call"]:focus {{ background: {BRASS_LIGHT}; }}
QPushButton::menu-indicator {{ width: 0; }}

QComboBox {{ padding-right: 30px; combobox-popup: 0; }}
QComboBox:disabled {{ color: {MUTED}; background: transparent; }}
QComboBox::down-arrow:disabled {{ image: none; }}
QComboBox::drop-down {{ border: none; width: 28px; }}
QComboBox::down-arrow {{ image: url("{arrow}"); width: 16px; height: 16px; }}
QLineEdit, QPlainTextEdit {{ background: {WALNUT}; border: 2px solid {LINE};
    border-radius: 8px; padding: 5px 8px; placeholder-text-color: {MUTED}; }}
QAbstractItemView {{ background: {PANEL}; alternate-background-color: {WALNUT};
    border: 2px solid {RAISED}; border-radius: 8px; outline: none; }}
QAbstractItemView::item {{ padding: 5px; }}
QAbstractItemView::item:selected {{ background: {BRASS}; color: {INK}; }}
Gallery {{ background: transparent; border: none; }}
QHeaderView {{ border: none; border-radius: 0; background: transparent; }}
QHeaderView::section {{ background: {RAISED}; color: {MUTED}; border: none; padding: 6px; }}

QCheckBox {{ spacing: 10px; padding: 3px; border: 2px solid transparent; border-radius: 8px;
    outline: none; }}
QCheckBox:focus {{ border-color: {TURQUOISE}; }}
QCheckBox:disabled {{ color: {LINE}; }}
QCheckBox::indicator {{ width: {heading}px; height: {heading}px; border: 2px solid {MUTED};
    border-radius: 6px; background: {WALNUT}; }}
QCheckBox::indicator:checked {{ background: {BRASS}; border-color: {BRASS};
    image: url("{check}"); }}
QSlider {{ min-height: 26px; }}
QSlider::groove:horizontal {{ height: 6px; background: {LINE}; border-radius: 3px; }}
QSlider::sub-page:horizontal {{ background: {BRASS}; border-radius: 3px; }}
QSlider::handle:horizontal {{ background: {CREAM}; width: 20px; margin: -7px 0;
    border-radius: 10px; }}
QSlider::handle:horizontal:focus {{ background: {TURQUOISE}; }}
QProgressBar {{ background: {RAISED}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {BRASS}; border-radius: 4px; }}

QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {LINE}; border-radius: 4px; margin: 2px; min-height: 30px;
    min-width: 8px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QMenu {{ background: {PANEL}; border: 1px solid {LINE}; padding: 6px; }}
QMenu::item {{ padding: 6px 22px; border-radius: 6px; }}
QMenu::item:selected {{ background: {BRASS}; color: {INK}; }}
QMenu::item:disabled {{ color: {LINE}; }}
QMenu::separator {{ height: 1px; background: {RAISED}; margin: 5px 8px; }}
QToolTip {{ background: {PAPER}; color: {INK}; border: 1px solid {LINE}; padding: 5px; }}
"""

_text_size = _TEXT_SIZES[False]


def text_size() -> int:
    """Body text, in pixels."""
    return _text_size


def font(size: float, bold: bool = False, serif: bool = False) -> QFont:
    """For painting by hand."""
    result = QFont(_SERIF) if serif else QFont(QApplication.font())
    result.setPixelSize(max(1, round(size)))
    result.setBold(bold)
    return result


def text_size_for(large_text: bool, window: QSize) -> int:
    """Text grows with a large window, in steps, as the table does."""
    room = min(window.width() / 1280, window.height() / 800)
    return _TEXT_SIZES[large_text] + 2 * int(8 * max(0, room - 1))


def apply_theme(large_text: bool = False, window: QSize | None = None) -> None:
    global _text_size
    _text_size = text_size_for(large_text, window or QSize(*SMALLEST))
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    text = text_size()
    style = _STYLE.format(
        **{name: value for name, value in globals().items() if name.isupper()},
        text=text,
        pad=max(6, round(0.3 * text)),
        wide_pad=max(14, round(0.7 * text)),
        small=text - 1,
        heading=text + max(4, text // 5),
        title=text + max(11, text // 2),
        serif=", ".join(f'"{family}"' for family in _SERIF),
        arrow=asset("controls", "arrow.svg").as_posix(),
        check=asset("controls", "tick.svg").as_posix(),
    )
    if not app.styleSheet():
        app.setPalette(_palette())
    if style != app.styleSheet():
        app.setStyleSheet(style)


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(WALNUT))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), CREAM),
        ((role.Base, role.AlternateBase), PANEL),
        ((role.Highlight, role.Link), BRASS),
        ((role.HighlightedText,), INK),
        ((role.PlaceholderText,), MUTED),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
