"""Fugitive, after Tim Fowers, on a ladder of playing cards."""
