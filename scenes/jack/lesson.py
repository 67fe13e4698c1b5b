from net.play.lesson import Chapter

LESSON: tuple[Chapter, ...] = ()
