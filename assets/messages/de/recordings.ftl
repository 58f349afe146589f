problem-video-without-header = das Video ist unvollständig: Der Dateikopf fehlt
problem-video-without-frames = kein Einzelbild des Videos kann dekodiert werden
problem-unplayable = kann nicht dekodiert werden: { $words }
problem-ffmpeg-not-started = ffmpeg konnte nicht gestartet werden: { $cause }
problem-recording-too-slow = ließ sich nicht innerhalb von { $seconds } Sekunden dekodieren
problem-recording-too-long = ist länger als { $hours } Stunden oder größer als { $gigabytes } GB
problem-recording-too-large = das Dekodieren braucht zu viel Arbeitsspeicher
