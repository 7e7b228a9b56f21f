"""Builds the files that players install."""
