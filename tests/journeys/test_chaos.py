import re
import subprocess
import sys

from tests.support.needs import need
from tools.rig.servers import missing_programs

SHORT_FORM = "--games 3 --workers 2 --reports 3 --fault-every 3 --seconds 400"


def test_nothing_is_lost_under_every_kind_of_fault(pytestconfig):
    need(not missing_programs(), "PostgreSQL and Redis installed; see .ci/run")
    command = [sys.executable, "-m", "tools.chaos", *SHORT_FORM.split()]

    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+)  submissions applied", done.stdout)[1]) >= 6
    assert "PostgreSQL crashed" in done.stdout
