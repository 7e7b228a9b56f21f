"""The table as a picture: where each card and plate lies, and how it is drawn."""
