from pygame import Rect

from scenes.table.lesson import LessonScene

NOTE = Rect(780, 70, 160, 160)


def test_the_coachs_note_stays_up_while_the_move_is_played_out(driver):
    lesson = driver.open(LessonScene(driver.app, "fugitive", lambda: None))
    driver.press("Enter")
    driver.until(lambda: lesson.acting)
    driver.look()
    driver.press("H")
    driver.settle()
    driver.press("Enter")
    driver.until(lambda: lesson.playing)
    note = driver.look().subsurface(NOTE)
    assert lesson.beat is None
    assert max(note.get_at((x, y)).r for x in range(NOTE.w) for y in range(NOTE.h)) > 80
    assert lesson.session.progress == (2, 6)
