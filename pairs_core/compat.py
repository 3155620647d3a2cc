"""Re-exports old names, so that this import path from an earlier release keeps working."""

from pairs_core._released.saves import *  # noqa: F403
from pairs_core._released.sessions import *  # noqa: F403
from pairs_core._released.text import *  # noqa: F403
from pairs_core._released.text_pairs import *  # noqa: F403
