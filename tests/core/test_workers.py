import sys
import threading

import pytest

from referee.core.errors import RefereeError
from referee.core.workers import Worker


@pytest.mark.parametrize(("job", "cause"), [(lambda: 1 / 0, "division by zero"), (sys.exit, "SystemExit")])
def test_a_job_that_fails_is_logged_and_reported_and_the_next_one_runs(caplog, job, cause):
    causes = []
    worker = Worker("tester", causes.append)
    failed, following = worker.submit(job), worker.submit(lambda: 7)
    assert following.result(60) == 7
    with pytest.raises(RefereeError, match=cause):
        failed.result()
    assert list(map(str, causes)) == [cause]
    (record,) = caplog.records
    assert record.name.startswith("referee.") and record.levelname == "ERROR" and record.exc_info


def test_what_is_the_users_to_mend_is_passed_on_and_not_logged(caplog):
    def job():
        raise RefereeError("sound-no-microphone")

    with pytest.raises(RefereeError, match="no microphone"):
        Worker("tester").submit(job).result(60)
    assert not caplog.records


def test_jobs_run_in_order_and_count_until_they_are_done():
    worker, gate, done = Worker("tester"), threading.Event(), []
    for _ in range(2):
        gate.clear()
        worker.submit(gate.wait)
        for number in range(50):
            worker.submit(lambda number=number: done.append(number))
        assert worker.pending == 51
        gate.set()
        worker.wait(60)
        assert worker.pending == 0
    assert done == [*range(50), *range(50)]


def test_a_job_does_not_wait_for_itself():
    worker = Worker("tester")
    assert worker.submit(lambda: worker.wait(3600)).exception(60) is None
