"""The `export` command."""

import os
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from coldtrail.cli.outcome import EXIT_CODES, MISUSE, tell
from coldtrail.net.fair.verdict import Verdict
from coldtrail.runtime.files import DamagedFileError, NewerFileError, write_as_asked
from coldtrail.scenes.export.exhibit import Exhibit
from coldtrail.scenes.export.making import Making
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.placement import MINIMUM_SIZE
from coldtrail.scenes.kit.preferences import has_font
from coldtrail.scenes.routes import Router
from coldtrail.storage.exports import Kind
from coldtrail.words import language
from coldtrail.words.audit import summary
from coldtrail.words.catalogues import english_name
from coldtrail.words.files import file_trouble, no_file
from coldtrail.words.language import one_of, tr
from coldtrail.words.system import system_says

NO_FONT = "This computer has no font for {language}, so the words in the pictures are in English."
_BAR = "{l_bar}{bar}| {remaining}"


def run(path: Path, out: Path) -> int:
    kind = next((kind for kind in Kind if out.name.lower().endswith(kind)), None)
    if kind is None:
        tell(tr("The name {name} must end in {endings}.", name=out, endings=one_of(list(Kind))))
        return MISUSE
    if not os.path.isfile(path):  # noqa: PTH113 - Path raises on odd names
        tell(no_file(path))
        return MISUSE
    try:
        exhibit = Exhibit.of_file(path)
    except DamagedFileError as error:
        tell(file_trouble(error))
        return MISUSE if isinstance(error, NewerFileError) else EXIT_CODES[Verdict.CORRUPT]
    data = _made(exhibit, kind)
    try:
        write_as_asked(out, data)
    except OSError as error:
        tell(tr("{path} cannot be written ({reason}).", path=out, reason=system_says(error.strerror)))
        return MISUSE
    if kind is not Kind.RECORD and not has_font():
        tell(NO_FONT.format(language=english_name(language.locale())))
    if exhibit.report.verdict is not Verdict.VERIFIED:
        tell(tr("This game is not verified. {why}", why=summary(exhibit.report)))
    tell(tr("Saved as {path}.", path=out))
    return 0


def _made(exhibit: Exhibit, kind: Kind) -> bytes:
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # The pictures need no window, and no display.
    spoken = language.current()
    with closing(App(MINIMUM_SIZE)) as app, tqdm(total=1, leave=False, disable=None, bar_format=_BAR) as bar:
        language.use(spoken)  # The window gives up a language that has no font, but a browser brings its own.
        app.go = Router(app)
        making = Making(app, exhibit, kind)
        while (data := making.advance()) is None:
            bar.update(making.share - bar.n)
    return data
