# SPDX-License-Identifier: MIT
"""`saberplan-cli threats`."""

from program import ProgramTest, build

WIZARD = {
    "character": {"role": "wizard", "level": 14, "attributes": {"str": 16, "dex": 16, "con": 16}},
    "skills": {"quarterstaff": "expert"},
    "weapon": {"item": "quarterstaff", "enchantment": 5},
}
JEDI = {
    "character": {"level": 8},
    "skills": {"saber": "skilled", "shii-cho": "basic", "makashi": "basic"},
    "weapon": {"item": "lightsaber"},
}


def shown_duel(line):
    figures = line["forms"][line["best_form"]]
    return figures["duel_with_specials"] or figures["duel"]


class Threats(ProgramTest):
    def test_lines_are_reports_of_the_usable_forms_the_most_dangerous_first(self):
        lines = self.objects("threats", self.write("jedi.json", build(**JEDI)))
        wins = [shown_duel(line)["win_chance"] for line in lines]
        self.assertEqual(wins, sorted(wins))
        self.assertLess(wins[0], wins[-1])
        line = next(line for line in lines if line["monster"] == "elder-brain")
        fight = build(**JEDI, target={"monster": "elder-brain", "geared": True})
        [report] = self.objects("report", "--duels", self.write("fight.json", fight))
        self.assertEqual(line["forms"], {form: report["forms"][form] for form in JEDI["skills"]
                                         if form != "saber"})

    def test_a_role_without_forms_has_one_entry_and_its_nemesis(self):
        path = self.write("wizard.json", build(**WIZARD))
        lines = self.objects("threats", path)
        self.assertEqual(lines[0]["monster"], "dark-one")
        for line in lines:
            self.assertEqual([form["active"] for form in line["forms"].values()], [None])
        self.assertIn("Dark One (nemesis)", self.output("threats", path))

    def test_milestones_have_their_stages(self):
        table = self.output("threats", "--among", "milestones", self.write("w.json", build(**WIZARD)))
        self.assertRegex(table, r"(?m)^soldier ant +Mines and Sokoban ")

    def test_wrong_usage(self):
        _, errors = self.run_cli("threats", "--among", "everyone", "-", status=2)
        self.assertIn("milestones", errors)
        self.run_cli("threats", status=2)
        self.run_cli("threats", "-", stdin="{", status=1)
