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
if os.environ.get("TEST_ON_POSTGRESQL"):
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]

from pbem.settings import *  # noqa: E402, F403

# Otherwise each test client begins by listing every static file.
WHITENOISE_AUTOREFRESH = True

_database = DATABASES["default"]  # noqa: F405
if "sqlite" in _database["ENGINE"]:
    # A file, so that threads share it. Tests need no protection from power cuts.
    _database["TEST"] = {"NAME": os.path.join(os.environ["PBEM_DATA"], "test.sqlite3")}
    _database["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
else:
    # A connection that a test's thread kept open would stop the database from being dropped.
    _database["CONN_MAX_AGE"] = 0
