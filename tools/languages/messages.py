"""Updates the template and the .po files from the source, and says what is wrong in them."""

import codecs
import io
import json
import sys
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import PoFileError, read_po, write_po

from tools.build import pages, sources
from tools.languages import catalogue, delivery, markup
from tools.languages.faults import PLACE, dangers, omissions
from tools.project import ROOT, SITE, ToolError

TEMPLATE = catalogue.LOCALES / "messages.pot"
_KEYWORDS = {
    "_": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
_HEADER = """\
# The words of Pairs and Go Fish. Model-written, and not reviewed by native speakers.
# To correct them, see docs/reference/languages.md."""
_TEMPLATE_HEADER = """\
# The English words of Pairs and Go Fish, as a template for translations.
# `python3 build.py messages` writes this file, so do not edit it.
# See docs/reference/languages.md."""
_KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
_SHOWN_OF_EACH = 4  # problems listed for each language; naming one language lists them all


class _Undated(Catalog):
    """A catalogue whose header has no dates or versions, which would change with every run."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [header for header in super().mime_headers if header[0] in _KEPT_HEADERS]
        return [("Project-Id-Version", "Pairs"), *kept, ("Content-Transfer-Encoding", "8bit")]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def template() -> Catalog:
    """Every message that a player can be sent, in English."""
    found = Catalog()

    def add(path: str, words: str | tuple[str, ...], context: str | None, notes: list[str]) -> None:
        earlier = found.get(words, context)
        if earlier and earlier.id != words:
            raise ToolError(f"{path}: {words!r} is also {earlier.id!r}: give one a context")
        found.add(words, locations=[(path, 0)], auto_comments=notes, context=context)

    for path, text in _markup_sources():
        for words, context, comment in markup.messages_in(text):
            add(path, words, context, [comment] if comment else [])
    manifest = json.loads((SITE / delivery.MANIFEST).read_text("utf-8"))
    for owner, name in delivery.worded_fields(manifest):
        add(f"site/{delivery.MANIFEST}", owner[name], None, [])
    for name, source in sorted(sources.of_every_page().items()):
        path = name if (ROOT / name).exists() else f"site/{name}"
        for _, texts, notes, context in extract(
            "python", io.BytesIO(source.encode()), _KEYWORDS, ["Translators:"]
        ):
            add(path, texts, context, [" ".join(notes)] if notes else [])
    for message in found:  # Babel would mistake "100% of" for a %-format
        message.flags = {"python-brace-format"} if PLACE.search(str(message.id)) else set()
    return found


def template_file(english: Catalog) -> bytes:
    """The .pot file, from which tools such as Weblate start and update a translation."""
    blank = _Undated(header_comment=_TEMPLATE_HEADER, fuzzy=False)
    for message in _messages(english):
        blank[message.id] = message.clone()
    return _written(blank)


def _written(catalog: Catalog) -> bytes:
    """Leaves out line numbers and wrapping, so that the file changes only when a message does."""
    file = io.BytesIO()
    write_po(file, catalog, width=0, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def _markup_sources() -> Iterator[tuple[str, str]]:
    note = "<!-- Translators: a game's name. It has two lines of nine letters in the header. -->"
    yield "pairs_core/games.py", pages.links_to_games(None).replace("<a ", f"{note}<a ")
    paths = [*SITE.glob("*.html"), *SITE.glob("*/*.html"), *SITE.glob("app/**/*.html")]
    for path in sorted(paths):
        yield path.relative_to(ROOT).as_posix(), path.read_text("utf-8")


def read(path: Path) -> Catalog:
    if not path.exists():
        return _empty(path.stem)
    catalogue.read(path)  # raises an error that names any line the build cannot read
    try:
        text = path.read_bytes().removeprefix(codecs.BOM_UTF8)
        return read_po(io.BytesIO(text), path.stem, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise ToolError(f"{path.name}: {error}") from None


def _empty(code: str) -> Catalog:
    """A new catalogue. Its plural rule has no form for millions, which the site never counts."""
    empty = _Undated(code)
    if empty.num_plurals == 2 or "1000000" in empty.plural_expr:
        rule = "n > 1" if Locale(code).plural_form(0) == "one" else "n != 1"
        empty.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    return empty


def updated(old: Catalog, english: Catalog) -> bytes:
    """A .po file with the current messages.

    If a message's English has changed a little, its translation is kept and marked fuzzy.
    """
    new = _Undated(old.locale, header_comment=_HEADER, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    # Only messages that have left the source can lend their translation to a similar new one.
    # Babel's own update also borrows from messages still in use, which gives many wrong guesses.
    retired = {
        _listed(message.id)[0]: message
        for message in _messages(old)
        if _is_begun(message) and not english.get(message.id, message.context)
    }
    for source in _messages(english):
        message, earlier = source.clone(), old.get(source.id, source.context)
        if not earlier:
            alike = get_close_matches(_listed(source.id)[0], retired, n=1, cutoff=0.75)
            earlier = retired[alike[0]] if alike else None
        if earlier and _is_begun(earlier):
            texts = _listed(earlier.string)
            message.string = tuple(texts) if source.pluralizable else texts[0]
            message.user_comments = earlier.user_comments
            if earlier.fuzzy or _identity(earlier) != _identity(source):
                message.flags = source.flags | {"fuzzy"}
        new[source.id] = message
    return _written(new)


def problems(translations: Catalog, english: Catalog) -> list[str]:
    """One line of text for each missing, fuzzy, stale or faulty message."""
    forms = catalogue.plural_forms(f"{translations.locale}.po", translations.plural_forms)
    found = []
    for source in _messages(english):
        message = translations.get(source.id, source.context)
        found += [f"{_named(source)}: {fault}" for fault in _faults(source, message, forms)]
    for message in _messages(translations):
        if not english.get(message.id, message.context):
            found.append(f"{_named(message)}: it is stale, as the source no longer has it")
    return found


def _faults(source: Message, message: Message | None, forms: str) -> list[str]:
    if not (message and _is_begun(message)):
        return ["it is not translated"]
    if message.fuzzy:
        return ["it is marked fuzzy"]
    if _identity(message) != _identity(source):
        return ["it is stale, as its English has changed"]
    english, texts = _listed(source.id), _listed(message.string)
    if not source.pluralizable:
        return dangers(english[0], texts[0]) + omissions(english[0], texts[0])
    found = []
    for form in range(len(set(forms))):
        text = texts[form] if form < len(texts) else ""
        if text:
            is_for_one_number = forms.count(str(form)) == 1
            faults = dangers("".join(english), text)
            faults += omissions(english[1], text, is_for_one_number)
        else:
            faults = ["it is missing"]
        found += [f"form {form}: {fault}" for fault in faults]
    return found


def _messages(catalog: Catalog) -> list[Message]:
    """Leaves out the header, which Babel counts as a message."""
    return [message for message in catalog if message.id]


def _listed(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or [""])


def _identity(message: Message) -> tuple[str | None, list[str]]:
    return message.context, _listed(message.id)


def _is_begun(message: Message) -> bool:
    return any(text.strip() for text in _listed(message.string))


def _named(message: Message) -> str:
    context = f"[{message.context}] " if message.context else ""
    return f"{context}“{_listed(message.id)[0][:70]}”"


def main(codes: list[str]) -> int:
    english, status = template(), 0
    TEMPLATE.write_bytes(template_file(english))
    for code in codes or catalogue.TRANSLATED:
        path = catalogue.LOCALES / f"{code}.po"
        path.write_bytes(updated(read(path), english))
        found = problems(read(path), english)
        print(f"{path.name}: {len(english)} messages, {len(found) or 'none'} to put right")
        shown = found if codes else found[:_SHOWN_OF_EACH]
        for line in shown:
            print(f"  {line}")
        if found:
            status = 1
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except ToolError as error:
        sys.exit(f"build.py: {error}")
