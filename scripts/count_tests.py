# SPDX-License-Identifier: MIT
"""Usage: count_tests.py TESTLOG.JSON MESON_EXIT_STATUS

Prints "N passed, N failed" for a run of meson test, and fails unless the run was good. Meson's own
summary counts programs; this counts the cases in them.
"""

import collections
import json
import pathlib
import re
import sys

TAP_CASE = re.compile(r"^(not )?ok\b(?:.*#\s*(SKIP|TODO))?", re.MULTILINE | re.IGNORECASE)
OUTCOMES = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def count_program(record):
    counts = collections.Counter(
        "skipped" if directive else "failed" if negation else "passed"
        for negation, directive in TAP_CASE.findall(record.get("stdout") or "")
    )
    outcome = OUTCOMES.get(record["result"], "failed")
    # A program that lists no cases is one, and a crash or a timeout reports none of its own.
    if not counts or (outcome == "failed" and not counts["failed"]):
        counts[outcome] += 1
    return counts


def main(log, status):
    lines = log.read_text(encoding="utf-8").split("\n") if log.exists() else []
    counts = sum((count_program(json.loads(line)) for line in lines if line), collections.Counter())
    if status != 0 or not counts["passed"]:
        counts["failed"] = max(counts["failed"], 1)
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(pathlib.Path(sys.argv[1]), int(sys.argv[2])))
