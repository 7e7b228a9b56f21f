"""The ways in which a match begins, who sits down to it, and when it is rated."""

from collections.abc import Iterable, Sequence
from itertools import starmap

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.shuffle import fingerprint

from .about import About, about_of, with_about
from .game import Game, Save
from .lowering import players_as_chosen
from .mode import PRACTICE, WATCHED
from .players import BotPlayer, Person, Player, people_among
from .regulars import REGULARS
from .seating import as_player
from .seats import seats_of


def may_be_rated(rules: Rules, players: Iterable[Player], seed: str | None) -> bool:
    """Only one person's match, on cards that they did not choose."""
    return rules.rated and seed is None and len(people_among(players)) == 1


def new_game(
    save: Save,
    profile: str,
    rules: Rules,
    players: Sequence[Player],
    seed: str | None = None,
    *,
    rated: bool = False,
    open_cards: bool = False,
    help_allowed: bool = True,
) -> Game:
    about = About.new(
        profile,
        players,
        rated=rated and may_be_rated(rules, players, seed),
        assisted=seed is not None,
        open_cards=open_cards,
        help_allowed=help_allowed,
    )
    match = Match.start(rules, seed)
    match = with_about(match.with_about({"fingerprint": fingerprint(match.seed or "")}), about)
    if about.rated:
        save(match)  # Its cards have been seen, so it counts from the deal.
    return Game(match, save, is_stored=about.rated)


def rematch(save: Save, game: Game) -> Game:
    about = game.about
    return new_game(
        save,
        about.profile,
        game.match.rules,
        players_as_chosen(game.match),
        rated=about.rated,
        open_cards=about.open_cards,
        help_allowed=about.help_allowed,
    )


def watched_game(rules: Rules, level: str, seed: str | None) -> Game:
    regulars = sorted(REGULARS, key=lambda regular: regular.level != level)[: rules.seats]
    about = About.new("", (as_player(regular._replace(level=level)) for regular in regulars))
    match = with_about(Match.start(rules, seed), about)
    return Game(match, mode=WATCHED, seats=seats_of(about, "watch"))


def practice_game(match: Match, seat: int) -> Game:
    """A branch for the person in that seat. It drops the seed, which holds the match's future."""

    def seated(other: int, player: Player) -> Player:
        if other == seat:
            return Person(player.name, player.profile)
        if isinstance(player, Person):
            return BotPlayer(player.name, "casual", player.profile)
        return player

    about = About.new("", starmap(seated, enumerate(about_of(match).players)), assisted=True)
    return Game(with_about(match.without_seed().with_about({}), about), mode=PRACTICE)
