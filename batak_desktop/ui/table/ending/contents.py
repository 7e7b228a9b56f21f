"""Fills the pad from a game whose hand is over."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from batak_desktop.engine import Match
from batak_desktop.engine.exchange import is_amnesty
from batak_desktop.engine.match import scored_deals
from batak_desktop.game import Game
from batak_desktop.game.great_moments import great_hand, great_match, turning_point
from batak_desktop.game.history.companions import TableRecord
from batak_desktop.game.viewer import Viewer
from batak_desktop.ui.kit.controls.widgets import Action
from batak_desktop.ui.kit.futures import call_soon, when_done
from batak_desktop.ui.kit.services import Services, TableRecords
from batak_desktop.ui.table.scene.company import Company
from batak_desktop.ui.text.exchange_words import all_owed
from batak_desktop.ui.text.language import tr

from . import match_words
from .figures import HandPoints, Standings
from .pad import Ending
from .verdict import hand_verdict, headed_by

Replay = Callable[[int], object]


def ends_match(game: Game) -> bool:
    """A lesson or a tournament's deal is a match only in form."""
    match = game.match
    is_real = (game.mode.is_kept and not game.about.event) or match.hands_played > 1
    return match.is_over and is_real


def ending_of(
    table: QWidget,
    game: Game,
    company: Company,
    services: Services,
    actions: Sequence[Action],
    replay: Replay | None,
) -> Ending:
    """It reads itself out once it is complete, and has the keyboard."""
    match, seen = game.match, Viewer(game).viewpoint
    if not ends_match(game):
        if replay and not match.is_over:
            actions = [(tr("Replay hand"), lambda: replay(len(match.deals) - 1)), *actions]
        verdict = hand_verdict(seen.contract, seen.scores or (), company, game.you)
        if match.rules.has_quotas and not match.is_over:
            verdict = verdict._replace(detail=_next_exchange(match, company.names))
        verdict = headed_by(verdict, great_hand(seen), match.rules, company)
        ending = Ending(table, verdict, HandPoints(seen, company), actions)
        call_soon(ending, ending.read_out)
        return ending
    verdict = match_words.match_verdict(match, company)
    verdict = headed_by(verdict, great_match(seen), match.rules, company)
    ending = Ending(table, verdict, Standings(seen, company), actions)
    if match.hands_played > 1 and (turn := turning_point(match.scorecard)):
        index = scored_deals(match)[turn.hand_number - 1]
        watch = (tr("Watch it"), lambda: replay(index)) if replay else None
        ending.add_note(match_words.turning_text(match, turn, company), watch)
    # A profile has no record of matches that it only started for others.
    is_seated = services.household.own_seat(match) is not None
    if game.mode.is_kept and (game.you is not None or is_seated):
        _add_record(ending, game, services.records, company.names)
    else:
        call_soon(ending, ending.read_out)
    return ending


def _next_exchange(match: Match, names: Sequence[str]) -> str:
    if is_amnesty(match.rules, match.hand_number + 1):
        return tr("The next hand is an amnesty: no cards are exchanged.")
    return all_owed(match.scorecard.debts(match.deal.first_speaker), names)


def _add_record(ending: Ending, game: Game, records: TableRecords, names: Sequence[str]) -> None:
    """The answers come in order, so once the record is here the rating is too."""
    ratings, level = game.match.ratings, game.about.level if game.about.rated else None
    rating = records.rating(level) if level else None

    def complete(record: TableRecord) -> None:
        ending.add_note(match_words.record_text(record, game.people, names))
        if ratings and game.you is not None:
            now = rating.result() if rating else 0
            ending.add_note(match_words.rating_text(ratings[game.you], level, now))
        ending.read_out()

    when_done(records.record_at(game.about.players), ending, complete)
