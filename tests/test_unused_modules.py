import subprocess
import sys

import pytest

from batak_desktop.engine import Match, Rules

START = """
import sys
from importlib.util import find_spec
from batak_desktop import __main__, unused_modules

if not {has_sha2}:
    unused_modules.find_spec = lambda _: None
sys.argv = ["batak", "replay", "no such file"]
__main__.main()
import miniaudio
from batak_desktop.engine import Match, Rules

print(*Match.start(Rules.for_variant("klasik"), seed=1).deal.hands[0])
print(any(map(sys.modules.get, ("_hashlib", "_ssl"))))
print(bool(find_spec("_sha1")))
"""


@pytest.mark.parametrize("has_sha2", [True, False])
def test_openssl_is_loaded_only_by_a_python_that_needs_it_and_the_deals_are_the_same(has_sha2):
    command = [sys.executable, "-c", START.format(has_sha2=has_sha2)]
    ended = subprocess.run(command, capture_output=True, text=True, errors="replace", check=True)
    hand, is_loaded, has_own_hashes = ended.stdout.splitlines()
    here = Match.start(Rules.for_variant("klasik"), seed=1).deal.hands[0]
    assert hand.split() == list(map(str, here))
    assert is_loaded == str(not has_sha2 or has_own_hashes == "False")
