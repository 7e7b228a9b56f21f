"""The page from which a puzzle is chosen."""
