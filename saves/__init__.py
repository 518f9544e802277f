"""All that is stored: the SQLite store, recordings and profile exports."""
