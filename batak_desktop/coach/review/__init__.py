"""Judging the decisions of a finished hand."""
