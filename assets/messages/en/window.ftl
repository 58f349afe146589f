### The window's screens and controls.
