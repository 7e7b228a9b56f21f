"""The rules of Batak. The names below are the public interface; the modules are not."""

from .errors import IllegalMoveError, RecordError, RulesError
from .match import Match
from .rules import Rules
from .scorecard import Scorecard

__all__ = ["IllegalMoveError", "Match", "RecordError", "Rules", "RulesError", "Scorecard"]
