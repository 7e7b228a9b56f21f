"""A bot of another version of the game, in a process of its own, asked through the public API."""

import json
import subprocess
from functools import cache

from batak_desktop.engine import record
from batak_desktop.engine.deal import Deal
from batak_desktop.engine.moves import Move, parse_move

_SERVER = """
import json, sys
from batak_desktop.bots import create_bot
from batak_desktop.engine import Match
for line in sys.stdin:
    level, seed, record = json.loads(line)
    match = Match.from_record(record)
    print(create_bot(level, seed).choose(match.view(match.actor)), flush=True)
"""


@cache
def server(python: str) -> subprocess.Popen[str]:
    """It ends with this process, when its pipe closes. -I keeps this checkout off its path."""
    pipe = subprocess.PIPE
    return subprocess.Popen([python, "-I", "-c", _SERVER], stdin=pipe, stdout=pipe, text=True)


def ask(python: str, level: str, seed: str, deal: Deal) -> Move:
    child = server(python)
    assert child.stdin and child.stdout
    question = [level, seed, record.write(deal.rules, None, [deal], {})]
    print(json.dumps(question), file=child.stdin, flush=True)
    if (move := parse_move(child.stdout.readline().strip())) is None:
        raise RuntimeError(f"the game installed for {python} gave no move")
    return move
