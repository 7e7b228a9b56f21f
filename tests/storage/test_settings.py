import json
import shutil
import unicodedata
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import asdict, replace

from batak_desktop.engine import Rules
from batak_desktop.engine.variants import VARIANTS
from batak_desktop.game.settings import Settings, settings_from
from batak_desktop.game.summary import Summary
from tests.storage.helpers import kinds


def test_settings_and_the_profile_outlast_a_restart(launch):
    archive = launch()
    changed = replace(archive.settings, player_name="Çağrı", house_rules={"ihale": {"yan": None}})
    archive.profiles.save_settings(changed)
    again = launch()
    assert (again.settings, again.profile) == (changed, archive.profile)
    assert again.settings.rules("ihale") == Rules.for_variant("ihale", yan=None)


@pytest.mark.parametrize("junk", [None, 1.5, [], {"a": 1}, "\ud800?", 10**30])
def test_each_bad_setting_falls_back_alone(junk):
    may_be_it = {name for name, usual in asdict(Settings()).items() if usual is junk}
    for name in set(Settings.__struct_fields__) - {"player_name"} - may_be_it:
        settings, bad = settings_from({"player_name": "Ayşe", name: junk})
        assert (settings, bad) == (Settings(player_name="Ayşe"), [name])


def test_each_bad_house_rule_falls_back_alone():
    given = {"min_bid": 5, "forced_bid": 4, "yan": 2, "hand_count": 0, "variant": "ihale"}
    settings, bad = settings_from({"house_rules": {"esli_ihale": given, "poker": {}}})
    assert settings.house_rules == {"esli_ihale": {"min_bid": 5, "forced_bid": 4}}
    assert bad == ["house_rules"]


@pytest.mark.parametrize("struct", [Settings, Summary])
def test_every_variant_can_be_stored(struct):
    assert set(get_args(get_type_hints(struct)["variant"])) == set(VARIANTS)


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
    assert archive.files.back_up(tmp_path / "all.batakbackup").result() == 0
    kept = archive.settings
    assert {kept.player_name, *kept.saved_rules, kept.seating[0].name} == {"Çağrı"}


@pytest.mark.parametrize("volume", [35.0, "35"])
def test_a_number_may_be_written_another_way(volume):
    assert settings_from({"volume": volume}) == (Settings(volume=35), [])


def test_a_name_is_the_same_from_a_mac_or_a_web_page():
    pasted = unicodedata.normalize("NFD", "Çağrı\N{NO-BREAK SPACE}İğne")
    assert settings_from({"player_name": pasted})[0].player_name == "Çağrı İğne"


@pytest.fixture
def older(folder):
    """The settings file of a folder in format 2."""
    shutil.copytree(Path(__file__).parents[1] / "data" / "format2", folder)
    return folder / "settings.json"


def test_the_settings_file_is_read_once_and_kept_aside(older, launch, notices):
    text = older.read_text("utf-8").replace('"felt": "green"', '"felt": "red"', 1)
    older.write_text(text, "utf-16")
    upgraded = launch().household
    assert (upgraded.settings.felt, older.exists()) == ("red", False)
    assert older.with_name("settings-before-upgrade.json").read_text("utf-16") == text
    older.write_text('{"felt": "blue"}')
    assert (launch().household, notices) == (upgraded, [])


def test_bad_settings_of_anybodys_are_named_once_and_the_rest_hold(older, launch, notices):
    given = json.loads(older.read_bytes()) | {"felt": "pink"}
    given["others"][0]["volume"] = "loud"
    older.write_text(json.dumps(given))
    launch()
    first, second = (each.settings for each in launch().household.profiles)
    assert (first.felt, first.volume, second.volume, second.large_text) == ("green", 35, 60, True)
    assert [(each.kind.name, each.names) for each in notices] == [
        ("BAD_SETTINGS", ("felt", "volume"))
    ]


def test_a_broken_settings_file_costs_neither_profiles_nor_their_settings(older, launch, notices):
    older.write_bytes(older.read_bytes().replace(b",", b"", 1))
    household = launch().household
    assert [each.name for each in household.profiles] == ["Çağrı İĞNE", "Işıl"]
    assert (household.settings.volume, kinds(notices)) == (35, ["BAD_SETTINGS"])


def test_a_settings_file_of_format_1_costs_no_profile_and_no_saved_rules(older, launch):
    profile = json.loads(older.read_bytes())["profile"]
    older.write_text(json.dumps({"format": 1, "profile": profile, "felt": "red"}))
    household = launch().household
    assert (len(household.profiles), household.settings.felt) == (2, "red")
    assert list(household.settings.saved_rules) == ["Bizim masa"]
