"""The notice that rules are being compiled."""

import time

from c3gym.sim.jit.notice import Notice


def test_a_short_compile_says_nothing(caplog):
    with Notice(600).compiling():
        pass
    assert not caplog.records


def test_short_compiles_add_up_to_one_notice(caplog):
    notice = Notice(0.05)
    for _ in range(20):
        with notice.compiling():
            time.sleep(0.01)
    [record] = caplog.records
    assert "compiling" in record.message
