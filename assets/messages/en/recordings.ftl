## Why a song or a video could not be compared.

problem-video-without-header = the video is cut short: its header is missing
problem-video-without-frames = no frame of the video can be decoded
problem-unplayable = cannot be decoded: { $words }
problem-ffmpeg-not-started = ffmpeg could not be started: { $cause }
problem-recording-too-slow = it was not decoded within { $seconds } seconds
problem-recording-too-long = it is longer than { $hours } hours or larger than { $gigabytes } GB
problem-recording-too-large = decoding it takes too much memory
