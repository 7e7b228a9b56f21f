"""Each feat's name, what it asks for, and the sign on its plate."""

from collections.abc import Collection
from typing import NamedTuple

from batak_desktop.ui.text.language import tr


class FeatWords(NamedTuple):
    """A sign is a figure, a card, or the name of a picture."""

    sign: str
    name: str
    task: str


def feat_words() -> dict[str, FeatWords]:
    """In the order of the shelf."""

    def of_three(task: str) -> str:
        return tr("{task} At least three hands.").format(task=task)

    told = {
        "first_bid": ("icons/check", tr("Off the mark"), tr("Take what you bid.")),
        "first_win": ("tea/3", tr("The teas are on them"), of_three(tr("Win a match."))),
        "forced": ("7", tr("Left holding it"), tr("Make a contract left to you when all passed.")),
        "nil": ("0", tr("Not a trick"), tr("Bid nil in Koz Maça, and make it.")),
        "two_aces": (
            "cards/HA cards/DA",
            tr("Ace hunter"),
            tr("Ruff two of your rivals' aces in one hand."),
        ),
        "last_nail": (
            "−1",
            tr("The last nail"),
            tr("Sink a contract by one, by taking the last trick."),
        ),
        "last_breath": (
            "4",
            tr("At the last breath"),
            tr("Need the last four tricks for your contract, and take them."),
        ),
        "three_running": (
            "3",
            tr("Three on the trot"),
            tr("Make three contracts in three hands running."),
        ),
        "outplayed": (
            "cards/CK",
            tr("Whose contract was it?"),
            tr("Alone, take five tricks or more, and more than the declarer."),
        ),
        "sank_ten": (
            "−10",
            tr("Down with all hands"),
            tr("Take a trick, and sink a contract of ten or more."),
        ),
        "trump_two": (
            "cards/S2",
            tr("The little two"),
            tr("Take the last trick with the two of trumps."),
        ),
        "whisker": (
            "1",
            tr("By a whisker"),
            of_three(tr("Win a match by one trick's worth, or less.")),
        ),
        "fifty_one": ("51", tr("Fifty-one"), of_three(tr("Win an Eşli match played to 51."))),
        "ten_wins": ("10", tr("A known face"), of_three(tr("Win ten matches."))),
        "comeback": (
            "icons/undo",
            tr("Back from the bottom"),
            tr("Be last, alone, before the last of five hands or more, and win."),
        ),
        "never_sank": (
            "icons/sheet",
            tr("A clean sheet"),
            tr("Win over seven hands or more, with three bids and no sinking."),
        ),
        "no_ace": ("cards/HQ", tr("Who needs aces?"), tr("Declare without an ace, and make it.")),
        "few_trumps": (
            "cards/S3",
            tr("On a shoestring"),
            tr("Alone, make a contract with three trumps or fewer."),
        ),
        "pair_eleven": (
            "11",
            tr("Of one mind"),
            tr("Make a bid of eleven or more with your partner."),
        ),
        "spade_seven": (
            "cards/S7",
            tr("Lord of spades"),
            tr("Make a bid of seven or more in Koz Maça."),
        ),
        "plain_eight": ("8", tr("The lion's share"), tr("Take eight tricks or more in İhalesiz.")),
        "blind_kitty": (
            "backs/cobalt backs/cobalt",
            tr("Treasure hunter"),
            tr("Bury blind, and make a bid of 8+ in Defineli, or 12+ in Gömmeli."),
        ),
        "streak": ("5", tr("Glued to the chair"), of_three(tr("Win five matches in a row."))),
        "experts": (
            "icons/feat",
            tr("The pupil passes the master"),
            of_three(tr("Win a match against experts.")),
        ),
        "all_in_the_red": (
            "suits/H",
            tr("All in the red"),
            of_three(tr("Win above nought, with every rival below it.")),
        ),
        "two_nils": ("00", tr("The ghost"), tr("Make two nils in one match.")),
        "nil_with_ace": (
            "cards/CA",
            tr("An ace up the sleeve"),
            tr("Make a nil with an ace in your hand."),
        ),
        "two_shut_out": (
            "2",
            tr("Two birds"),
            tr("Alone, make your contract and leave two rivals with no trick."),
        ),
        "ten_alone": (
            "cards/S10",
            tr("One against all"),
            tr("Alone, make a bid that leaves the others three tricks at most."),
        ),
        "exact": (
            "icons/counter",
            tr("A jeweller's scales"),
            tr("Finish five or more hands of Koz Maça, each just as bid."),
        ),
        "sweep": ("13", tr("A clean sweep"), tr("Take every trick of a hand, alone or as a pair.")),
        "every_game": (
            "cards/CQ cards/DK cards/SA",
            tr("Master of all trades"),
            of_three(tr("Win a match in each of seven games.")),
        ),
        "every_regular": (
            "icons/people",
            tr("No one left to beat"),
            of_three(tr("Win a match against each of the regulars.")),
        ),
        "hundred_wins": ("100", tr("The corner seat"), of_three(tr("Win a hundred matches."))),
        "thousand_hands": ("1000", tr("Part of the furniture"), tr("Play a thousand hands.")),
        "king": ("icons/crown", tr("King", "feat"), tr("Bid every trick, and take them all.")),
    }
    return {key: FeatWords(*words) for key, words in told.items()}


def hardest(feats: Collection[str]) -> str:
    return [feat for feat in feat_words() if feat in feats][-1]


def news_text(feats: Collection[str]) -> str:
    """One line, however many there are. It names the hardest."""
    text = tr("New on your shelf of feats: {name}")
    if len(feats) > 1:
        text = tr("New on your shelf of feats: {name}, and {count} more")
    return text.format(name=feat_words()[hardest(feats)].name, count=len(feats) - 1)
