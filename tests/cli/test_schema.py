# SPDX-License-Identifier: MIT
"""The JSON Schema takes every build that we ship, and agrees with the reader."""

import copy
import json

import jsonschema

from program import EVERY_KEY, ROOT, ProgramTest, read_cases


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


SCHEMA = load(ROOT / "resources/saberplan-build.schema.json")
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def leaves(value, schema=SCHEMA, path=()):
    """The path and the schema of each plain value. A key that the schema lacks is an error."""
    if "$ref" in schema:
        schema = SCHEMA["$defs"][schema["$ref"].split("/")[-1]]
    if isinstance(value, dict):
        for key, member in value.items():
            inner = schema.get("additionalProperties") or schema["properties"][key]
            yield from leaves(member, inner, (*path, key))
    elif isinstance(value, list):
        yield from leaves(value[0], schema["items"], (*path, 0))
    else:
        yield path, schema


def changed(build, path, value):
    result = place = copy.deepcopy(build)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return result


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

    def test_it_has_the_readers_ranges_and_choices(self):
        build = load(EVERY_KEY)
        checked = 0
        for path, schema in leaves(build):
            if "enum" in schema:
                value, cause = "other", f"is not one of {', '.join(schema['enum'])};"
            elif "maximum" in schema:
                value, cause = 99999, f"from {schema['minimum']} to {schema['maximum']},"
            else:
                continue
            wrong = changed(build, path, value)
            self.assertFalse(VALIDATOR.is_valid(wrong), path)
            self.assertIn(cause, self.run_cli("format", "-", stdin=json.dumps(wrong), status=1)[1])
            checked += 1
        self.assertGreater(checked, 25)
