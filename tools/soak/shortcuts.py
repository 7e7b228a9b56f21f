"""Stores most of something as played, so that a short run reaches its end."""

import json
import random
from datetime import date, timedelta
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from batak_desktop.bots import EDITION
from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.bots.process.steps import Steps
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.position import Phase
from batak_desktop.game.about import about_of, new_id, with_about
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.evening import Evening, next_pad
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.pads.pad import Adjustment, Pad
from batak_desktop.game.players import Person, Player
from batak_desktop.game.reviews.judgement import Judged, JudgedHand, Unjudged, judge_hand
from batak_desktop.game.tournaments import daily, field
from batak_desktop.game.tournaments.challenge_notes import CodeSent, Invitation
from batak_desktop.game.tournaments.challenges import new_challenge, same_deals, take_up
from batak_desktop.game.tournaments.codes import Challenge, read_code, write_code
from batak_desktop.game.tournaments.league import ROUNDS, League
from batak_desktop.game.tournaments.tournament import DEALS, SEAT, FieldPlay, Tournament, lead_in
from batak_desktop.storage.archive import Archive
from batak_desktop.storage.backups.backup_file import read_backup
from tools import sample_tournaments
from tools.sample_matches import new_match, states
from tools.sample_tournaments import begin_deal

_LONG_AGO = date(2025, 1, 1)
# Records and backups of every release.
SAMPLES = sorted((Path(__file__).parents[2] / "tests" / "data").rglob("*.batak*"))


@cache
def repeated_seeds() -> set[str | None]:
    """Of cards that were played on two computers: in the sample backups, and on one day."""
    backups = (read_backup(each) for each in SAMPLES if each.suffix == ".batakbackup")
    matches = (fact for each in backups for fact in each.facts if fact.kind == "match")
    twice = (daily.daily(_LONG_AGO, "klasik").dealt(deal).seed for deal in range(DEALS))
    return {*(json.loads(fact.body).get("seed") for fact in matches), *twice}


def played_out(match: Match, seed: str = "") -> Match:
    """By rules of thumb, which cost nothing. With a seed, the person's seat plays any card."""
    luck = random.Random(seed)
    while (actor := match.actor) is not None:
        view = match.view(actor)
        is_blind = seed and actor == SEAT and view.phase is Phase.PLAYING
        match = match.play(
            luck.choice(view.legal_moves()) if is_blind else rules_of_thumb.choose(view)
        )
    return match


finish = patch.object(sample_tournaments, "played_out", played_out)(sample_tournaments.finish)


def quick_deal(tournament: Tournament, deal: int, member: Player) -> Steps[FieldPlay]:
    yield
    end = played_out(tournament.dealt(deal), member.name)
    return FieldPlay(lead_in(end), " ".join(map(str, end.deal.moves)))


# The field still plays in the bots' process, but a deal takes it a moment and not a minute.
quick_field = patch.object(field, "play_deal", quick_deal)


def quick_judge(wanted: Unjudged, match: Match) -> Steps[Judged]:
    """The judge itself, on fewer deals."""
    with patch.multiple(
        "batak_desktop.coach.review.judging", _FIRST_EFFORT=100, _DEALS=60, _ROUNDS=1, _NODES=20_000
    ):
        return (yield from judge_hand(wanted, match))


def judged_many_times(archive: Archive, hand: JudgedHand) -> None:
    """Enough for a level and its curve."""
    for number in range(25):
        outline = replace(hand.outline, deal=f"{hand.outline.deal} {number}")
        archive.documents.put(replace(hand, id=f"{hand.id} {number}", outline=outline))


def almost_a_day(archive: Archive, variant: str) -> Tournament:
    """The latest day that has not been played, so that it lengthens the streak."""
    days = daily.days_of(archive.matches.tournaments().result())
    earlier = (daily.today() - timedelta(back) for back in count())
    day = next(day for day in earlier if day not in days or not days[day].is_played)
    if day in days:
        return days[day].tournament
    tournament = daily.daily(day, variant)
    finish(archive, tournament, DEALS - 1)
    return tournament


def almost_a_season(archive: Archive, variant: str) -> Tournament | None:
    """Its last round, unless another is under way. None while the field has to end the season."""
    while True:
        history = archive.matches.tournaments().result()
        due = League(history, variant).due(archive.profile, Rules.for_variant(variant))
        if due is None or due.round is None or history.results_of(due).is_begun:
            return due
        finish(archive, due, DEALS - (due.round.number == ROUNDS - 1))


def a_day_played_twice(archive: Archive) -> Tournament:
    """As on two computers."""
    attempts = [daily.daily(_LONG_AGO, "klasik") for _ in range(2)]
    for each in attempts:
        finish(archive, each)
    return attempts[0]


def almost_a_challenge(archive: Archive, variant: str) -> Tournament:
    """Here the field is left to play for itself."""
    tournament = new_challenge(Rules.for_variant(variant))
    for deal in range(DEALS - 1):
        archive.matches.save(played_out(begin_deal(archive, tournament, deal)))
    return tournament


def a_housemates_challenge(archive: Archive, variant: str) -> Tournament | None:
    """Which they have played through. None for someone who lives alone."""
    own, *others = archive.household.profiles
    if not others:
        return None
    sent = new_challenge(Rules.for_variant(variant))
    archive.profiles.switch_to(others[0].id)
    finish(archive, sent)
    archive.profiles.switch_to(own.id)
    archive.documents.put(Invitation(sent.id))
    return same_deals(sent)


def almost_an_answer(archive: Archive, variant: str) -> Tournament:
    """To a housemate's challenge, or else to a friend's code."""
    tournament = a_housemates_challenge(archive, variant) or _a_friends_challenge(archive, variant)
    finish(archive, tournament, DEALS - 1)
    return tournament


def an_answer(archive: Archive, variant: str) -> Tournament:
    tournament = _a_friends_challenge(archive, variant)
    finish(archive, tournament)
    return tournament


def _a_friends_challenge(archive: Archive, variant: str) -> Tournament:
    history, code = archive.matches.tournaments().result(), read_code(a_friends_code(variant))
    return take_up(history, code, archive.household, archive.documents.put)


def a_friends_code(variant: str) -> str:
    return _code_of(new_challenge(Rules.for_variant(variant)))


def a_friends_reply(archive: Archive, variant: str) -> str:
    """To a challenge that has been played and sent."""
    sent = new_challenge(Rules.for_variant(variant))
    finish(archive, sent)
    archive.documents.put(CodeSent(sent.key))
    return _code_of(sent)


def _code_of(sent: Tournament) -> str:
    leads = (0,) * DEALS
    return write_code(Challenge(sent.seed, sent.rules, sent.table, "Ali", leads, EDITION, sender=1))


def at_an_exchange(archive: Archive, with_company: bool) -> Match:
    """A match of 3-5-8 whose second hand has just been dealt, and a person is to give."""
    people = archive.household.profiles[: 1 + with_company]
    while True:
        match = new_match(archive.profile, "uc_bes_sekiz", new_id(), level="casual", hand_count=3)
        about = about_of(match)
        seated = [Person(each.name, each.id) for each in people]
        match = with_about(match, replace(about, players=(*seated, *about.players[len(seated) :])))
        match = next(each for each in states(match) if len(each.deals) == 2)
        if match.deal.phase is Phase.EXCHANGING and match.actor in range(len(people)):
            archive.matches.save(match)
            return match


def an_evening(archive: Archive, variant: str) -> Evening:
    """Two pads that were stopped early."""
    rules, pads = Rules.for_variant(variant), list[Pad]()
    players = [Person(name) for name in ("Işıl", "Çağrı", "Dede", "Ömer")[: rules.seats]]
    pad = new_pad(rules, players, archive.profile, 0)
    for _ in range(2):
        editor = PadEditor(pad, archive.documents.put)
        editor.adjust(Adjustment(0, 10))
        editor.set_stopped(True)
        pads.append(editor.pad)
        pad = next_pad(Evening(tuple(pads)), archive.household)
    return Evening(tuple(pads))


def almost_a_hand(archive: Archive, match: Match) -> None:
    """Up to its last three tricks."""
    bot, tricks = rules_of_thumb, match.rules.trick_count - 3
    while (actor := match.actor) is not None and len(match.deal.tricks) < tricks:
        match = match.play(bot.choose(match.view(actor)))
    archive.matches.save(match)


def almost_a_deal(archive: Archive, tournament: Tournament) -> None:
    """The one that is due."""
    results = archive.matches.tournaments().result().results_of(tournament)
    deal = len(results.finished)
    if begun := results.attempts[deal]:
        almost_a_hand(archive, archive.matches.load(begun.id).result())
    else:
        almost_a_hand(archive, begin_deal(archive, tournament, deal))
