"""The site's own settings, on a throwaway data folder and whatever the shell has set ignored."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("PBEM_") or name in ("DATABASE_URL", "CELERY_BROKER_URL", "EMAIL_URL"):
        del os.environ[name]
os.environ["PBEM_DATA"] = tempfile.mkdtemp(prefix="pbem-test-")
atexit.register(shutil.rmtree, os.environ["PBEM_DATA"], ignore_errors=True)

from pbem.settings import *  # noqa: E402, F403

# A file, so that threads share it. Tests need no protection from power cuts.
DATABASES["default"]["TEST"] = {"NAME": str(DATA / "test.sqlite3")}  # noqa: F405
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"  # noqa: F405
