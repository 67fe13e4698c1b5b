"""Games between machines: hosting, joining, watching, and mending a broken connection."""
