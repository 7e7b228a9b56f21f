from batak_desktop.game.about import about_of
from batak_desktop.game.viewpoint import viewpoint_of
from batak_desktop.ui.table.scene.company import company_of
from batak_desktop.ui.table.scene.tally_facts import tally_facts
from batak_desktop.ui.text.language import set_language
from tests.positions import find, seated


def test_in_turkish_we_sink_in_the_first_person():
    set_language("tr")
    match = seated(find("esli_ihale", lambda m: m.deal.declarer == 0 and m.deal.has_sunk(0)))
    company = company_of(about_of(match), match.rules, lambda _: None)
    us, them = tally_facts(viewpoint_of(match, 0, frozenset({0})), company).sides
    assert (us.title, us.needs, them.title, them.needs) == ("Biz", "battık", "Onlar", "batırdılar")
