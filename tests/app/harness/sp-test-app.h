/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/document/sp-document.h"

#include <adwaita.h>

/* Drives the real window in the test's own process. The tests run under scripts/headless, which
 * gives them a display and a home folder of their own. A helper that cannot do its job in time
 * fails the test. */

typedef struct {
  GtkApplication *application;
  /* NULL once it is destroyed. */
  GtkWindow *window;
  SpDocument *document;
} SpTestApp;

typedef void (*SpTestAppFunc)(SpTestApp *app);

/* Takes the place of g_test_init(). */
void sp_test_app_init(int *argc, char ***argv);

/* Adds a test that gets a new window on the first launch's build. Afterwards every window is
 * destroyed and the settings are forgotten. */
void sp_test_app_add(const char *path, SpTestAppFunc test);

/* Destroys the window, if it is still there, and launches another. */
void sp_test_app_relaunch(SpTestApp *app);

/* Shows a page by its name, such as "armor", and gives it. */
GtkWidget *sp_test_show_page(SpTestApp *app, const char *name);

/* Opens a build with these @members, as sp_test_file() takes them. */
void sp_test_load(SpTestApp *app, const char *members);

/* Runs the main loop until @condition holds. */
#define sp_test_wait_until(condition)                                                              \
  for (gint64 sp_started = g_get_monotonic_time(); !(condition);)                                  \
  sp_test_wait_step(sp_started, G_STRLOC, #condition)
void sp_test_wait_step(gint64 started, const char *place, const char *what);

/* Waits until the window that holds @widget has drawn a new frame. */
void sp_test_wait_for_frame(gpointer widget);

/* Fails if the window cannot be that small. */
void sp_test_resize(GtkWindow *window, int width, int height);

/* If SP_SCREENSHOT_DIR is set, saves NAME-light.png and NAME-dark.png there. */
void sp_test_screenshot(GtkWindow *window, const char *name);

/* Checks that what shows fits 1920, 600 and 1366 px, and takes a screenshot NAME-WIDTH of each. */
void sp_test_try_widths(GtkWindow *window, const char *name);

/* Finding widgets. @root is any widget, and only mapped ones count. @name is an id in a template,
 * a name from gtk_widget_set_name(), or a control's accessible name. */

/* Waits for it, and turns the sheet to the tab that has it. */
GtkWidget *sp_test_find(gpointer root, const char *name);
GtkWidget *sp_test_find_type(gpointer root, GType type);

/* NULL if it is not there now. */
GtkWidget *sp_test_try_find(gpointer root, const char *name);

/* The text of every label, a line each. */
char *sp_test_dup_text(gpointer root);
bool sp_test_has_text(gpointer root, const char *part);

/* Fails if a control has no accessible name. */
void sp_test_assert_controls_named(gpointer root);

/* Whether every list row is high enough for the paragraphs in it. */
bool sp_test_rows_hold_their_text(gpointer root);

/* Acting. */

/* A button, check button, switch, expander or list row. */
void sp_test_click(gpointer root, const char *name);

/* Replaces the text of an entry or spin button, as if typed and confirmed. */
void sp_test_type(gpointer root, const char *name, const char *text);

/* Opens an SpPicker or a GtkDropDown, and takes the best match for @search. */
void sp_test_pick(gpointer root, const char *name, const char *search);

/* The same for a list that stays open, which it then closes. */
void sp_test_tick(gpointer root, const char *name, const char *search);

/* Presses real keys, as xdotool names them: "ctrl+z", "Down Down Return". */
void sp_test_press(GtkWindow *window, const char *keys);

/* Clicks a real button of the mouse in the middle of @widget. */
void sp_test_click_at(GtkWidget *widget, int button);

/* Dialogs. Each waits for one to open. */

/* The newest window that is transient for another. */
GtkWindow *sp_test_wait_for_dialog(void);

/* Clicks the dialog's button with this label, written without its underscore. */
void sp_test_answer(const char *label);

/* Answers a file chooser, and agrees if it asks to replace the file. NULL cancels. */
void sp_test_choose_file(const char *path);
