"""Infection: a run through seven caves of a living body, which ends at the heart."""
