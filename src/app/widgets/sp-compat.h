/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* Every call that Debian 12 needs and that newer GTK or libadwaita deprecates. */

/* Called once: with the file, which it borrows, or with NULL if the chooser was dismissed. */
typedef void (*SpFileChosenFunc)(GFile *file, gpointer data);

/* These keep @parent alive until @chosen has run. @filters, of GtkFileFilter, may be NULL, and so
 * may @folder. */
void sp_compat_choose_file_to_open(GtkWidget *parent, const char *title, GListModel *filters,
                                   SpFileChosenFunc chosen, gpointer data);
void sp_compat_choose_file_to_save(GtkWidget *parent, const char *title, GFile *folder,
                                   const char *name, SpFileChosenFunc chosen, gpointer data);

typedef enum {
  SP_ANSWER_PLAIN,
  /* Enter gives it. */
  SP_ANSWER_SUGGESTED,
  SP_ANSWER_DESTRUCTIVE,
} SpAnswerStyle;

typedef struct {
  /* With a mnemonic. */
  const char *label;
  SpAnswerStyle style;
} SpAnswer;

/* Called once, with the answer's index. Escape gives 0, and so does closing the window under it. */
typedef void (*SpAnsweredFunc)(guint answer, gpointer data);

/* A modal question in plain text. It keeps @parent alive until @answered has run. @extra, shown
 * under the body, and @answered may be NULL. */
void sp_compat_ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
                   const SpAnswer *answers, guint n_answers, SpAnsweredFunc answered,
                   gpointer data);

/* A message with only a Close button. */
void sp_compat_alert(GtkWidget *parent, const char *heading, const char *body);

/* An About window for the caller to fill in through its properties, and present. */
GtkWindow *sp_compat_about_new(GtkWindow *parent);

typedef struct {
  /* Translated. Shortcuts of one group stand together. */
  const char *group;
  const char *title;
  const char *accelerator;
} SpShortcut;

/* Presents a window that lists @shortcuts. */
void sp_compat_show_shortcuts(GtkWindow *parent, const SpShortcut *shortcuts, guint n_shortcuts);

/* @sidebar beside @content, folding over it when both do not fit. It has the boolean properties
 * "folded" and "reveal-flap". */
GtkWidget *sp_compat_flap_new(GtkWidget *sidebar, GtkWidget *content);

/* Shows @wide if its natural width fits, or else @narrow; the property "visible-child" tells. */
GtkWidget *sp_compat_squeezer_new(GtkWidget *wide, GtkWidget *narrow);

/* The widget's text colour. */
void sp_compat_get_color(GtkWidget *widget, GdkRGBA *color);

/* A named colour of the theme, such as "accent_color"; the text colour if there is none. */
void sp_compat_lookup_color(GtkWidget *widget, const char *name, GdkRGBA *color);

/* Adds a style sheet to the default display. */
void sp_compat_add_style_sheet(const char *resource_path);

/* Has a screen reader speak @text, where GTK is new enough to ask for that. */
void sp_compat_announce(GtkWidget *widget, const char *text);
