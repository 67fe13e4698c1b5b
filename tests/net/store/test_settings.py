from pathlib import Path

import pytest

from net.store.settings import RECENT_LIMIT, Settings, SettingsFile

SAMPLE = (Path(__file__).parents[2] / "data" / "settings.json").read_text(encoding="utf-8")
STORED = Settings("Zoë", 0.4, 1.6, True, True, False, False, ("192.168.1.20:18880",))


def stored(home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    return SettingsFile()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_however_an_editor_saved_it(home, encoding):
    file = stored(home, SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert (file.settings, file.problem) == (STORED, "")


def test_changes_are_kept_in_that_format(home):
    SettingsFile().change(**STORED._asdict())
    assert (home / "settings.json").read_text(encoding="utf-8") == SAMPLE


def test_a_name_is_tidied():
    assert SettingsFile().change(name="  Ada\0 \n B ").name == "Ada B"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "line 1"),
        (b"[]", "not a JSON object"),
        (b'{"version": 2}', "version"),
        (b'{"volume": 11}', '"volume" cannot be 11'),
        (b'{"speed": NaN}', '"speed"'),
        (b'{"lan": "no"}', '"lan"'),
        (b'{"recent_hosts": [1]}', '"recent_hosts"'),
        (b"[" * 60_000, "cannot be used"),
        (b" " * 70_000, "limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_damaged_file_is_named_and_kept(home, data, cause):
    file = stored(home, data)
    assert file.settings == Settings() and "settings.json" in file.problem and cause in file.problem
    file.change(name="Ada")
    assert (home / "settings.damaged-1.json").read_bytes() == data
    assert SettingsFile().settings.name == "Ada"


def test_a_profile_that_cannot_be_written_is_reported(home):
    home.write_text("not a folder")
    file = SettingsFile()
    assert file.change(name="Ada").name == "Ada" and "cannot be written" in file.problem


def test_the_latest_host_comes_first_and_once():
    settings = Settings(recent_hosts=tuple("abcde"))
    assert settings.hosts_with("c") == tuple("cabde")
    assert len(settings.hosts_with("z")) == RECENT_LIMIT


def test_either_the_setting_or_the_environment_turns_the_lan_off(monkeypatch):
    assert not Settings().uses_lan
    monkeypatch.delenv("COLDTRAIL_LAN")
    assert Settings().uses_lan and not Settings(lan=False).uses_lan
