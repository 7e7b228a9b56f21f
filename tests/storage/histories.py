"""Made-up doings of a household, and all that its players can see of them."""

import random
from datetime import date
from functools import lru_cache

from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.game.about import now
from batak_desktop.game.household import Profile
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.evening import evenings_of, next_pad
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.pads.pad import Adjustment, Pad, PadHand
from batak_desktop.game.players import Person
from batak_desktop.game.puzzles.progress import Progress, PuzzleAnswer, PuzzleNote, Result
from batak_desktop.game.puzzles.puzzle import collection
from batak_desktop.game.tournaments import challenges, daily
from batak_desktop.game.tournaments.challenge_notes import CodeSent, Declined, Invitation
from batak_desktop.game.tournaments.duels import waiting_in, who_can_be_challenged
from batak_desktop.game.tournaments.league import League
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import (
    DEALS,
    FIRST_FREE_SEED,
    FieldPlay,
    FieldPlays,
    lead_in,
)
from tools.sample_matches import new_match, played, shared_match
from tools.sample_tournaments import begin_deal

GAME = "ihalesiz"
NAMES = ("Ali", "Ece", "Işıl", "Can")


def another_way(match):
    """One move on, and not by the move that `played` makes."""
    usual = played(match, 1).deal.moves[-1]
    return match.play(next(move for move in match.legal_moves() if move != usual))


def at_random(match, luck, moves=1000):
    while moves and not match.is_over:
        is_between = match.actor is None
        match = match.next_deal() if is_between else match.play(luck.choice(match.legal_moves()))
        moves -= 1
    return match


@lru_cache(maxsize=64)
def _endings(dealt):
    """Worst first."""
    return sorted((at_random(dealt, random.Random(n)) for n in range(4)), key=lead_in)


def play_tournament(archive, tournament, deals=DEALS, is_good=True):
    """From where it was left. The field does neither as well as the person can, nor as badly."""
    results = archive.matches.tournaments().result().results_of(tournament)
    own, field = results.tournament, []
    for deal in range(DEALS):
        worst, middling, _, best = _endings(own.dealt(deal))
        field.append(
            (FieldPlay(lead_in(middling), " ".join(map(str, middling.deal.moves))),)
            * len(own.field)
        )
        if 0 <= deal - len(results.finished) < deals:
            begun = begin_deal(archive, own, deal)
            archive.matches.save((best if is_good else worst).with_about(begun.about))
    archive.documents.put(FieldPlays(own.id, tuple(field)))


def _start_match(archive, luck):
    match = new_match(archive.profile, seed=str(luck.random()), rated=luck.random() < 0.5)
    if len(profiles := archive.household.profiles) > 1 and luck.random() < 0.3:
        match = shared_match("ihale", dict(zip((0, 2), profiles, strict=False)))
    archive.matches.save(at_random(match, luck, luck.choice((5, 20, 100))))


def _go_on(archive, luck):
    for each in archive.matches.unfinished().result()[:2]:
        match, what = archive.matches.load(each.id).result(), luck.random()
        if what < 0.7:
            archive.matches.save(at_random(match, luck, luck.choice((3, 10, 100))))
        elif what < 0.8 or each.rated:
            archive.matches.resign(each.id)
        elif what < 0.9:
            archive.matches.delete(each.id)
        else:
            archive.matches.save(match.rewound(0, len(match.deal.moves) // 2))


def _write_on_a_pad(archive, luck):
    players = [Person("", archive.profile), *map(Person, "ABC")]
    pads = archive.documents.all(Pad).result()
    new = new_pad(Rules.for_variant("klasik", hand_count=3), players, archive.profile, 0)
    waiting = [pad for pad in pads if not pad.is_over]
    one_more = [next_pad(each, archive.household) for each in evenings_of(pads)[:1]]
    editor = PadEditor(
        luck.choice([new, *one_more, *pads[:1], *waiting * 2]), archive.documents.put
    )

    def hand():
        taken = tuple(luck.sample((1, 2, 4, 6), 4))
        return PadHand((5, None, None, None), taken, luck.choice((None, *Suit)))

    def penalty():
        return Adjustment(luck.randrange(4), -5, luck.choice(("", "yanlış çaktı")), True)

    for _ in range(luck.randint(1, 3)):
        what, index = luck.random(), luck.randrange(len(editor.pad.lines) or 1)
        if what < 0.25:
            editor.adjust(penalty())
        elif what < 0.35 and editor.pad.lines:
            editor.correct(index, luck.choice((hand, penalty))())
        elif what < 0.45 and editor.pad.lines:
            editor.insert(index, hand())
        elif what < 0.5 and editor.pad.hands:
            editor.set_stopped(True)
        elif not editor.scored.is_over:
            editor.add(hand())


def _play_a_day(archive, luck):
    day = daily.daily(date(2026, 3, luck.randint(1, 2)), GAME)
    play_tournament(archive, day, luck.choice((2, 5)), luck.random() < 0.5)


def _play_in_the_league(archive, luck):
    for _ in range(luck.choice((1, 3))):
        league = League(archive.matches.tournaments().result(), GAME)
        due = league.due(archive.profile, Rules.for_variant(GAME))
        play_tournament(archive, due, luck.choice((3, 5, 5)), luck.random() < 0.8)


def _challenge(archive, luck):
    """A housemate, and a friend who answers at once."""
    sent = challenges.new_challenge(Rules.for_variant(GAME))
    sent = replace(sent, seed=FIRST_FREE_SEED + luck.randrange(3))
    play_tournament(archive, sent, luck.choice((2, 5, 5)), luck.random() < 0.5)
    history = archive.matches.tournaments().result()
    results = history.results_of(sent)
    for housemate in who_can_be_challenged(history, results)[:1]:
        archive.documents.put(Invitation(results.tournament.id), housemate.profile)
    if results.is_played:
        archive.documents.put(CodeSent(results.key))
        answer = challenges.challenge_of(results, Profile(str(luck.randrange(2))))
        challenges.take_up(history, answer, archive.household, archive.documents.put)


def _answer_a_housemate(archive, luck):
    archive.profiles.switch_to(luck.choice(archive.household.profiles).id)
    for duel in waiting_in(archive.matches.tournaments().result()):
        if luck.random() < 0.3:
            archive.documents.put(Declined(duel.invitation))
        else:
            play_tournament(
                archive, duel.results.tournament, luck.choice((2, 5)), luck.random() < 0.5
            )


def _solve_a_puzzle(archive, luck):
    progress = Progress(archive.documents.all(PuzzleNote).result(), archive.documents.put)
    progress.note(luck.choice(collection()[:5]), luck.choice(list(Result)))


def _answer_an_own_puzzle(archive, luck):
    archive.documents.put(PuzzleAnswer.of(luck.choice("abc"), now(), luck.random() < 0.5))


def _change_the_household(archive, luck):
    profiles, what = archive.household.profiles, luck.random()
    free = [name for name in NAMES if name not in [each.name for each in profiles]]
    if what < 0.5 and free:
        archive.profiles.switch_to(archive.profiles.add(luck.choice(free)).id)
    elif what < 0.7 and free:
        archive.profiles.rename(archive.profile, luck.choice(free))
    elif what < 0.85 and len(profiles) > 1:
        archive.profiles.remove(luck.choice(profiles).id).result()
    else:
        archive.profiles.switch_to(luck.choice(profiles).id)


DOINGS = (
    *[_start_match, _go_on, _write_on_a_pad] * 2,
    _play_a_day,
    _play_in_the_league,
    _challenge,
    _answer_a_housemate,
    _solve_a_puzzle,
    _answer_an_own_puzzle,
    _change_the_household,
)
# Among all the others, two versions of one pad seldom meet.
PAD_DOINGS = (_write_on_a_pad,)


def lines_of_play(archive):
    """The moves of every match and the lines of every pad, each under what it began as."""
    found = {(pad.id.partition("~")[0], *pad.lines) for pad in archive.documents.all(Pad).result()}
    for profile in archive.household.profiles:
        history = archive.matches.tournaments(profile.id).result()
        rounds = {each.tournament.id for each in history if each.tournament.round}
        for each in archive.matches.results(profile.id).result():
            name, deal = each.id.partition("~")[0], archive.matches.load(each.id).result().deal
            # A season that is kept whole has other ids, so its deals are known by their cards.
            found.add((deal.dealt if name.rpartition("-")[0] in rounds else name, *deal.moves))
    return found


def lasting(archive):
    """All that the players can see and that no further play changes."""
    found = {
        ("pad", pad.id, pad.evening_id, pad.lines)
        for pad in archive.documents.all(Pad).result()
        if pad.is_over
    }
    for profile in archive.household.profiles:
        own, history = profile.id, archive.matches.tournaments(profile.id).result()
        if profile.name:
            found.add(("settings", own, repr(profile.settings)))
        for each in archive.matches.results(own).result():
            found.add(("listed", own, each.id))
            if each.status != "playing":
                found.add(("result", own, each))
        found |= {("puzzle", own, note) for note in archive.documents.all(PuzzleNote, own).result()}
        found |= {
            ("answer", own, each) for each in archive.documents.all(PuzzleAnswer, own).result()
        }
        found |= {("tournament", own, each.tournament.id) for each in history}
        found |= {("note", own, note) for note in history.notes}
        for each in history:
            found |= {("rival", own, each.key, one.friend, one.leads) for one in each.rivals}
            # Against the field. A housemate who plays later does change the points.
            if each.is_final:
                alone = Results(each.tournament, each.finished, FieldPlays("", each.plays))
                found.add(("standings", own, *alone.standings))
        seasons = League(history, GAME).seasons
        found |= {("season", own, s.id, s.has_cup, *s.standings) for s in seasons if s.is_over}
    return found
