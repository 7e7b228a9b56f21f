"""Whose decisions a record holds, judging them in the background, and what follows from that."""
