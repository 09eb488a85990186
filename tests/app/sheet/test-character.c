/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-character-section.h"
#include "app/sheet/sp-facts.h"
#include "plan/sp-new-character.h"
#include "rules/character/sp-skill-slots.h"
#include "sp-test-app.h"

static const SpCharacter *
character_of(SpTestApp *app)
{
  return &sp_document_get_build(app->document)->character;
}

static const char *
text_in(SpTestApp *app, const char *name)
{
  return gtk_editable_get_text(GTK_EDITABLE(sp_test_find(app->window, name)));
}

static void
test_numbers(SpTestApp *app)
{
  sp_test_type(app->window, "Level", "29");
  sp_test_type(app->window, "Luck", "-4");
  sp_test_type(app->window, "Protection", "+7");
  sp_test_type(app->window, "Charisma", "99");
  sp_test_type(app->window, "Wisdom", "wise");
  sp_test_pick(app->window, "Intrinsic speed", "very fast");

  g_assert_cmpint(character_of(app)->level, ==, 29);
  g_assert_cmpint(character_of(app)->luck, ==, -4);
  g_assert_cmpint(character_of(app)->protection, ==, 7);
  g_assert_cmpint(character_of(app)->attributes[SP_ATTRIBUTE_CHA], ==, SP_ATTRIBUTE_MAX);
  g_assert_cmpstr(text_in(app, "Wisdom"), ==, "12");
  g_assert_cmpint(character_of(app)->speed, ==, SP_SPEED_VERY_FAST);
}

static void
test_strength_as_the_game_writes_it(SpTestApp *app)
{
  static const char *const typed[][2] = {
      {"18/04", "18"}, {"18/79", "18/75"}, {"19", "19"}, {"18/**", "18/**"}, {"18/x", "18/**"}};

  for (gsize i = 0; i < G_N_ELEMENTS(typed); i++) {
    g_autofree char *held = NULL;

    sp_test_type(app->window, "Strength", typed[i][0]);
    held = sp_strength_to_string(character_of(app)->attributes[SP_ATTRIBUTE_STR]);
    g_assert_cmpstr(held, ==, typed[i][1]);
    g_assert_cmpstr(text_in(app, "Strength"), ==, typed[i][1]);
  }
}

static void
test_illegal_attribute_stays_marked(SpTestApp *app)
{
  GtkWidget *section = sp_test_find_type(app->window, SP_TYPE_CHARACTER_SECTION);
  GtkWidget *dexterity = sp_test_find(section, "Dexterity");

  sp_test_type(section, "Dexterity", "25");
  g_assert_true(gtk_widget_has_css_class(dexterity, "error"));
  g_assert_true(sp_test_has_text(section, sp_document_get_report(app->document)->problems[0]));
  sp_document_undo(app->document);
  g_assert_false(gtk_widget_has_css_class(dexterity, "error"));
  g_assert_cmpstr(text_in(app, "Dexterity"), ==, "18");
}

static void
test_forced_change_offers_undo(SpTestApp *app)
{
  sp_test_pick(app->window, "Alignment", "chaotic");
  sp_test_pick(app->window, "Race", "elf");
  g_assert_cmpstr(character_of(app)->role->role, ==, "anachrononaut");
  g_assert_false(sp_test_has_text(app->window, "To allow"));

  sp_test_pick(app->window, "Role", "samurai");
  g_assert_cmpstr(character_of(app)->role->role, ==, "samurai");
  g_assert_cmpint(character_of(app)->alignment, ==, SP_ALIGNMENT_LAWFUL);
  sp_test_wait_until(sp_test_has_text(app->window, "To allow Samurai, the character is now"));

  sp_test_click(sp_test_find_type(app->window, g_type_from_name("AdwToastWidget")), "Undo");
  g_assert_cmpstr(character_of(app)->role->role, ==, "anachrononaut");
  g_assert_cmpstr(character_of(app)->role->race, ==, "elf");
}

static void
test_skills_and_slots(SpTestApp *app)
{
  const SpBuild *build = sp_document_get_build(app->document);
  g_autofree char *slots =
      g_strdup_printf("%d of %d slots", sp_skill_slots_spent(build) + 2,
                      sp_skill_slots_earned(build->character.role, build->character.level));
  const SpRole *role = build->character.role;
  SpSkill restricted = 0;
  g_autofree char *label = NULL;
  g_autofree char *name = NULL;

  sp_test_pick(app->window, "Juyo skill", "expert");
  g_assert_true(sp_test_has_text(app->window, slots));
  sp_test_type(app->window, "Level", "2");
  g_assert_true(sp_test_has_text(app->window, "but only 2 earned"));

  while (role->skill_caps[restricted] != SP_RANK_RESTRICTED)
    restricted++;
  label = sp_skill_dup_label(restricted);
  name = g_strconcat(label, " skill", NULL);
  g_assert_null(sp_test_try_find(app->window, name));
  sp_test_click(app->window, "All skills");
  sp_test_pick(app->window, name, "expert");
  sp_test_click(app->window, "All skills");
  g_assert_true(gtk_widget_has_css_class(sp_test_find(app->window, name), "error"));

  sp_test_click(app->window, "Lower to the Role’s Caps");
  g_assert_cmpint(sp_build_trained_rank(sp_document_get_build(app->document), restricted), ==,
                  SP_RANK_RESTRICTED);
  g_assert_cmpint(sp_document_get_build(app->document)->skills[SP_SKILL_JUYO], ==, SP_RANK_EXPERT);
}

static void
test_name_and_notes_stay_text(SpTestApp *app)
{
  GtkTextView *notes;

  sp_test_type(app->window, "Build name", "<b>Rey</b> & co");
  sp_test_click(app->window, "notes");
  notes = GTK_TEXT_VIEW(sp_test_find(app->window, "Notes on this build"));
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(notes), "first\nsecond", -1);

  g_assert_cmpstr(sp_document_get_file(app->document)->notes, ==, "first\nsecond");
  g_assert_nonnull(strstr(gtk_window_get_title(app->window), "<b>Rey</b> & co"));
  sp_document_undo(app->document);
  sp_document_undo(app->document);
  g_assert_false(sp_document_get_modified(app->document));
  g_assert_cmpstr(text_in(app, "Build name"), ==, sp_document_get_title(app->document));
}

static void
test_text_keeps_to_its_limits(SpTestApp *app)
{
  g_autofree char *text = g_strnfill(SP_NOTES_LENGTH_MAX + 1, 'x');
  GtkTextView *notes;

  sp_test_type(app->window, "Build name", text + SP_NOTES_LENGTH_MAX - SP_NAME_LENGTH_MAX);
  g_assert_cmpuint(strlen(sp_document_get_file(app->document)->name), ==, SP_NAME_LENGTH_MAX);
  sp_test_wait_until(sp_test_has_text(app->window, "A name holds up to 200 characters"));

  sp_test_click(app->window, "notes");
  notes = GTK_TEXT_VIEW(sp_test_find(app->window, "Notes on this build"));
  gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(notes), text, -1);
  g_assert_null(strstr(sp_document_get_file(app->document)->notes, "xxx"));
  sp_test_wait_until(sp_test_has_text(app->window, "That does not fit"));
}

static void
test_control_characters_are_not_shown(SpTestApp *app)
{
  sp_document_type_name(app->document, "a\033[31m\nb");
  g_assert_nonnull(strstr(gtk_window_get_title(app->window), "a\uFFFD[31m b"));
  g_assert_cmpstr(text_in(app, "Build name"), ==, "a\uFFFD[31m b");
  g_assert_cmpstr(sp_document_get_file(app->document)->name, ==, "a\033[31m\nb");
}

static void
test_new_build_has_its_kit(SpTestApp *app)
{
  const SpItemType *weapon;

  g_action_group_activate_action(G_ACTION_GROUP(app->window), "new", NULL);
  g_assert_cmpstr(sp_document_get_build(app->document)->gear[SP_SLOT_WEAPON].type->id, ==,
                  "force-pike");
  sp_test_pick(app->window, "Target", "jabberwock");
  sp_test_pick(app->window, "Role", "samurai");
  g_assert_true(sp_is_new_character(sp_document_get_file(app->document)));
  g_assert_cmpstr(sp_document_get_build(app->document)->target.monster->id, ==, "jabberwock");

  weapon = sp_document_get_build(app->document)->gear[SP_SLOT_WEAPON].type;
  sp_test_type(app->window, "Level", "5");
  sp_test_pick(app->window, "Role", "valkyrie");
  g_assert_true(sp_document_get_build(app->document)->gear[SP_SLOT_WEAPON].type == weapon);
  g_assert_cmpint(character_of(app)->level, ==, 5);
}

static void
test_races_say_what_they_give(SpTestApp *app)
{
  g_autoptr(SpRaceFacts) facts = sp_race_facts_new(character_of(app));
  GtkWidget *race = sp_test_find(app->window, "Race");

  sp_test_click(app->window, "Race");
  g_assert_true(sp_test_has_text(race, facts->forms));
  g_assert_true(sp_test_has_text(race, facts->caps));
  g_assert_true(sp_test_has_text(race, "force pike"));
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/sheet/numbers", test_numbers);
  sp_test_app_add("/sheet/strength-as-the-game-writes-it", test_strength_as_the_game_writes_it);
  sp_test_app_add("/sheet/illegal-attribute-stays-marked", test_illegal_attribute_stays_marked);
  sp_test_app_add("/sheet/forced-change-offers-undo", test_forced_change_offers_undo);
  sp_test_app_add("/sheet/skills-and-slots", test_skills_and_slots);
  sp_test_app_add("/sheet/name-and-notes-stay-text", test_name_and_notes_stay_text);
  sp_test_app_add("/sheet/text-keeps-to-its-limits", test_text_keeps_to_its_limits);
  sp_test_app_add("/sheet/control-characters-are-not-shown", test_control_characters_are_not_shown);
  sp_test_app_add("/sheet/new-build-has-its-kit", test_new_build_has_its_kit);
  sp_test_app_add("/sheet/races-say-what-they-give", test_races_say_what_they_give);
  return g_test_run();
}
