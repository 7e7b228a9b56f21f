"""What the table shows between one position and the next, and for how long."""
