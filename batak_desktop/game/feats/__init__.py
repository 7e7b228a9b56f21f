"""Feats: what a player would boast of, worked out from the matches that are stored."""
