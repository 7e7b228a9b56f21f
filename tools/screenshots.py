"""Redraws the README's pictures from the real window.

python -m tools.screenshots
"""

import os
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtWidgets import QApplication

from batak_desktop.bots.heuristic import rules_of_thumb
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.game.about import About, with_about
from batak_desktop.game.pads.editor import PadEditor
from batak_desktop.game.pads.keeping import new_pad
from batak_desktop.game.pads.pad import PadHand
from batak_desktop.game.players import Person, Player
from batak_desktop.game.puzzles.puzzle import collection
from batak_desktop.game.regulars import regulars_at
from batak_desktop.game.seating import as_player
from batak_desktop.game.tournaments.daily import daily
from batak_desktop.ui.screens.puzzles.page import PuzzlesPage

from .sample_tournaments import finish
from .visitor import Visitor, pause, wait_until

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
_BOT = rules_of_thumb
_FRAME_MS, _SETTLING_MS = 50, 800


def step(match: Match) -> Match:
    actor = match.actor
    return match.next_deal() if actor is None else match.play(_BOT.choose(match.view(actor)))


def position(variant: str, wanted: Callable[[Deal], bool]) -> Game:
    """The first such position in a third hand or later, so that the totals are not empty."""
    rules = Rules.for_variant(variant, hand_count=7)
    players: list[Player] = [Person(""), *map(as_player, regulars_at("casual")[: rules.seats - 1])]
    for seed in range(100):
        match = with_about(Match.start(rules, str(seed)), About.new("", players))
        while not match.is_over:
            if match.hand_number > 2 and wanted(match.deal):
                return Game(match)
            match = step(match)
    raise LookupError(f"no such position in {variant}")


def declaring(deal: Deal) -> bool:
    mid_trick = deal.turn == 2 and len(deal.tricks) in (2, 3) and len(deal.trick) == 3
    has_court = any(card.rank in (11, 12, 13) for _, card in deal.trick)
    return mid_trick and has_court and deal.dummy == 2 and len(deal.legal_moves()) > 2


def last_to_bid(deal: Deal) -> bool:
    return deal.phase is Phase.BIDDING and deal.turn == 0 and len(deal.calls) == 3


def leading(deal: Deal) -> bool:
    return deal.turn == 0 and len(deal.tricks) == 2 and not deal.trick


def grab(visitor: Visitor) -> Image.Image:
    return ImageQt.fromqpixmap(visitor.window.grab()).convert("RGB")


def seat(visitor: Visitor, game: Game) -> None:
    visitor.routes.tables.sit_down(Game(game.match, visitor.archive.matches.save))
    visitor.wait_for_turn()
    pause(_SETTLING_MS)


def table(visitor: Visitor) -> None:
    seat(visitor, position("esli_ihale", declaring))


def bidding(visitor: Visitor) -> None:
    seat(visitor, position("koz_maca", last_to_bid))


def kahvehane(visitor: Visitor) -> None:
    for back in (3, 2, 1):
        finish(visitor.archive, daily(date.today() - timedelta(back), "esli_ihale"))
    visitor.routes.coffee_house()


def puzzle(visitor: Visitor) -> None:
    visitor.routes.puzzles.enter()
    wait_until(lambda: isinstance(visitor.window.current, PuzzlesPage))
    page = visitor.window.current
    assert isinstance(page, PuzzlesPage)
    in_pairs = (each for each in collection() if each.variant == "esli_ihale")
    page.puzzle_requested.emit(
        max(in_pairs, key=lambda each: len(each.match().deal.hands[0])), None
    )


def pad(visitor: Visitor) -> None:
    match = Match.start(Rules.for_variant("esli_ihale", hand_count=11), "pad")
    players = [Person(name) for name in ("Ayşe", "Hasan", "İsmail", "Gül")]
    kept = PadEditor(new_pad(match.rules, players, visitor.archive.profile, 0), lambda pad: None)
    while len(match.scorecard.hands) < 6:
        match = step(match)
    for deal in match.deals:
        if deal.scores:
            kept.add(PadHand(deal.bids, deal.taken, deal.trump))
    visitor.routes.pads.open(kept.pad)


def film_trick(visitor: Visitor) -> None:
    visitor.window.resize(900, 560)
    seat(visitor, position("klasik", leading))
    screen, frames = visitor.table, [grab(visitor)]
    visitor.make(_BOT.choose(screen.game.player_view))
    while sum(map(len, screen.view.shot.tableau.piles)) < 3 or screen.view.motion.moving:
        pause(_FRAME_MS - 10)
        frames.append(grab(visitor))
    # One palette for all, so that the cloth is stored once and does not flicker.
    palette = frames[-12].quantize(255)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames)
    times = [700, *[_FRAME_MS] * (len(rest) - 1), 900]
    first.save(IMAGES / "trick.gif", save_all=True, append_images=rest, duration=times, loop=0)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    IMAGES.mkdir(parents=True, exist_ok=True)
    for language in ("tr", "en"):
        visitor = Visitor(None, muted=True, language=language)
        for show in (table, bidding, kahvehane, puzzle, pad):
            visitor.window.resize(*((1280, 800) if show is table else (960, 600)))
            visitor.routes.home()
            pause(_SETTLING_MS)
            show(visitor)
            visitor.settle()
            pause(_SETTLING_MS)
            path = IMAGES / f"{show.__name__}-{language}.jpg"
            grab(visitor).save(path, optimize=True, quality=80, subsampling=0)
        if language == "en":
            film_trick(visitor)
        visitor.quit()


if __name__ == "__main__":
    main()
