"""Every screen but the table. None opens another: the shell leads between them."""
