"""Turkish and English: translation, and the locale's letters, numbers and dates."""

from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from batak_desktop.assets import asset

# Each language under its own name. English is the source text.
LANGUAGES = {"tr": "Türkçe", "en": "English"}

_ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"
_IN_ORDER = str.maketrans(_ALPHABET, "".join(chr(0x100 + n) for n in range(len(_ALPHABET))))
_SMALL_I = str.maketrans("İI", "iı")
_UNHATTED = str.maketrans("âîû", "aiu")

_translators: list[QTranslator] = []


def tr(text: str, sense: str | None = None) -> str:
    """Call it with literals and outside f-strings, or lupdate will not find the text."""
    return QCoreApplication.translate("", text, sense)


def system_language() -> str:
    spoken = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


def current_language() -> str:
    return QLocale().name().split("_")[0]


def set_language(code: str) -> None:
    """An empty code follows the system."""
    code = code or system_language()
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(f"{code}_") else QLocale(code))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # The last one installed is asked first.
    for name, folder in (("qtbase", qt_folder), ("batak", str(asset("translations")))):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)


def upper(text: str) -> str:
    # Qt leaves this to ICU, which not every build has.
    return (text.replace("i", "İ") if current_language() == "tr" else text).upper()


def lower(text: str) -> str:
    return (text.translate(_SMALL_I) if current_language() == "tr" else text).lower()


def alphabetical(name: str) -> str:
    """A key that sorts names as a Turkish telephone book does, whatever the system or language."""
    return name.translate(_SMALL_I).lower().translate(_UNHATTED).translate(_IN_ORDER)


def number(value: float, decimals: int = 0, signed: bool = False) -> str:
    """With the locale's separators and a real minus sign."""
    rounded = round(value, decimals)
    sign = "−" if rounded < 0 else "+" if signed and rounded > 0 else ""
    locale = QLocale()
    marks = {ord(","): locale.groupSeparator(), ord("."): locale.decimalPoint()}
    return sign + f"{abs(rounded):,.{decimals}f}".translate(marks)


def rating_number(value: float, signed: bool = False) -> str:
    """Ratings are whole unless a tie has split them."""
    decimals = next((d for d in (0, 1) if round(value, d) == round(value, 2)), 2)
    return number(value, decimals, signed)


def dotted(*facts: str) -> str:
    """On one line, without those that are empty."""
    return " · ".join(filter(None, facts))


def percent(share: float) -> str:
    return tr("{number}%").format(number=number(100 * share))


def date(moment: datetime) -> str:
    local = moment.astimezone()
    return QLocale().toString(QDate(local.year, local.month, local.day), "d MMM yyyy")
