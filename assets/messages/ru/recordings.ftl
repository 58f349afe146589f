problem-video-without-header = видео обрезано: нет заголовка
problem-video-without-frames = не удаётся декодировать ни одного кадра видео
problem-unplayable = не удаётся декодировать: { $words }
problem-ffmpeg-not-started = не удалось запустить ffmpeg: { $cause }
problem-recording-too-slow = не удалось декодировать за { $seconds } с
problem-recording-too-long = запись длиннее { $hours } ч или больше { $gigabytes } ГБ
problem-recording-too-large = для декодирования нужно слишком много памяти
