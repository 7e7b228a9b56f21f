"""Backups, automatic and asked for, and reading those of every release."""
