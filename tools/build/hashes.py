"""Names files by their contents, so that a page can never load a file of another release."""

import base64
import hashlib
import json


def digest(data: bytes) -> str:
    """Returns a hash in the form that a Content-Security-Policy and `integrity` take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def name_for(files: dict[str, bytes]) -> str:
    """Returns a short name that changes whenever one of the files does."""
    listing = json.dumps({name: digest(data) for name, data in files.items()}, sort_keys=True)
    return hashlib.sha256(listing.encode()).hexdigest()[:10]


class HashedFiles:
    """Collects the files that have a hash in their address."""

    def __init__(self) -> None:
        self.by_address: dict[str, bytes] = {}

    def add(self, name: str, data: bytes) -> str:
        """Adds a file and returns its address: "qr.js" becomes "qr-5caac9ef28.js"."""
        stem, _, ending = name.partition(".")
        address = f"{stem}-{name_for({name: data})}.{ending}"
        self.by_address[address] = data
        return address

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        """Adds files that keep their names, and returns the address of the folder they share."""
        folder = f"{name}-{name_for(files)}"
        for path, data in files.items():
            self.by_address[f"{folder}/{path}"] = data
        return folder
