"""Draws the cards, avatars and icons of resources/."""
