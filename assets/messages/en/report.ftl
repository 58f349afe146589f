### Verdicts and summaries, the same in the window and on the command line.
