"""Each house rule in the player's words: its name, its values, and an example of its effect."""

from dataclasses import replace

from batak_desktop.engine.cards import Cards
from batak_desktop.engine.rules import Rules, allowed_values, changed_rules, in_force
from batak_desktop.engine.variants import RuleValue
from batak_desktop.ui.text.language import number, tr
from batak_desktop.ui.text.words import card_sign

from . import examples

_SCORING = ("in_ones", "overtricks_count", "shutout_sinks")


def rule_groups() -> dict[str, dict[str, str]]:
    """The house rules and their names, as they are shown. Length and partners are not here."""
    return {
        tr("Before the play"): {
            "min_bid": tr("Lowest bid"),
            "forced_bid": tr("When everyone passes"),
            "forced_seat": tr("Who is left with the contract"),
            "open_dummy": tr("Partner's cards face up"),
            "blind_bury": tr("Bury blind (kanlı)"),
            "trump_after_kitty": tr("Name trump after the kitty"),
            "amnesty": tr("Amnesty every third hand (af)"),
            "redeal_without_honours": tr("Redeal without honours"),
        },
        tr("The play"): {
            "five_leads": tr("The 5 leads first"),
            "trump_lead": tr("Leading trump"),
            "akq_lead": tr("Ace, king and queen may lead trump"),
            "must_raise": tr("Raise if you can"),
            "raise_after_ruff": tr("Raise even after a ruff"),
            "must_trump": tr("Ruff if you can"),
            "overtrump": tr("Overtrump if you can"),
            "raise_over_previous": tr("Beat only the last card"),
        },
        tr("The score"): {
            "yan": tr("Yan"),
            "flat_overtrick_bonus": tr("Flat bonus for overtricks"),
            "in_ones": tr("A point a trick"),
            "overtricks_count": tr("Overtricks count"),
            "shutout_sinks": tr("Defenders can sink"),
            "defenders_min": tr("Tricks the defenders need"),
        },
        tr("The end of the match"): {
            "target_score": tr("Play to a target score"),
            "king": tr("King ends the match"),
            "twelve_wins": tr("Twelve tricks end the match"),
            "extra_hand_on_tie": tr("Extra hand on a tie"),
        },
    }


def rule_names() -> dict[str, str]:
    return {rule: name for group in rule_groups().values() for rule, name in group.items()}


def differences(rules: Rules) -> list[str]:
    changed = changed_rules(rules)
    return [rule for rule in rule_names() if rule in changed and in_force(rules, rule)]


def refusal_words(rule: str, rules: Rules) -> str:
    """Why a number was refused for this rule, which it names."""
    names = rule_names() | {"hand_count": tr("Number of hands")}
    allowed, _ = allowed_values(rules, rule)
    if rule == "forced_bid":
        text = tr("“{rule}” cannot be more than “{lowest}”, which is {most}.")
    elif rule == "target_score":
        text = tr("“{rule}” must be at least {least}.")
    else:
        text = tr("“{rule}” must be from {least} to {most}.")
    return text.format(
        rule=names[rule], lowest=names["min_bid"], least=allowed[0], most=allowed[-1]
    )


def preset_name(preset: str) -> str:
    return {
        "standard": tr("Standard"),
        "kahvehane": tr("Coffee-house style"),
        "elli_bire": tr("51'e"),
        "son_kagidi_gec": tr("Son kâğıdı geç"),
    }[preset]


def value_name(rule: str, value: RuleValue) -> str:
    if isinstance(value, bool):
        return tr("On") if value else tr("Off")
    if isinstance(value, int):
        return number(value)
    if value is None:
        return {"forced_bid": tr("Deal again"), "yan": tr("None", "yan")}.get(rule, tr("Off"))
    return {
        "after_first_trick": tr("After the first trick"),
        "after_break": tr("Once trump is broken"),
        "free": tr("At any time"),
        "first": tr("The first speaker"),
        "dealer": tr("The dealer"),
    }[value]


def rule_example(rule: str, rules: Rules) -> str:
    """One line on what this rule does as it is now set. Spades are trump."""
    positions = {
        "must_raise": examples.MAY_DUCK,
        "must_trump": examples.MAY_DISCARD,
        "raise_after_ruff": examples.after_ruff(rules),
        "overtrump": examples.SECOND_RUFF,
        "raise_over_previous": examples.LOW_CARD_LAST
        if rules.must_raise
        else examples.LOW_RUFF_LAST,
    }
    if example := positions.get(rule):
        legal = example.legal(rules)
        if len(legal) == 1:
            text = tr("After {trick}, holding {hand}, you must play {card}.")
        else:
            text = tr("After {trick}, holding {hand}, you may play either.")
        return text.format(
            trick=_signs(example.trick), hand=_signs(example.hand), card=_signs(legal)
        )
    if rule in ("yan", "flat_overtrick_bonus", "defenders_min", *_SCORING):
        return _scoring_example(rule, rules)
    if rule in ("min_bid", "forced_bid", "forced_seat", "target_score", "trump_lead"):
        return _valued_example(rule, rules)
    when_on, when_off = _switch_examples()[rule]
    return (when_on if getattr(rules, rule) else when_off).format(tricks=rules.trick_count)


def _signs(cards: Cards) -> str:
    return " ".join(map(card_sign, cards))


def _scoring_example(rule: str, rules: Rules) -> str:
    if rule == "defenders_min":
        text = tr("Against a contract of 8, defenders with one trick score {points}.")
        score = examples.defender_score(rules, 8, 1)
    elif rule == "shutout_sinks":
        text = tr("Against a contract of 8, taking no trick scores {points}.")
        score = examples.defender_score(rules, 8, 0)
    elif rule == "in_ones":
        text = tr("Defending and taking {taken} scores {points}.")
        score = examples.defender_score(rules, 8, 3)
    elif rule == "overtricks_count":
        text = tr("Bidding 8 and taking {taken} scores {points}.")
        score = examples.bidder_score(rules, 8, 10)
    elif rule == "flat_overtrick_bonus":
        text = tr("With yan 3, bidding 5 and taking 6 scores {points}.")
        score = examples.bidder_score(replace(rules, yan=3), 5, 6)
    else:
        text = tr("Bidding 5 and taking {taken} scores {points}.")
        score = examples.bidder_score(rules, 5, 5 + (rules.yan or 3))
    return text.format(taken=score.taken, points=number(score.points, signed=True))


def _valued_example(rule: str, rules: Rules) -> str:
    value = getattr(rules, rule)
    if rule == "trump_lead":
        return {
            "after_first_trick": tr("You may lead ♠A from the second trick on."),
            "after_break": tr("You may lead ♠A only once a spade has been played."),
            "free": tr("You may lead ♠A even to the first trick."),
        }[value]
    if rule == "forced_seat":
        return {
            "first": tr("If all pass, the player to the dealer's right names trump and leads."),
            "dealer": tr("If all pass, the dealer names trump and leads."),
        }[value]
    if rule == "forced_bid" and value:
        return forced_contract(rules)
    if rule == "min_bid":
        text = tr("The auction opens at {number} or more.")
    elif rule == "forced_bid":
        text = tr("The cards are dealt again, at most twice running.")
    elif value:
        text = tr("The match ends when a side reaches {number}.")
    else:
        text = tr("The match ends after the chosen number of hands.")
    return text.format(number=number(value or 0))


def forced_contract(rules: Rules) -> str:
    if rules.forced_seat == "dealer":
        text = tr("The dealer must play {number}.")
    else:
        text = tr("The first speaker must play {number}.")
    return text.format(number=rules.forced_bid or rules.min_bid)


def _switch_examples() -> dict[str, tuple[str, str]]:
    return {
        "akq_lead": (
            tr("A declarer holding ♠A ♠K ♠Q may lead trump at once."),
            tr("Even ♠A ♠K ♠Q give the declarer no early trump lead."),
        ),
        "open_dummy": (
            tr("The declarer plays the partner's open cards too."),
            tr("All four keep their cards hidden and play their own."),
        ),
        "blind_bury": (
            tr("The declarer buries four cards before seeing the kitty."),
            tr("The declarer takes the kitty, then buries four cards."),
        ),
        "trump_after_kitty": (
            tr("The declarer sees the kitty before naming trump."),
            tr("The declarer names trump before seeing the kitty."),
        ),
        "amnesty": (
            tr("No cards are exchanged in hands 1, 4, 7 and so on."),
            tr("Every hand but the first has the exchange."),
        ),
        "five_leads": (
            tr("The 5 leads to the first trick."),
            tr("The 8 leads to the first trick."),
        ),
        "twelve_wins": (
            tr("Taking 12 tricks or more wins the match at once."),
            tr("Taking 12 tricks or more scores like any other hand."),
        ),
        "redeal_without_honours": (
            tr("If someone has no ace, king, queen or jack, the cards are dealt again."),
            tr("A hand with no ace, king, queen or jack is played like any other."),
        ),
        "king": (
            tr("Bidding {tricks} and taking them all wins the match at once."),
            tr("Bidding {tricks} and taking them all scores like any other hand."),
        ),
        "extra_hand_on_tie": (
            tr("Play goes on while first place is shared."),
            tr("Equal totals share first place."),
        ),
    }
