"""Every screen but the table. None knows another: the shell leads between them."""
