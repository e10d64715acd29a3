"""`python -m tools.chaos` exits 1 if anything was lost, applied twice or left stuck."""

import argparse
import sys

from tools.rig.site import production_rig


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.chaos", description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--workers", type=int, default=3)
    parser.add_argument("--reports", type=int, default=0, help="vote to end after this many each")
    parser.add_argument("--seconds", type=int, default=1800, help="give up after this long")
    parser.add_argument("--fault-every", type=float, default=5, help="seconds between faults")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--without-step-guard", action="store_true", help="shows that the check can fail"
    )
    arguments = parser.parse_args()
    with production_rig() as rig:
        from tools.chaos.trial import Plan, run  # It needs Django to be set up.

        findings = run(rig, Plan(**vars(arguments)))
    print("\n".join(findings) or "Nothing was lost, applied twice or left stuck.")
    return 1 if findings else 0


sys.exit(main())
