"""The history: figures, charts, and every match with its score sheet."""
