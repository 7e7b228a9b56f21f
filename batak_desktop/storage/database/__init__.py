"""The one SQLite database: its file, its lock, and the thread that uses it."""
