"""The menu and the sheets that every game has. Each is a feature, imported on its first use."""
