"""Proofs that the remaining tricks are certain."""
