"""Finds positions by letting casual bots play."""

from batak_desktop.bots import create_bot
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.storage.about import About, Player, with_about

BOT = create_bot("casual", seed=0)


def step(match):
    if match.actor is None:
        return match.next_deal()
    return match.play(BOT.choose(match.view(match.actor)))


def find(variant, wanted, **rules):
    for seed in range(200):
        match = Match.start(Rules.for_variant(variant, **rules), f"position {seed}")
        while not wanted(match) and not match.is_over:
            match = step(match)
        if wanted(match):
            return match
    raise LookupError("no such position")


def seated(match, profile="", rated=False):
    names = ("Cemil", "Nermin", "Rıza")[: match.rules.seats - 1]
    players = [Player(""), *(Player(name, "casual") for name in names)]
    return with_about(match, About.new(profile, players, rated=rated))


def sit(visitor, match, rated=False):
    """Continues this match at the table."""
    match = seated(match, visitor.archive.profile, rated)
    visitor.archive.save(match)
    visitor.routes.sit_down(Game(match, visitor.archive.save))
    return visitor.table


def my_card(match, choices=2):
    deal = match.deal
    return deal.phase is Phase.PLAYING and deal.actor == 0 and len(deal.legal_moves()) >= choices


def my_call(match):
    return match.deal.phase is Phase.BIDDING and match.actor == 0


def my_burial(match):
    return match.deal.phase is Phase.BURYING and match.actor == 0
