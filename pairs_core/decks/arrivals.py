"""What becomes of a deck that arrives in a link, a file or a backup.

A later revision of a deck that was made here is kept beside it, with that deck's key as its
`rival`, until the player says whether to update or to keep both. So nothing is lost meanwhile.
"""

from pairs_core.decks import identity
from pairs_core.decks.library import Library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from pairs_core.shapes import Known


def take_in(library: Library, deck: "Known", wanted: str = "", apart: "Container[str]" = ()) -> str:
    """Returns the key of the deck that now stands for this one, which is `wanted` if it can be.

    The decks with the keys `apart` stood beside it in its file, so none of them can stand for it.
    Raises InvalidOption if the deck should be kept and cannot be.
    """
    relatives = [each for each in library.with_uid(deck["uid"]) if each[0] not in apart]
    has_mine = any(ours.get("mine") for _key, ours in relatives)
    is_mine = deck.get("mine") is True and not has_mine
    deck = deck | {"mine": is_mine}
    for key, ours in relatives:
        if is_the_same(ours, deck):
            if is_mine:
                library.replace(key, ours | {"mine": True})
            return key
    if not relatives:
        return library.add(deck, wanted)
    key, latest = max(relatives, key=lambda each: each[1]["revision"])
    if deck["revision"] < latest["revision"]:
        return key
    if deck["revision"] == latest["revision"]:
        return library.add(deck, wanted)
    for other, copy in relatives[::-1]:
        if not copy.get("mine"):
            library.replace(other, deck | {"rival": copy.get("rival", "")})
            return other
    return library.add(deck | {"rival": key}, wanted)


def is_the_same(one: "Known", other: "Known") -> bool:
    is_of_one_revision = (one["uid"], one["revision"]) == (other["uid"], other["revision"])
    return is_of_one_revision and identity.has_the_same_contents(one, other)


def rival_of(library: Library, key: str) -> str:
    """The key of the deck made here that this one could update, or "" if there is no question."""
    deck = library.stored(key)
    rival = str(deck.get("rival", "")) if deck else ""
    ours = library.stored(rival) if rival else None
    # It may have been edited here since the other arrived, which is then no longer the newer.
    is_newer = deck and ours and ours.get("mine") and deck["revision"] > ours["revision"]
    return rival if is_newer else ""


def keep_both(library: Library, key: str) -> None:
    deck = library.stored(key)
    if deck:
        library.replace(key, deck | {"rival": ""})


def update_rival(library: Library, key: str) -> None:
    """Gives the deck that was made here the contents of the one that has arrived under this key."""
    rival = rival_of(library, key)
    theirs, ours = library.stored(key), library.stored(rival)
    if theirs and ours:
        revision, unused = theirs["revision"], max(theirs["next"], ours["next"])
        deck = identity.identified(theirs, ours["uid"], revision, theirs["numbers"], unused)
        library.replace(rival, deck | {"mine": True})
