"""Games in progress, as the window and the terminal see them."""
