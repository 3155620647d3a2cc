"""All that a player has stored, as one JSON file. A deck's file is a backup of just that deck."""
