#!/usr/bin/env python3
"""Builds, serves, tests and measures the site. Needs Python 3.11 or later, and npm."""

import argparse
import sys
from pathlib import Path

from tools import environment
from tools.build import micropython, output, release, site_decks
from tools.languages.catalogue import TRANSLATED
from tools.pairs_site.command import OneLineParser, add_serve_options, serve
from tools.project import ROOT, ToolError
from tools.pyodide import runtime as pyodide


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = OneLineParser(prog="build.py", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=["build", "serve", "test", "bench", "check", "messages"],
        help="build by default; test takes pytest's arguments, and --long to add the long tests; "
        "check runs the linters and mypy; messages updates and checks the translations",
    )
    parser.add_argument(
        "language", nargs="?", choices=TRANSLATED, help="for messages; default: all"
    )
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist"
    )
    parser.add_argument(
        "--decks",
        type=Path,
        metavar="DIR",
        help="deck files and word lists to build into the site; default: site/decks",
    )
    parser.add_argument("--runtime", choices=["micropython", "pyodide"], default="micropython")
    parser.add_argument(
        "--python314", metavar="PATH", help="compiles for Pyodide; default: python3.14 on PATH"
    )
    parser.add_argument(
        "--full-stdlib", action="store_true", help="keep all of Pyodide's standard library"
    )
    add_serve_options(parser)
    # These hand the rest of the line to another program.
    if arguments[:1] in (["test"], ["bench"]):
        return argparse.Namespace(command=arguments[0], rest=arguments[1:])
    options = parser.parse_args(arguments, argparse.Namespace(rest=[]))
    if options.runtime != "pyodide" and (options.python314 is not None or options.full_stdlib):
        parser.error("--python314 and --full-stdlib need --runtime pyodide")
    if options.language and options.command != "messages":
        parser.error(f"{options.language} goes only with the messages command")
    return options


def main(arguments: list[str]) -> int:
    options = parse(arguments)
    if options.command == "test":
        return environment.run_with_browser("pytest", options.rest)
    if options.command == "bench":
        return environment.run_with_browser("tools.bench", options.rest)
    if options.command == "check":
        return environment.check()
    if options.command == "messages":
        return environment.update_messages([options.language] if options.language else [])
    decks = site_decks.read(options.decks)
    if options.runtime == "pyodide":
        runtime = pyodide.prepare(options.python314, options.full_stdlib)
    else:
        runtime = micropython.prepare()
    output.write(release.build(runtime, decks=decks), options.out)
    if options.command == "serve":
        return serve(options.out, options.port, options.browser)
    print(f"Built {options.out}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (ToolError, OSError) as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
