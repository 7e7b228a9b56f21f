"""The screen where a game is chosen and the table is set."""
