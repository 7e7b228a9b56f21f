"""A module for each kind of fact: how it is asked for, compared, and what follows from it."""
