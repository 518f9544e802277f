"""The screens of case files."""
