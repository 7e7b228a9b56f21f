"""What the review says of a hand as a whole, in the player's language."""

from collections.abc import Sequence

from batak_desktop.bots import LEVELS
from batak_desktop.coach.review.causes import LossCause, cause_of
from batak_desktop.coach.review.findings import HandReview
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Bid
from batak_desktop.game.about import about_of
from batak_desktop.game.players import levels_of
from batak_desktop.game.reviews.subject import Subject
from batak_desktop.ui.text.coach_words import points_text
from batak_desktop.ui.text.language import number, percent, tr
from batak_desktop.ui.text.score_words import explain
from batak_desktop.ui.text.table_words import declared
from batak_desktop.ui.text.words import move_name


def summary(review: HandReview, names: Sequence[str]) -> str:
    """Empty where the mistakes say all that there is to say."""
    return " ".join(filter(None, (_examined(review), _cause(review, names))))


def _examined(review: HandReview) -> str:
    if review.mistakes:
        return ""
    if not review.judged:
        return tr("There is no decision of yours to examine in this hand.")
    if not review.is_clean:
        text = tr("No one clear mistake, but small slips add up. Expected points lost: {points}.")
        return text.format(points=points_text(review.deal.rules, review.slips))
    if not review.has_cards:
        return tr("No card was examined, only what came before the play. It has no clear mistake.")
    text = tr("No clear mistake. Decisions examined: {count}.").format(count=len(review.judged))
    if helped := sum(decision.is_helped for decision, _ in review.judged):
        text += " " + tr("Made with help: {count}.").format(count=helped)
    return text


def _cause(review: HandReview, names: Sequence[str]) -> str:
    contract, cause = review.deal.contract, cause_of(review)
    if cause is None:
        return ""
    text = {
        LossCause.PARTNERS_BID: tr(
            "It was lost in the auction: {name} bid {bid} on cards that make it "
            "only about {chance} of the time."
        ),
        LossCause.FORCED_BID: tr("The bid was forced, and the cards were not enough for it."),
        LossCause.LIE_OF_THE_CARDS: tr("It was lost by the lie of the cards."),
        LossCause.UNBEATABLE: tr("As the cards lay, no defence could be sure of sinking them."),
    }[cause]
    chance = percent(max(round(review.hindsight.bid_chance or 0, 1), 0.05))
    return text.format(name=names[contract.declarer or 0], bid=contract.bid, chance=chance)


def contract(deal: Deal, names: Sequence[str]) -> str:
    if not deal.calls and deal.declarer is None:
        return ""
    if deal.declarer is None or deal.trump is None:
        bids = zip(names, deal.bids, strict=True)
        return " · ".join(
            f"{name}\N{NO-BREAK SPACE}{move_name(Bid(bid or 0))}" for name, bid in bids
        )
    if deal.rules.has_quotas:
        return f"{declared(deal.contract, names[deal.declarer])} · {move_name(deal.trump)}"
    return tr("Declarer: {name} · {contract} · {suit}").format(
        name=names[deal.declarer], contract=deal.contract.bid, suit=move_name(deal.trump)
    )


def result(deal: Deal, seat: int) -> str:
    if not deal.scores:
        return tr("All passed: no score.")
    words, _, arithmetic = explain(deal.rules, deal.scores[seat]).partition("  ")
    return f"{words}  " + arithmetic.replace(" ", "\N{NO-BREAK SPACE}")


def method(subject: Subject, with_points: bool) -> str:
    lines = [tr("Each decision is judged on what could be seen at the time.")]
    if not subject.rivals:
        lines.append(tr("The expert plays each hand once, so luck remains in its score."))
        levels = enumerate(levels_of(about_of(subject.hands[0].match).players))
        if any(seat != subject.seat and level not in LEVELS for seat, level in levels):
            lines.append(
                tr("Where it cannot be known how the others would answer, a strong player does.")
            )
    if with_points:
        lines.append(
            tr("Expected points count what goes to the rivals too, so they can exceed the score.")
        )
    return " ".join(lines)


def open_cards(review: HandReview) -> str:
    pair = tr("Against the best play, your side could be sure of {tricks}.")
    alone = tr("With all the others against you, you could be sure of {tricks}.")
    return (pair if review.deal.rules.scores_as_pairs else alone).format(
        tricks=review.hindsight.open_tricks
    )


def against_expert(own: int, expert: int) -> str:
    if own == expert:
        return tr("Level with the expert")
    text = tr("Ahead of the expert by {points}")
    if own < expert:
        text = tr("Behind the expert by {points}")
    return text.format(points=number(abs(own - expert)))
