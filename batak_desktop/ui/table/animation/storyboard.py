"""Plans what the table shows between one viewpoint and the next."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from batak_desktop.engine.auction import highest_bid
from batak_desktop.engine.cards import DECK, Suit
from batak_desktop.engine.position import Phase
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game.talk import Remark, farewell, greeting, remark_on
from batak_desktop.game.turn_loop import Change, Dealt, Moved
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.storage.settings import Settings
from batak_desktop.ui.table.scene.banner import Moment
from batak_desktop.ui.table.scene.company import Company
from batak_desktop.ui.table.scene.pace import Pace
from batak_desktop.ui.table.scene.shot import Shot
from batak_desktop.ui.table.scene.tableau import rosette, tableau_of, undealt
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
    remark: Remark | None = None


class Storyboard:
    """Every plan ends on the still of the viewpoint that it leads to."""

    def __init__(self, company: Company, settings: Settings) -> None:
        self._names, self._settings = company.names, settings
        self._talkers = company.regulars if settings.talk else (None,) * len(company.names)

    def still(self, seen: Viewpoint) -> Shot:
        # The kitty's cards stand out in the player's hand until the first lead.
        kitty = frozenset(() if seen.played else set(seen.kitty) - set(seen.buried))
        tableau, counter = tableau_of(seen, self._settings), self._settings.card_counter
        return Shot(seen, tableau, seen.turn, from_kitty=kitty, with_counter=counter)

    def plan(self, change: Change, pace: Pace) -> Iterator[Beat]:
        after = self.still(change.after)
        if isinstance(change, Moved):
            yield from self._move(change, after, pace)
        elif isinstance(change, Dealt):
            yield from self._deal(after, change.is_first, pace)
        else:
            yield Beat(after, pace.flight, lasts=pace.flight)

    def _deal(self, dealt: Shot, first: bool, pace: Pace) -> Iterator[Beat]:
        seen = dealt.viewpoint
        deck = replace(dealt, tableau=undealt(dealt.tableau, seen.dealer), due=None)
        gathering = 0 if first else pace.flight
        yield Beat(deck, gathering, lasts=gathering, skippable=True)
        spoken = words.hand_of(seen.rules, seen.hand_number)
        lasts = pace.flight + len(DECK) * pace.dealing
        hello = greeting(seen, self._talkers) if first and seen.hand_number == 1 else None
        yield Beat(dealt, pace.flight, pace.dealing, lasts, "deal", "", spoken, True, hello)

    def _move(self, moved: Moved, after: Shot, pace: Pace) -> Iterator[Beat]:
        was, seen = moved.before, moved.after
        spoken = table_words.narrate(was, moved.move, self._names)
        sound = "card" if was.phase in (Phase.PLAYING, Phase.BURYING) else "bid"
        remark = remark_on(was, seen, self._talkers)
        if seen.places:
            remark = farewell(seen, seen.places, self._talkers)
        if len(seen.tricks) > len(was.tricks):
            yield from self._trick(was, after, spoken, remark, pace)
        elif after.from_kitty and not was.kitty_taken:
            yield from self._kitty(after, spoken, pace)
        elif moved.move is not None and moved.move == after.tableau.ruff:
            yield Beat(after, pace.flight, 0, pace.flight, "", "", spoken)
            yield Beat(after, pace.flight, sound="ruff", remark=remark)
        else:
            # Nothing is gained by waiting for a card to land when the player is next.
            lasts = 0 if seen.person_due or was.phase is Phase.BURYING else pace.flight
            yield Beat(after, pace.flight, 0, lasts, sound, "", spoken, remark=remark)
        for moment, cue in self._moments(moved):
            shot = replace(after, moment=moment, due=None)
            said = f"{moment.headline} {moment.detail}"
            if cue == "win":
                shot = replace(shot, tableau=rosette(after.tableau))
                lasts = 2 * pace.moment
                yield Beat(shot, 2 * pace.flight, pace.dealing, lasts, cue, "", said, True)
            else:
                yield Beat(shot, pace.flight, 0, pace.moment, cue, "", said, True)
            yield Beat(after, pace.flight)

    def _trick(
        self, was: Viewpoint, after: Shot, spoken: str, remark: Remark | None, pace: Pace
    ) -> Iterator[Beat]:
        seen = after.viewpoint
        plays, winner = seen.tricks[-1]
        lying = tableau_of(seen, self._settings, sweep_last_trick=False)
        # The plates count the trick only when it is swept up.
        uncounted = structs.replace(was, hands=seen.hands, hand_sizes=seen.hand_sizes, trick=plays)
        shot = replace(after, viewpoint=uncounted, tableau=lying, due=None)
        # A ruff is heard as it lands.
        leaving, landing = ("", "ruff") if lying.ruff == plays[-1].card else ("card", "")
        yield Beat(shot, pace.flight, 0, pace.flight, leaving, "", spoken)
        taken = table_words.trick_taken(self._name(winner))
        marked = frozenset(card for seat, card in plays if seat == winner)
        shot = replace(shot, marked=marked)
        yield Beat(shot, pace.flight, 0, pace.trick, landing, taken, taken, remark=remark)
        yield Beat(after, pace.flight, 0, 0 if seen.person_due else pace.flight, "trick")

    def _kitty(self, after: Shot, spoken: str, pace: Pace) -> Iterator[Beat]:
        """The player sees the kitty turned over before it joins their hand."""
        kitty, dealt = after.viewpoint.kitty, after.tableau
        hands = tuple(tuple(card for card in hand if card not in kitty) for hand in dealt.hands)
        turned = replace(dealt, hands=hands, kitty_on_show=kitty)
        said = tr("The kitty: {cards}").format(cards=", ".join(map(words.card_name, kitty)))
        shot = replace(after, tableau=turned, from_kitty=frozenset())
        yield Beat(shot, pace.flight, 0, pace.moment, "card", "", f"{spoken}. {said}", True)
        yield Beat(after, pace.flight, 0, pace.flight, "card")

    def _moments(self, moved: Moved) -> Iterator[tuple[Moment, str]]:
        was, seen = moved.before, moved.after
        declarer = None if seen.declarer is None else self._name(seen.declarer)
        if seen.phase is Phase.PASSED_OUT:
            yield Moment(tr("All passed"), tr("The cards are dealt again.")), ""
        elif seen.declarer is not None and was.declarer is None:
            if highest_bid(seen.calls) is None:
                yield Moment(tr("All passed"), table_words.forced(seen.contract, declarer)), ""
        elif isinstance(moved.move, Suit) and not seen.person_due:
            contract = table_words.contract(seen.contract, declarer)
            yield Moment(table_words.trump_is(moved.move), contract), ""
        yield from self._fates(was, seen)

    def _fates(self, was: Viewpoint, seen: Viewpoint) -> Iterator[tuple[Moment, str]]:
        you, seats = seen.you, range(seen.rules.seats)
        sunk = [seat for seat in seats if seen.has_sunk(seat) and not was.has_sunk(seat)]
        own = seen.scores[you] if seen.scores and you is not None else None
        if you in sunk or (own and own.outcome is Outcome.SHUT_OUT):
            yield Moment(tr("You have sunk!"), bad=True), "sink"
        elif sunk:
            yield Moment(tr("Sunk!"), ", ".join(self._names[seat] for seat in sunk)), "sink"
        if seen.places and you is not None and seen.places[you] == 1:
            alone = seen.places.count(1) == len(seen.rules.side_of(you))
            yield Moment(tr("You win!") if alone else tr("First place is shared")), "win"
        elif own and own.outcome in (Outcome.MADE, Outcome.NIL_MADE):
            yield Moment(tr("Made it!"), number(own.points, signed=True)), "made"

    def _name(self, seat: int) -> str | None:
        return table_words.third_person(self._names, seat)
