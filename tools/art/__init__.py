"""Draws the cards, portraits and icons of resources/."""
