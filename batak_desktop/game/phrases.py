"""What a person may say at the table, and which regular answers. It changes no play."""

from batak_desktop.engine.position import Phase, Position

from .talk import Phrase, Remark, Seats


def phrases_for(position: Position, speaker: int, seats: Seats) -> dict[Phrase, list[Remark]]:
    """Those that suit the moment, each with the regulars who may answer it."""
    rules, scores = position.rules, position.scores
    everyone, own = range(rules.seats), rules.side_of(speaker)
    sunk = [s for s in everyone if (scores[s].points < 0 if scores else position.has_sunk(s))]
    last = [trick.winner for trick in position.tricks[-1:]]
    goes_badly = any(seat in sunk for seat in own) or any(seat not in own for seat in last)
    is_early = position.phase is Phase.BIDDING or not position.tricks
    hearers = {
        Phrase.GOOD_LUCK: everyone if is_early else (),
        Phrase.WELL_PLAYED: [s for s in (everyone if scores else last) if s not in sunk],
        Phrase.PARTNER_WHY: [s for s in own if s != position.dummy] if goes_badly else (),
        Phrase.BAD_LUCK: [seat for seat in sunk if seat not in own],
        Phrase.NO_CARDS: everyone if is_early or goes_badly else (),
        Phrase.TEAS_ON_ME: everyone,
    }
    answers = {
        phrase: [Remark(seat, regular, phrase) for seat in who if (regular := seats[seat])]
        for phrase, who in hearers.items()
    }
    return {phrase: each for phrase, each in answers.items() if each}
