import ctypes
import operator
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from batak_desktop.bots import create_bot
from batak_desktop.bots.process import serve, worker
from batak_desktop.bots.process.failure import FailureCause, WorkerError
from batak_desktop.bots.process.worker import Worker
from batak_desktop.engine import Match, Rules

MATCH = Match.start(Rules.for_variant("klasik"), seed="worker")
VIEW = MATCH.view(MATCH.actor)
WAIT = 60
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
def bots():
    bots = Worker()
    yield bots
    bots.close()


def soon(condition):
    deadline = time.monotonic() + WAIT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_child_answers_as_the_bot_itself_would(bots):
    bots.start()
    assert bots.choose("expert", 3, VIEW).result(WAIT) == create_bot("expert", 3).choose(VIEW)
    assert bots.submit(os.getpid).result(WAIT) != os.getpid()


def test_a_forced_move_needs_no_child(bots):
    match = MATCH
    while len(match.legal_moves()) > 1:
        match = match.play(match.legal_moves()[-1])
    assert bots.choose("expert", 1, match.view(match.actor)).result(0) == match.legal_moves()[0]
    assert bots.pid is None


def test_live_jobs_overtake_background_ones_and_cancelled_ones_are_skipped(bots):
    finished = []
    busy = bots.submit(time.sleep, 0.3)
    jobs = {
        "review": bots.submit_background(os.getpid),
        "cancelled": bots.submit(os._exit, 1),
        "move": bots.submit(os.getpid),
    }
    assert jobs["cancelled"].cancel() and not busy.done()
    for name, job in jobs.items():
        job.add_done_callback(lambda _, name=name: finished.append(name))
    soon(lambda: len(finished) == 3)
    assert finished == ["cancelled", "move", "review"]


def until_there_is(file):
    """Its steps, and the process that took them."""
    steps = 0
    while not file.exists():
        steps += 1
        file.with_name("begun").touch()
        yield time.sleep(0.01)
    return steps, os.getpid()


def dying_at_the_third_step():
    yield from (None, None)
    os._exit(1)


def test_other_jobs_go_between_the_steps_of_a_long_one(bots, tmp_path):
    long = bots.submit_long(until_there_is, tmp_path / "end")
    soon((tmp_path / "begun").exists)
    pid = bots.submit_background(os.getpid).result(WAIT)
    assert not long.done()
    bots.submit((tmp_path / "end").touch)
    steps, taken_by = long.result(WAIT)
    assert steps > 0 and taken_by == pid


def test_a_long_job_that_is_cancelled_midway_makes_room_for_the_next(bots, tmp_path):
    endless = bots.submit_long(until_there_is, tmp_path / "never")
    soon((tmp_path / "begun").exists)
    following = bots.submit_long(until_there_is, tmp_path / "begun")
    assert endless.cancel()
    assert following.result(WAIT) == (0, bots.submit(os.getpid).result(WAIT))


def test_a_long_job_begins_again_in_a_new_child_but_not_for_ever(bots, tmp_path):
    long = bots.submit_long(until_there_is, tmp_path / "end")
    soon((tmp_path / "begun").exists)
    first = bots.pid
    psutil.Process(first).kill()
    (tmp_path / "end").touch()
    assert long.result(WAIT)[1] != first
    assert bots.submit_long(dying_at_the_third_step).exception(WAIT).cause is FailureCause.STOPPED


def test_a_job_that_raises_says_why_and_a_stray_print_does_no_harm(bots):
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        bots.submit(operator.truediv, 1, 0).result(WAIT)
    bots.submit(os.write, 1, b"noise").result(WAIT)
    assert bots.submit(operator.add, 1, 2).result(WAIT) == 3


def test_a_job_that_looks_at_stdin_does_not_meet_the_pipe(bots):
    assert bots.submit(os.read, 0, 1).result(WAIT) == b""


def test_a_dead_child_is_replaced(bots):
    first = bots.submit(os.getpid).result(WAIT)
    psutil.Process(first).kill()
    assert bots.submit(os.getpid).result(WAIT) != first


@posix_only
def test_a_hung_child_is_replaced_and_the_job_tried_again():
    bots = Worker(patience=2)
    first = bots.submit_background(os.getpid).result(WAIT)
    os.kill(first, signal.SIGSTOP)
    assert bots.submit(os.getpid).result(WAIT) != first
    assert has_ended(first)
    bots.close()


def test_when_no_child_will_start_no_other_level_answers_instead(bots, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "no such program")
    assert bots.choose("expert", 1, VIEW).exception(WAIT).cause is FailureCause.STOPPED
    with pytest.raises(OSError) as refusal:
        subprocess.run([sys.executable])
    assert str(refusal.value) in caplog.text
    assert bots.choose("beginner", 1, VIEW).result(0) == create_bot("beginner", 1).choose(VIEW)


def test_a_failure_names_its_cause(bots, tmp_path, monkeypatch):
    assert bots.choose("grandmaster", 1, VIEW).exception(0).cause is FailureCause.UNKNOWN_BOT
    assert (
        bots.submit(ctypes.CDLL, str(tmp_path / "gone")).exception(WAIT).cause is FailureCause.FILE
    )
    (tmp_path / "numpy.py").write_text("raise ImportError('broken')")
    monkeypatch.syspath_prepend(tmp_path)
    assert bots.choose("strong", 1, VIEW).exception(WAIT).cause is FailureCause.PACKAGE
    (tmp_path / "numpy.py").unlink()
    assert bots.choose("strong", 1, VIEW).result(WAIT) == create_bot("strong", 1).choose(VIEW)


def test_closing_ends_a_busy_child_and_cancels_the_queue(bots):
    pid = bots.submit(os.getpid).result(WAIT)
    running, queued = bots.submit(time.sleep, 600), bots.submit(os.getpid)
    long = bots.submit_long(dying_at_the_third_step)
    soon(running.running)
    bots.close()
    soon(lambda: has_ended(pid) and queued.cancelled() and long.cancelled())
    assert isinstance(running.exception(WAIT), WorkerError)
    assert bots.submit(os.getpid).cancelled()


def parent(script):
    """A process with a worker, and its child's id."""
    prelude = (
        "import os, time; from batak_desktop.bots.process.worker import Worker;"
        "bots = Worker(patience=2);"
        "print(bots.submit_background(os.getpid).result(), flush=True);"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen([sys.executable, "-c", prelude + script], text=True, **pipes)
    return process, int(process.stdout.readline())


def test_the_child_does_not_outlive_a_parent_that_is_killed():
    process, child = parent("bots.submit_background(time.sleep, 600); input()")
    with process:
        process.kill()
    soon(lambda: has_ended(child))


@posix_only
def test_a_sleep_longer_than_the_patience_is_no_hang():
    process, child = parent(
        "job = bots.submit(time.sleep, 0.5); print(flush=True); job.result(); print(bots.pid)"
    )
    with process:
        process.stdout.readline()
        time.sleep(0.1)
        for pid in (process.pid, child):
            os.kill(pid, signal.SIGSTOP)
        time.sleep(2.5)
        os.kill(process.pid, signal.SIGCONT)
        time.sleep(0.1)
        os.kill(child, signal.SIGCONT)
        assert int(process.stdout.readline()) == child


def test_a_frozen_program_starts_itself_as_the_child(bots, monkeypatch):
    entry = "from batak_desktop.bots.process.serve import serve_if_asked; serve_if_asked()"
    popen = subprocess.Popen

    def frozen(command, **options):
        return popen([sys.executable, "-c", entry, *command[1:]], **options)

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(worker.subprocess, "Popen", frozen)
    assert bots.submit(eval, "__import__('sys').argv[1:]").result(WAIT) == [serve.FLAG]


def test_the_child_spells_file_names_as_its_parent_does():
    code = (
        "from batak_desktop.bots.process.worker import Worker\n"
        "print(Worker().submit(eval, '__import__(\"sys\").flags.utf8_mode').result())"
    )
    assert subprocess.check_output([sys.executable, "-X", "utf8", "-c", code]).strip() == b"1"
