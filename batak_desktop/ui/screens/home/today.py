"""What waits in the Kahvehane today."""

from datetime import date

from batak_desktop.game.puzzles.progress import Progress
from batak_desktop.game.tournaments.duels import waiting_in
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.ui.text.language import tr


def waiting_on(day: date, history: TournamentHistory, progress: Progress) -> str:
    """Empty once the day's deals are played and its puzzle is solved."""
    deals = history.with_seed(day.toordinal())
    has_deals, has_puzzle = not (deals and deals.is_played), not progress.has_done(day)
    if has_deals and has_puzzle:
        return tr("Today's deals and puzzle are waiting")
    if has_deals:
        return tr("Today's deals are waiting")
    return tr("Today's puzzle is waiting") if has_puzzle else ""


def challenge_in(history: TournamentHistory) -> str:
    """Empty unless a housemate's challenge waits."""
    names = {
        duel.opponent.name or tr("No name"): None for duel in waiting_in(history) if duel.opponent
    }
    text = tr("{name} challenges you") if len(names) == 1 else tr("Challenges from {name}")
    return text.format(name=", ".join(names)) if names else ""
