"""Repeats long words under the grid while their card is up, as a phone's cards are small."""

from app.browser import dom
from app.shell.drawing.looks import Looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.pairs.table import PairsTable


def draw_close_up(table: "PairsTable", looks: Looks) -> None:
    faces = looks.faces if looks.ready else {}
    has_long_words = any(face.is_long for face in faces.values()) and not table.game.over
    dom.flag("table", "data-close-up", has_long_words)
    if not has_long_words:
        return
    flips, strip = table.game.flips, dom.by_id("close-up")
    this_turn = flips[-1:] if len(flips) % 2 else flips[-2:]
    strip.replaceChildren()
    for card in [table.turned_up(flip.position) for flip in this_turn]:
        if card and faces[card].is_long:
            line = dom.make("p", strip, faces[card].words)
            line.dir = "auto"
            dom.set_attribute(line, "lang", faces[card].language or None)
