"""The `pairs` command. In a wheel this package is `pairs_site`, with the built site inside it."""

from pathlib import Path

from .command import OneLineParser, add_serve_options, serve


def main() -> int:
    parser = OneLineParser(
        prog="pairs", description="Serves Pairs and Go Fish on this machine.", allow_abbrev=False
    )
    add_serve_options(parser)
    options = parser.parse_args()
    return serve(Path(__file__).with_name("site"), options.port, options.browser)
