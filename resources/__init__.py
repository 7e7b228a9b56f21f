"""Cards, sounds, icons, translations and bot weights."""
