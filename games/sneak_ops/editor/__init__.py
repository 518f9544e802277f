"""Making rooms: the changes to a draft, undoing them, trying it and proving it."""
