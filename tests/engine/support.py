"""Ways to set up a position without playing up to it."""

from msgspec.structs import replace

from batak_desktop.engine import Match, Rules
from batak_desktop.engine.cards import DECK, Suit
from batak_desktop.engine.contract import Contract
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import parse_move
from batak_desktop.engine.position import Phase
from batak_desktop.engine.tricks import Play, Trick

RECORDED_VARIANTS = ("koz_maca", "ihale", "esli_ihale", "klasik", "gommeli")
ALL_VARIANTS = (*RECORDED_VARIANTS, "defineli", "ihalesiz", "uc_bes_sekiz")


def cards(text):
    return tuple(map(parse_move, text.split()))


def spelled(moves):
    return " ".join(map(str, moves))


def played(match, moves):
    for move in moves.split():
        match = match.play(move)
    return match


def position(variant, trick, holding, earlier="", declarer=None, **house):
    """Spades are trump and the seat after `trick` is due. `earlier` is one finished trick."""
    rules = Rules.for_variant(variant, **house)
    plays = tuple(Play(*each) for each in enumerate(cards(trick)))
    before = tuple(Play(*each) for each in enumerate(cards(earlier)))
    hands = tuple(cards(holding) if seat == len(plays) else () for seat in range(rules.seats))
    return replace(
        Deal.start(rules, rules.seats - 1, hands),
        phase=Phase.PLAYING,
        contract=Contract(rules, (None,) * rules.seats, declarer, Suit.SPADES),
        turn=len(plays),
        trick=plays,
        tricks=(Trick(before, 0),) if before else (),
    )


def may_play(*arguments, **house):
    return spelled(position(*arguments, **house).legal_moves())


def record_of(variant, *deals, **house):
    """Each deal is (dealer, moves). Seat 0 holds every spade, 1 every heart, and so on."""
    rules = Rules.for_variant(variant, **house)
    size = rules.trick_count
    hands = [spelled(DECK[seat * size :][:size]) for seat in range(rules.seats)]
    kitty = {"kitty": spelled(DECK[-4:])} if rules.has_kitty else {}
    return {
        "format": 1,
        "rules": {"variant": variant, **house},
        "deals": [{"dealer": d, "hands": list(hands), **kitty, "moves": m} for d, m in deals],
    }


def one_suit_each(variant, moves="", **house):
    """Seat 0 speaks first."""
    dealer = 2 if variant in ("gommeli", "uc_bes_sekiz") else 3
    return Match.from_record(record_of(variant, (dealer, moves), **house))


def played_out(match):
    while match.turn is not None:
        match = match.play(match.legal_moves()[0])
        assert len(match.deal.moves) < 100, "the hand does not end"
    return match


def sweeps(variant, *hands, **house):
    """Each hand is (seat, bid): that seat wins the auction, names its suit and takes all 13."""
    record = record_of(variant, **house)
    for number, (declarer, bid) in enumerate(hands):
        record["deals"] += record_of(variant, ((3 + number) % 4, ""), **house)["deals"]
        match = Match.from_record(record)
        while match.deal.phase is Phase.BIDDING:
            match = match.play(str(bid) if match.turn == declarer else "pass")
            assert len(match.deal.calls) <= 4, "the auction does not end"
        match = played_out(match.play("SHDC"[declarer]))
        record = match.to_record()
    return match
