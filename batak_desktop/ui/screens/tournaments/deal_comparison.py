"""What everybody did with the cards of one deal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from batak_desktop.engine import Match
from batak_desktop.game.players import Player
from batak_desktop.game.tournaments.playing import replayed
from batak_desktop.game.tournaments.results import Results, ranked
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import number, tr

from . import duel_words
from .entrants import entrant
from .live import LiveTournaments
from .ranking import FigureColumn, RankingLine, RankingSheet

# By entrant, as `Standing.member` names them. None is a match that cannot be read.
_Matches = dict[Player | None, Match | None]


class DealComparison(RankingSheet):
    # A match of one deal.
    replay_requested = Signal(object)

    def __init__(self, title: str, live: LiveTournaments) -> None:
        super().__init__(title, fills=True)
        self._household, self._load = live.household, live.load
        # The people's, once they have been read.
        self.matches: _Matches = {}

    def display(self, results: Results, deal: int) -> None:
        self.matches = {}
        if deal >= len(results.finished):
            first = tr("Play this deal to see what the others did with it.")
            remarks = (duel_words.lead_to_beat(results), first, tournament_words.scoring())
            self.fill((), (), remark="\n\n".join(filter(None, remarks)))
        elif deal >= results.ranked_deals:
            self._list_waiting(results, deal)
        else:
            people: dict[Player | None, str] = {None: results.finished[deal].id}
            people |= {m.player: m.seen[deal].id for m in results.housemates if deal < len(m.seen)}
            self._read(people, lambda: self._list(results, deal))

    def _read(self, match_ids: dict[Player | None, str], then: Callable[[], None]) -> None:
        def arrived(member: Player | None, match: Match | None) -> None:
            matches[member] = match
            if matches is self.matches and len(matches) == len(match_ids):
                then()

        def ask(member: Player | None) -> None:
            loaded = self._load(match_ids[member])
            when_done(loaded, self, partial(arrived, member), lambda _: arrived(member, None))

        matches = self.matches
        for member in match_ids:
            ask(member)

    def _list_waiting(self, results: Results, deal: int) -> None:
        tournament = results.tournament
        own, *others = (
            entrant(member, self._household, results.rivals) for member in (None, *tournament.field)
        )
        lead = tournament_words.lead(results.leads[deal], tournament.rules)
        note = "" if results.field_error else tr("playing…")
        playing = (line._replace(note=note) for line in others)
        caption = tournament_words.waiting_on_deal(results.field_error)
        self.fill(_heads(), [own._replace(figures=(lead,)), *playing], caption)

    def _list(self, results: Results, deal: int) -> None:
        def line(member: Player | None, lead: int, *points: int) -> RankingLine:
            match = matches[member]
            return entrant(member, self._household, results.rivals)._replace(
                note=tournament_words.outcome(match) if match else "",
                figures=(tournament_words.lead(lead, rules), *map(number, points)),
                on_chosen=partial(self.replay_requested.emit, match) if match else None,
            )

        tournament, rules = results.tournament, results.tournament.rules
        plays = zip(tournament.field, results.plays[deal], strict=True)
        matches = self.matches | {m: replayed(tournament, deal, m, play) for m, play in plays}
        leads = dict(zip(results.entrants, results.leads_on(deal), strict=True))
        points = zip(results.entrants, results.points_on(deal), strict=True)
        standings = ranked([(member, (own,)) for member, own in points], 0)
        lines = [line(each.member, leads[each.member], each.points) for each in standings]
        for housemate in results.housemates:
            if housemate.player not in leads and deal < len(housemate.seen):
                lines.append(line(housemate.player, housemate.leads[deal]))
        for rival in results.rivals:
            figures = (tournament_words.lead(rival.leads[deal], rules),)
            name = duel_words.opponent_name(rival)
            lines.append(RankingLine("icons/challenge", name, tr("Challenge"), figures))
        self.fill(_heads(), lines, tr("Choose a name to replay it"))


def _heads() -> list[FigureColumn]:
    return [FigureColumn(tr("Lead", "points"), 3.4), FigureColumn(tr("Points", "tournament"), 3)]
