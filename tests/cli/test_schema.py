# SPDX-License-Identifier: MIT
"""The JSON Schema takes every build that we ship."""

import json

import jsonschema

from program import ROOT, ProgramTest, read_cases


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


SCHEMA = load(ROOT / "resources/saberplan-build.schema.json")
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


class Schema(ProgramTest):
    def test_it_is_a_schema(self):
        VALIDATOR.check_schema(SCHEMA)

    def test_fixtures_and_presets_are_valid(self):
        for pattern in ["tests/fixtures/v1/*.json", "data/presets/*/*.json"]:
            paths = list(ROOT.glob(pattern))
            self.assertTrue(paths)
            for path in paths:
                VALIDATOR.validate(load(path))

    def test_cases_are_valid(self):
        names = {path.stem for path in ROOT.glob("tests/cases/*.jsonl")} - {"crawl"}
        self.assertTrue(names)
        for name in names:
            for case in read_cases(name):
                VALIDATOR.validate(case["build"])
