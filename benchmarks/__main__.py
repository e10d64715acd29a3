"""`python -m benchmarks [NAME...]` prints one table. Each subject runs in a process of its own."""

import argparse
import importlib
import subprocess
import sys
from pathlib import Path


def subjects() -> list[str]:
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [file.stem for file in files if "\ndef measure(" in file.read_text()]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(subjects())}")
    parser.add_argument("--rows-of", choices=subjects(), help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.rows_of:
        for figure in importlib.import_module(f"benchmarks.{arguments.rows_of}").measure():
            print(figure.row(), flush=True)
        return 0
    if unknown := set(arguments.names) - set(subjects()):
        parser.error(f"there is no benchmark {unknown.pop()}; try {', '.join(subjects())}")
    print("| What | Measured | Goal |\n|---|---|---|", flush=True)
    command = [sys.executable, "-m", "benchmarks", "--rows-of"]
    return max(subprocess.call([*command, name]) for name in arguments.names or subjects())


sys.exit(main())
