### What a scan, a catalogue or a search for near copies meets, and what is wrong with typed input.
