## Why an archive is left alone. "Damaged" invites deleting it, so it is said only where that is proven.

archive-cut-short = it is damaged (it is cut short)
archive-bad-checksum = it is damaged (a part of it does not match its checksum)
archive-wrong-size = it is damaged (a member has another size than is listed)
archive-unreadable = it cannot be read ({ $detail })
archive-unknown-format = it cannot be read, as its format is not one that Twinfold knows
archive-decoder-gave-up = it cannot be read, as the decoder gave up on it
archive-method = it cannot be read, as it uses the compression method { $method }
archive-in-parts = it cannot be read, as it is one part of an archive that is split over several files
archive-no-end = it has no end mark, so there may have been more of it
archive-encrypted = it is encrypted
archive-implausible = it expands implausibly
archive-unlisted = it holds more than it lists
archive-comment = it holds a comment, which unpacking leaves out
archive-attributes = it holds extra fields or attributes, which unpacking may leave out
archive-mac-data = it holds a Mac’s resource fork, tags or other attributes in { $name }, which unpacking may leave out
archive-repeated-name = it holds more than one member named { $name }
archive-special-files = it holds devices or pipes
archive-long-header = the name and attributes of one member take more than the limit of { $limit } MiB
archive-long-list = its list of members is past the limit of { $members } members or { $limit } MiB
archive-large-window = unpacking it takes more memory than the limit of { $limit } MiB
