"""A score pad in words."""

from collections.abc import Sequence

from batak_desktop.engine import Rules
from batak_desktop.engine.errors import Impossible, ScorecardError
from batak_desktop.engine.exchange import is_amnesty
from batak_desktop.game.about import is_copy
from batak_desktop.game.pads.entry import Box, HandEntry, Row
from batak_desktop.game.pads.pad import Pad
from batak_desktop.game.pads.scoring import ScoredPad
from batak_desktop.game.players import Person
from batak_desktop.ui.kit.speech import sentences
from batak_desktop.ui.text.exchange_words import to_give
from batak_desktop.ui.text.language import date, tr
from batak_desktop.ui.text.score_words import side_name, side_totals_text
from batak_desktop.ui.text.words import game_name, match_length, seat_names

_SHORT_NAME = 11


def names_of(pad: Pad) -> tuple[str, ...]:
    return seat_names([Person(p.name or nameless(seat)) for seat, p in enumerate(pad.players)])


def shortened(name: str) -> str:
    return name if len(name) <= _SHORT_NAME else name[: _SHORT_NAME - 1] + "…"


def nameless(seat: int) -> str:
    return tr("Player {number}").format(number=seat + 1)


def title(rules: Rules) -> str:
    return f"{game_name(rules)} · {match_length(rules)}"


def short_game(rules: Rules) -> str:
    """Without what its name has in brackets."""
    return game_name(rules).partition(" (")[0]


def dates(pad: Pad) -> str:
    days = " – ".join(dict.fromkeys(map(date, (pad.started, pad.changed))))
    return " · ".join((days, tr("Copy", "noun"))) if is_copy(pad.id) else days


def verdict(scored: ScoredPad) -> str:
    names, leaders = names_of(scored.pad), scored.leaders
    if not scored.is_over:
        return tr("Hands played: {count}").format(count=len(scored.card.hands))
    if len(leaders) == len(scored.card.rules.sides):
        return tr("All level")
    winners = ", ".join(side_name(names, side) for side in leaders)
    text = tr("{name} won") if len(leaders) == 1 else tr("Level at the top: {name}")
    return text.format(name=winners)


def ending(scored: ScoredPad) -> str:
    """Whatever is unusual in how it ended."""
    card, notes = scored.card, []
    if card.king is not None:
        twelve = tr("{name} took twelve tricks or more.")
        text = twelve if card.rules.twelve_wins else tr("{name} made a king.")
        notes.append(text.format(name=names_of(scored.pad)[card.king]))
    if scored.counted < len(scored.pad.lines):
        text = tr("The match ended with hand {number}. What is struck out after it does not count.")
        notes.append(text.format(number=len(card.hands)))
    elif scored.pad.stopped and not card.is_over:
        notes.append(tr("The table got up after hand {number}.").format(number=len(card.hands)))
    return " ".join(notes)


def spoken(scored: ScoredPad) -> str:
    """How it stands, for those who cannot see the totals."""
    card, names = scored.card, names_of(scored.pad)
    totals = side_totals_text(card.rules, card.totals, names)
    if scored.is_over:
        return sentences([*totals, verdict(scored), ending(scored)])
    dealer = tr("{name} deals").format(name=names[scored.dealer])
    return sentences([*totals, dealer, *exchange(scored, names)])


def exchange(scored: ScoredPad, names: Sequence[str]) -> list[str]:
    """Who gives how many cards to whom before the next hand, in the order of giving."""
    card = scored.card
    if not (card.rules.has_quotas and card.hands):
        return []
    if is_amnesty(card.rules, len(card.hands) + 1):
        return [tr("The next hand is an amnesty: no cards are exchanged.")]
    debts = card.debts(scored.dealer)
    return [to_give(debt, names) for debt in debts] or [tr("Nobody owes a card.")]


def question(entry: HandEntry, names: tuple[str, ...], box: Box) -> str:
    if box.row is Row.DECLARER:
        return tr("Who won the auction?") if entry.rules.has_auction else tr("Who had to take 8?")
    if box.row is Row.TAKEN:
        name = side_name(names, entry.columns[box.column])
        return tr("How many tricks did {name} take?").format(name=name)
    seat = entry.draft.declarer if entry.rules.has_auction else entry.columns[box.column][0]
    if seat is None:
        return tr("What is the contract?")
    return tr("What did {name} bid?").format(name=names[seat])


def refusal(error: ScorecardError) -> str:
    contract = (
        tr("The contract cannot be {given}: it is from {least} to {most}, or {forced} if all pass.")
        if error.forced
        else tr("The contract cannot be {given}: it is from {least} to {most}.")
    )
    text = {
        Impossible.WRONG_SUM: tr("The tricks add up to {given}, but a hand has {most}."),
        Impossible.BAD_CONTRACT: contract,
        Impossible.NOT_FORCED: tr(
            "If all pass, {given} is left to another player. Is the right name shown as dealer?"
        ),
        Impossible.MATCH_OVER: tr("The match is over."),
    }.get(error.reason, tr("{given} is too many: a hand has {most} tricks."))
    return text.format(given=error.given, least=error.least, most=error.most, forced=error.forced)
