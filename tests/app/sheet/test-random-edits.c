/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-sheet.h"
#include "app/sheet/sp-target-bar.h"
#include "app/widgets/sp-choice-view.h"
#include "app/widgets/sp-picker.h"
#include "build/sp-build-storage.h"
#include "build/sp-build-writer.h"
#include "sp-test-app.h"

/* Whatever is done to the controls of the sheet and the target bar, the build can be saved, and
 * recovered from its draft, with every figure as it was. */

enum {
  EDITS_IN_A_RUN = 40,
  RUNS = 12,
};

static void
collect_controls(GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
    return;
  if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_EDITABLE(widget) ||
      GTK_IS_TEXT_VIEW(widget)) {
    g_ptr_array_add(controls, widget);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    collect_controls(child, controls);
}

/* Up to twice @limit characters. */
static char *
make_text(GRand *random, int limit)
{
  static const char *const pieces[] = {"a",    " ", "\"", "\\",   "\n",  "\r",    "\t",
                                       "\033", "é", "⚔",  "🗡", "<&>", "\uFEFF"};
  GString *text = g_string_new(NULL);

  for (int n = g_rand_int_range(random, 0, 2 * limit); n > 0; n--)
    g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
  return g_string_free(text, FALSE);
}

static void
pick_any(GtkWidget *picker, GRand *random)
{
  SpChoiceView *view;
  int count = 0;

  g_signal_emit_by_name(picker, "clicked");
  view = SP_CHOICE_VIEW(sp_test_find_type(picker, SP_TYPE_CHOICE_VIEW));
  while (sp_choice_view_get_choice(view, count))
    count++;
  g_assert_cmpint(count, >, 0);
  g_signal_emit_by_name(view, "chosen",
                        sp_choice_view_get_choice(view, g_rand_int_range(random, 0, count)));
}

static void
turn_anywhere(GtkSpinButton *number, GRand *random)
{
  double min;
  double max;

  /* Half of the values are past an end. */
  gtk_spin_button_get_range(number, &min, &max);
  gtk_spin_button_set_value(number,
                            (int)(min + g_rand_double_range(random, -0.5, 1.5) * (max - min)));
}

static void
use(GtkWidget *control, GRand *random)
{
  if (SP_IS_PICKER(control)) {
    pick_any(control, random);
  } else if (GTK_IS_BUTTON(control)) {
    g_signal_emit_by_name(control, "clicked");
  } else if (GTK_IS_CHECK_BUTTON(control)) {
    gtk_widget_activate(control);
  } else if (GTK_IS_SPIN_BUTTON(control)) {
    turn_anywhere(GTK_SPIN_BUTTON(control), random);
  } else {
    g_autofree char *text = make_text(random, SP_NAME_LENGTH_MAX);

    if (GTK_IS_EDITABLE(control))
      gtk_editable_insert_text(GTK_EDITABLE(control), text, -1, &(int){0});
    else
      gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(GTK_TEXT_VIEW(control)), text, -1);
  }
}

static void
edit_once(SpTestApp *app, GRand *random)
{
  g_autoptr(GPtrArray) controls = g_ptr_array_new();

  collect_controls(sp_test_find_type(app->window, SP_TYPE_SHEET), controls);
  collect_controls(sp_test_find_type(app->window, SP_TYPE_TARGET_BAR), controls);
  use(controls->pdata[g_rand_int_range(random, 0, (int)controls->len)], random);
  if (g_rand_int_range(random, 0, 10) == 0)
    sp_document_undo(app->document);
}

static void
assert_same(const SpBuildFile *file, const SpBuildFile *read)
{
  SpFigures before[SP_N_FORMS];
  SpFigures after[SP_N_FORMS];
  g_autoptr(SpBuildFile) standard = sp_build_file_copy(file);
  g_autofree char *written = sp_build_write(file);
  g_autofree char *rewritten = sp_build_write(read);

  g_assert_cmpstr(written, ==, rewritten);
  sp_build_file_standardize(standard);
  g_assert_true(sp_build_file_equal(standard, read));
  sp_rules_means_all(&file->build, SP_RULES_GAME, before);
  sp_rules_means_all(&read->build, SP_RULES_GAME, after);
  for (SpForm form = 0; form < SP_N_FORMS; form++)
    g_assert_cmpmem(before[form].values, sizeof before[form].values, after[form].values,
                    sizeof after[form].values);
}

static void
assert_saves(const SpBuildFile *file)
{
  g_autoptr(GFile) location = g_file_new_build_filename(g_get_home_dir(), "random.json", NULL);
  g_autoptr(SpBuildFile) read = NULL;
  g_autoptr(GError) error = NULL;

  sp_build_save(file, location, NULL, NULL, &error);
  g_assert_no_error(error);
  read = sp_build_load(location, NULL, NULL, &error);
  g_assert_no_error(error);
  assert_same(file, read);
}

/* The window holds its draft's lock, so the draft is read as recovery reads it, but in place. */
static SpBuildFile *
read_draft(void)
{
  g_autofree char *path = g_build_filename(g_get_user_state_dir(), "saberplan", "unsaved", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  const char *name;

  while (folder && (name = g_dir_read_name(folder))) {
    g_autoptr(GFile) draft = g_file_new_build_filename(path, name, NULL);

    if (g_str_has_suffix(name, ".json"))
      return sp_build_load(draft, NULL, NULL, NULL);
  }
  return NULL;
}

static bool
draft_holds(const SpBuildFile *file)
{
  g_autoptr(SpBuildFile) draft = read_draft();
  g_autoptr(SpBuildFile) standard = sp_build_file_copy(file);

  sp_build_file_standardize(standard);
  return draft && sp_build_file_equal(draft, standard);
}

static void
test_any_edits_are_saved_and_recovered(SpTestApp *app)
{
  static const char *const in_each_tab[] = {"Role", "Weapon", "Add to the stash"};

  for (guint32 seed = 0; seed < (g_test_thorough() ? 20 * RUNS : RUNS); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);

    g_test_message("seed %u", seed);
    sp_test_find(app->window, in_each_tab[seed % G_N_ELEMENTS(in_each_tab)]);
    for (int edit = 0; edit < EDITS_IN_A_RUN; edit++) {
      edit_once(app, random);
      assert_saves(sp_document_get_file(app->document));
    }
    sp_test_wait_until(draft_holds(sp_document_get_file(app->document)));
  }
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/sheet/any-edits-are-saved-and-recovered",
                  test_any_edits_are_saved_and_recovered);
  return g_test_run();
}
