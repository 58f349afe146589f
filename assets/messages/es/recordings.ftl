problem-video-without-header = el video está incompleto: le falta la cabecera
problem-video-without-frames = no se puede decodificar ningún fotograma del video
problem-unplayable = no se puede decodificar: { $words }
problem-ffmpeg-not-started = no se pudo iniciar ffmpeg: { $cause }
problem-recording-too-slow = no se decodificó en { $seconds } segundos
problem-recording-too-long = dura más de { $hours } horas u ocupa más de { $gigabytes } GB
problem-recording-too-large = decodificarlo requiere demasiada memoria
