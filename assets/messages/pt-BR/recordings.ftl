problem-video-without-header = o vídeo está incompleto: falta o cabeçalho
problem-video-without-frames = nenhum quadro do vídeo pode ser decodificado
problem-unplayable = não pode ser decodificado: { $words }
problem-ffmpeg-not-started = não foi possível iniciar o ffmpeg: { $cause }
problem-recording-too-slow = não foi decodificado em { $seconds } segundos
problem-recording-too-long = tem mais de { $hours } horas ou mais de { $gigabytes } GB
problem-recording-too-large = decodificá-lo exige memória demais
