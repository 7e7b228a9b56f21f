"""Skill, in the player's language."""

from batak_desktop.bots.levels import LEVELS
from batak_desktop.coach.review.kinds import MistakeKind, Part
from batak_desktop.coach.review.skill import FEWEST_HANDS, Skill
from batak_desktop.engine.rules import Rules
from batak_desktop.game.reviews.skills import GameSkill, Habit
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.words import level_name


def invitation() -> str:
    text = tr(
        "Your decisions are judged, and not your luck. Once you have played {count} hands of one "
        "game, the slate begins to show whom you play like."
    )
    return text.format(count=FEWEST_HANDS)


def verdict(skill: Skill) -> str:
    if skill.is_settled and not skill.level:
        return tr("Your level: {levels}").format(levels=skill_name(skill))
    return {
        None: tr("It is too early to name your level"),
        "beginner": tr("You play like a beginner"),
        "casual": tr("You play like a casual player"),
        "strong": tr("You play like a strong player"),
        "expert": tr("You play like an expert"),
    }[skill.level]


def doubt(skill: Skill) -> str:
    low, high = skill.range
    text = tr("From your decisions in {count} hands.")
    if not skill.is_settled:
        text = tr("After {count} hands, it could be anything from {low} to {high}.")
    elif not skill.level:
        text += " " + tr("In this game, those levels play too much alike to be told apart.")
    return text.format(count=skill.hands, low=level_name(low), high=level_name(high))


def skill_name(skill: Skill) -> str:
    """Its level, or the two between which it may lie."""
    return level_name(skill.level) if skill.level else "–".join(map(level_name, skill.range))


def in_brief(game: GameSkill) -> str:
    return skill_name(game.skill) if game.skill else f"{len(game.hands)} / {FEWEST_HANDS}"


def table_advice(table: str, better: str) -> str:
    if LEVELS.index(better) > LEVELS.index(table):
        text = tr("You have outgrown your opponents, whose level is {level}.")
    else:
        text = tr("Your opponents, whose level is {level}, are too strong for you just now.")
    return text.format(level=level_name(table))


def part_name(part: Part, rules: Rules) -> str:
    return {
        Part.BIDDING: tr("Bidding") if rules.has_auction else tr("Bidding", "Koz Maça"),
        Part.PREPARING: tr("Trump and burial") if rules.has_kitty else tr("The choice of trump"),
        Part.DECLARING: tr("Declaring"),
        Part.DEFENDING: tr("Defending"),
        Part.PLAYING: tr("Card play"),
    }[part]


def habit_text(habit: Habit) -> str:
    text = tr("Your commonest mistake is {kind}: {times} of {mistakes}.")
    return text.format(kind=_kind_name(habit.kind), times=habit.times, mistakes=habit.among)


def _kind_name(kind: MistakeKind) -> str:
    return {
        MistakeKind.OVERBID: tr("bidding too high"),
        MistakeKind.UNDERBID: tr("bidding too little"),
        MistakeKind.TRUMP: tr("naming the wrong trump"),
        MistakeKind.BURIAL: tr("burying the wrong cards"),
        MistakeKind.DRAWING_TRUMPS: tr("not drawing trumps"),
        MistakeKind.TAKING: tr("not taking a trick while you can"),
        MistakeKind.KEEPING: tr("spending a good card too soon"),
        MistakeKind.RUFFING: tr("missing a ruff"),
        MistakeKind.FORCING: tr("not forcing out their high cards"),
        MistakeKind.OPENING: tr("leading the wrong suit"),
        MistakeKind.DUCKING: tr("taking one trick too many"),
        MistakeKind.SINKING: tr("letting a rival off"),
    }[kind]
