"""An import path from an earlier release. It only passes names on."""

from pairs_core._released.saves import *  # noqa: F403
from pairs_core._released.sessions import *  # noqa: F403
from pairs_core._released.text import *  # noqa: F403
from pairs_core._released.text_pairs import *  # noqa: F403
