"""The lines of a tournament's lists: its standings, and what each did with one deal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from batak_desktop.engine import Match
from batak_desktop.game.about import Player
from batak_desktop.game.household import Household
from batak_desktop.game.tournaments.playing import replayed
from batak_desktop.game.tournaments.results import Results, Standing, ranked
from batak_desktop.ui.kit.futures import when_done
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.names import player_name
from batak_desktop.ui.text.profile_words import portrait, portrait_of
from batak_desktop.ui.text.words import level_name

from . import event_words
from .desk import Desk
from .ranking import Head, Line, Ranking
from .vignettes import Vignette, duel


def entrant(member: Player | None, household: Household) -> Line:
    if member is None:
        name = household.settings.player_name or tr("You")
        return Line(portrait(household.profiles[0]), name, is_marked=True)
    return Line(portrait_of(household, member), player_name(member), level_name(member.level or ""))


def friendly_duel(household: Household) -> Vignette:
    """With somebody of the household, if there is anybody."""
    own, *others = map(portrait, household.profiles)
    strangers = ("portraits/moustache", "portraits/bob")
    return duel(own, next(each for each in (*others, *strangers) if each != own))


def standing_heads(parts: int, part_name: Callable[[int], str], width: float) -> list[Head]:
    each = (Head(str(n + 1), width, is_detail=True, spoken=part_name(n)) for n in range(parts))
    return [*each, Head(tr("Points", "tournament")), Head("%", 2.6)]


def standing_line(standing: Standing, parts: int, household: Household) -> Line:
    line = entrant(standing.member, household)
    if not standing.most:
        return line
    figures = [*map(number, standing.parts), *[""] * parts][:parts]
    totals = number(standing.points), number(100 * standing.share)
    return line._replace(place=standing.place, figures=(*figures, *totals))


class Traveller(Ranking):
    """The slip that goes with a deal from table to table, as in bridge."""

    # A match of one deal.
    replay_requested = Signal(object)

    def __init__(self, title: str, desk: Desk) -> None:
        super().__init__(title, fills=True)
        self._household, self._load = desk.household, desk.load
        # The person's own match, once it has been read.
        self.own: Match | None = None
        self._wanted = ""

    def display(self, results: Results, deal: int) -> None:
        def arrived(match: Match | None) -> None:
            if wanted == self._wanted:
                self.own = match
                self._list(results, deal)

        self.own = None
        self._wanted = wanted = results.finished[deal].id if deal < len(results.finished) else ""
        if not wanted:
            first = tr("Play this deal to see what the others did with it.")
            remarks = (event_words.dare(results), first, event_words.scoring())
            self.fill((), (), remark="\n\n".join(filter(None, remarks)))
        elif deal >= results.ranked_deals:
            self._wanted = ""
            self._list_waiting(results, deal)
        else:
            when_done(self._load(wanted), self, arrived, lambda _: arrived(None))

    def _list_waiting(self, results: Results, deal: int) -> None:
        own, *others = (entrant(member, self._household) for member in results.entrants)
        lead = event_words.lead(results.leads[deal], results.tournament.rules)
        note = "" if results.field_error else tr("playing…")
        playing = (line._replace(note=note) for line in others)
        caption = event_words.waiting_on_deal(results.field_error)
        self.fill(_traveller_heads(), [own._replace(figures=(lead,)), *playing], caption)

    def _list(self, results: Results, deal: int) -> None:
        tournament, rules = results.tournament, results.tournament.rules
        plays = zip(tournament.field, results.plays[deal], strict=True)
        matches = {None: self.own} | {m: replayed(tournament, deal, m, play) for m, play in plays}
        leads = dict(zip(results.entrants, results.leads_on(deal), strict=True))
        points = zip(results.entrants, results.points_on(deal), strict=True)
        lines = []
        for standing in ranked([(member, (own,)) for member, own in points], 0):
            match = matches[standing.member]
            line = entrant(standing.member, self._household)._replace(
                note=event_words.outcome(match) if match else "",
                figures=(event_words.lead(leads[standing.member], rules), number(standing.points)),
                on_chosen=partial(self.replay_requested.emit, match) if match else None,
            )
            lines.append(line)
        for rival in results.rivals:
            figures = (event_words.lead(rival.leads[deal], rules),)
            name = event_words.rival_name(rival)
            lines.append(Line("icons/challenge", name, tr("Challenge"), figures))
        self.fill(_traveller_heads(), lines, tr("Choose a name to replay it"))


def _traveller_heads() -> list[Head]:
    return [Head(tr("Lead", "points"), 3.4), Head(tr("Points", "tournament"), 3)]
