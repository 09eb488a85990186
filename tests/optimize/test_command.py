# SPDX-License-Identifier: MIT
"""What `saberplan-cli optimize` and `upgrades` print."""

import json

from program import ROOT, ProgramTest

EXAMPLE = ROOT / "data/presets/example/all-eight-forms.json"
MOST = ("--goal", "damage-per-turn")
LEAST = ("--goal", "damage-taken-per-turn")
# So that a slow machine gets the same answers.
LIMIT = ("--time-limit", "0")


def example():
    return json.loads(EXAMPLE.read_text(encoding="utf-8"))


def owned(build):
    items = [*build["armor"].values(), *build.get("stash", [])]
    return sorted(json.dumps(item, sort_keys=True) for item in items)


class Optimize(ProgramTest):
    def best(self, *arguments, build=None):
        (answer,) = self.objects("optimize", *LIMIT, *arguments, self.write("in.json", build or example()))
        return answer

    def figures(self, build, *arguments):
        (report,) = self.objects("report", *arguments, self.write("out.json", build))
        self.assertEqual(report["problems"], [])
        return report["forms"][build["form"]]

    def test_value_is_the_reported_figure_of_the_build(self):
        for goal in (MOST, LEAST, ("--goal", "total-damage-taken-per-turn")):
            for rules in (("--rules", "game"), ("--rules", "wiki")):
                answer = self.best(*goal, *rules)
                figures = self.figures(answer["build"], *rules)
                self.assertAlmostEqual(answer["value"], figures[goal[1].replace("-", "_")])

    def test_winning_is_the_reported_duel(self):
        answer = self.best("--goal", "win-chance")
        figures = self.figures(answer["build"], "--duels")
        duel = figures["duel_with_specials"] or figures["duel"]
        self.assertAlmostEqual(answer["value"], duel["win_chance"])
        self.assertFalse(answer["proven"])

    def test_amulet_and_off_hand_change_only_when_asked(self):
        build = {
            **example(),
            "form": "shii-cho",
            "weapon": {"item": "long-sword"},
            "skills": {"long-sword": "expert", "two-weapon-combat": "expert"},
            "stash": [{"item": "amulet-of-reflection"}, {"item": "long-sword", "enchantment": 7}],
            "target": {"monster": "jackal", "ac": 20},
        }
        build.pop("amulet", None)
        before = self.best(*MOST, build=build)
        self.assertFalse(before["build"].keys() & {"amulet", "offhand"})
        after = self.best(*MOST, "--amulet", "--offhand", "--keep", "reflection", build=build)
        self.assertEqual(after["build"]["amulet"], {"item": "amulet-of-reflection"})
        self.assertEqual(after["build"]["offhand"]["enchantment"], 7)

    def test_out_of_time_is_said(self):
        arguments = (*MOST, "--from", "both", "--weapon", "--offhand", "--time-limit", "0.001")
        self.assertFalse(self.best(*arguments)["proven"])
        self.assertIn("unproven", self.output("optimize", *arguments, EXAMPLE))

    def test_only_form_and_armor_change_and_nothing_is_lost(self):
        before, after = example(), self.best(*MOST)["build"]
        self.assertNotEqual(after["armor"], before["armor"])
        self.assertEqual(owned(after), owned(before))
        for key in before.keys() - {"form", "armor", "stash"}:
            self.assertEqual(after[key], before[key])

    def test_no_stash_means_the_catalogue(self):
        build = example()
        del build["stash"]
        after = self.best(*LEAST, "--enchantment", "4", build=build)["build"]
        self.assertEqual({item["enchantment"] for item in after["armor"].values()}, {4})
        self.assertNotIn("stash", after)

    def test_locks_and_requirements(self):
        before = example()
        after = self.best(
            *MOST, "--lock", "Boots", "--lock", "gloves", "--lock-form",
            "--require", "reflection", "--require-ac", "0",
        )["build"]
        self.assertEqual(after["form"], before["form"])
        for slot in ("boots", "gloves"):
            self.assertEqual(after["armor"][slot], before["armor"][slot])
        worn = {item["item"] for item in after["armor"].values()}
        self.assertTrue(worn & {"jumpsuit", "shield-of-reflection"})
        self.assertLessEqual(self.figures(after)["ac"], 0)

    def test_weapon_and_rings(self):
        build = example()
        build["stash"] = [{"item": "beamsword", "enchantment": 20}, {"item": "ring-of-alacrity"}]
        after = self.best(*MOST, "--weapon", "--rings", build=build)["build"]
        self.assertEqual(after["weapon"]["item"], "beamsword")
        self.assertIn({"item": "ring-of-alacrity"}, after["rings"])

    def test_table_has_every_form_and_its_changes(self):
        text = self.output("optimize", *MOST, EXAMPLE)
        for form in ("Shii-Cho", "Makashi", "Soresu", "Ataru", "Shien", "Djem So", "Niman", "Juyo"):
            self.assertRegex(text, rf"(?m)^{form} +\d")
        self.assertIn("  Boots: +1 speed boots\n", text)
        self.assertIn("  Loses magic resistance\n", text)

    def test_requirements_that_cannot_be_met(self):
        out, errors = self.run_cli("optimize", *MOST, "--require-ac", "-100", EXAMPLE, status=1)
        self.assertEqual(out, "")
        self.assertIn("no legal outfit", errors)

    def test_wrong_usage_is_named(self):
        for arguments, complaint in (
            ((), "--goal"),
            (("--goal", "damage"), "damage-per-turn"),
            ((*MOST, "--enchantment", "21"), "--enchantment"),
            ((*MOST, "--lock", "hat"), "helm"),
            ((*MOST, "--require", "reflexion"), "reflection"),
            ((*MOST, "--from", "shop"), "catalogue"),
        ):
            self.assertIn(complaint, self.run_cli("optimize", *arguments, EXAMPLE, status=2)[1])


class Upgrades(ProgramTest):
    def test_each_value_is_that_of_its_build(self):
        for goal, figure in [(MOST, "damage_per_turn"), (LEAST, "damage_taken_per_turn")]:
            lines = self.objects("upgrades", *goal, EXAMPLE)
            values = [line["value"] for line in lines]
            self.assertEqual(values, sorted(values, reverse=goal is MOST))
            for line in lines[0], lines[-1]:
                (report,) = self.objects("report", self.write("out.json", line["build"]))
                self.assertAlmostEqual(line["value"], report["forms"][line["build"]["form"]][figure])
                self.assertEqual(len(owned(line["build"])), len(owned(example())))

    def test_magic_resistance_is_kept_unless_let_go(self):
        def loses(*options):
            lines = self.objects("upgrades", *LEAST, "--find", "--against", "castle", *options, EXAMPLE)
            return any("Loses magic resistance" in line.get("costs", "") for line in lines)

        self.assertFalse(loses())
        self.assertTrue(loses("--keep", "none"))
