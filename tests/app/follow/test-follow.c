/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-guesses.h"
#include "app/files/sp-test-files.h"
#include "app/follow/sp-follow-words.h"
#include "app/window/sp-window.h"
#include "import/sp-test-game.h"

#include <glib/gstdio.h>

#define GAME(name)                                                                                 \
  GAME_START GAME_STATUS(name, "3") GAME_WELCOME(name, "neutral female human Anachrononaut")
#define WEARING(suit)                                                                              \
  GAME_INVENTORY("1", GAME_LINE("Armor") GAME_LINE("a - an uncursed +1 " suit " (being worn)"))
#define AT_LEVEL(level) GAME_CLEAR GAME_STATUS("Ann", level)
#define PROTECTED(points)                                                                          \
  GAME_CLEAR "Current Attributes:\r\nYou have a " points " protection bonus.\r\n --More--"

static void
write_log(const char *mode, const char *bytes)
{
  g_autofree char *path = sp_test_path("game.log");
  FILE *log = g_fopen(path, mode);

  g_assert_cmpint(fputs(bytes, log), >=, 0);
  g_assert_cmpint(fclose(log), ==, 0);
}

static bool
wears(SpTestApp *app, const char *id)
{
  const SpItemType *suit = sp_document_get_build(app->document)->gear[SP_SLOT_BODY].type;

  return g_strcmp0(suit ? suit->id : NULL, id) == 0;
}

static guint
count_stash(SpTestApp *app)
{
  return sp_document_get_file(app->document)->stash->len;
}

static GtkWidget *
follow(SpTestApp *app, const char *start)
{
  g_autofree char *path = sp_test_path("game.log");
  g_autoptr(GFile) log = g_file_new_for_path(path);

  write_log("w", start);
  sp_window_follow(SP_WINDOW(app->window), log);
  sp_test_wait_until(sp_test_level(app) == 3);
  return sp_test_find(app->window, "follow-banner");
}

static void
test_armor_follows_a_growing_log(SpTestApp *app)
{
  g_autofree char *path = sp_test_path("game.log");
  GtkWidget *banner;

  sp_test_load(app, "'name': 'Old', 'target': {'monster': 'newt'}, 'situation': {'adjacent': 3}");
  write_log("w", "$ ssh example\r\n");
  sp_test_run(app, "follow");
  sp_test_screenshot(sp_test_expect_dialog("script -f game.log"), "follow-dialog");
  sp_test_answer("Choose the Log…");
  sp_test_choose_file(path);
  banner = sp_test_find(app->window, "follow-banner");
  sp_test_wait_until(sp_test_has_text(banner, "Waiting for a game in game.log"));
  g_assert_false(sp_test_has_text(banner, "Pause"));

  write_log("a", GAME("Ann"));
  sp_test_wait_until(sp_test_has_text(banner, "Following Ann in game.log"));
  g_assert_true(sp_test_has_text(banner, "your inventory (i)"));
  write_log("a", WEARING("plate mail") AT_LEVEL("4"));
  sp_test_wait_until(wears(app, "plate-mail"));
  g_assert_false(sp_test_has_text(banner, "your inventory (i)"));
  sp_test_assert_controls_named(banner);
  sp_test_try_widths(app->window, "follow");

  write_log("a", WEARING("jumpsuit"));
  sp_test_wait_until(wears(app, "jumpsuit"));
  g_assert_cmpuint(count_stash(app), ==, 0);
  g_assert_cmpstr(sp_document_get_build(app->document)->target.monster->id, ==, "newt");
  g_assert_cmpint(sp_document_get_build(app->document)->situation.adjacent, ==, 3);

  sp_test_click(banner, "Stop");
  g_assert_false(gtk_widget_get_visible(banner));
  sp_test_run(app, "undo");
  g_assert_cmpstr(sp_document_get_title(app->document), ==, "Old");
}

static void
test_pause(SpTestApp *app)
{
  GtkWidget *banner = follow(app, GAME("Ann") WEARING("plate mail"));
  SpBuild build = *sp_document_get_build(app->document);

  sp_test_click(banner, "Pause");
  build.gear[SP_SLOT_BODY] = sp_item_of(sp_catalogue_find_item("ring-mail"));
  sp_document_set_build(app->document, &build);
  write_log("a", AT_LEVEL("9") GAME_MENU(GAME_LINE("axe [Basic / Expert]"), "(end) "));
  sp_test_wait_until(sp_test_has_text(banner, "skills"));
  g_assert_true(wears(app, "ring-mail"));
  g_assert_cmpint(sp_test_level(app), ==, 3);

  sp_test_click(banner, "Resume");
  sp_test_wait_until(sp_test_level(app) == 9);
  g_assert_true(wears(app, "plate-mail"));
  g_assert_cmpuint(count_stash(app), ==, 0);
  sp_test_run(app, "undo");
  g_assert_true(wears(app, "ring-mail"));
}

static void
test_settled_guess_stays(SpTestApp *app)
{
  SpGuesses *guesses = sp_document_get_guesses(app->document);
  SpBuild build;

  follow(app, GAME("Ann") PROTECTED("+5"));
  g_assert_nonnull(sp_guesses_find(guesses, "character.protection"));
  build = *sp_document_get_build(app->document);
  build.character.protection = 2;
  sp_document_set_build(app->document, &build);

  write_log("a", AT_LEVEL("4"));
  sp_test_wait_until(sp_test_level(app) == 4);
  write_log("a", AT_LEVEL("5"));
  sp_test_wait_until(sp_test_level(app) == 5);
  g_assert_cmpint(sp_document_get_build(app->document)->character.protection, ==, 2);
  g_assert_null(sp_guesses_find(guesses, "character.protection"));

  write_log("a", PROTECTED("+7"));
  sp_test_wait_until(sp_document_get_build(app->document)->character.protection == 7);
  g_assert_nonnull(sp_guesses_find(guesses, "character.protection"));
}

static void
test_log_comes_and_goes(SpTestApp *app)
{
  g_autofree char *path = sp_test_path("game.log");
  GtkWidget *banner = follow(app, GAME("Ann") WEARING("plate mail"));

  write_log("w", AT_LEVEL("5"));
  sp_test_wait_until(sp_test_level(app) == 5);
  g_remove(path);
  sp_test_wait_until(sp_test_has_text(banner, "not there now"));
  g_assert_true(g_file_set_contents(path, AT_LEVEL("6"), -1, NULL));
  sp_test_wait_until(sp_test_level(app) == 6);
  g_assert_true(wears(app, "plate-mail"));

  write_log("a", GAME_END GAME("Bo"));
  sp_test_wait_until(sp_test_has_text(banner, "Following Bo"));
  g_assert_true(wears(app, NULL));
  sp_test_run(app, "undo");
  g_assert_true(wears(app, "plate-mail"));

  sp_test_load(app, "'name': 'Other'");
  g_assert_false(gtk_widget_get_visible(banner));
}

static char *
write_recording(guint n_redraws)
{
  g_autoptr(GString) log = g_string_new(GAME("Ann"));
  g_autoptr(GString) ttyrec = NULL;
  char *path = sp_test_path("game.ttyrec");

  for (guint i = 0; i < n_redraws; i++)
    g_string_append(log, WEARING("plate mail") PROTECTED("+5"));
  ttyrec = sp_test_make_ttyrec(log->str, 1000);
  g_assert_true(g_file_set_contents(path, ttyrec->str, (gssize)ttyrec->len, NULL));
  return path;
}

static void
test_open_a_recording(SpTestApp *app)
{
  g_autofree char *path = write_recording(1);
  SpGuesses *guesses = sp_document_get_guesses(app->document);

  sp_test_open(app, path);
  sp_test_expect_dialog("Character Imported");
  g_assert_true(wears(app, "plate-mail"));
  g_assert_null(sp_document_get_location(app->document));
  g_assert_nonnull(sp_guesses_find(guesses, "character.protection"));
  sp_guesses_confirm(guesses, "character.protection");
  g_assert_null(sp_guesses_find(guesses, "character.protection"));
}

static void
test_cancel_a_long_recording(SpTestApp *app)
{
  g_autofree char *path = write_recording(400000);
  g_autoptr(GFile) file = g_file_new_for_path(path);

  sp_test_load(app, "'name': 'Old'");
  sp_window_open(SP_WINDOW(app->window), file);
  sp_test_screenshot(sp_test_expect_dialog("Reading the Recording"), "recording-progress");
  sp_test_answer("Cancel");
  /* The reading holds the file until it has ended. */
  sp_test_wait_until(G_OBJECT(file)->ref_count == 1);
  g_assert_cmpstr(sp_document_get_title(app->document), ==, "Old");
}

static void
test_the_examples_fight_is_left_behind(SpTestApp *app)
{
  follow(app, GAME("Ann"));

  const SpBuild *build = sp_document_get_build(app->document);

  g_assert_cmpint(build->situation.adjacent, ==, 1);
  g_assert_cmpint(build->target.monster->difficulty, <=, 6);
}

static void
test_a_time_is_said_once(void)
{
  g_autofree SpSeen *seen = g_new0(SpSeen, 1);
  g_autofree char *text = NULL;

  seen->parts[SP_PART_STATUS].is_seen = seen->parts[SP_PART_SKILLS].is_seen = true;
  seen->parts[SP_PART_INVENTORY] = (SpSighting){.is_seen = true, .time = 1};
  text = sp_follow_describe_sightings(seen);
  g_assert_true(g_str_has_prefix(text, "Last seen: status and skills earlier; inventory on "));
}

/* GTK warned of the banner's least width, which fails a test. */
static void
test_waiting_in_a_wide_font(SpTestApp *app)
{
  GtkSettings *settings = gtk_settings_get_default();
  g_autofree char *path = sp_test_path("game.log");
  g_autoptr(GFile) log = g_file_new_for_path(path);
  g_autofree char *font = NULL;

  g_object_get(settings, "gtk-font-name", &font, NULL);
  g_object_set(settings, "gtk-font-name", "Sans 10", NULL);
  sp_test_wait_for_frame(app->window);
  write_log("w", "");
  sp_window_follow(SP_WINDOW(app->window), log);
  sp_test_wait_until(sp_test_has_text(app->window, "Waiting for a game"));
  sp_test_wait_for_frame(app->window);
  g_object_set(settings, "gtk-font-name", font, NULL);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/follow/armor-follows-a-growing-log", test_armor_follows_a_growing_log);
  sp_test_app_add("/follow/pause", test_pause);
  sp_test_app_add("/follow/settled-guess-stays", test_settled_guess_stays);
  sp_test_app_add("/follow/log-comes-and-goes", test_log_comes_and_goes);
  sp_test_app_add("/follow/open-a-recording", test_open_a_recording);
  sp_test_app_add("/follow/cancel-a-long-recording", test_cancel_a_long_recording);
  sp_test_app_add("/follow/the-examples-fight-is-left-behind",
                  test_the_examples_fight_is_left_behind);
  g_test_add_func("/follow/a-time-is-said-once", test_a_time_is_said_once);
  sp_test_app_add("/follow/waiting-in-a-wide-font", test_waiting_in_a_wide_font);
  return g_test_run();
}
