"""The benchmark: the computer players' strength, and the site's speed and memory."""
