"""The decks feature: it deals a deck, loads its faces, and follows a link that names a deck."""

from app.browser import dom
from app.browser.host import root
from app.decks.faces import markup
from app.decks.loader import FaceLoader, install_decks
from app.shell.parts import Parts
from pairs_core.decks import own as owns
from pairs_core.decks.arrivals import rival_of
from pairs_core.decks.dealing import Dealing, is_out_of_date, source_of
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.links import Link
from pairs_core.seats import Seat
from pairs_core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.browser.dom import Element
    from app.decks.question import Question
    from app.sheets.menu.menu import Deal
    from app.shell.drawing.looks import Take
    from pairs_core.shapes import Own, Values


class Decks:
    """The part of the feature that the games share. Each has a subclass."""

    dealing: Dealing

    def __init__(self, parts: Parts, deal: "Deal") -> None:
        self.world, self.loader = parts.world, FaceLoader(parts.notice)
        self._session, self._notice, self._speech = parts.session, parts.notice, parts.speech
        self._library, self._deal, self._settings = Library(parts.world), deal, parts.settings
        self.choices: Values = {}  # those on the set-up sheet that change how a deck looks
        self._code = parts.features.code
        install_decks()

        @parts.features.add()
        def question() -> "Question":
            from app.decks.question import Question

            return Question(self.world, self._follow_answer)

        self._question = question

    def load_faces(self, table: Table, take: "Take") -> None:
        """Calls `take` once every face of this table's cards can be drawn."""
        faces = self.dealing.faces_of(table)
        different = list(set(faces.values()))

        def loaded() -> None:
            drawn = dict(zip(different, markup(different)))
            take(faces, {card: drawn[faces[card]] for card in faces}, self.dealing.title_of(table))

        root.removeAttribute("data-unheard")
        if any(face.is_heard for face in different):
            self._speech.speak("")  # this gets the voice ready before the first tap
        self.loader.load(different, loaded)
        # The Set-up button shows the deck's usual sample, which says nothing about this deal.
        self.show_sample(dom.make("span", dom.by_id("deck-sign")), self.source())

    def show_sample(self, fan: "Element", key: str) -> None:
        own = self._library.find(key)
        self.loader.show_sample(fan, owns.first_few(key, own) if own else self.playable(key))

    def playable(self, key: str) -> Deck:
        """The deck with this key, or playing cards if it is gone or cannot play this game."""
        deck = self.dealing.deck_named(self.world, key, self.choices)
        return deck if deck and self.dealing.largest(deck) else self.playable("cards")

    def judge(self, key: str, own: "Own") -> tuple[bool, str]:
        """Says whether one of the player's decks can play this game, with any remark on that."""
        return True, ""

    def source(self) -> str:
        return source_of(self.world, self._session.table)

    def deal(self, key: str) -> None:
        """Deals this deck to the stored set-up."""
        changes = self.dealing.choose(self.world, key)
        self._deal(lambda: self._session.new_game(changes))

    def deal_again(self, options: "Values", lineup: list[Seat] | None = None) -> None:
        """Deals the table's deck again, as it is now in the library."""
        changes = options | self.dealing.choose(self.world, self.source())
        self._deal(lambda: self._session.again(changes, lineup))

    def follow_edits(self) -> None:
        """Deals again if the deck of an untouched game has been edited or deleted."""
        table = self._session.table
        if table.sitting.is_ordinary and not table.moves and is_out_of_date(self.world, table):
            self.deal_again({})

    def follow_link(self, link: Link) -> None:
        """The session has dealt the link's deck. This applies its look, and asks about it."""
        if link.says("colours", "four"):
            self._settings.choose("colours", "four")
        key = self.source()
        if rival_of(self._library, key):
            self._code.then(lambda: self._question().ask(key))

    def _follow_answer(self, key: str) -> None:
        if key != self._session.table.deck:
            changes = self.dealing.choose(self.world, key)
            self._deal(lambda: self._session.again(changes))
