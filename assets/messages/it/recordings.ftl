problem-video-without-header = il video è troncato: manca l’intestazione
problem-video-without-frames = nessun fotogramma del video è decodificabile
problem-unplayable = impossibile decodificare: { $words }
problem-ffmpeg-not-started = impossibile avviare ffmpeg: { $cause }
problem-recording-too-slow = non è stato decodificato entro { $seconds } secondi
problem-recording-too-long = dura più di { $hours } ore o supera { $gigabytes } GB
problem-recording-too-large = decodificarlo richiede troppa memoria
