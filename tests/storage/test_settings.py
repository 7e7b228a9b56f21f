import json
import unicodedata
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.storage.files import write_match
from batak_desktop.storage.settings import Settings, settings_from
from batak_desktop.storage.summary import Summary
from tests.storage.helpers import kinds
from tools.sample_matches import new_match


def test_settings_and_the_profile_outlast_a_restart(launch):
    archive = launch()
    changed = replace(archive.settings, player_name="Çağrı", house_rules={"ihale": {"yan": None}})
    archive.save_settings(changed)
    again = launch()
    assert (again.settings, again.profile) == (changed, archive.profile)
    assert again.settings.rules("ihale") == Rules.for_variant("ihale", yan=None)


@pytest.mark.parametrize("junk", [None, 1.5, [], {"a": 1}, "\ud800?", 10**30])
def test_each_bad_setting_falls_back_alone(junk):
    for name in set(Settings.__struct_fields__) - {"player_name"}:
        settings, bad = settings_from({"player_name": "Ayşe", name: junk})
        assert (settings, bad) == (Settings(player_name="Ayşe"), [name])


def test_each_bad_house_rule_falls_back_alone():
    given = {"min_bid": 5, "forced_bid": 4, "yan": 2, "hand_count": 0, "variant": "ihale"}
    settings, bad = settings_from({"house_rules": {"esli_ihale": given, "poker": {}}})
    assert settings.house_rules == {"esli_ihale": {"min_bid": 5, "forced_bid": 4}}
    assert bad == ["house_rules"]


def test_a_hand_edited_file_keeps_its_unknown_keys_and_is_reported_once(folder, launch, notices):
    folder.mkdir()
    given = {"volume": 500, "felt": "red", "later": [1]}
    (folder / "settings.json").write_text(json.dumps(given), "utf-16")
    launch()
    assert launch().settings == Settings(felt="red")
    assert json.loads((folder / "settings.json").read_bytes())["later"] == [1]
    assert kinds(notices) == ["SETTINGS_RESET"]


def test_an_unreadable_file_is_set_aside_and_old_matches_stay_ones_own(folder, launch, tmp_path):
    archive = launch()
    write_match(tmp_path / "mine.batak", new_match(archive.profile))
    archive.close()
    (folder / "settings.json").write_text('{"volume": ')
    assert launch().open_file(tmp_path / "mine.batak").result().own
    assert [path.read_text() for path in folder.glob("settings-damaged-*")] == ['{"volume": ']


@pytest.mark.parametrize("struct", [Settings, Summary])
def test_every_variant_can_be_stored(struct):
    assert set(get_args(get_type_hints(struct)["variant"])) == set(VARIANTS)


def test_a_bad_setting_of_someone_who_is_not_playing_is_reported_too(folder, launch, notices):
    archive = launch()
    other = archive.add_profile("Işıl", "cat")
    archive.close()
    given = json.loads((folder / "settings.json").read_bytes())
    given["others"][0]["volume"] = "loud"
    (folder / "settings.json").write_text(json.dumps(given))
    assert launch().profiles[1] == other
    assert kinds(notices) == ["SETTINGS_RESET"]
    assert "loud" in next(folder.glob("settings-damaged-*.json")).read_text("utf-8")


def test_a_bad_set_of_saved_rules_costs_no_other():
    good, later = {"variant": "ihale", "yan": None}, {"variant": "poker"}
    given = {"Dede": good, "Slip": "ihale", "Later": later, "Half": {"variant": "\ud83d"}}
    settings, bad = settings_from({"saved_rules": given})
    assert (settings.saved_rules, bad) == ({"Dede": good, "Later": later}, ["saved_rules"])


def test_half_an_emoji_in_any_name_stops_no_backup(folder, launch, tmp_path):
    folder.mkdir()
    name = "Çağrı\n\ud83d"
    seating = [{"name": name, "style": name}, None, None]
    given = {"player_name": name, "saved_rules": {name: {"variant": "ihale"}}, "seating": seating}
    (folder / "settings.json").write_text(json.dumps(given))
    archive = launch()
    assert archive.back_up(tmp_path / "all.batakbackup").result() == 0
    kept = archive.settings
    assert {kept.player_name, *kept.saved_rules, kept.seating[0].name} == {"Çağrı"}


def test_an_old_file_that_is_put_back_costs_no_profile_and_no_saved_rules(folder, launch):
    archive, saved = launch(), {"Dede": {"variant": "ihale"}}
    other = archive.add_profile("Işıl")
    archive.save_settings(replace(archive.settings, saved_rules=saved))
    archive.close()
    old = {"format": 1, "profile": archive.profile, "felt": "red"}
    (folder / "settings.json").write_text(json.dumps(old))
    again = launch()
    assert (again.profiles[1], again.settings) == (other, Settings(felt="red", saved_rules=saved))


@pytest.mark.parametrize("volume", [35.0, "35"])
def test_a_number_may_be_written_another_way(volume):
    assert settings_from({"volume": volume}) == (Settings(volume=35), [])


def test_a_name_is_the_same_from_a_mac_or_a_web_page():
    pasted = unicodedata.normalize("NFD", "Çağrı\N{NO-BREAK SPACE}İğne")
    assert settings_from({"player_name": pasted})[0].player_name == "Çağrı İğne"


@pytest.mark.parametrize(
    ("text", "names", "line"),
    [
        ('{"felt": "pink", "others": [{"felt": 1, "volume": 101}]}', ("felt", "volume"), 0),
        ('{\n"felt": "red"\n"volume": 3}', (), 3),
    ],
)
def test_the_notice_names_what_is_wrong(folder, launch, notices, text, names, line):
    folder.mkdir()
    (folder / "settings.json").write_text(text)
    launch().close()
    assert [(each.names, each.line) for each in notices] == [(names, line)]
