"""The pages that explain the game: rules, fair deals, shortcuts and About."""

from .about import AboutPage
from .fair_deals import FairDealsPage
from .rules_page import RulesPage
from .shortcuts import ShortcutsPage

__all__ = ["AboutPage", "FairDealsPage", "RulesPage", "ShortcutsPage"]
