"""`pbem`, with the floor's task added."""

import django

from pbem.cli import main

django.setup()

import benchmarks.worker.floor  # noqa: E402, F401 - it needs Django, and registers itself

main()
