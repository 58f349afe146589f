### The window's notices.
