"""The child process in which bots and coach think, and the window's handle on it."""
