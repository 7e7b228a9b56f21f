"""The rules again in NumPy, for thousands of deals at once. Tests hold them to the engine."""
