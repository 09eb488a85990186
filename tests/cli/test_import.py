# SPDX-License-Identifier: MIT
"""The import command: what goes to which stream, and with what status."""

import gzip
import json
import struct

from program import ROOT, ProgramTest, build

DUMPLOG = ROOT / "tests/import/samples/dumplog.txt"


class ImportTest(ProgramTest):
    def test_prints_a_build_in_the_standard_form(self):
        out, _ = self.run_cli("import", DUMPLOG)
        self.assertEqual(json.loads(out)["character"]["level"], 16)
        self.assertEqual(self.output("format", "-", stdin=out), out)

    def test_notes_go_to_standard_error(self):
        _, notes = self.run_cli("import", DUMPLOG)
        self.assertIn("Not part of a build: an uncursed sack", notes)
        self.assertIn("Guessed: Luck", notes)
        self.assertIn("AC: -1 on the status line, -1 in the planner", notes)
        self.assertNotIn("Read: Level", notes)
        self.assertIn("Read: Level: 16", self.run_cli("import", "--all", DUMPLOG)[1])

    def test_reads_standard_input(self):
        self.assertEqual(
            self.run_cli("import", "-", stdin=DUMPLOG.read_bytes())[0],
            self.run_cli("import", DUMPLOG)[0],
        )

    def test_merges_pieces_into_a_build(self):
        base = self.write("base.json", build(name="Mine", weapon={"item": "axe"}))
        merged = json.loads(self.output("import", "--into", base, "-", stdin="+2 rapier"))
        self.assertEqual(merged["name"], "Mine")
        self.assertEqual(merged["weapon"], {"item": "rapier", "enchantment": 2})
        self.assertEqual(merged["stash"], [{"item": "axe"}])

    def test_reads_a_gzipped_ttyrec(self):
        screen = b"\033[2J\033[24;1HDlvl:1 HP:9(12) Xp:7/900 T:1\033[H"
        packed = gzip.compress(struct.pack("<III", 1700000000, 0, len(screen)) + screen)
        from_file = self.run_cli("import", self.write("a.gz", packed))
        for out, _ in from_file, self.run_cli("import", "-", stdin=packed):
            self.assertEqual(json.loads(out)["character"]["level"], 7)

    def test_names_a_file_that_cannot_be_read(self):
        self.assertIn("tests: Is a directory", self.run_cli("import", ROOT / "tests", status=1)[1])

    def test_refuses_text_with_no_character(self):
        out, reason = self.run_cli("import", self.write("list.txt", b"milk\neggs\n"), status=1)
        self.assertEqual(out, "")
        self.assertIn("list.txt: there is no character in it", reason)

    def test_needs_one_file(self):
        self.run_cli("import", status=2)
        self.run_cli("import", DUMPLOG, DUMPLOG, status=2)
