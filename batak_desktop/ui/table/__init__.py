"""The QGraphicsScene table."""
