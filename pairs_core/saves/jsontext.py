"""Strict, bounded JSON that reads alike on every Python. The site uses the browser's instead.

MicroPython's own reader accepts malformed text, and no Python's limits depth or length. This one
works on bytes because MicroPython indexes a str in linear time.
"""

import json
import re

from pairs_core.errors import BadData
from pairs_core.text.backup import BAD_FILE

MAX_DEPTH = 16
MAX_PIECES = 100_000  # values and escapes, counted together
_SPACE = b" \t\r\n"
_NUMBER = b"0123456789+-.eE"
_WELL_FORMED_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE](\+|-)?[0-9]+)?$")
_ESCAPES = dict(zip(b'"/\\bfnrt', '"/\\\b\f\n\r\t'))
_QUOTE, _COMMA, _COLON, _OPEN_ARRAY, _CLOSE_ARRAY, _CLOSE_MAPPING, _U = tuple(b'",:[]}u')
_WORDS = ((b"true", True), (b"false", False), (b"null", None))


def dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def loads(data: bytes) -> object:
    """The value in UTF-8 JSON text. Raises BadData, naming the cause."""
    reader = _Reader(data)
    try:
        value = reader.value(0)
    except IndexError:
        raise BadData(BAD_FILE["cut"]) from None
    if data[reader.at :].strip(_SPACE):
        raise reader.malformed()
    return value


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at, self.pieces = data, 0, 0

    def malformed(self) -> BadData:
        line = self.data.count(b"\n", 0, self.at) + 1
        return BadData(BAD_FILE["line"].format(line=line))

    def count_piece(self) -> None:
        self.pieces += 1
        if self.pieces > MAX_PIECES:
            raise BadData(BAD_FILE["huge"])

    def peek(self) -> int:
        """Skips white space and returns the next byte."""
        while self.data[self.at] in _SPACE:
            self.at += 1
        return self.data[self.at]

    def take(self, byte: int) -> bool:
        found = self.peek() == byte
        self.at += found
        return found

    def expect(self, byte: int) -> None:
        if not self.take(byte):
            raise self.malformed()

    def value(self, depth: int) -> object:
        self.count_piece()
        first = self.peek()
        if first == _QUOTE:
            return self.string()
        if first in b"[{":
            if depth == MAX_DEPTH:
                raise BadData(BAD_FILE["deep"])
            self.at += 1
            return self.array(depth + 1) if first == _OPEN_ARRAY else self.mapping(depth + 1)
        for word, value in () if first in _NUMBER else _WORDS:
            if self.data.startswith(word, self.at):
                self.at += len(word)
                return value
        return self.number()

    def array(self, depth: int) -> list[object]:
        items: list[object] = []
        while not self.take(_CLOSE_ARRAY):
            if items:
                self.expect(_COMMA)
            items.append(self.value(depth))
        return items

    def mapping(self, depth: int) -> dict[str, object]:
        fields: dict[str, object] = {}
        while not self.take(_CLOSE_MAPPING):
            if fields:
                self.expect(_COMMA)
            name = self.string()
            self.expect(_COLON)
            fields[name] = self.value(depth)
        return fields

    def number(self) -> int | float:
        ahead = self.data[self.at : self.at + 40]
        text = ahead[: len(ahead) - len(ahead.lstrip(_NUMBER))].decode()
        self.at += len(text)
        if not _WELL_FORMED_NUMBER.match(text):
            raise self.malformed()
        value = float(text) if text.strip("-0123456789") else int(text)
        # JSON has one kind of number, and some tools write 9 as 9.0.
        return int(value) if abs(value) < 2**53 and value % 1 == 0 else value

    def string(self) -> str:
        self.expect(_QUOTE)
        data, parts, quote = self.data, [], -1
        while True:
            if quote < self.at:
                quote = data.find(b'"', self.at)
            if quote < 0:
                raise BadData(BAD_FILE["cut"])
            slash = data.find(b"\\", self.at, quote)
            run = data[self.at : quote if slash < 0 else slash]
            if run and min(run) < 32:
                raise self.malformed()
            try:
                parts.append(run.decode())
            except UnicodeError:
                raise BadData(BAD_FILE["encoding"]) from None
            if slash < 0:
                self.at = quote + 1
                return "".join(parts)
            self.at = slash
            parts.append(self.escape())

    def escape(self) -> str:
        self.count_piece()
        letter = self.data[self.at + 1]
        if letter in _ESCAPES:
            self.at += 2
            return _ESCAPES[letter]
        code = self.code_unit()
        if 0xD800 <= code < 0xDC00 and self.data.startswith(b"\\u", self.at):
            low = self.code_unit()
            if 0xDC00 <= low < 0xE000:
                return chr(0x10000 + ((code - 0xD800) << 10) + low - 0xDC00)
            self.at -= 6
        return "\ufffd" if 0xD800 <= code < 0xE000 else chr(code)

    def code_unit(self) -> int:
        text = self.data[self.at : self.at + 6]
        if len(text) < 6 or text[1] != _U or text[2:].strip(b"0123456789abcdefABCDEF"):
            raise self.malformed()
        self.at += 6
        return int(text[2:].decode(), 16)
