"""Endings with every card open: the collection, their proof, an attempt, and progress."""
