"""Nothing counts twice: every figure is counted afresh from the stored cards, the plain way."""

from collections import Counter
from datetime import timedelta

from batak_desktop.engine.standings import rating_changes
from batak_desktop.game.about import is_copy
from batak_desktop.game.household import Household
from batak_desktop.game.players import Player
from batak_desktop.game.puzzles.progress import PuzzleNote, Result
from batak_desktop.game.summary import Summary
from batak_desktop.game.tournaments import daily
from batak_desktop.game.tournaments.duels import RunningScore, duels_in, running_scores
from batak_desktop.game.tournaments.history import TournamentHistory
from batak_desktop.game.tournaments.league import DIVISIONS, MOVING, ROUNDS, League
from batak_desktop.game.tournaments.tournament import DEALS
from batak_desktop.storage.archive import Archive

from .shortcuts import repeated_seeds


class Auditor:
    """Remembers the results that it has seen, since one that has ended may never change."""

    def __init__(self) -> None:
        self._ended: dict[tuple[str, str], Summary] = {}
        # The matches whose cards have been checked, by those cards.
        self._by_cards: dict[tuple[str, str | None], str] = {}

    def forget_the_removed(self, household: Household) -> None:
        """An older backup may bring such a profile back with less."""
        present = {each.id for each in household.profiles}
        self._ended = {key: each for key, each in self._ended.items() if key[0] in present}

    def check(self, archive: Archive) -> None:
        """Of the profile that is playing."""
        results = archive.matches.results().result()
        assert len({each.id for each in results}) == len(results), "a match is stored twice"
        for each in results:
            self._check_result(archive, each)
        ended = [each for each in results if each.status != "playing"]
        known = {match for profile, match in self._ended if profile == archive.profile}
        assert known == {each.id for each in ended}, "a result has gone"
        listed = [each.id for each in archive.matches.history().result().matches]
        assert sorted(listed) == sorted(e.id for e in ended if not e.event), "the history differs"
        for level in {each.level for each in ended if each.rated and each.level}:
            total = sum(each.rating_change or 0 for each in ended if each.level == level)
            # A tie splits a point into thirds, whose sum's last digit depends on their order.
            error = abs(archive.matches.rating(level).result() - total)
            assert error < 1e-9, "the rating is not its matches' sum"
        deals = Counter(each.event for each in ended if each.event)
        assert max(deals.values(), default=0) <= DEALS, "a tournament has a deal too many"
        history = archive.matches.tournaments().result()
        _check_streak(history, deals)
        _check_housemates(history)
        for variant in {each.tournament.rules.variant for each in history}:
            _check_league(League(history, variant), deals)
        facts = (fact.id.partition("/") for fact in archive.documents.all(PuzzleNote).result())
        solved = [puzzle for how, _, puzzle in facts if how in (Result.AT_ONCE, Result.SOLVED)]
        assert len(solved) == len(set(solved)), "a puzzle is solved twice"

    def _check_result(self, archive: Archive, result: Summary) -> None:
        if earlier := self._ended.get((archive.profile, result.id)):
            assert result == earlier, "a result has changed after its end"
            return
        match = archive.matches.load(result.id).result()
        assert result.totals == match.totals, "a result is not that of its cards"
        assert (result.status == "finished") == match.is_over, "a result has the wrong status"
        if result.status == "finished":
            worth = rating_changes(match.rules, match.places) if result.rated else None
            assert result.rating_change == (worth and worth[result.seat]), "the rating is wrong"
        may_repeat = is_copy(result.id) or match.seed in repeated_seeds()
        if (result.event or not result.assisted) and not may_repeat:  # Chosen cards may come again.
            first = self._by_cards.setdefault((archive.profile, match.seed), result.id)
            assert first == result.id, "the same cards count twice"
        if result.status != "playing":
            self._ended[archive.profile, result.id] = result


def _check_streak(history: TournamentHistory, deals: Counter[str]) -> None:
    tournaments = (each.tournament for each in history)
    days = {each.day for each in tournaments if each.day and deals[each.id] == DEALS}
    runs = [next(n for n in range(len(days) + 1) if d + timedelta(n) not in days) for d in days]
    best = daily.streak_in(history, daily.today()).best
    assert best == max(runs, default=0), "the streak is not that of the days played"


def _check_housemates(history: TournamentHistory) -> None:
    for results in history:
        shown = max((len(each.seen) for each in results.housemates), default=0)
        assert shown <= len(results.finished), "a housemate's deal is shown too early"
    for own in running_scores(duels_in(history)):
        if isinstance(own.opponent, Player):
            theirs = history.housemates[own.opponent]
            (me,) = (who for who, each in theirs.housemates.items() if each is history)
            mirror = RunningScore(me, own.lost, own.level, own.won)
            assert mirror in running_scores(duels_in(theirs)), "housemates differ on their score"


def _check_league(league: League, deals: Counter[str]) -> None:
    """A restore may bring another computer's season, so one may follow several."""
    # By season: its number, and the division that it leads to.
    ends: dict[str, tuple[int, int]] = {}
    followed: set[str] = set()
    for season in league.seasons:
        before = [ends[each] for each in season.first_round.follows]
        number = max((number + 1 for number, _ in before), default=0)
        division = max((division for _, division in before), default=0)
        assert (season.number, season.division) == (number, division), "a season is out of turn"
        if season.is_over:
            played = sum(deals[each.tournament.id] for each in season.rounds)
            assert played == ROUNDS * DEALS, "a season has ended early"
            place, last = season.own.place, len(season.standings)
            move = (place <= MOVING) - (place > last - MOVING)
            division = min(max(division + move, 0), DIVISIONS - 1)
        ends[season.id] = number, division
        followed.update(season.first_round.follows)
    latest = (division for name, (_, division) in ends.items() if name not in followed)
    assert league.division == max(latest, default=0), "a promotion does not count once"
