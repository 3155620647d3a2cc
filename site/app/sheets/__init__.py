"""The menu and the sheets that every game has. They load after the page is ready."""
