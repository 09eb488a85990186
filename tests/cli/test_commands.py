# SPDX-License-Identifier: MIT
"""What `report` and `armor` print, and how the program is called."""

import csv
import io
import json
import re

from program import DUELIST, EVERY_KEY, ROOT, ProgramTest, build, lines_of

FORMS = ["shii-cho", "makashi", "soresu", "ataru", "shien", "djem-so", "niman", "juyo"]
FIGURES = {
    "active", "to_hit", "hit_chance", "damage_per_hit", "damage_per_attack", "damage_sd",
    "stagger_chance", "ac", "dr", "enemy_hit_chance", "counter_chance", "counter_to_hit",
    "projectile_burn_chance", "speed", "attacks_to_kill", "approximate", "damage_per_turn",
    "damage_taken_per_turn", "damage_taken_per_round", "damage_taken_sd", "int_loss_per_round",
    "hazards", "passive_damage_per_attack", "passive_hazards", "shot_hit_chance", "shot_damage",
    "volley_damage", "special_damage_per_round", "special_hazards", "total_damage_taken_per_turn",
    "kill_chance", "dr_against_target", "offhand_shots", "charge_per_turn", "charge_per_hit",
    "saber_turns",
}


def duelist(**keys):
    return {**json.loads(DUELIST.read_text(encoding="utf-8")), **keys}


class Usage(ProgramTest):
    def test_version(self):
        self.assertRegex(self.output("--version"), r"^saberplan-cli \d+\.\d+\.\d+\n$")

    def test_every_command_and_option_has_help_and_is_in_the_manual(self):
        manual = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
        commands = re.findall(r"^  ([a-z]+)  ", self.output("--help"), re.MULTILINE)
        self.assertLessEqual({"report", "format", "armor", "import", "optimize"}, set(commands))
        for command in commands:
            text = self.output(command, "--help")
            self.assertIn(f"saberplan-cli {command}", text)
            self.assertIn(f"`{command}", manual)
            for option in re.findall(r"--[a-z-]+", text):
                self.assertTrue(option in manual, f"{command} {option} is not in the manual")

    def test_wrong_usage_exits_with_2(self):
        for arguments, cause in [
            ([], "name a command"),
            (["reprot"], 'did you mean "report"'),
            (["--json"], "not a command"),
            (["report"], "name a build file"),
            (["report", "--jsno", DUELIST], "--jsno"),
            (["report", "--rules", "house", DUELIST], "game, wiki"),
            (["report", "--forms-at", "master", DUELIST], "basic, skilled, expert;"),
            (["report", "--explain", "makashy", DUELIST], '"makashi"'),
            (["report", "--explain", "juyo", "--json", DUELIST], "--explain"),
            (["report", "--csv", "--json", DUELIST], "choose one"),
            (["armor", "--figure", "attacks_to_kill", DUELIST], "--figure"),
            (["armor"], "exactly one file"),
            (["format", DUELIST, DUELIST], "exactly one file"),
        ]:
            out, errors = self.run_cli(*arguments, status=2)
            self.assertEqual(out, "")
            self.assertIn(cause, errors)


class Report(ProgramTest):
    def text(self, one, *options):
        return self.output("report", *options, "-", stdin=lines_of([one]))

    def test_json_has_every_figure_of_every_form(self):
        [report] = self.objects("report", "--rules", "wiki", DUELIST)
        self.assertEqual(
            [report[key] for key in ["format", "version", "rules", "selected", "problems"]],
            ["saberplan-report", 1, "wiki", "makashi", []],
        )
        self.assertIsInstance(report["not_modelled"], list)
        self.assertEqual(list(report["forms"]), FORMS)
        for figures in report["forms"].values():
            self.assertEqual(set(figures), FIGURES)

    def test_every_format_names_the_target_and_the_situation(self):
        one = build(target={"monster": "troll", "dr": 3}, situation={"adjacent": 2, "moved": True})
        report = json.loads(self.text(one, "--json"))
        self.assertEqual([report["target"], report["situation"]], [one["target"], one["situation"]])
        for options in [[], ["--markdown"], ["--csv"]]:
            text = " ".join(self.text(one, *options).replace("\\", "").split())
            self.assertIn("troll (target DR: 3, adjacent monsters: 2, you moved)", text)
        self.assertEqual(json.loads(self.text(build(), "--json"))["target"]["monster"], "soldier-ant")

    def test_files_come_out_in_order_past_a_refused_one(self):
        out, errors = self.run_cli("report", "--json", EVERY_KEY, "missing", DUELIST, status=1)
        selected = [json.loads(line)["selected"] for line in out.splitlines()]
        self.assertEqual(selected, ["djem-so", "makashi"])
        self.assertIn("missing", errors)

    def test_forms_at_trains_every_form(self):
        [usual] = self.objects("report", DUELIST)
        [trained] = self.objects("report", "--forms-at", "Expert", DUELIST)
        self.assertEqual(usual["forms"]["juyo"]["active"], "shii-cho")
        self.assertEqual([figures["active"] for figures in trained["forms"].values()], FORMS)

    def test_the_table_is_aligned_and_shows_the_report(self):
        [report] = self.objects("report", DUELIST)
        lines = self.output("report", DUELIST).splitlines()
        top = next(i for i, line in enumerate(lines) if line.startswith("Form "))
        ac_end = lines[top].index(" AC") + len(" AC")
        for form, row in zip(FORMS, lines[top + 1:]):
            self.assertTrue(row.lower().startswith(form.replace("djem-", "djem ")), row)
            self.assertEqual(row[:ac_end].split()[-1], str(report["forms"][form]["ac"]))
        self.assertLessEqual(max(map(len, lines)), 100)

    def test_a_column_of_damage_says_which_damage(self):
        one = duelist(offhand={"item": "dagger"})
        figures = json.loads(self.text(one, "--json"))["forms"]["shii-cho"]
        headings, _, first = [
            [cell.strip() for cell in line.split("|")]
            for line in self.text(one, "--markdown").splitlines() if line.startswith("|")
        ][:3]
        self.assertNotIn("Damage", headings)
        for heading, key in [("Dmg/hit", "damage_per_hit"), ("Dmg/turn", "damage_per_turn")]:
            self.assertAlmostEqual(float(first[headings.index(heading)]), figures[key], delta=0.051)

    def test_the_table_says_what_blocks_a_form(self):
        text = self.text(duelist(armor={"body": {"item": "plate-mail"}}))
        self.assertRegex(text, r"(?m)^Makashi .* selected, blocked$")
        self.assertRegex(text, r"(?m)^- Makashi.*plate mail")

    def test_the_table_gives_a_figure_with_its_condition_met(self):
        still = self.text(duelist(situation={}), "--forms-at", "expert")
        moving = self.text(duelist(situation={"moved": True}), "--forms-at", "expert")
        damage = re.search(r"(?m)^- Ataru .* ([\d.]+)\.$", still)[1]
        self.assertRegex(moving, rf"(?m)^Ataru .* {damage} ")
        self.assertNotIn("- Ataru", moving)

    def test_without_a_saber_there_is_one_row(self):
        text = self.text(build(weapon={"item": "katana"}))
        self.assertIn("need a lit lightsaber", text)
        self.assertNotIn("Makashi", text)

    def test_problems_and_gaps_reach_every_format(self):
        odd = build(weapon={"artifact": "stormbringer"}, armor={"helm": {"item": "plate-mail"}})
        [report] = self.objects("report", "-", stdin=lines_of([odd]))
        self.assertTrue(report["problems"] and report["not_modelled"])
        for options in [[], ["--markdown"], ["--csv"]]:
            text = " ".join(self.text(odd, *options).replace("\\", "").split())
            for sentence in report["problems"] + report["not_modelled"]:
                self.assertIn(sentence, text)

    def test_a_target_that_cannot_be_hurt(self):
        hopeless = build(target={"monster": "shade"})
        [report] = self.objects("report", "-", stdin=lines_of([hopeless]))
        self.assertIsNone(report["forms"]["shii-cho"]["attacks_to_kill"])
        self.assertIn("cannot be hurt", self.text(hopeless))

    def test_explain_lists_terms_that_sum_to_the_figure(self):
        [report] = self.objects("report", DUELIST)
        blocks = self.output("report", "--explain", "Makashi", DUELIST).split("\n\n")
        for name, key in [("To-hit", "to_hit"), ("Damage per turn", "damage_per_turn")]:
            block = next(block for block in blocks if block.split("\n")[0].endswith(f"  {name}"))
            total, *terms = [float(line.split()[0]) for line in block.splitlines()]
            self.assertAlmostEqual(total, report["forms"]["makashi"][key], delta=0.051)
            self.assertAlmostEqual(sum(terms), total, delta=0.051 * (len(terms) + 1))

    def test_csv_has_the_figures_in_full_under_one_heading(self):
        [report] = self.objects("report", DUELIST)
        rows = list(csv.DictReader(io.StringIO(self.output("report", "--csv", DUELIST, DUELIST))))
        self.assertEqual([row["form"] for row in rows], FORMS * 2)
        for row in rows:
            figures = report["forms"][row["form"]]
            self.assertEqual(int(row["dr_head"]), figures["dr"]["head"])
            for key in (key for key in FIGURES if isinstance(figures[key], (int, float))):
                self.assertEqual(float(row[key]), figures[key])

    def test_people_get_the_duel_the_dangers_and_the_body(self):
        one = duelist(target={"monster": "mind-flayer"}, armor={}, spells=["force-bolt"],
                      amulet={"item": "amulet-of-reflection"})
        report = json.loads(self.text(one, "--json", "--duels"))
        figures = report["forms"]["makashi"]
        duel = figures["duel_with_specials"] or figures["duel"]
        for options in [[], ["--markdown"]]:
            text = " ".join(re.sub(r"[\\|]", "", self.text(one, *options)).split())
            self.assertIn(report["verdict"]["text"], text)
            lost = re.search(r"\d Makashi [\d.]+% ([\d.]+)", text)[1]
            self.assertAlmostEqual(float(lost), duel["hp_lost"], delta=0.51)
            self.assertIn(f"Deadly: Brain eaten, {figures['hazards']['brain-eating']:.0%}", text)
            self.assertRegex(text, r"Properties: [^.]*reflection.* Casting force bolt")
        self.assertIn(f"losing {duel['hp_lost']:.0f} of", self.text(one, "--line"))

    def test_csv_has_every_key_of_the_json(self):
        whole = ROOT / "tests/fixtures/v1/whole.json"
        [report] = self.objects("report", "--duels", whole)
        row = next(csv.DictReader(io.StringIO(self.output("report", "--csv", "--duels", whole))))
        hero = {key: value for key, value in report["hero"].items() if not key.startswith("spell_")}
        for key, value in {**report["forms"]["shii-cho"], **hero}.items():
            if isinstance(value, (int, float)):
                self.assertEqual(float(row[key]), value, key)
            else:
                self.assertTrue(any(heading.startswith(key) for heading in row), key)
        failures = dict(pair.split("=") for pair in row["spell_failure"].split())
        self.assertEqual({k: float(v) for k, v in failures.items()}, report["hero"]["spell_failure"])

    def test_every_key_of_a_report_is_in_the_manual(self):
        manual = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
        [report] = self.objects("report", "--duels", ROOT / "tests/fixtures/v1/whole.json")
        form = report["forms"]["shii-cho"]
        for part in [report, report["hero"], report["ranged"], report["verdict"], form, form["duel"]]:
            self.assertEqual([key for key in part if f"`{key}`" not in manual], [])

    def test_a_name_stays_text(self):
        named = duelist(name='=1+1,"\x1b[2J"\n| <b>*x*')
        row = next(csv.DictReader(io.StringIO(self.text(named, "--csv"))))
        self.assertEqual(row["name"], "'=1+1,\"\ufffd[2J\" | <b>*x*")
        self.assertEqual(self.text(named).splitlines()[0], '=1+1,"\ufffd[2J" | <b>*x*')
        self.assertEqual(
            self.text(named, "--markdown").splitlines()[0],
            '### =1+1,"\ufffd\\[2J" \\| \\<b\\>\\*x\\*',
        )
        self.assertEqual(json.loads(self.text(named, "--json"))["name"], named["name"])


class Armor(ProgramTest):
    def test_each_line_is_the_report_of_that_suit(self):
        rows = self.objects("armor", "--rules", "wiki", DUELIST)
        catalogue = json.loads((ROOT / "data/armor.json").read_text(encoding="utf-8"))
        suits = [record["id"] for record in catalogue if record["slot"] == "body"]
        self.assertEqual([row["item"] for row in rows], suits)
        worn = duelist()["armor"]
        builds = lines_of(duelist(armor={**worn, "body": {"item": suit}}) for suit in suits)
        for row, report in zip(rows, self.objects("report", "--rules", "wiki", "-", stdin=builds)):
            self.assertEqual(row["not_modelled"], report["not_modelled"])
            for form in FORMS:
                self.assertEqual(set(row["forms"][form]), FIGURES - {"attacks_to_kill"})
                for key in ["ac", "to_hit", "damage_per_turn"]:
                    self.assertAlmostEqual(row["forms"][form][key], report["forms"][form][key])

    def test_what_is_left_out_follows_the_training(self):
        one = lines_of([duelist(armor={"body": {"item": "jumpsuit"}}, skills={})])
        for options in [[], ["--forms-at", "expert"]]:
            rows = self.objects("armor", *options, "-", stdin=one)
            [report] = self.objects("report", *options, "-", stdin=one)
            row = next(row for row in rows if row["item"] == "jumpsuit")
            self.assertEqual(row["not_modelled"], report["not_modelled"])

    def test_blocked_forms_are_listed(self):
        row = next(row for row in self.objects("armor", DUELIST) if row["item"] == "ring-mail")
        self.assertEqual(row["weight_class"], "medium")
        self.assertEqual(row["blocked"], ["shien", "djem-so", "niman", "juyo"])

    def test_the_table_says_what_its_figures_leave_out(self):
        text = self.output("armor", DUELIST)
        self.assertRegex(text, r"(?m)^leather armor .*\d( +untrained){6}$")
        self.assertIn("Not modelled:", text)
        self.assertNotIn("untrained", self.output("armor", "--forms-at", "basic", DUELIST))

    def test_the_table_shows_the_chosen_figure(self):
        row = next(row for row in self.objects("armor", DUELIST) if row["item"] == "plate-mail")
        self.assertRegex(
            self.output("armor", "--figure", "ac", DUELIST),
            rf"(?m)^plate mail +Heavy .* {row['forms']['shii-cho']['ac']}( +blocked){{7}}$",
        )
