"""Shared tables. The store is their one authority: an action counts once it is in the log."""

from saves.tables.directory import Tables
from saves.tables.table import Table

__all__ = ["Table", "Tables"]
