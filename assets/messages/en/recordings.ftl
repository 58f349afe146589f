## Why a song or a video could not be compared.

problem-video-without-header = the video is cut short: its header is missing
problem-video-without-frames = no frame of the video can be decoded
problem-unplayable = cannot be decoded: { $words }
problem-ffmpeg-not-started = ffmpeg could not be started: { $cause }
problem-recording-too-slow = it was not decoded within { $seconds } seconds
problem-recording-too-long = it is longer than { $hours } hours or larger than { $gigabytes } GB
problem-recording-too-large = decoding it takes too much memory

## Before a long video is removed, and why it then stays.

videos-will-be-compared = Long videos are first compared from end to end with the version that stays, which can take a while. Any that differs stays too.
skip-differs-in-part = compared from end to end, it differs from the version that stays, or one of them is damaged
skip-not-compared-whole = it could not be compared from end to end with the version that stays: ffmpeg is missing, or failed on one of them
