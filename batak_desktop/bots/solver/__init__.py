"""The exact solver for open cards, and nothing that knows about hidden ones. It needs no NumPy."""

from .open_cards import UNLIMITED, OverBudgetError, Solver, best_line, solve

__all__ = ["UNLIMITED", "OverBudgetError", "Solver", "best_line", "solve"]
