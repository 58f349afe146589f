problem-video-without-header = 视频不完整：缺少文件头
problem-video-without-frames = 视频的所有帧都无法解码
problem-unplayable = 无法解码：{ $words }
problem-ffmpeg-not-started = 无法启动 ffmpeg：{ $cause }
problem-recording-too-slow = 未能在 { $seconds } 秒内完成解码
problem-recording-too-long = 时长超过 { $hours } 小时，或大小超过 { $gigabytes } GB
problem-recording-too-large = 解码所需内存过多
