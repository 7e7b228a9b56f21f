"""Plans what the table shows between one state of the match and the next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from batak_desktop.engine import Match
from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import DECK, Card, Suit
from batak_desktop.engine.position import Phase
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game import PLAYER, Game
from batak_desktop.storage.settings import Settings
from batak_desktop.ui.table.scene.banner import Moment
from batak_desktop.ui.table.scene.pace import Pace
from batak_desktop.ui.table.scene.tableau import rosette, tableau_of, undealt
from batak_desktop.ui.table.scene.view import Shot
from batak_desktop.ui.text import table_words, words
from batak_desktop.ui.text.language import number, tr


class Beat(NamedTuple):
    shot: Shot
    flight: int = 0
    dealing: int = 0
    # How long until the next beat, flight included.
    lasts: int = 0
    sound: str = ""
    # For the prompt line, and for a screen reader.
    caption: str = ""
    spoken: str = ""
    skippable: bool = False


class Storyboard:
    """Every plan ends on `still()`, the game as it stands."""

    def __init__(self, game: Game, names: Sequence[str], settings: Settings) -> None:
        self._game, self._names, self._settings = game, names, settings

    def still(self) -> Shot:
        match = self._game.match
        tableau = tableau_of(match.deal, self._game.open_seats, self._settings)
        counting = self._game.player_view.seat if self._settings.card_counter else None
        kitty = self._kitty_gained()
        return Shot(match, tableau, match.turn, from_kitty=kitty, counting_seat=counting)

    def deal(self, pace: Pace) -> Iterator[Beat]:
        dealt = self.still()
        deck = replace(dealt, tableau=undealt(dealt.tableau, dealt.match.deal.dealer), due=None)
        gathering = pace.flight if len(dealt.match.deals) > 1 else 0
        yield Beat(deck, gathering, lasts=gathering, skippable=True)
        spoken = words.hand_of(dealt.match.rules, dealt.match.hand_number)
        lasts = pace.flight + len(DECK) * pace.dealing
        yield Beat(dealt, pace.flight, pace.dealing, lasts, "deal", "", spoken, skippable=True)

    def move(self, before: Match, pace: Pace) -> Iterator[Beat]:
        after, was = self.still(), before.deal
        deal, move = after.match.deal, after.match.deal.moves[-1]
        spoken = table_words.narrate(was, move, self._names)
        sound = "card" if was.phase in (Phase.PLAYING, Phase.BURYING) else "bid"
        if len(deal.tricks) > len(was.tricks):
            yield from self._trick(before, after, spoken, pace)
        elif after.from_kitty and not was.kitty_taken:
            yield from self._kitty(after, spoken, pace)
        else:
            # Nothing is gained by waiting for a card to land when the player is next.
            lasts = 0 if self._game.players_move or was.phase is Phase.BURYING else pace.flight
            yield Beat(after, pace.flight, 0, lasts, sound, "", spoken)
        for moment, cue in self._moments(before):
            shot = replace(after, moment=moment, due=None)
            said = f"{moment.headline} {moment.detail}"
            if cue == "win":
                shot = replace(shot, tableau=rosette(after.tableau))
                lasts = 2 * pace.moment
                yield Beat(shot, 2 * pace.flight, pace.dealing, lasts, cue, "", said, True)
            else:
                yield Beat(shot, pace.flight, 0, pace.moment, cue, "", said, True)
            yield Beat(after, pace.flight)

    def _trick(self, before: Match, after: Shot, spoken: str, pace: Pace) -> Iterator[Beat]:
        deal = after.match.deal
        plays, winner = deal.tricks[-1]
        lying = tableau_of(deal, after.tableau.open_seats, self._settings, sweep_last_trick=False)
        shot = replace(after, match=before, tableau=lying, due=None)
        yield Beat(shot, pace.flight, 0, pace.flight, "card", "", spoken)
        taken = table_words.trick_taken(self._name(winner))
        marked = frozenset(card for seat, card in plays if seat == winner)
        yield Beat(replace(shot, marked=marked), pace.flight, 0, pace.trick, "", taken, taken)
        yield Beat(after, pace.flight, 0, 0 if self._game.players_move else pace.flight, "trick")

    def _kitty(self, after: Shot, spoken: str, pace: Pace) -> Iterator[Beat]:
        """The player sees the kitty turned over before it joins their hand."""
        kitty, dealt = after.match.deal.kitty, after.tableau
        hands = tuple(tuple(card for card in hand if card not in kitty) for hand in dealt.hands)
        turned = replace(dealt, hands=hands, kitty_on_show=kitty)
        said = tr("The kitty: {cards}").format(cards=", ".join(map(words.card_name, kitty)))
        shot = replace(after, tableau=turned, from_kitty=frozenset())
        yield Beat(shot, pace.flight, 0, pace.moment, "card", "", f"{spoken}. {said}", True)
        yield Beat(after, pace.flight, 0, pace.flight, "card")

    def _moments(self, before: Match) -> Iterator[tuple[Moment, str]]:
        deal, was = self._game.match.deal, before.deal
        declarer = None if deal.declarer is None else self._name(deal.declarer)
        if deal.phase is Phase.PASSED_OUT:
            yield Moment(tr("All passed"), tr("The cards are dealt again.")), ""
        elif deal.declarer is not None and was.declarer is None:
            if highest_bid(deal.calls) is None:
                yield Moment(tr("All passed"), table_words.forced(deal.contract, declarer)), ""
        elif isinstance(trump := deal.moves[-1], Suit) and not self._game.players_move:
            yield (
                Moment(table_words.trump_is(trump), table_words.contract(deal.contract, declarer)),
                "",
            )
        yield from self._fates(before)

    def _fates(self, before: Match) -> Iterator[tuple[Moment, str]]:
        match, watched = self._game.match, self._game.watched
        deal, seats = match.deal, range(match.rules.seats)
        sunk = [seat for seat in seats if deal.has_sunk(seat) and not before.deal.has_sunk(seat)]
        own = deal.scores[PLAYER] if deal.scores and not watched else None
        if (PLAYER in sunk and not watched) or (own and own.outcome is Outcome.SHUT_OUT):
            yield Moment(tr("You have sunk!"), bad=True), "sink"
        elif sunk:
            yield Moment(tr("Sunk!"), ", ".join(self._names[seat] for seat in sunk)), "sink"
        if match.is_over and match.places[PLAYER] == 1 and not watched:
            alone = match.places.count(1) == len(match.rules.side_of(PLAYER))
            yield Moment(tr("You win!") if alone else tr("First place is shared")), "win"
        elif own and own.outcome in (Outcome.MADE, Outcome.NIL_MADE):
            yield Moment(tr("Made it!"), number(own.points, signed=True)), "made"

    def _name(self, seat: int) -> str | None:
        return table_words.third_person(self._game.about, self._names, seat)

    def _kitty_gained(self) -> frozenset[Card]:
        """The kitty's cards stand out in the player's hand until the first lead."""
        view = self._game.player_view
        return frozenset(() if view.played else set(view.kitty) - set(view.buried))
