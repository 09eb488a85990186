/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-guess-mark.h"

#include "app/document/sp-guesses.h"
#include "app/widgets/sp-widgets.h"

static const char path_key[] = "sp-guess-path";

static void
update(GtkWidget *control, SpGuesses *guesses)
{
  sp_widget_set_class(control, "guessed",
                      sp_guesses_find(guesses, g_object_get_data(G_OBJECT(control), path_key)) !=
                          NULL);
}

void
sp_guess_mark_attach(GtkWidget *control, SpDocument *document, const char *path)
{
  g_return_if_fail(GTK_IS_WIDGET(control) && path);

  SpGuesses *guesses = sp_document_get_guesses(document);

  g_object_set_data_full(G_OBJECT(control), path_key, g_strdup(path), g_free);
  g_signal_connect_object(guesses, "changed", G_CALLBACK(update), control, G_CONNECT_SWAPPED);
  update(control, guesses);
}

char *
sp_guess_mark_dup_key_path(const SpKey *key)
{
  return *key->section ? g_strjoin(".", key->section, key->name, NULL) : g_strdup(key->name);
}

char *
sp_guess_mark_dup_skill_path(SpSkill skill)
{
  return g_strconcat("skills.", sp_catalogue_skill(skill)->id, NULL);
}
