"""The shelf of feats, and their words."""
