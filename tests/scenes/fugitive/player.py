"""Plays Fugitive actions on the real table, as a person would."""

from game.fugitive.table import Draw, Guess, Pass, Place


def perform(driver, action, press=None):
    """Click an action together and confirm it. `press(id)` stands in for the mouse."""
    press = press or driver.click
    match action:
        case Draw(pile):
            press(f"pile:{pile}")
            return
        case Pass():
            press("pass")
        case Guess(cards):
            for card in cards:
                press(f"note:{card}")
        case Place(card, sprint):
            press(f"card:{card}")
            for other in set(sprint) ^ set(driver.scene.stage.plan.place.sprint):
                press(f"card:{other}")
    press("confirm")


def perform_by_keys(driver, action):
    def press(id):
        if key := driver.widget(id).key:
            driver.press(key)
        else:
            driver.tab_to(id)
            driver.press("Space")

    perform(driver, action, press)
