"""Score pads, for games with real cards."""
