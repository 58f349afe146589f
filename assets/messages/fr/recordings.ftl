problem-video-without-header = la vidéo est tronquée : son en-tête manque
problem-video-without-frames = aucune image de la vidéo ne peut être décodée
problem-unplayable = décodage impossible : { $words }
problem-ffmpeg-not-started = impossible de lancer ffmpeg : { $cause }
problem-recording-too-slow = il n’a pas été décodé en { $seconds } secondes
problem-recording-too-long = il dure plus de { $hours } heures ou dépasse { $gigabytes } Go
problem-recording-too-large = son décodage demande trop de mémoire
