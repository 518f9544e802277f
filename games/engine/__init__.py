"""A game is a pure function of its seed, its options and a log of actions."""
