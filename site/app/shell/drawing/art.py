"""Markup for cards and tokens, drawn with the symbols in art.html. No player's text goes in it."""

from app.browser.host import window

# On a narrower screen, no card is large enough to show its pips.
_ROOMY = window.matchMedia("(min-width: 420px)")
_faces: dict[tuple[str, bool], str] = {}  # those made so far

# Pips of the top half and the middle line of a 100 × 140 card. The bottom half mirrors the top.
_CORNERS = ((37, 32), (63, 32))
_SIDES = ((37, 70), (63, 70))
_CENTRE = ((50, 70),)
_PIPS: "dict[str, tuple[tuple[tuple[int, int], ...], tuple[tuple[int, int], ...]]]" = {
    # rank: (mirrored, not mirrored)
    "2": (((50, 32),), ()),
    "3": (((50, 32),), _CENTRE),
    "4": (_CORNERS, ()),
    "5": (_CORNERS, _CENTRE),
    "6": (_CORNERS, _SIDES),
    "7": (_CORNERS, _SIDES + ((50, 51),)),
    "8": (_CORNERS + ((50, 51),), _SIDES),
    "9": (((35, 29), (65, 29), (35, 56), (65, 56)), _CENTRE),
    "T": (((35, 29), (65, 29), (35, 56), (65, 56), (50, 43)), ()),
}


def icon(name: str, css: str = "") -> str:
    return f'<svg class="{css}" viewBox="0 0 20 20" aria-hidden="true"><use href="#{name}"/></svg>'


def token(avatar: str) -> str:
    """Returns the avatar inside a player's token. It is blank until the features have loaded."""
    return icon("avatar-" + avatar)


def whole_token(avatar: str, colour: int) -> str:
    return f'<span class="token" data-colour="{colour}">{token(avatar)}</span>'


def face(card: str) -> str:
    """Draws a playing card in both a plain and a full design. CSS shows the one that fits."""
    key = card, bool(_ROOMY.matches)
    if key not in _faces:
        _faces[key] = _face(*key)
    return _faces[key]


def _face(card: str, is_roomy: bool) -> str:
    rank, suit = card[0], card[1]
    plain = f'<g class="plain">{_rank(rank, 50, 43, 1.8)}{_pip(suit, 50, 104, 44)}</g>'
    if not is_roomy:
        return _svg(f"suit-{suit}", plain)
    half = _rank(rank, 14, 17, 0.6) + _pip(suit, 14, 37, 14)
    if rank == "A":
        middle = _pip(suit, 50, 70, 52)
    elif rank in _PIPS:
        mirrored, single = _PIPS[rank]
        half += "".join([_pip(suit, x, y, 20) for x, y in mirrored])
        middle = "".join([_pip(suit, x, y, 20) for x, y in single])
    else:
        middle = '<rect x="25" y="28" width="50" height="84" rx="5" fill="#f6ead0"/>'
        middle += f'<use href="#court-{rank}" x="24" y="34" width="52" height="78"/>'
    full = f'{half}<g transform="rotate(180 50 70)">{half}</g>{middle}'
    return _svg(f"suit-{suit}", f'{plain}<g class="full">{full}</g>')


def rank_face(rank: str) -> str:
    """Draws a rank with no suit, to show what a player asks for."""
    return _svg("suit-S", _rank(rank, 50, 70, 2.8))


def _svg(css: str, drawing: str) -> str:
    return f'<svg class="{css}" viewBox="0 0 100 140" aria-hidden="true">{drawing}</svg>'


def _rank(rank: str, x: int, y: int, scale: float) -> str:
    place = f"translate({x} {y}) scale({scale}) translate(-10 -15)"
    return f'<use class="rank" href="#rank-{rank}" transform="{place}"/>'


def _pip(suit: str, x: int, y: int, size: int) -> str:
    place = f"translate({x - size // 2} {y - size // 2}) scale({size * 5}e-2)"
    return f'<use href="#suit-{suit}" transform="{place}"/>'
