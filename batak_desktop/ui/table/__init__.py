"""The screens that show a table: a match in play, a lesson and a replay."""
