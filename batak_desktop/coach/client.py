"""What the window asks the coach. The work is done in the bots' process."""

from collections.abc import Sequence
from concurrent.futures import Future

from batak_desktop.bots.process.worker import Worker
from batak_desktop.coach.claims.claim import is_certain
from batak_desktop.coach.claims.sweep import Sweep, find_sweep
from batak_desktop.coach.explain.hint import Hint
from batak_desktop.engine.moves import Move
from batak_desktop.engine.view import View


def ask_claim(worker: Worker, view: View) -> Future[bool]:
    """Whether the remaining tricks are certain whatever anyone plays. False when unsure."""
    return worker.submit(is_certain, view)


def ask_hint(worker: Worker, view: View) -> Future[Hint]:
    """For the seat that is to decide. The same view always gets the same hint."""
    return worker.submit(_advise, view)


def ask_sweep(worker: Worker, view: View) -> Future[Sweep | None]:
    """A way for the seat that is to decide to take all the rest, if it has a sure one."""
    return worker.submit(find_sweep, view)


def ask_suspects(worker: Worker, view: View) -> Future[frozenset[Move]]:
    """The moves that may be serious mistakes."""
    return worker.submit(_suspects, view)


def ask_instead(worker: Worker, view: View, made: Sequence[Move]) -> Future[Hint | None]:
    """A hint if this decision is a serious mistake."""
    return worker.submit(_instead_of, view, made)


# These import their modules in the bots' process alone, since those load NumPy.


def _suspects(view: View) -> frozenset[Move]:
    from .serious_mistakes import suspects

    return suspects(view)


def _instead_of(view: View, made: Sequence[Move]) -> Hint | None:
    from .serious_mistakes import instead_of

    return instead_of(view, made)


def _advise(view: View) -> Hint:
    from .explain.advice import advise

    return advise(view)
