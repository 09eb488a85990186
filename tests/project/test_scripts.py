# SPDX-License-Identifier: MIT
"""The last line of scripts/test hides no failure."""

import json
import pathlib
import subprocess
import sys
import tempfile
import unittest

SCRIPTS = pathlib.Path(__file__).resolve().parents[2] / "scripts"


def count(meson_status, *programs):
    """Each program is its result and what it printed."""
    with tempfile.NamedTemporaryFile("w") as log:
        for result, stdout in programs:
            print(json.dumps({"result": result, "stdout": stdout}), file=log, flush=True)
        done = subprocess.run(
            [sys.executable, SCRIPTS / "count_tests.py", log.name, str(meson_status)],
            capture_output=True, text=True, check=False,
        )
    return done.stdout.strip(), done.returncode


class CountTests(unittest.TestCase):
    def test_cases_are_counted_not_programs(self):
        self.assertEqual(
            count(0, ("OK", "1..3\nok 1 /a\nok 2 /b\nok 3 /c # SKIP\n"), ("OK", "valid\n")),
            ("3 passed, 0 failed, 1 skipped", 0),
        )

    def test_failed_cases(self):
        self.assertEqual(
            count(1, ("FAIL", "not ok 1 /a\nok 2 /b\nnot ok 3 /c\n")), ("1 passed, 2 failed", 1)
        )

    def test_crash_or_timeout_after_good_cases(self):
        self.assertEqual(
            count(2, ("ERROR", "1..2\nok 1 /a\n"), ("TIMEOUT", "ok 1 /b\n")),
            ("2 passed, 2 failed", 1),
        )

    def test_meson_failing_by_itself(self):
        self.assertEqual(count(125, ("OK", "ok 1 /a\n")), ("1 passed, 1 failed", 1))

    def test_running_nothing(self):
        self.assertEqual(count(0), ("0 passed, 1 failed", 1))
