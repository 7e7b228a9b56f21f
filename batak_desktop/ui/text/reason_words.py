"""The coach's reasons, in the player's language."""

from collections.abc import Sequence

from batak_desktop.coach.explain.counting import Count
from batak_desktop.coach.explain.why import Odds, Reason, Why
from batak_desktop.engine.cards import Suit

from .language import tr, upper
from .words import card_sign


def reason_parts(reason: Reason, names: Sequence[str]) -> tuple[str, str]:
    """Two clauses: what to do, and what would happen. A plain fact has no second."""
    one, many = suit_words(reason.suit or Suit.SPADES)
    would = {
        Odds.CERTAIN: tr("would"),
        Odds.LIKELY: tr("would probably"),
        Odds.POSSIBLE: tr("might"),
    }
    name = tr("a rival") if reason.seat is None else names[reason.seat]
    if name == tr("You"):  # The player is the dummy, and plays for the declarer.
        name = tr("the dummy")
    values = {
        "onto": _onto(reason.suit or Suit.SPADES),
        "none": _none_of(reason.suit or Suit.SPADES),
        "suit": one,
        "suits": many,
        "card": card_sign(reason.card) if reason.card else "",
        "other": card_sign(reason.other) if reason.other else "",
        "name": name,
        "would": would[reason.odds],
    }
    advice, outcome = _events(reason).get(reason.why) or (_facts(reason)[reason.why], "")
    return advice.format(**values), outcome.format(**values)


def reason_text(reason: Reason, names: Sequence[str]) -> str:
    """One sentence."""
    return sentence(": ".join(filter(None, reason_parts(reason, names))))


def sentence(clause: str) -> str:
    return f"{upper(clause[:1])}{clause[1:]}." if clause else ""


def suit_words(suit: Suit) -> tuple[str, str]:
    return {
        Suit.SPADES: (tr("spade"), tr("spades")),
        Suit.HEARTS: (tr("heart"), tr("hearts")),
        Suit.DIAMONDS: (tr("diamond"), tr("diamonds")),
        Suit.CLUBS: (tr("club"), tr("clubs")),
    }[suit]


def _onto(suit: Suit) -> str:
    """Turkish declines the suit that is ruffed."""
    return {
        Suit.SPADES: tr("spades", "ruffing them"),
        Suit.HEARTS: tr("hearts", "ruffing them"),
        Suit.DIAMONDS: tr("diamonds", "ruffing them"),
        Suit.CLUBS: tr("clubs", "ruffing them"),
    }[suit]


def _none_of(suit: Suit) -> str:
    return {
        Suit.SPADES: tr("has no spades"),
        Suit.HEARTS: tr("has no hearts"),
        Suit.DIAMONDS: tr("has no diamonds"),
        Suit.CLUBS: tr("has no clubs"),
    }[suit]


def count_text(count: Count) -> str:
    """Where the tricks come from, as a list. Empty if there are none."""
    parts = []
    if count.in_trumps:
        text = tr("{count} in {suits}")
        parts.append(text.format(count=count.in_trumps, suits=suit_words(count.trump)[1]))
    if count.tops:
        parts.append(" ".join(map(card_sign, count.tops)))
    for suit in dict.fromkeys(count.ruffs):
        ruffs = count.ruffs.count(suit)
        text = tr("{count} by ruffing {onto}")
        parts.append(text.format(count=ruffs, onto=_onto(suit)))
    return ", ".join(parts)


def _events(reason: Reason) -> dict[Why, tuple[str, str]]:
    ruffs = tr("{name} {would} ruff {onto}")
    ruffs_card = tr("{name} {would} ruff {card}")
    if reason.is_you:
        ruffs = tr("you {would} ruff {onto}")
    elif reason.is_out:
        ruffs = tr("{name} {none} and {would} ruff")
        ruffs_card = tr("{name} {none} and {would} ruff {card}")
    takes = tr("{name} {would} take this trick")
    if reason.is_you:
        takes = tr("you {would} take this trick in your own hand")
    later = tr("{card} {would} win a trick later")
    kept = tr("it {would} win a trick later")
    now = tr("use it now"), tr("if you wait, {card} {would} go to waste")
    if reason.other:
        now = tr("{other} can wait"), tr("left for later, {card} {would} go to waste")
    gives = tr("give nothing away"), tr("after {other}, a rival {would} win with {card}")
    if reason.card and reason.other and reason.other > reason.card:
        gives = (
            tr("keep {other} lying in wait"),
            tr("once it is gone, {card} {would} win a trick"),
        )
    return {
        Why.SWEEP: (tr("the rest are yours"), tr("start with it and you can take every trick")),
        Why.DRAW_FIRST: (tr("draw trumps first"), ruffs_card),
        Why.STOP_RUFFS: (tr("draw trumps first"), ruffs),
        Why.CASH_FIRST: (tr("cash it now"), tr("if you wait, {name} {would} ruff {card}")),
        Why.TAKE_NOW: now,
        Why.AVOID_RUFF: (tr("do not lead {suits}"), ruffs),
        Why.RUFF_HIGH: (tr("ruff high"), tr("over {other}, {name} {would} ruff higher")),
        Why.WIN_TRICK: (tr("go for this trick"), tr("after {other}, {name} {would} take it")),
        Why.KEEP: (tr("keep {card} back"), kept),
        Why.WOULD_FALL: (tr("keep {card} back"), tr("played now, it {would} fall to {other}")),
        Why.ENOUGH: (tr("this trick does not need {card}"), kept),
        Why.GUARD: (tr("keep {other} as a guard"), later),
        Why.WAIT: (tr("do not open {suits} yet"), later),
        Why.FORCE_OUT: (tr("force out {other}"), tr("it {would} fall now and make {card} good")),
        Why.TO_PARTNER: (tr("play to the hand opposite"), takes),
        Why.GIVE_RUFF: (tr("lead for a ruff"), ruffs),
        Why.SHORTEN: (tr("clear the {suits} for a ruff"), ruffs),
        Why.SAVE_TRUMPS: (tr("save the trumps for ruffing"), ruffs),
        Why.SET_UP_SUIT: (tr("work on the {suits}"), tr("they {would} bring one more trick")),
        Why.FORCE_RUFF: (tr("wear down their trumps"), ruffs),
        Why.GIVES_CARD: gives,
        Why.MAKES_CARD: (tr("play for {card}"), tr("this way it {would} win a trick")),
        Why.SHED: (tr("be rid of it now"), tr("kept, {card} {would} win one trick too many")),
        Why.DUCK: (tr("let this trick go"), tr("{other} {would} win it and leave you too many")),
        Why.KEEP_LOW: (
            tr("keep {other} to duck with"),
            tr("without it you {would} take too many and sink"),
        ),
        Why.TOO_MANY: (
            tr("mind your count"),
            tr("after {other} you {would} take too many and sink"),
        ),
        Why.BREAK_NIL: (tr("go after the nil"), tr("{name} {would} be stuck with a trick")),
        Why.FEED_YAN: (tr("feed them tricks"), tr("{name} {would} take too many and sink")),
        Why.SHUT_OUT: (tr("starve them of tricks"), tr("{name} {would} be shut out and sink")),
        Why.SINK: (tr("play against the bid"), tr("{name} {would} fall short")),
        Why.HELP_PARTNER: (tr("look after your partner"), tr("{name} {would} make their bid")),
        Why.ONE_MORE: (tr("it tends to pay"), tr("this way you {would} take one more trick")),
    }


def _facts(reason: Reason) -> dict[Why, str]:
    texts = {
        Why.FOR_THE_PLACE: tr("play for the place"),
        Why.LITTLE_IN_IT: tr("but it makes little difference"),
        Why.PARTNERS_BID: tr("your partner has the bid"),
        Why.LONGEST_SUIT: tr("your longest suit"),
        Why.ACE_AND_KING: tr("you hold its ace and king"),
        Why.ACE_ANYWAY: tr("{card} is high without being a trump"),
        Why.LONGER_THAN: tr("trumps need length, and you hold fewer {suits}"),
        Why.STRONGER_THAN: tr("your {suits} are the weaker suit"),
        Why.LEAVES_FEW: tr("the fewer {suits} you keep, the sooner you ruff"),
        Why.ONLY_LOSERS: tr("you count on none of them"),
        Why.KEEPS_GUARD: tr("do not leave {card} bare"),
        Why.KEEPS_HONOUR: tr("keep {card}, which may take a trick"),
        Why.LEAVES_VOID: tr("with no {suits} left you can ruff them"),
        Why.KEEPS_TRUMPS: tr("keep every trump that you can"),
        Why.KEEPS_WINNER: tr("keep {card}, which you count on"),
        Why.KEEPS_LENGTH: tr("keep your long {suits}, whose low cards may win"),
        Why.ONLY_CARD: tr("the only card you may play"),
        Why.ONE_MORE_SINKS: tr("one more trick sinks you"),
        Why.PARTNERS_TRICK: tr("your partner already has the trick"),
        Why.CHEAPEST_WINNER: tr("the cheapest sure winner"),
        Why.CANNOT_WIN: tr("you cannot win it; play low"),
        Why.HIGHEST_LEFT: tr("the highest {suit} left"),
        Why.NO_RIVAL_HIGHER: tr("no rival holds a higher {suit}"),
        Why.DRAWS_TRUMPS: tr("it draws a rival's trump"),
        Why.PARTNER_RUFFS: tr("your partner has no {suits} and ruffs"),
        Why.PARTNER_HAS_HIGHEST: tr("your partner holds the highest {suit}"),
        Why.ONE_HIGHER: tr("only {card} is higher in the suit"),
        Why.LAST_OF_SUIT: tr("your last {suit}, and you hold trumps"),
        Why.LOWEST_RUFF: tr("it ruffs with your lowest trump"),
        Why.LOWEST_RAISE: tr("the lowest card that raises"),
    }
    if reason.for_dummy:
        texts |= {
            Why.PARTNERS_TRICK: tr("your own card already has the trick"),
            Why.CANNOT_WIN: tr("the dummy cannot win it"),
            Why.PARTNER_RUFFS: tr("you ruff it from your own hand"),
            Why.PARTNER_HAS_HIGHEST: tr("your own hand has the highest {suit}"),
            Why.LAST_OF_SUIT: tr("the dummy's last {suit}; it has trumps"),
            Why.LOWEST_RUFF: tr("it ruffs with the dummy's lowest trump"),
        }
    return texts
