"""The web door. Only the server's own process loads it, and only when it is asked to."""
