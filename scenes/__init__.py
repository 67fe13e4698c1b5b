"""The window: the only user of pygame."""
