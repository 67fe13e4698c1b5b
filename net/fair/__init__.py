"""The fair-play protocol. No sockets, files or clocks: it takes entries and leaves entries."""
