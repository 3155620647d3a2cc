"""The description of a game that the shared code works from."""

from pairs_core.play.saves import Saves
from pairs_core.saves.store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pairs_core.decks.dealing import Dealing
    from pairs_core.play.preset import Preset
    from pairs_core.play.progress import Block
    from pairs_core.play.world import World


class Game:
    """One of the site's games, such as Pairs. `address` is its page's, within the site.

    `results` are the records that its finished games are counted in. `progress` builds its part of
    the Progress sheet. If it can be played alone, `progress_alone` builds that of the person with
    the given ids.
    """

    def __init__(
        self,
        title: str,
        address: str,
        saves: Saves,
        presets: "list[Preset]",
        dealing: "Dealing",
        results: list[Record],
        progress: "Callable[[World], list[Block]]",
        progress_alone: "Callable[[World, list[str]], list[Block]]" = lambda world, ids: [],
    ) -> None:
        self.name = saves.name
        self.title = title
        self.address = address
        self.saves = saves
        self.presets = presets
        self.dealing = dealing
        self.results = results
        self.progress = progress
        self.progress_alone = progress_alone
