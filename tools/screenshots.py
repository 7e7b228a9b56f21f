"""Redraws the README's pictures from the real window.

python -m tools.screenshots
"""

import os
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtWidgets import QApplication

from batak_desktop.bots import create_bot
from batak_desktop.engine import Match, Rules
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.position import Phase
from batak_desktop.game import Game
from batak_desktop.game.regulars import regulars_at
from batak_desktop.game.seating import as_player
from batak_desktop.storage.about import About, Player, with_about

from .visitor import Visitor, pause

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
_BOT = create_bot("casual", seed=0)
_FRAME_MS = 50


def position(variant: str, wanted: Callable[[Deal], bool]) -> Game:
    """The first such position in a third hand or later, so that the totals are not empty."""
    rules = Rules.for_variant(variant, hand_count=7)
    players = [Player(""), *map(as_player, regulars_at("casual")[: rules.seats - 1])]
    for seed in range(100):
        match = with_about(Match.start(rules, str(seed)), About.new("", players))
        while not match.is_over:
            if match.hand_number > 2 and wanted(match.deal):
                return Game(match)
            actor = match.actor
            match = (
                match.next_deal() if actor is None else match.play(_BOT.choose(match.view(actor)))
            )
    raise LookupError(f"no such position in {variant}")


def declaring(deal: Deal) -> bool:
    mid_trick = deal.turn == 0 and len(deal.tricks) == 2 and len(deal.trick) == 3
    return mid_trick and deal.dummy == 2 and len(deal.legal_moves()) > 3


def bidding(deal: Deal) -> bool:
    return deal.phase is Phase.BIDDING and deal.turn == 0 and len(deal.calls) == 3


def leading(deal: Deal) -> bool:
    return deal.turn == 0 and len(deal.tricks) == 2 and not deal.trick


def grab(visitor: Visitor) -> Image.Image:
    return ImageQt.fromqpixmap(visitor.window.grab()).convert("RGB")


def seat(visitor: Visitor, game: Game) -> None:
    visitor.routes.tables.sit_down(Game(game.match, visitor.archive.save))
    visitor.wait_for_turn()
    pause(500)


def film_trick(visitor: Visitor) -> None:
    visitor.window.resize(900, 560)
    seat(visitor, position("klasik", leading))
    table, frames = visitor.table, [grab(visitor)]
    visitor.make(_BOT.choose(table.game.player_view))
    while sum(map(len, table.view.shot.tableau.piles)) < 3 or table.view.motion.moving:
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
    visitor = Visitor(None, (1280, 800), muted=True)
    for language in ("tr", "en"):
        visitor.choose(language=language)
        for name, game in (
            ("table", position("esli_ihale", declaring)),
            ("bidding", position("koz_maca", bidding)),
        ):
            seat(visitor, game)
            grab(visitor).save(IMAGES / f"{name}-{language}.jpg", quality=88, subsampling=0)
    film_trick(visitor)
    visitor.quit()


if __name__ == "__main__":
    main()
