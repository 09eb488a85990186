# SPDX-License-Identifier: MIT
"""Runs the real saberplan-cli."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
DUELIST = ROOT / "tests/fixtures/v1/duelist.json"
EVERY_KEY = ROOT / "tests/fixtures/v1/every-key.json"
CLI = os.environ["SABERPLAN_CLI"]


def build(**keys):
    return {"format": "saberplan-build", "version": 1, **keys}


def lines_of(builds):
    return "".join(json.dumps(one) + "\n" for one in builds)


def read_cases(name):
    text = (ROOT / f"tests/cases/{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def refuse_constant(word):
    raise ValueError(f"{word} is not JSON")


class ProgramTest(unittest.TestCase):
    maxDiff = None

    def run_cli(self, *arguments, stdin="", status=0, **options):
        """Standard output and standard error, once the exit status has proved right."""
        done = subprocess.run(
            [CLI, *arguments],
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True, check=False, **options,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        # A sanitizer's exit status is the same as a refusal's.
        self.assertNotRegex(done.stderr, b"Sanitizer|runtime error")
        return done.stdout.decode(), done.stderr.decode()

    def output(self, *arguments, **options):
        out, errors = self.run_cli(*arguments, **options)
        self.assertEqual(errors, "")
        return out

    def objects(self, *arguments, **options):
        lines = self.output(*arguments, "--json", **options).splitlines()
        return [json.loads(line, parse_constant=refuse_constant) for line in lines]

    def write(self, name, data):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = pathlib.Path(folder.name, name)
        path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return path
