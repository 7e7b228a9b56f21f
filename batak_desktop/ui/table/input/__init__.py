"""Turning a person's clicks, drags and keys into moves."""
