"""What both tables share: the bars, the log, pausing, fair play, results, replays and lessons."""
