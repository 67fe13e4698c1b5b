"""The Fugitive table."""
