"""Serves a build from memory as GitHub Pages would, for the tests and the benchmark."""

import gzip
import socket
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Self

from tools.pairs_site.command import CONTENT_TYPES

SUB_PATH = "/pairs/"
_ALREADY_PACKED = {".gz": "application/gzip", ".png": "image/png", ".zip": "application/zip"}
_TYPES = CONTENT_TYPES | _ALREADY_PACKED


@cache
def as_sent(name: str, data: bytes) -> bytes:
    if PurePosixPath(name).suffix in _ALREADY_PACKED:
        return data
    return gzip.compress(data, 6, mtime=0)


def size_as_sent(files: dict[str, bytes]) -> int:
    return sum(len(as_sent(name, data)) for name, data in files.items())


class PagesServer(ThreadingHTTPServer):
    """A server that imitates GitHub Pages: a sub-path, gzip and a ten-minute cache.

    `faults` maps the start of a file's name to "drop", "truncate", "corrupt", "missing" or "hold".
    A held reply waits until `release` is set or the fault is removed. `held` lists the names that
    have waited, and `sent` lists each reply's name and size.
    """

    request_queue_size = 64

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.faults: dict[str, str] = {}
        self.release = threading.Event()
        self.held: list[str] = []
        self.sent: list[tuple[str, int]] = []
        self.stopped = False
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.stopped = True  # connections that are kept alive must fail too
        self.release.set()
        self.shutdown()
        self.server_close()

    def fault_for(self, name: str) -> str:
        faults = self.faults.copy()  # a test may be changing them
        return next((fault for start, fault in faults.items() if name.startswith(start)), "")

    def handle_error(self, request: object, client_address: object) -> None:
        pass  # browsers hang up whenever they like


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        name = path.removeprefix(SUB_PATH) or "index.html"
        if self.server.fault_for(name) == "hold":
            self.server.held.append(name)
        while (fault := self.server.fault_for(name)) == "hold":
            if self.server.release.wait(0.02):
                break
        if fault == "drop" or self.server.stopped:
            self._hang_up()
        elif fault == "missing" or name not in self.server.files:
            self.server.sent.append((name, 0))
            self.send_error(404)
        else:
            self._send(name, fault)

    def _send(self, name: str, fault: str) -> None:
        data, suffix = self.server.files[name], PurePosixPath(name).suffix
        if fault == "corrupt":
            data = data[: -len(b"corrupted")] + b"corrupted"
        body = as_sent(name, data)
        self.send_response(200)
        self.send_header("Content-Type", _TYPES.get(suffix, "text/plain"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if suffix not in _ALREADY_PACKED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.sent.append((name, len(body)))
        if fault == "truncate":
            self.wfile.write(body[: len(body) // 2])
            self._hang_up()
        else:
            self.wfile.write(body)

    def _hang_up(self) -> None:
        self.close_connection = True
        self.connection.shutdown(socket.SHUT_RDWR)

    def log_message(self, format: str, *args: object) -> None:
        pass
