### What a run does to files, and why it skips or refuses one.
