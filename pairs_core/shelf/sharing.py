"""What a deck's link will open: the game, the way to play, the size and the language."""

from pairs_core import text
from pairs_core.choice import Choice
from pairs_core.decks import own as owns
from pairs_core.decks import site_decks
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.decks.links import write_deck, write_identity
from pairs_core.games import GAMES
from pairs_core.gofish import options as fish
from pairs_core.gofish.decks import DEALING as GO_FISH_DECKS
from pairs_core.gofish.game import GO_FISH
from pairs_core.gofish.presets import PRESETS
from pairs_core.language import current
from pairs_core.learn.way import Way, choices_for, fitted
from pairs_core.links import written
from pairs_core.pairs.decks import DEALING as PAIRS_DECKS
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import GRID, PLAY
from pairs_core.play.deck_choices import SHOWS, SIDES_OF_WORDS, WORDS
from pairs_core.play.game import Game
from pairs_core.play.languages import LANGUAGES
from pairs_core.play.world import World
from pairs_core.shelf.choices import SHARING
from pairs_core.text import shelf as words
from pairs_core.text.decks import SHOWS_LABELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.choice import Entries
    from pairs_core.links import Fields
    from pairs_core.shapes import Values

LONGEST_LINK = 2000  # a denser QR code is too fine to scan from a classroom screen
_SIDES = ("side 1", "side 2")
_WAY_OPTIONS = [each for each in fish.RULES if each is not fish.RANK_COUNT] + [fish.OPEN_HANDS]


class Sharing:
    """The `choices` that apply to one deck as things stand, and the link that they make.

    Until the player chooses, they follow the set-up of each game.
    """

    def __init__(self, world: World, key: str) -> None:
        self._world, self._key, self.own = world, key, Library(world).find(key)
        self._wanted = dict(world.store.read(SHARING.member(key)) or {})
        self._work_out()

    def choose(self, name: str, value: str) -> None:
        self._wanted[name] = value
        if name == "way":
            self._wanted.pop("ranks", None)  # a way to play brings its own length
        if (name, value) == ("play", "learn"):
            self._wanted.pop("pairs", None)  # and a grid's size is not that of a round
        self._work_out()
        self.remember()

    def remember(self) -> None:
        """Keeps what is shown, so that a later change of set-up does not change this deck's link.

        A deck's own sides are followed until the player chooses others here.
        """
        shown = [each for each in self.choices if not (self.own and each.name in _SIDES)]
        self._wanted.update({choice.name: choice.value for choice in shown})
        self._world.store.try_to_write(SHARING.member(self._key), dict(self._wanted))

    def link(self, site: str, is_in_four_colours: bool = False) -> str:
        """`site` is the address of the site's folder. It is "" if the deck must go as a file."""
        own, fields = self.own, list(self._fields)
        if own is None or site_decks.find(self._key):
            fields.insert(0, ("deck", self._key.replace(" ", "%20")))
            if self._key == "cards" and is_in_four_colours:
                fields.append(("colours", "four"))
            usual = site_decks.find(self._key)
            if self._sides and (usual or self._sides != SIDES_OF_WORDS.split("-")):
                fields.append(("sides", "-".join(self._sides)))
        else:
            # Writing a huge deck out only to find it too long would be slow.
            length = sum([len(side) for item in own["items"] for side in item])
            if length > LONGEST_LINK or owns.files_of(own):
                return ""
            sides, languages = owns.looks_of(own)
            shown = owns.with_looks(own, self._sides or sides, languages)
            fields = [("deck", "own")] + fields + write_identity(own) + write_deck(shown)
        page = "" if self.game.address == "./" else self.game.address
        link = f"{site}{page}#{written(fields)}"
        return link if len(link) <= LONGEST_LINK else ""

    @property
    def language(self) -> str:
        """That of the Words deck's second side."""
        chosen = self._wanted.get("words") or PAIRS.saves.chosen.read(self._world.store).get(
            "words"
        )
        return str(chosen) if chosen in WORDS.values[1:] else current()

    @property
    def of_the_words_deck(self) -> "Values":
        """The options that give the Words deck its language and its sides."""
        sides = [self._wanted.get(name) for name in _SIDES]
        chosen = "-".join([str(side) for side in sides if side in SHOWS])
        return {"words": self.language, "sides": chosen if "-" in chosen else SIDES_OF_WORDS}

    @property
    def of_go_fish(self) -> "Values":
        """The options that say what the cards show in Go Fish."""
        return {"words": self.language, "side": 2 if self._wanted.get("side") == "2" else 1}

    def _work_out(self) -> None:
        self.choices: list[Choice] = []
        self._fields: Fields = []
        self._sides: list[str] = []
        games = games_for(self._world, self._key) or [PAIRS]
        name = self._offer("game", words.GAME, [(game.name, game.title) for game in games])
        self.game = next(game for game in games if game.name == name)
        if self.game is PAIRS:
            self._offer_pairs()
        else:
            self._offer_go_fish()
        if self._key == "words":
            chosen = self._offer("words", WORDS.label, list(LANGUAGES), self.language)
            self._fields.append(("words", chosen))

    def _offer(self, name: str, label: str, entries: "Entries", usual: str = "") -> str:
        """Returns the value that is chosen. A choice with only one entry is not shown."""
        values = [value for value, _label in entries]
        value = next(each for each in [self._wanted.get(name), usual] + values if each in values)
        if len(entries) > 1:
            self.choices.append(Choice(name, label, entries, str(value)))
        return str(value)

    def _offer_pairs(self) -> None:
        chosen = PAIRS.saves.chosen.read(self._world.store)
        deck = PAIRS_DECKS.deck_named(self._world, self._key, chosen) or Deck("cards", "", [])
        before = len(self.choices)
        if deck.sides:
            deck = self._offer_sides(deck)
        of_the_sides, self.choices = self.choices[before:], self.choices[:before]
        plays = [value for value in PLAY.values if value != "learn" or deck.is_two_sided]
        ways = [(value, PLAY.label_of(value)) for value in plays]
        play = self._offer("play", words.WAY_TO_PLAY, ways, str(chosen.get("play")))
        if play == "learn":
            way = fitted(Way(self._wanted), deck)
            self.choices += choices_for(way, deck)
            self._fields += way.fields
        else:
            largest = PAIRS_DECKS.largest(deck) or min(GRID.values)
            sizes = [(str(n), text.pair_count(n)) for n in GRID.values if n <= largest]
            usual = min(GRID.number_in(chosen), largest)
            self._fields.append(("pairs", self._offer("pairs", words.SIZE, sizes, str(usual))))
        if play != PLAY.default:
            self._fields.append(("play", play))
        self.choices += of_the_sides

    def _offer_sides(self, deck: Deck) -> Deck:
        """Returns the deck as it will show. Sides that would leave no game are not taken."""
        entries = list(zip(SHOWS, SHOWS_LABELS))
        sides = [str(self._wanted.get(name)) for name in _SIDES]
        sides = [side if side in SHOWS else usual for side, usual in zip(sides, deck.sides)]
        if self.own:
            shown = owns.as_deck(self._key, self.own | {"sides": sides})
        else:
            shown = PAIRS_DECKS.built_in_deck(self._key, {"sides": "-".join(sides)})
        deck = shown if PAIRS_DECKS.largest(shown) else deck
        self._sides = deck.sides
        for name, label, side in zip(_SIDES, words.SIDES_SHOW, deck.sides):
            self.choices.append(Choice(name, label, entries, side))
        return deck

    def _offer_go_fish(self) -> None:
        has_suits = self._key in ("cards", "families")
        presets = [each for each in PRESETS if has_suits or each.values.get("asks") != "card"]
        rules = _rules_in(GO_FISH.saves.chosen.read(self._world.store))
        # The way that the set-up has, if any. Of those that fit, it is the one with most rules.
        fitting = [each for each in presets if set(_rules_in(each.values)) <= set(rules)]
        fitting.sort(key=lambda each: len(_rules_in(each.values)))
        ways = [(preset.key, preset.label) for preset in presets]
        way = self._offer("way", words.WAY_TO_PLAY, ways, fitting[-1].key if fitting else "")
        preset = next(preset for preset in presets if preset.key == way)
        self._fields += _rules_in(preset.values)
        if preset.players:
            self._fields.append(("players", str(preset.players)))

        deck = GO_FISH_DECKS.deck_named(self._world, self._key, self.of_go_fish)
        count = fish.RANK_COUNT
        most = GO_FISH_DECKS.largest(deck) or min(count.values)
        sizes = [(str(ranks), count.label_of(ranks)) for ranks in count.values if ranks <= most]
        ranks = self._offer("ranks", words.SIZE, sizes, str(count.number_in(preset.values)))
        if ranks != str(count.default):
            self._fields.append(("ranks", ranks))
        if deck and deck.sample:
            names = [(str(n), text.unmarked(name)) for n, name in enumerate(deck.sample, 1)]
            if self._offer("side", words.THE_CARDS_SHOW, names) == "2":
                self._fields.append(("side", "2"))


def games_for(world: World, key: str) -> list[Game]:
    """The games that a deck can play."""
    decks = [(game, game.dealing.deck_named(world, key)) for game in GAMES]
    return [game for game, deck in decks if deck and game.dealing.largest(deck)]


def _rules_in(chosen: "Values") -> "Fields":
    """The fields for a way to play Go Fish. They leave out whatever it plays as usual."""
    values = {fish.SET_SIZE.name: fish.SET_SIZE.default} | chosen
    options = [option for option in _WAY_OPTIONS if option.allows(values.get(option.name))]
    unusual = [each for each in options if each.in_every_link or values[each.name] != each.default]
    return [(option.link, option.spelling_of(values[option.name])) for option in unusual]
