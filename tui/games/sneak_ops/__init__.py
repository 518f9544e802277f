"""The screens, art and commands of Sneak Ops."""
