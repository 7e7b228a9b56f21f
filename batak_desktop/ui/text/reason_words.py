"""The coach's reasons, in the player's language."""

from collections.abc import Sequence

from batak_desktop.coach.explain.counting import Count
from batak_desktop.coach.explain.why import Odds, Reason, Whose, Why
from batak_desktop.engine.cards import Suit

from .language import percent, tr, upper
from .words import card_sign


def reason_parts(reason: Reason, names: Sequence[str]) -> tuple[str, str]:
    """Two clauses: what the move is for, and why. Some have no second."""
    suit = reason.suit or Suit.SPADES
    will, would = {
        Odds.CERTAIN: (tr("will"), tr("would")),
        Odds.NEAR_CERTAIN: (tr("will almost surely"), tr("would almost surely")),
        Odds.LIKELY: (tr("will probably"), tr("would probably")),
        Odds.POSSIBLE: (tr("may"), tr("might")),
    }[reason.odds]
    name = tr("a rival") if reason.seat is None else names[reason.seat]
    values = {
        "suit": suit_words(suit)[0],
        "suits": suit_words(suit)[1],
        "onto": ruffed_suit(suit),
        "none": _none_of(suit),
        "card": card_sign(reason.card) if reason.card else "",
        "other": card_sign(reason.other) if reason.other else "",
        "name": tr("the dummy") if reason.whose is Whose.DUMMY else name,
        "will": will,
        "would": would,
        "count": reason.count,
        "bid": reason.bid,
        "missing": reason.bid - reason.count,
        "chance": chance_text(reason.chance),
    }
    aim, cause = _with_a_cause(reason).get(reason.why) or (_for_other_moves(reason)[reason.why], "")
    return aim.format(**values), cause.format(**values)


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


def ruffed_suit(suit: Suit) -> str:
    """Turkish declines the suit that is ruffed."""
    return {
        Suit.SPADES: tr("spades", "ruffing them"),
        Suit.HEARTS: tr("hearts", "ruffing them"),
        Suit.DIAMONDS: tr("diamonds", "ruffing them"),
        Suit.CLUBS: tr("clubs", "ruffing them"),
    }[suit]


def suit_as_source(suit: Suit) -> str:
    """And the suit that tricks come from."""
    return {
        Suit.SPADES: tr("spades", "tricks in them"),
        Suit.HEARTS: tr("hearts", "tricks in them"),
        Suit.DIAMONDS: tr("diamonds", "tricks in them"),
        Suit.CLUBS: tr("clubs", "tricks in them"),
    }[suit]


def _none_of(suit: Suit) -> str:
    return {
        Suit.SPADES: tr("has no spades"),
        Suit.HEARTS: tr("has no hearts"),
        Suit.DIAMONDS: tr("has no diamonds"),
        Suit.CLUBS: tr("has no clubs"),
    }[suit]


def chance_text(share: float) -> str:
    # Sampled deals never prove that a bid is certain, or hopeless.
    return percent(min(max(share, 0.01), 0.99))


def count_text(count: Count) -> str:
    """Where the tricks come from, as a list that does not end in a number. Empty with none."""
    parts = []
    if count.in_trumps:
        text = tr("{count} in {suits}", "as trumps")
        parts.append(text.format(count=count.in_trumps, suits=suit_words(count.trump)[1]))
    if count.tops:
        parts.append(" ".join(map(card_sign, count.tops)))
    for suit in dict.fromkeys(count.ruffs):
        text = tr("{count} by ruffing {onto}")
        parts.append(text.format(count=count.ruffs.count(suit), onto=ruffed_suit(suit)))
    return ", ".join(parts)


def _with_a_cause(reason: Reason) -> dict[Why, tuple[str, str]]:
    return _drawing(reason) | _taking(reason) | _giving(reason) | _for_bids(reason)


def _drawing(reason: Reason) -> dict[Why, tuple[str, str]]:
    draw, first = tr("draw trumps"), tr("draw trumps first")
    out = tr("{count} are still out, and all are lower")
    anyway = tr("it may lose, but it thins out the {count} that are still out")
    if reason.count == 1:
        out = tr("only one is still out, and it is lower")
        anyway = tr("only one is still out, and it is higher: be rid of it")
    return {
        Why.DRAW_AND_SWEEP: (draw, tr("once they are drawn, the rest are yours")),
        Why.DRAW_FIRST: (first, tr("otherwise {name} {would} ruff {card}")),
        Why.STOP_RUFFS: (first, tr("otherwise {name} {would} ruff {onto}")),
        Why.DRAW_FROM_TOP: (
            tr("draw trumps from the top"),
            tr("after {other}, {name} {would} take it"),
        ),
        Why.DRAW_FROM_VOID: (draw, tr("{name} {none}, and could ruff them")),
        Why.DRAW_TRUMPS: (draw, out),
        Why.DRAW_ACROSS: (draw, tr("{card} {will} take the trick from the hand opposite")),
        Why.DRAW_AND_FORCE: (draw, tr("{other} {will} fall, which makes {card} good")),
        Why.DRAW_ANYWAY: (draw, anyway),
    }


def _taking(reason: Reason) -> dict[Why, tuple[str, str]]:
    wins, top = tr("it {will} win the trick"), tr("no higher {suit} is out, and it {will} win")
    is_likely = reason.odds is not Odds.POSSIBLE
    later = tr("{name} {will} ruff {onto} later")
    give = tr("give your partner a ruff"), _ruffs_now(reason)
    cross, takes = tr("lead to your partner"), tr("{name} {will} take the trick")
    leave = tr("leave the trick to your partner")
    if reason.whose is Whose.DUMMY:
        give = tr("ruff in the dummy"), tr("it {none}, and {will} win with a trump")
        cross, leave = tr("cross to the dummy"), tr("leave the trick to the dummy")
        takes = tr("you {will} take the trick there")
    elif reason.whose is Whose.OWN:
        later = tr("you {will} ruff {onto} later")
        give = (
            tr("lead from the dummy, and ruff in your own hand"),
            tr("you {will} win the trick with a trump"),
        )
        cross, leave = tr("cross to your own hand"), tr("play low from the dummy")
        takes = tr("you {will} take the trick in your own hand")
    return {
        Why.SWEEP: (tr("the rest are yours"), tr("play it and you can take every trick")),
        Why.RUN_TRUMPS: (tr("run your trumps"), tr("the rivals have none left, and must discard")),
        Why.CASH_FIRST: (tr("cash it now"), tr("if you wait, {name} {would} ruff {card}")),
        Why.CASH_EARLY: (tr("cash it before they can ruff"), top),
        Why.CASH: (tr("take your trick") if is_likely else tr("go for this trick"), top),
        Why.TAKE_TO_MAKE: (tr("take the last trick that you need"), wins),
        Why.TAKE_TO_ESCAPE: (tr("take a trick, so as not to sink"), wins),
        Why.PLAY_HIGH: (tr("go up for this trick"), tr("after {other}, {name} {would} take it")),
        Why.FINESSE: (
            tr("try for a trick without {other}"),
            tr("{card} {will} win, and you still hold {other}"),
        ),
        Why.WIN_CHEAPLY: (tr("take the trick cheaply"), tr("{card} {will} be enough")),
        Why.WIN: (tr("go for this trick"), wins),
        Why.GIVE_RUFF: give,
        Why.CASH_TO_RUFF: (tr("cash it, and clear the {suits}"), later),
        Why.SHORTEN: (tr("clear the {suits} for a ruff"), later),
        Why.NEARLY_VOID: (tr("play low, with one {suit} to go"), later),
        Why.RUFF_HIGH: (tr("ruff high"), tr("over {other}, {name} {would} ruff higher")),
        Why.RUFF_LOW: (tr("ruff cheaply"), tr("{card} {will} be enough")),
        Why.RUFF: (tr("take it with a ruff"), wins),
        Why.CROSS: (cross, takes),
        Why.LEAVE_TO_PARTNER: (leave, takes),
    }


def _ruffs_now(reason: Reason) -> str:
    return tr("{name} {none}, and {will} ruff") if reason.is_void else tr("{name} {will} ruff it")


def _giving(reason: Reason) -> dict[Why, tuple[str, str]]:
    later, exit_ = tr("{card} {will} win a trick later"), tr("give up the lead")
    low_cards = tr("a low {suit} {will} win a trick later")
    return {
        Why.FORCE_OUT: (
            tr("force out {other}"),
            tr("it {will} fall now, which makes {card} good"),
        ),
        Why.FORCE_HONOURS: (
            tr("force out their high {suits}"),
            tr("one {will} fall now, and {card} win a trick later"),
        ),
        Why.PUSH_UP: (tr("make them pay for it"), tr("a rival {will} spend an honour to beat it")),
        Why.RAISE_LOW: (
            tr("raise cheaply, and let them spend"),
            tr("a rival {will} use up an honour on it, and you still hold {other}"),
        ),
        Why.FORCE_RUFF: (tr("wear down their trumps"), _ruffs_now(reason)),
        Why.SET_UP_SUIT: (tr("set up your long {suits}"), low_cards),
        Why.PROMOTED: (
            tr("play low and make {card} good"),
            tr("with {other} gone, no higher {suit} is out"),
        ),
        Why.OUTLAST: (tr("play low while their high {suits} fall"), later),
        Why.UNBLOCK: (tr("unblock the {suits}"), low_cards),
        Why.AVOID_RUFF: (
            tr("give up the lead safely"),
            tr("if you led {suits}, {name} {would} ruff"),
        ),
        Why.WAIT: (tr("let the others open {suits}"), later),
        Why.EXIT: (exit_, tr("{name} {will} take the trick, but it costs you no honour")),
        Why.GUARD: (tr("discard here, to keep {card} guarded"), later),
        Why.THROW_LOSER: (tr("throw a loser"), tr("kept, {card} {would} take no trick")),
        Why.WOULD_FALL: (tr("keep {card} back"), tr("played now, it {would} fall to {other}")),
        Why.GIVES_TRICK: (
            tr("keep {other} lying in wait"),
            tr("once it is gone, {card} {would} win a trick"),
        ),
        Why.KEEP: (tr("keep {card} back"), tr("it {will} win a trick later")),
        Why.GETS_BEST: (
            tr("fish for their best {suit}"),
            tr("{name} must hand back their highest, which may be {other}"),
        ),
        Why.ONLY_CARD: (tr("the only card you may play"), ""),
        Why.ALL_EQUAL: (tr("the cards that you may play are all equal"), ""),
        Why.CANNOT_WIN: (tr("you cannot beat {other}; play low"), ""),
        Why.LOWEST_RAISE: (tr("you must raise, and the lowest will do"), ""),
        Why.LOWEST_RUFF: (tr("you must ruff, and the lowest will do"), ""),
    }


def _for_bids(reason: Reason) -> dict[Why, tuple[str, str]]:
    enough = tr("you have your bid, and {count} more would sink you by yan")
    return {
        Why.SHED: (tr("be rid of it now"), tr("kept, {card} {would} win one trick too many")),
        Why.TOO_MANY: (
            tr("mind your count"),
            tr("after {other} you {would} take too many and sink"),
        ),
        Why.UNLOAD: (
            tr("unload a high card"),
            tr("you want no more tricks, and it {will} lose this one"),
        ),
        Why.STAY_UNDER: (
            tr("stay under"),
            enough if reason.count > 1 else tr("another trick would cost you points"),
        ),
        Why.KEEP_LOW: (
            tr("spend the high card now"),
            tr("you want no more tricks, and {other} stays to duck with"),
        ),
        Why.KEEP_ESCAPE: (
            tr("lose this one with the higher card"),
            tr("too many tricks can sink you, and {other} stays to duck with"),
        ),
        Why.TAKE_TO_SINK: (tr("take the trick that sinks {name}"), tr("it {will} win the trick")),
        Why.BREAK_NIL: (tr("go after the nil"), tr("{name} {will} be stuck with a trick")),
        Why.FEED_YAN: (tr("feed them tricks"), tr("{name} {will} take too many and sink")),
        Why.SHUT_OUT: (tr("starve them of tricks"), tr("{name} {will} be shut out and sink")),
        Why.HELP_PARTNER: (tr("look after your partner"), tr("{name} {will} make their bid")),
    }


def _for_other_moves(reason: Reason) -> dict[Why, str]:
    forced = tr("if all pass, {name} must play the forced bid of {bid} tricks")
    if reason.whose:
        forced = tr("if all pass, the forced bid of {bid} tricks is yours")
    return {
        Why.FOR_THE_PLACE: tr("it gives up points for your place in the match"),
        Why.LITTLE_IN_IT: tr("the other cards do about as well"),
        Why.FORCED_BID: forced,
        Why.DEALT_AGAIN: tr("if all pass, the cards are dealt again, with no forced bid"),
        Why.SELDOM_MADE: tr("a bid of {bid} is made only {chance} of the time"),
        Why.BEST_ON_AVERAGE: tr("it does best over the likely deals"),
        Why.PARTNERS_BID: tr("your partner has the bid"),
        Why.TOO_WEAK: tr("you count {count}, and {bid} is made only {chance} of the time"),
        Why.PASSING_PAYS: tr("{bid} is sound too, but passing pays as much"),
        Why.NIL: tr("you can stay under every trick {chance} of the time"),
        Why.AS_COUNTED: tr("you count about {count}"),
        Why.WITH_PARTNER: tr("you count {count}, and need {missing} from your partner"),
        Why.WITH_KITTY: tr("you count {count}, and hope for {missing} from the kitty"),
        Why.OVER_THE_COUNT: tr("you count {count}, but {bid} is made {chance} of the time"),
        Why.OVERTRICKS_SCORE: tr("you count {count}, and overtricks score without being bid"),
        Why.COUNT_IS_RISKY: tr("you count {count}, but that is made only {chance} of the time"),
        Why.UNDER_THE_COUNT: tr("you count {count}, but {bid} costs less when it sinks"),
        Why.LONGEST_SUIT: tr("your longest suit"),
        Why.ACE_AND_KING: tr("you hold its ace and king"),
        Why.ACE_ANYWAY: tr("{card} is high without being a trump"),
        Why.TOPS_ANYWAY: tr("{card} and {other} are high without being trumps"),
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
    }
