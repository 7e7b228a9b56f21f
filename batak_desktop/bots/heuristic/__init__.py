"""Play by counting and rules of thumb: the two lower levels. Nothing here imports NumPy."""
