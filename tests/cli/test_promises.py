# SPDX-License-Identifier: MIT
"""What the first release took and printed still works. That release made the fixtures: never edit them."""

import json

from program import DUELIST, ROOT, ProgramTest

FIXTURES = ROOT / "tests/fixtures/first-release"
PROMISED = json.loads((FIXTURES / "command-line.json").read_text(encoding="utf-8"))
TYPES = {"any": object, "list": list, "text": str, "flag": bool, "number": (int, float)}


class Promises(ProgramTest):
    def assert_shape(self, value, shape, path):
        if isinstance(shape, str):
            self.assertIsInstance(value, TYPES[shape], path)
            return
        for key, inner in shape.items():
            self.assertIn(key, value, path)
            self.assert_shape(value[key], inner, f"{path}.{key}")

    def test_commands_and_options(self):
        for command, options in PROMISED["options"].items():
            words = self.output(command, "--help").replace("=", " ").replace(",", " ").split()
            self.assertLessEqual(set(options), set(words), command)

    def test_the_values_of_options(self):
        for option in PROMISED["choices"]:
            for value in option["values"]:
                # The usage is checked first, so only a value that is taken gets to the file.
                errors = self.run_cli(*option["arguments"], value, "missing.json", status=1)[1]
                self.assertIn("missing.json", errors)

    def test_json_keys(self):
        for call in PROMISED["json"]:
            line = self.run_cli(*call["arguments"], cwd=ROOT)[0].splitlines()[0]
            self.assert_shape(json.loads(line), call["prints"], call["arguments"][0])

    def test_csv_columns_keep_their_places(self):
        headings = self.output("report", "--csv", DUELIST).splitlines()[0].split(",")
        self.assertEqual(headings[: len(PROMISED["csv"])], PROMISED["csv"])
        self.assertEqual(len(set(headings)), len(headings))

    def test_codes_and_files_open_whole(self):
        lines = (FIXTURES / "presets.txt").read_text(encoding="utf-8").splitlines()
        self.assertTrue(lines)
        for code, text in (line.split(" ", 1) for line in lines):
            self.assertEqual(json.loads(self.output("format", code)), json.loads(text))
            self.assertEqual(json.loads(self.output("format", "-", stdin=text)), json.loads(text))
