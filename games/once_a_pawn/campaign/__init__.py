"""The campaign: eight battles, each with its own board and aim."""
