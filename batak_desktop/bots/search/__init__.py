"""Choosing a move by trying each on likely deals: the two upper levels."""

from .evaluation import evaluate

__all__ = ["evaluate"]
