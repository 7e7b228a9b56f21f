"""The rules in force, as short topics. Each says only what holds under these rules."""

from typing import NamedTuple

from batak_desktop.engine.cards import Cards
from batak_desktop.engine.rules import Rules
from batak_desktop.engine.standings import rating_changes
from batak_desktop.ui.text.language import number, rating_number, tr

from . import examples
from .examples import Example
from .house_words import forced_contract, rule_example

_KITTY_RULES = ("blind_bury", "trump_after_kitty")


class Topic(NamedTuple):
    title: str
    sentences: list[str]
    # The house rules that bear on it.
    rules: tuple[str, ...] = ()
    example: Example | None = None
    cards: Cards = ()


def basics(rules: Rules) -> list[Topic]:
    deal = [
        tr("Each of the {seats} players is dealt {cards} cards.").format(
            seats=rules.seats, cards=rules.trick_count
        ),
        tr("The ace is highest and the 2 lowest. Play goes round to the right."),
    ]
    if rules.has_kitty:
        deal.insert(1, tr("The last four stay face down: they are the kitty."))
    if rules.teams:
        deal.append(tr("Your partner sits opposite you."))
    if rules.redeal_without_honours:
        deal.append(tr("If someone has no ace, king, queen or jack, the cards are dealt again."))
    aim = [
        tr("Before play, you bid: you say how many tricks you will take."),
        tr("Keep your word and you score. Fall short and you sink, which costs points."),
    ]
    if rules.has_quotas:
        aim = [
            tr("Nobody bids. Each player has a quota of tricks to take: 8, 5 or 3."),
            tr("Take more, and you score and gain good cards in the next hand."),
        ]
    elif not rules.has_calls:
        aim = [
            tr("Take as many tricks as you can. Nobody bids, and nobody sinks."),
            tr("Spades are always trump. The player to the dealer's right leads first."),
        ]
    return [
        Topic(tr("The aim"), aim),
        Topic(
            tr("The deal"),
            deal,
            ("redeal_without_honours",),
            cards=examples.cards("HA HK HQ HJ H10"),
        ),
        Topic(
            tr("The end of the match"),
            _ending(rules),
            ("target_score", "king", "twelve_wins", "extra_hand_on_tie"),
        ),
    ]


def _ending(rules: Rules) -> list[str]:
    if rules.target_score is None:
        said = [tr("The match ends after hand {count}.").format(count=rules.hand_count)]
    else:
        text = tr("The match ends when a side reaches {number}.")
        said = [text.format(number=number(rules.target_score))]
    said.append(tr("The highest total wins."))
    if rules.teams and not rules.scores_as_pairs:
        said.append(tr("Partners bid and score alone, and their totals are added up."))
    if rules.extra_hand_on_tie:
        said.append(tr("Play goes on while first place is shared."))
    else:
        said.append(tr("Equal totals share first place."))
    if rules.king:
        text = tr("Bidding {tricks} and taking them all wins the match at once.")
        said.append(text.format(tricks=rules.trick_count))
    if rules.twelve_wins:
        said.append(rule_example("twelve_wins", rules))
    if rules.target_score is not None or rules.extra_hand_on_tie:
        said.append(tr("No match goes past 99 hands."))
    return said


def bidding(rules: Rules) -> list[Topic]:
    if rules.has_quotas:
        return _quotas(rules)
    if not rules.has_calls:
        return []
    first = tr("The player to the dealer's right speaks first.")
    if rules.has_own_bids:
        once = tr("Everyone bids once, from 0 to 13, whatever the others have said.")
        nil = tr("A bid of 0 is a promise to take no trick at all.")
        trump = tr("Spades are always trump. The first speaker leads to the first trick.")
        return [
            Topic(tr("Your bid"), [first, once]),
            Topic(tr("Nil"), [nil]),
            Topic(tr("Trump"), [trump]),
        ]
    auction = [
        first,
        tr("The auction opens at {number} or more.").format(number=rules.min_bid),
        tr("In your turn, bid higher than the last bid or pass. A pass is final."),
        tr("The last bidder left is the declarer; a bid of {tricks} wins at once.").format(
            tricks=rules.trick_count
        ),
    ]
    if rules.teams:
        auction.append(tr("A bid counts both partners' tricks, and you may outbid your partner."))
    passed = [forced_contract(rules)]
    if rules.forced_bid is None:
        passed.insert(0, tr("The same dealer deals again, twice at most. Then someone must play."))
    return [
        Topic(tr("The auction"), auction, ("min_bid",)),
        Topic(tr("When everyone passes"), passed, ("forced_bid", "forced_seat")),
        Topic(tr("The declarer"), _declarer(rules), ("open_dummy", *_KITTY_RULES)),
    ]


def _quotas(rules: Rules) -> list[Topic]:
    quotas = [
        tr("The player to the dealer's right must take 8, the next 5, and the dealer 3."),
        tr("As the deal passes, the 5 becomes the 8, the 3 the 5, and the 8 the 3."),
    ]
    exchange = [
        tr("For each trick over your quota in the last hand, give a card to one who fell short."),
        tr("For each card they hand back their highest of its suit, which may be the same card."),
        tr("Of two givers or two receivers, the higher quota goes first."),
        tr("The third player does not see the cards."),
    ]
    eight = [
        tr("The 8 is the declarer, and names trump."),
        *_kitty(rules),
        rule_example("five_leads", rules),
    ]
    return [
        Topic(tr("Who must take how many"), quotas),
        Topic(tr("The exchange"), [*exchange, rule_example("amnesty", rules)], ("amnesty",)),
        Topic(tr("The declarer"), eight, (*_KITTY_RULES, "five_leads")),
    ]


def _kitty(rules: Rules) -> list[str]:
    early = [rule_example("trump_after_kitty", rules)] if rules.kitty_before_trump else []
    hidden = tr("Nobody else sees them, and they count for nobody.")
    return [*early, rule_example("blind_bury", rules), hidden]


def _declarer(rules: Rules) -> list[str]:
    said = [tr("The declarer names trump and leads to the first trick.")]
    if rules.open_dummy:
        said.append(tr("Once trump is named, the declarer's partner lays their cards face up."))
        said.append(tr("The declarer plays the partner's open cards too."))
    elif rules.teams:
        said.append(tr("All four keep their cards hidden and play their own."))
    return said + _kitty(rules) if rules.has_kitty else said


def play(rules: Rules) -> list[Topic]:
    winning = [
        tr("The highest trump takes the trick; with no trump, the highest card of the suit led."),
        tr("Whoever takes a trick leads to the next."),
    ]
    trick = Example(examples.cards("D5 DK S2 DA")[: rules.seats])
    return [
        *_leading(rules),
        *_following(rules),
        *_ruffing(rules),
        Topic(tr("Taking the trick"), winning, (), trick),
    ]


def _leading(rules: Rules) -> list[Topic]:
    said = [
        {
            "after_first_trick": tr("You may lead any card, but no trump to the first trick."),
            "after_break": tr("You may not lead a trump until one has been played in this hand."),
            "free": tr("You may lead any card, a trump too."),
        }[rules.trump_lead]
    ]
    if rules.trump_lead != "free":
        said.append(tr("If you hold nothing but trumps, you may lead one."))
    topics = [Topic(tr("Leading"), said, ("trump_lead",), examples.FIRST_LEAD)]
    if rules.has_auction and rules.trump_lead != "free":
        if rules.akq_lead:
            top = tr("A declarer who holds these three trumps may lead any trump at once.")
        else:
            top = tr("Even these three trumps give the declarer no early trump lead.")
        topics.append(Topic(tr("Ace, king and queen"), [top], ("akq_lead",), examples.TOP_TRUMPS))
    return topics


def _following(rules: Rules) -> list[Topic]:
    if not rules.must_raise:
        follow = tr("Play the suit that was led if you have it. Any card of it will do.")
        return [Topic(tr("Following suit"), [follow], ("must_raise",), examples.RAISE)]
    follow = tr("Play the suit that was led if you have it, and go higher if you can.")
    partner = [tr("That holds against your partner's card too.")] if rules.teams else []
    if rules.raise_over_previous:
        which = tr(
            "You need only beat the card played just before yours. If it is of another suit, "
            "there is nothing to beat."
        )
    else:
        which = tr(
            "The card to beat is the highest of its suit on the table. If you cannot beat it, "
            "any card of the suit will do."
        )
    after_ruff = examples.after_ruff(rules)
    if after_ruff.legal(rules) != after_ruff.hand:
        ruffed = tr("You must still go higher in the suit led, though you cannot take the trick.")
    else:
        ruffed = tr("You must still follow suit, but you need not go higher.")
    return [
        Topic(tr("Following and raising"), [follow, *partner], (), examples.RAISE),
        Topic(tr("Which card to beat"), [which], ("raise_over_previous",), examples.LOW_CARD_LAST),
        Topic(tr("After someone has ruffed"), [ruffed], ("raise_after_ruff",), after_ruff),
    ]


def _ruffing(rules: Rules) -> list[Topic]:
    if not rules.must_trump:
        free = tr("If you have none of the suit led, play any card: you need not ruff.")
        return [Topic(tr("Ruffing"), [free], ("must_trump",), examples.RUFF)]
    ruff = [
        tr("If you have none of the suit led, you must play a trump."),
        tr("With no trump either, play any card."),
    ]
    bearing: tuple[str, ...] = ("overtrump",)
    if not rules.overtrump:
        second = tr("You must still play a trump, but it need not be a higher one.")
    elif rules.raise_over_previous:
        bearing += ("raise_over_previous",)
        second = tr("If the card just before yours is a trump, you must beat it if you can.")
    else:
        second = tr("You must beat the highest trump if you can, and else play a lower one.")
    return [
        Topic(tr("Ruffing"), ruff, (), examples.RUFF),
        Topic(tr("Ruffing after another"), [second], bearing, examples.SECOND_RUFF),
    ]


def rating(rules: Rules) -> list[Topic]:
    if not rules.rated:
        return []
    changes = (rating_number(each, signed=True) for each in rating_changes(rules, (1, 2, 3, 4)))
    by_place = tr("In a rated match, places from first to last move your rating by {changes}.")
    tie = tr("Players who tie share the average of their places.")
    return [Topic(tr("Your rating"), [by_place.format(changes=" / ".join(changes)), tie])]
