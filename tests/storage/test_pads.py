import pytest

from batak_desktop.engine import Rules
from batak_desktop.engine.cards import Suit
from batak_desktop.game.about import is_copy
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.evening import evenings_of, next_pad
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.pads.pad import Adjustment, Pad, PadHand
from batak_desktop.game.players import Person
from tests.storage.helpers import carry

HAND = PadHand((8, None, None, None), (9, 4, 0, 0))
PENALTY = Adjustment(1, -10, "yanlış çaktı", is_penalty=True)


def pads(archive):
    return sorted(archive.documents.all(Pad).result(), key=lambda pad: pad.id)


def write_on(archive):
    return PadEditor(pads(archive)[0], archive.documents.put)


@pytest.fixture
def other(archive, launch, tmp_path):
    """A second computer. Both have a pad of two hands with one written, and a penalty."""
    rules = Rules.for_variant("esli_ihale", hand_count=2)
    archive.documents.put(new_pad(rules, [*map(Person, "ABCD")], archive.profile, 0))
    write_on(archive).add(HAND)
    write_on(archive).adjust(PENALTY)
    second = launch(tmp_path / "other")
    carry(archive, second)
    return second


def test_the_same_penalty_twice_over_is_neither_dropped_nor_doubled(archive, other):
    write_on(other).adjust(PENALTY)
    write_on(other).hand_deal_to(3)
    for source, target in ((archive, other), (other, archive), (other, archive)):
        carry(source, target)
    for each in (archive, other):
        assert [(pad.lines, pad.first_dealer) for pad in pads(each)] == [
            ((HAND, PENALTY, PENALTY), 2)
        ]


@pytest.mark.parametrize(
    ("index", "line"),
    [(0, HAND._replace(trump=Suit.CLUBS)), (1, Adjustment(1, -10, "kâğıt gösterdi", True))],
)
def test_a_pad_with_another_trump_or_note_is_kept_as_a_copy(archive, other, index, line):
    write_on(other).correct(index, line)
    for _ in range(2):
        carry(other, archive)
    ours, copy = pads(archive)
    assert (ours.lines, copy.lines[index], is_copy(copy.id)) == ((HAND, PENALTY), line, True)


def test_a_blank_pad_here_becomes_the_game_that_was_played_on_it_elsewhere(archive, other):
    blank = new_pad(Rules.for_variant("klasik"), [*map(Person, "ABCD")], archive.profile, 0)
    archive.documents.put(blank)
    editor = PadEditor(blank, other.documents.put)
    editor.rearrange(Rules.for_variant("esli_ihale"), [*map(Person, "ACBD")])
    editor.add(HAND)
    carry(other, archive)
    assert pads(archive) == pads(other)


def test_an_evening_that_went_on_elsewhere_comes_in_as_one_evening(archive, other):
    write_on(other).add(HAND)
    other.documents.put(next_pad(evenings_of(pads(other))[0], other.household))
    carry(other, archive)
    (evening,) = evenings_of(pads(archive))
    assert [pad.is_over for pad in evening.pads] == [True, False]
