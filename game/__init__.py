"""Rules, deduction and bots. Pure: no window, socket, file or clock."""
