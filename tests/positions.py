"""Finds positions by playing by rules of thumb."""

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.game.about import About, with_about
from batak_desktop.game.players import BotPlayer, Person

BOT = rules_of_thumb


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


def seated(match, profile="", rated=False, people=(0,), **agreed):
    names = ("Osman", "Cemil", "Nermin", "Rıza")
    players = [
        Person(f"Guest {seat}" if len(people) > 1 else "")
        if seat in people
        else BotPlayer(name, "casual")
        for seat, name in enumerate(names[: match.rules.seats])
    ]
    if len(people) > 1:
        players[people[0]] = Person("Ayşe", profile=profile)
    return with_about(match, About.new(profile, players, rated=rated, **agreed))


def sit(visitor, match, rated=False, **table):
    """Continues this match at the table."""
    match = seated(match, visitor.archive.profile, rated, **table)
    visitor.archive.matches.save(match)
    visitor.routes.tables.sit_down(Game(match, visitor.archive.matches.save))
    return visitor.table


def my_card(match, choices=2):
    deal = match.deal
    return deal.phase is Phase.PLAYING and deal.actor == 0 and len(deal.legal_moves()) >= choices


def my_call(match):
    return match.deal.phase is Phase.BIDDING and match.actor == 0


def my_burial(match):
    return match.deal.phase is Phase.BURYING and match.actor == 0
