"""The puzzles' words: goals, grades and ideas."""

from typing import NamedTuple

from batak_desktop.game.puzzles.mistakes import NoPuzzle
from batak_desktop.game.puzzles.progress import Result
from batak_desktop.game.puzzles.puzzle import Grade, Idea
from batak_desktop.game.puzzles.selection import Topic

from .language import tr


class TopicWords(NamedTuple):
    name: str
    # It serves as a hint, so it names no card.
    advice: str


def goal(count: int, left: int) -> str:
    text = tr("Take {count} of the last {left} tricks")
    if count == left:
        text = tr("Take all of the last {left} tricks")
    return text.format(count=count, left=left)


def grade_name(grade: Grade) -> str:
    return {Grade.EASY: tr("Easy"), Grade.MEDIUM: tr("Medium"), Grade.HARD: tr("Hard")}[grade]


def title(number: int) -> str:
    return tr("Puzzle {number}").format(number=number)


def result_name(result: Result | None) -> str:
    return {
        Result.AT_ONCE: tr("Solved at the first try"),
        Result.SOLVED: tr("Solved"),
        Result.MISSED: tr("Tried"),
        None: tr("Not tried"),
    }[result]


def topic_words(topic: Topic) -> TopicWords:
    told: dict[Topic, TopicWords] = {
        Idea.FORCE_OUT: TopicWords(
            tr("Forcing out a high card"), tr("A rival must raise. Make them spend a high card.")
        ),
        Idea.FORCE_RUFF: TopicWords(
            tr("Making a rival ruff"), tr("A rival must ruff. Make them spend a trump.")
        ),
        Idea.DRAW_TRUMPS: TopicWords(
            tr("Drawing trumps"), tr("Draw their trumps before they can ruff.")
        ),
        Idea.CROSS: TopicWords(
            tr("Reaching your partner"), tr("A winner is waiting across the table. Get there.")
        ),
        Idea.RUFF: TopicWords(tr("Giving a ruff"), tr("Lead a suit that your side can ruff.")),
        Idea.THROW_IN: TopicWords(
            tr("Giving up the lead"), tr("Give them a trick, and let them lead to you.")
        ),
        Idea.KEEP: TopicWords(
            tr("Keeping a high card"), tr("Hold a high card back. Its turn will come.")
        ),
        "sweeping": TopicWords(
            tr("Taking all the rest"), tr("Every trick is yours, but only in the right order.")
        ),
        "sinking": TopicWords(
            tr("Sinking the declarer"), tr("You defend, and there is one way to sink the bid.")
        ),
    }
    return told[topic]


def why_none(reason: NoPuzzle) -> str:
    return {
        NoPuzzle.COSTS_NOTHING: tr(
            "With every card open and the best play all round, your card loses no trick. "
            "It was a mistake on the odds, from what you could see."
        ),
        NoPuzzle.WANTS_FEWER: tr(
            "A puzzle asks for as many tricks as you can take, and here more tricks would hurt you."
        ),
        NoPuzzle.TOO_LONG: tr("Too many cards were left to work out every line."),
    }[reason]
