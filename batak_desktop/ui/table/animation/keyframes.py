"""Plans what the table shows between one viewpoint and the next."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from batak_desktop.engine.cards import DECK, Suit
from batak_desktop.engine.position import Phase, tricks_left
from batak_desktop.engine.scoring import Outcome
from batak_desktop.game.great_moments import GreatMoment, great_hand, great_match
from batak_desktop.game.settings import Settings
from batak_desktop.game.talk import Remark, farewell, greeting, on_claim, remark_on
from batak_desktop.game.turn_loop import Change, Claimed, Dealt, Moved
from batak_desktop.game.viewpoint import Viewpoint
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.table.ending.verdict import great_words, hand_verdict
from batak_desktop.ui.table.scene.banner import Moment
from batak_desktop.ui.table.scene.company import Company
from batak_desktop.ui.table.scene.pace import Pace
from batak_desktop.ui.table.scene.shot import Shot
from batak_desktop.ui.table.scene.tableau import rosette, tableau_of, undealt
from batak_desktop.ui.text import table_words, words
from batak_desktop.ui.text.language import tr

from . import exchange


class Keyframe(NamedTuple):
    shot: Shot
    flight: int = 0
    dealing: int = 0
    # How long until the next keyframe, flight included.
    lasts: int = 0
    sound: str = ""
    # For the prompt line, and for a screen reader.
    caption: str = ""
    spoken: str = ""
    skippable: bool = False
    remark: Remark | None = None


class KeyframePlanner:
    """Every plan ends on the still of the viewpoint that it leads to."""

    def __init__(
        self,
        company: Company,
        settings: Settings,
        is_watched: bool,
        heading: str = "",
        greets: bool = True,
    ) -> None:
        """`heading` is said at the deal, in place of the hand's number."""
        self._heading, self._greets = heading, greets
        self._company, self._is_watched = company, is_watched
        self._names, self._settings = company.names, settings
        self._talkers = company.regulars if settings.talk else (None,) * len(company.names)

    def still(self, seen: Viewpoint) -> Shot:
        tableau, counter = tableau_of(seen, self._settings), self._settings.card_counter
        return Shot(
            seen, tableau, seen.turn, just_received=seen.just_received, with_counter=counter
        )

    def plan(self, change: Change, pace: Pace) -> Iterator[Keyframe]:
        after = self.still(change.after)
        if isinstance(change, Moved):
            yield from self._move(change, after, pace)
        elif isinstance(change, Claimed):
            yield from self._claim(after, change.seat, pace)
        elif isinstance(change, Dealt):
            yield from self._deal(after, change.is_first, pace)
        else:
            yield Keyframe(after, pace.flight, lasts=pace.flight)

    def _deal(self, dealt: Shot, first: bool, pace: Pace) -> Iterator[Keyframe]:
        seen = dealt.viewpoint
        deck = replace(dealt, tableau=undealt(dealt.tableau, seen.dealer), due=None)
        gathering = 0 if first else pace.flight
        yield Keyframe(deck, gathering, lasts=gathering, skippable=True)
        spoken = self._heading or words.hand_of(seen.rules, seen.hand_number)
        lasts = pace.flight + len(DECK) * pace.dealing
        is_start = first and seen.hand_number == 1 and self._greets
        hello = greeting(seen, self._talkers) if is_start else None
        yield Keyframe(dealt, pace.flight, pace.dealing, lasts, "deal", "", spoken, True, hello)
        if moment := exchange.opening(seen, self._names):
            shot, lasts = replace(dealt, moment=moment, due=None), 3 * pace.moment // 2
            yield Keyframe(shot, pace.flight, 0, lasts, "", "", sentences(moment[:2]), True)
            yield Keyframe(dealt, pace.flight)

    def _claim(self, shown: Shot, seat: int, pace: Pace) -> Iterator[Keyframe]:
        seen, name = shown.viewpoint, self._name(seat)
        text = tr("{name} takes the last {count}") if name else tr("You take the last {count}")
        left = tricks_left(seen)
        moment = Moment(tr("The rest are mine!"), text.format(name=name, count=left))
        # The player knows their own cards, and needs time to look over anybody else's.
        cards = () if seat == seen.you else seen.hands[seat] or ()
        said = sentences((*moment[:2], ", ".join(map(words.card_name, cards))))
        lasts = 2 * pace.moment if cards else pace.moment // 2
        shot = replace(shown, moment=moment, due=None)
        yield Keyframe(
            shot, pace.flight, 0, lasts, "ruff", "", said, True, on_claim(seat, self._talkers)
        )

    def _move(self, moved: Moved, after: Shot, pace: Pace) -> Iterator[Keyframe]:
        was, seen = moved.before, moved.after
        spoken = table_words.narrate(was, moved.move, self._names)
        moments = list(self._moments(moved))
        if isinstance(moved.move, Suit) and moments:
            spoken = ""  # The banner says it, with the contract.
        sound = "card" if was.phase in (Phase.PLAYING, Phase.BURYING) else "bid"
        remark = remark_on(was, seen, self._talkers)
        if seen.places:
            remark = farewell(seen, seen.places, self._talkers)
        if moved.is_claimed:
            after = replace(after, due=None)
            yield from self._claimed(was, after, remark if seen.is_over else None, pace)
        elif len(seen.tricks) > len(was.tricks):
            yield from self._trick(was, after, spoken, remark, pace)
        elif was.phase is Phase.EXCHANGING:
            yield from self._gift(was, after, pace)
        elif seen.kitty and not was.kitty_taken:
            yield from self._kitty(after, spoken, pace)
        elif moved.move is not None and moved.move == after.tableau.ruff:
            yield Keyframe(after, pace.flight, 0, pace.flight, "", "", spoken)
            yield Keyframe(after, pace.flight, sound="ruff", remark=remark)
        else:
            # Nothing is gained by waiting for a card to land when the player is next.
            lasts = 0 if seen.person_due or was.phase is Phase.BURYING else pace.flight
            yield Keyframe(after, pace.flight, 0, lasts, sound, "", spoken, remark=remark)
        for great in filter(None, (great_hand(seen), great_match(seen))):
            yield self._celebration(great, after, pace)
        if seen.scores and not (seen.places or self._is_watched):
            # The pad tells it.
            yield Keyframe(after, pace.flight, sound=_sound_of_fate(was, seen))
            return
        for moment, cue in moments:
            shot = replace(after, moment=moment, due=None)
            said = sentences(moment[:2])
            if cue == "win":
                shot = replace(shot, tableau=rosette(after.tableau))
                lasts = 2 * pace.moment
                yield Keyframe(shot, 2 * pace.flight, pace.dealing, lasts, cue, "", said, True)
            else:
                yield Keyframe(shot, pace.flight, 0, pace.moment, cue, "", said, True)
            yield Keyframe(after, pace.flight)

    def _celebration(self, great: GreatMoment, after: Shot, pace: Pace) -> Keyframe:
        seen = after.viewpoint
        moment = great_words(great, seen.rules, self._company)
        is_ours = seen.you is None or any(seen.you in seen.rules.side_of(s) for s in great.seats)
        shot, said = replace(after, moment=moment, due=None), sentences(moment[:2])
        lasts = 3 * pace.moment // 2
        return Keyframe(shot, pace.flight, 0, lasts, "win" if is_ours else "ruff", "", said, True)

    def _trick(
        self, was: Viewpoint, after: Shot, spoken: str, remark: Remark | None, pace: Pace
    ) -> Iterator[Keyframe]:
        seen = after.viewpoint
        plays, winner = seen.tricks[-1]
        lying = Shot.of(seen, self._settings, trick_lies=True)
        # The plates count the trick only when it is swept up.
        uncounted = structs.replace(was, hands=seen.hands, hand_sizes=seen.hand_sizes, trick=plays)
        shot = replace(after, viewpoint=uncounted, tableau=lying.tableau, due=None)
        # A ruff is heard as it lands.
        leaving, landing = ("", "ruff") if lying.tableau.ruff == plays[-1].card else ("card", "")
        yield Keyframe(shot, pace.flight, 0, pace.flight, leaving, "", spoken)
        taken = table_words.trick_taken(self._name(winner))
        shot = replace(shot, marked=lying.marked)
        yield Keyframe(shot, pace.flight, 0, pace.trick, landing, taken, taken, remark=remark)
        yield Keyframe(after, pace.flight, 0, 0 if seen.person_due else pace.flight, "trick")

    def _claimed(
        self, was: Viewpoint, after: Shot, remark: Remark | None, pace: Pace
    ) -> Iterator[Keyframe]:
        """Nothing is left to think about, so the cards follow on each other's heels."""
        quick = pace._replace(flight=pace.flight // 2, trick=pace.trick // 6)
        if not pace.flight:
            # Stills at such a rate would flicker, so only the end is shown.
            yield Keyframe(after, remark=remark)
            return
        if len(after.viewpoint.tricks) == len(was.tricks):
            yield Keyframe(after, quick.flight, 0, quick.flight // 3, "card", skippable=True)
            return
        for keyframe in self._trick(was, after, "", remark, quick):
            yield keyframe._replace(caption="", spoken="", skippable=True)

    def _gift(self, was: Viewpoint, after: Shot, pace: Pace) -> Iterator[Keyframe]:
        """The cards follow each other over. After the last, those handed back are shown."""
        if len(was.receivers) > 1:
            yield Keyframe(after, pace.flight, 0, pace.flight // 2, "card")
            return
        given = replace(self.still(exchange.all_given(was, after.viewpoint)), due=None)
        yield Keyframe(given, pace.flight, 0, 2 * pace.flight, "card")
        caption, spoken = exchange.report(was, after.viewpoint, self._names)
        if turned := exchange.handing_back(was, after):
            yield Keyframe(turned, pace.flight, 0, 2 * pace.moment, "card", caption, spoken, True)
            spoken = ""
        yield Keyframe(after, pace.flight, 0, 2 * pace.flight, "card", caption, spoken)

    def _kitty(self, after: Shot, spoken: str, pace: Pace) -> Iterator[Keyframe]:
        """The player sees the kitty turned over before it joins their hand."""
        kitty, dealt = after.viewpoint.kitty, after.tableau
        hands = tuple(tuple(card for card in hand if card not in kitty) for hand in dealt.hands)
        turned = replace(dealt, hands=hands, on_show=kitty)
        said = tr("The kitty: {cards}").format(cards=", ".join(map(words.card_name, kitty)))
        shot = replace(after, tableau=turned, just_received=frozenset())
        yield Keyframe(shot, pace.flight, 0, pace.moment, "card", "", f"{spoken}. {said}", True)
        yield Keyframe(after, pace.flight, 0, pace.flight, "card")

    def _moments(self, moved: Moved) -> Iterator[tuple[Moment, str]]:
        was, seen = moved.before, moved.after
        declarer = None if seen.declarer is None else self._name(seen.declarer)
        if seen.phase is Phase.PASSED_OUT:
            yield Moment(tr("All passed"), tr("The cards are dealt again.")), ""
        elif seen.declarer is not None and was.declarer is None:
            if seen.contract.forced:
                yield Moment(tr("All passed"), table_words.forced(seen.contract.bid, declarer)), ""
        elif isinstance(moved.move, Suit) and not seen.person_due:
            contract = table_words.declared(seen.contract, declarer)
            yield Moment(table_words.trump_is(moved.move), contract), ""
        yield from self._fates(was, seen)

    def _fates(self, was: Viewpoint, seen: Viewpoint) -> Iterator[tuple[Moment, str]]:
        you = seen.you
        if seen.scores:
            verdict = hand_verdict(seen.contract, seen.scores, self._company, you)
            yield verdict, _sound_of_fate(was, seen)
        elif you in (sunk := _newly_sunk(was, seen)):
            yield Moment(tr("You have sunk!"), bad=True), "sink"
        elif sunk:
            yield Moment(tr("Sunk!"), ", ".join(self._names[seat] for seat in sunk)), "sink"
        if seen.places and you is not None and seen.places[you] == 1:
            alone = seen.places.count(1) == len(seen.rules.side_of(you))
            yield Moment(tr("You win!") if alone else tr("First place is shared")), "win"

    def _name(self, seat: int) -> str | None:
        return table_words.third_person(self._names, seat)


def _newly_sunk(was: Viewpoint, seen: Viewpoint) -> list[int]:
    return [s for s in range(seen.rules.seats) if seen.has_sunk(s) and not was.has_sunk(s)]


def _sound_of_fate(was: Viewpoint, seen: Viewpoint) -> str:
    own = seen.scores[seen.you].outcome if seen.scores and seen.you is not None else None
    if own in (Outcome.MADE, Outcome.NIL_MADE, Outcome.QUOTA_MET):
        return "made"
    is_lost = own in (Outcome.SHUT_OUT, Outcome.QUOTA_MISSED)
    return "sink" if is_lost or _newly_sunk(was, seen) else ""
