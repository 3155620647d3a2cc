"""The ways to play, at the top of the set-up sheet."""

from app.browser import dom
from app.decks.in_play import Decks
from app.decks.loader import fan_of
from pairs_core.play.preset import Preset


class Presets:
    def __init__(self, presets: list[Preset], decks: Decks) -> None:
        self._presets, self._buttons = presets, []
        for number, preset in enumerate(presets):
            button = dom.button(dom.by_id("presets"), "", "preset", number)
            fan = dom.make("span", button, css="sample")
            if preset.cards:
                fan.innerHTML = fan_of(preset.cards)
            else:
                decks.show_sample(fan, preset.deck)
            dom.make("span", button, preset.label)
            dom.make("small", button, preset.note)
            self._buttons.append(button)

    def draw(self, offered: list[Preset], marked: Preset | None) -> None:
        dom.mark("presets", "data-count", str(len(offered)))
        for button, preset in zip(self._buttons, self._presets):
            button.hidden = preset not in offered
            button.setAttribute("aria-pressed", "true" if preset is marked else "false")
