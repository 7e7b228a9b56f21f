"""What each lesson says."""

from typing import NamedTuple

from .language import tr
from .names import regular_name


class LessonWords(NamedTuple):
    title: str
    welcome: str
    # For each of the newcomer's turns, by the number of moves made before it.
    steps: dict[int, str]
    farewell: str


def words_of(lesson: str) -> LessonWords:
    return {"duties": _duties, "bidding": _bidding, "dummy": _dummy}[lesson]()


def _of_cemil(text: str) -> str:
    return text.format(name=regular_name("Cemil"))


def _duties() -> LessonWords:
    return LessonWords(
        tr("Following, raising and ruffing"),
        tr(
            "Everyone gets 13 cards and plays one to each trick, counter-clockwise. The highest "
            "card of the suit led takes it, and aces are high.\n\nThis is İhalesiz, the game that "
            "children learn first: spades are trump, and each trick is a point."
        ),
        {
            3: _of_cemil(tr("{name} has led a diamond. You must follow suit: play your ♦7.")),
            7: tr(
                "You must also raise: beat the highest card of the suit if you can. Play the ♣K."
            ),
            8: _of_cemil(
                tr("You took the trick, so you lead. Lead the ♥3, and see how {name} has to raise.")
            ),
            15: tr("Out of diamonds, you must ruff: any trump beats the other suits. Play the ♠3."),
            16: tr("Now that a trump has been played, trumps may be led. Lead the ♠A."),
            20: tr("Those are all the duties. Play on by yourself, and take what you can."),
        },
        tr(
            "Follow suit, raise if you can, and ruff if you cannot follow: so it is in every Batak."
        ),
    )


def _bidding() -> LessonWords:
    return LessonWords(
        tr("Counting a hand and bidding"),
        tr(
            "In most games an auction comes first. The highest bidder names trump, and must take "
            "as many tricks as they bid, or they sink.\n\nSo count before you speak: your longest "
            "suit as trump, and then the aces beside it."
        ),
        {
            0: tr("Five hearts with the A, K and Q, and two more aces: about 7. Start low: bid 5."),
            4: _of_cemil(
                tr("{name} has bid 6. You counted 7, so you can go one higher, and no more. Bid 7.")
            ),
            6: tr("The auction is yours. Name your longest suit as trump: hearts."),
            7: tr(
                "With A, K and Q you may lead trump at once. Draw theirs with the ♥A, "
                "so that nobody ruffs your aces."
            ),
            11: tr("They had 8 hearts between them, and 3 have fallen. Go on with the ♥K."),
            15: tr("Two hearts are still out. The ♥Q brings them down."),
            19: tr(
                "Your two small trumps are winners now. With the two aces that makes 7: play on."
            ),
        },
        tr("A bid that is missed costs as much as it promised, so bid what you can count."),
    )


def _dummy() -> LessonWords:
    return LessonWords(
        tr("Eşli, with the dummy"),
        tr(
            "In Eşli İhale the player across the table is your partner, and your tricks count "
            "together.\n\nThe declarer's partner lays their cards face up, as the dummy, and the "
            "declarer plays both hands."
        ),
        {
            0: tr("You count 6 or 7 tricks, and a partner usually brings 2 more. Bid 8."),
            4: tr("Name spades as trump, and your partner's cards are turned over."),
            5: tr("The dummy has just one diamond, so it can ruff yours. First lead the ♦A."),
            7: tr("You play the dummy's card too, in its turn. Play the ♦2 from above."),
            9: tr("Now lead the ♦5, which would never take a trick by itself."),
            11: tr("The dummy is out of diamonds. Ruff with its ♠3."),
            13: tr("The hand that took the trick leads. Lead the dummy's ♥2, toward your ace."),
            15: tr("Take it with the ♥A, and the lead is back in your own hand."),
            17: tr("Play on: ruff your last diamond, draw the trumps, and cash the dummy's clubs."),
        },
        tr("Plan the two hands as one. Press F1 at any table for the rules of its game."),
    )
