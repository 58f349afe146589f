problem-video-without-header = film jest urwany: brakuje nagłówka
problem-video-without-frames = nie można zdekodować żadnej klatki filmu
problem-unplayable = nie można zdekodować: { $words }
problem-ffmpeg-not-started = nie udało się uruchomić programu ffmpeg: { $cause }
problem-recording-too-slow = nie udało się zdekodować w ciągu { $seconds } s
problem-recording-too-long = trwa ponad { $hours } godz. lub ma ponad { $gigabytes } GB
problem-recording-too-large = dekodowanie wymaga zbyt dużo pamięci
