"""One deal of a tournament, played in the same way by the person and by each of the field."""

from contextlib import suppress
from functools import reduce

from msgspec.structs import replace

from batak_desktop.engine import IllegalMoveError, Match
from batak_desktop.game.about import About, about_of, with_about
from batak_desktop.game.players import Person, Player

from ..game import Game, Save
from ..seats import seats_of
from .tournament import DEALS, FieldPlay, FieldPlays, Tournament, lead_in


def game_of(match: Match, save: Save | None = None) -> Game:
    """The table has one seed for everybody, so it answers the same position in the same way."""
    return Game(match, save, seats=seats_of(about_of(match), "tournament"))


def attempt_at(profile: str, name: str, tournament: Tournament, deal: int) -> Match:
    players: tuple[Player, ...] = (Person(name), *tournament.table)
    about = About.new(profile, players, help_allowed=False, event=tournament.id)
    return with_about(tournament.dealt(deal), replace(about, id=tournament.match_id(deal)))


def replayed(tournament: Tournament, deal: int, member: Player, play: FieldPlay) -> Match | None:
    """None if what was stored has been damaged."""
    return _played(seated(tournament, deal, member), play.moves)


def with_true_leads(tournament: Tournament, field: FieldPlays) -> FieldPlays:
    """As its moves give them. From a deal that cannot be replayed on, the field plays again."""
    deals = []
    for deal, plays in enumerate(field.deals[:DEALS]):
        dealt = tournament.dealt(deal)
        ends = {moves: _played(dealt, moves) for moves in {play.moves for play in plays}}
        true = [FieldPlay(lead_in(end), play.moves) for play in plays if (end := ends[play.moves])]
        if len(true) != len(tournament.field):
            break
        deals.append(tuple(true))
    return FieldPlays(field.id, tuple(deals))


def _played(match: Match, moves: str) -> Match | None:
    with suppress(IllegalMoveError):
        match = reduce(Match.play, moves.split(), match)
    return match if match.is_over else None


def seated(tournament: Tournament, deal: int, player: Player) -> Match:
    about = About("", "", (player, *tournament.table), event=tournament.id)
    return with_about(tournament.dealt(deal), about)
