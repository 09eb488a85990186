# SPDX-License-Identifier: MIT
"""What the command line takes in, and how it refuses."""

import json
import os
import subprocess

from program import CLI, DUELIST, EVERY_KEY, ProgramTest, build, lines_of


class Files(ProgramTest):
    def test_the_standard_form_formats_to_itself(self):
        self.assertEqual(self.output("format", EVERY_KEY), EVERY_KEY.read_text(encoding="utf-8"))

    def test_every_way_of_saving_gives_the_same_build(self):
        clean = EVERY_KEY.read_text(encoding="utf-8")
        for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]:
            data = clean.replace("\n", "\r\n").encode(encoding)
            self.assertEqual(self.output("format", self.write("a.json", data)), clean, encoding)
            self.assertEqual(self.output("format", "-", stdin=data), clean, encoding)

    def test_any_file_name_works_in_the_c_locale(self):
        for name in ["Zoë's build.json", "--json", "http:a#b%20.json", os.fsdecode(b"\xff.json")]:
            path = self.write(name, build(name="Zoë"))
            out = self.output("format", "--", name, cwd=path.parent, env={"LC_ALL": "C"})
            self.assertEqual(json.loads(out)["name"], "Zoë")

    def test_a_refusal_names_the_file_the_key_and_the_cause(self):
        path = self.write("bad.json", build(character={"level": 31}))
        for command in ["report", "format", "armor", "share"]:
            out, errors = self.run_cli(command, path, status=1)
            self.assertEqual(out, "")
            self.assertEqual(
                errors,
                f"saberplan-cli: {path}: character.level: "
                "expected a whole number from 1 to 30, not 31\n",
            )

    def test_what_is_not_a_build_file_is_refused(self):
        for path, cause in [
            ("missing.json", "No such file"),
            (DUELIST.parent, "directory"),
            (self.write("empty", b""), "it is empty"),
            (self.write("deep", b"[" * 200_000), "nested"),
            (self.write("large", b" " * 5_000_000), "larger than the limit"),
            (self.write("dumplog", b"Playing dNetHack"), "saberplan-cli import"),
            (self.write("picture", b"\x89PNG\r\n"), "not UTF-8"),
        ]:
            self.assertIn(cause, self.run_cli("format", path, status=1)[1])

    def test_an_unknown_key_warns_and_is_kept(self):
        out, errors = self.run_cli("format", self.write("a.json", build(character={"levle": 9})))
        self.assertRegex(errors, r'a\.json: warning: .*"character\.levle".*"level"')
        self.assertEqual(json.loads(out)["character"]["levle"], 9)

    def test_messages_cannot_steer_the_terminal(self):
        path = self.write("\x1b[2J.json", build(**{"form": "\x1b]0;x\x07", "\x9b1m": 1}))
        self.assertNotRegex(self.run_cli("format", path, status=1)[1], "[\x1b\x07\x9b]")

    def test_a_share_code_stands_for_a_file(self):
        code = self.run_cli("share", DUELIST)[0].strip()
        expected = json.loads(DUELIST.read_text(encoding="utf-8"))
        del expected["notes"]
        self.assertEqual(json.loads(self.output("format", code)), expected)
        self.assertEqual(json.loads(self.output("format", "-", stdin=code)), expected)
        self.assertIn("damaged", self.run_cli("format", code[:-1], status=1)[1])

    def test_a_code_gives_the_figures_that_it_was_shared_with(self):
        options = ["--forms-at", "expert", "--rules", "wiki"]
        code = self.run_cli("share", *options, DUELIST)[0].strip()
        for command in ["report", "armor"]:
            self.assertEqual(self.output(command, code), self.output(command, *options, DUELIST))
            self.assertRegex(self.output(command, code), r"Expert,\sthe\swiki's\srules")
        self.assertEqual(
            self.objects("report", "--forms-at", "trained", "--rules", "game", code),
            self.objects("report", DUELIST),
        )

    def test_the_optimizer_follows_the_rules_of_a_code(self):
        code = self.run_cli("share", "--forms-at", "expert", "--rules", "wiki", DUELIST)[0].strip()
        search = ["optimize", "--goal", "damage-per-turn", "--from", "owned"]
        [best] = self.objects(*search, code)
        [report] = self.objects("report", "-", stdin=lines_of([best["build"]]))
        self.assertEqual(report["rules"], "wiki")
        self.assertAlmostEqual(report["forms"][report["selected"]]["damage_per_turn"], best["value"])

    def test_a_code_says_when_it_is_too_long_for_irc(self):
        long = {**json.loads(EVERY_KEY.read_text(encoding="utf-8")), "name": "x" * 200}
        self.assertIn("IRC", self.run_cli("share", "-", stdin=json.dumps(long))[1])
        self.assertNotIn("IRC", self.run_cli("share", DUELIST)[1])

    def test_format_never_writes_what_it_cannot_read(self):
        for extra in [
            {"character": {f"key{i}": 0 for i in range(999)}},
            {"mine": [0] * 99_990},
            {"mine": [[[[[[[[[[[[["x" * 20] * 90_000]]]]]]]]]]]]},
        ]:
            path = self.write("a.json", build(**extra))
            self.run_cli("report", path)
            out, errors = self.run_cli("format", path, status=1)
            self.assertEqual(out, "")
            self.assertIn("would not open again", errors)

    def test_output_that_cannot_be_written_is_an_error(self):
        for arguments in [["format", DUELIST], ["--help"], ["report", "--help"]]:
            with open("/dev/full", "wb") as full:
                done = subprocess.run(
                    [CLI, *arguments], stdout=full, stderr=subprocess.PIPE, check=False
                )
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"standard output", done.stderr)

    def test_the_first_failed_write_ends_the_run(self):
        with open("/dev/full", "wb") as full, subprocess.Popen(
            [CLI, "report", "--json", "-"],
            stdin=subprocess.PIPE, stdout=full, stderr=subprocess.DEVNULL,
        ) as program:
            program.stdin.write(lines_of([build()]).encode())
            program.stdin.flush()
            self.assertEqual(program.wait(timeout=60), 1)


class StandardInput(ProgramTest):
    def names(self, stdin):
        return [report["name"] for report in self.objects("report", "-", stdin=stdin)]

    def test_a_build_a_line_in_any_encoding(self):
        text = "\r\n\r\n".join(json.dumps(build(name=name)) for name in "abc")
        for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]:
            self.assertEqual(self.names(text.encode(encoding)), ["a", "b", "c"], encoding)

    def test_one_indented_build(self):
        text = DUELIST.read_text(encoding="utf-8")
        for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]:
            self.assertEqual(self.names(text.encode(encoding)), ["Duelist"], encoding)

    def test_a_bad_line_is_named_and_the_rest_go_on(self):
        builds = lines_of([build(name="a"), build(form="vaapad"), build(name="c")])
        out, errors = self.run_cli("report", "--json", "-", stdin=builds, status=1)
        self.assertEqual([json.loads(line)["name"] for line in out.splitlines()], ["a", "c"])
        self.assertIn("standard input, line 2: form: ", errors)

    def test_no_input_and_an_endless_line_are_refused(self):
        self.assertIn("empty", self.run_cli("report", "-", stdin="\n", status=1)[1])
        self.assertIn("limit", self.run_cli("report", "-", stdin="x" * 5_000_000, status=1)[1])
