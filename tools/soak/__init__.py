"""Long runs that shake the window and kill the process."""
