"""All that a person sees or types: the command line, the screens and key scripts."""
