problem-video-without-header = 動画が途中で切れています: ヘッダーがありません
problem-video-without-frames = 動画のどのフレームもデコードできません
problem-unplayable = デコードできません: { $words }
problem-ffmpeg-not-started = ffmpeg を起動できませんでした: { $cause }
problem-recording-too-slow = { $seconds } 秒以内にデコードできませんでした
problem-recording-too-long = 長さが { $hours } 時間、またはサイズが { $gigabytes } GB を超えています
problem-recording-too-large = デコードに必要なメモリが多すぎます
