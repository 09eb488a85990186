/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/files/sp-save.h"

#include "app/files/sp-file-name.h"
#include "app/widgets/sp-compat.h"
#include "base/sp-file.h"
#include "build/sp-build-storage.h"

#include <glib/gi18n.h>

/* A save may take several dialogs. It ends by running its sequel, or by being given up. */
typedef struct {
  SpFileHost *host;
  SpSequel sequel;
} Save;

enum {
  ANSWER_CANCEL,
  ANSWER_DISCARD,
  ANSWER_SAVE,
};

enum {
  ANSWER_SAVE_ELSEWHERE = 1,
  ANSWER_OVERWRITE,
};

static void choose_location(Save *save);
static void write_build(Save *save, GFile *location, const char *etag);

static Save *
start_save(SpFileHost *host, SpSequel sequel)
{
  return g_memdup2(&(Save){g_object_ref(host), sequel}, sizeof(Save));
}

static void
end_save(Save *save, bool proceed)
{
  if (proceed && save->sequel.run && save->host->window)
    save->sequel.run(save->host, save->sequel.data);
  if (save->sequel.free_data)
    save->sequel.free_data(save->sequel.data);
  g_object_unref(save->host);
  g_free(save);
}

static void
trouble_answered_cb(guint answer, gpointer data)
{
  Save *save = data;

  if (answer == ANSWER_CANCEL || !save->host->window)
    end_save(save, false);
  else if (answer == ANSWER_SAVE_ELSEWHERE)
    choose_location(save);
  else
    write_build(save, sp_document_get_location(save->host->document), NULL);
}

static void
ask_about_change_on_disk(Save *save, GFile *location)
{
  const SpAnswer answers[] = {
      [ANSWER_CANCEL] = {_("_Cancel"), SP_ANSWER_PLAIN},
      [ANSWER_SAVE_ELSEWHERE] = {_("Save _As…"), SP_ANSWER_PLAIN},
      [ANSWER_OVERWRITE] = {_("_Overwrite"), SP_ANSWER_DESTRUCTIVE},
  };
  g_autofree char *name = sp_file_dup_name(location);
  g_autofree char *body = g_strdup_printf(
      _("Something else has changed “%s” since you opened it. Overwriting it loses those changes."),
      name);

  sp_compat_ask(save->host->window, _("File Changed on Disk"), body, NULL, answers,
                G_N_ELEMENTS(answers), trouble_answered_cb, save);
}

static void
ask_about_failure(Save *save, const GError *error)
{
  const SpAnswer answers[] = {
      [ANSWER_CANCEL] = {_("_Cancel"), SP_ANSWER_PLAIN},
      [ANSWER_SAVE_ELSEWHERE] = {_("Save _As…"), SP_ANSWER_SUGGESTED},
  };
  g_autofree char *body = g_strdup_printf(
      _("%s\n\nNothing on disk has changed. Your build is still open."), error->message);

  sp_compat_ask(save->host->window, _("Could Not Save"), body, NULL, answers, G_N_ELEMENTS(answers),
                trouble_answered_cb, save);
}

static void
write_build(Save *save, GFile *location, const char *etag)
{
  SpFileHost *host = save->host;
  g_autofree char *new_etag = NULL;
  g_autoptr(GError) error = NULL;

  if (sp_build_save(sp_document_get_file(host->document), location, etag, &new_etag, &error)) {
    sp_file_host_set_origin(host, location, new_etag);
    sp_document_mark_saved(host->document, location);
    end_save(save, true);
  } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_about_change_on_disk(save, location);
  } else {
    ask_about_failure(save, error);
  }
}

/* The chooser has already asked before it gives a file that exists. */
static void
location_chosen_cb(GFile *location, gpointer data)
{
  Save *save = data;

  if (location && save->host->window)
    write_build(save, location, NULL);
  else
    end_save(save, false);
}

static void
choose_location(Save *save)
{
  SpDocument *document = save->host->document;
  GFile *location = sp_document_get_location(document);
  g_autoptr(GFile) folder = location ? g_file_get_parent(location) : NULL;
  g_autofree char *name =
      location ? sp_file_dup_name(location)
               : sp_file_name_suggest(sp_document_get_title(document), SP_BUILD_FILE_ENDING);

  sp_compat_choose_file_to_save(save->host->window, _("Save Build"), folder, name,
                                location_chosen_cb, save);
}

static void
save_in_place(Save *save)
{
  GFile *location = sp_document_get_location(save->host->document);

  if (location)
    write_build(save, location, save->host->etag);
  else
    choose_location(save);
}

void
sp_save(SpFileHost *host)
{
  save_in_place(start_save(host, (SpSequel){NULL}));
}

void
sp_save_as(SpFileHost *host)
{
  choose_location(start_save(host, (SpSequel){NULL}));
}

static void
changes_answered_cb(guint answer, gpointer data)
{
  Save *save = data;

  if (answer == ANSWER_SAVE && save->host->window)
    save_in_place(save);
  else
    end_save(save, answer == ANSWER_DISCARD);
}

void
sp_save_guard_changes(SpFileHost *host, SpSequel sequel)
{
  const SpAnswer answers[] = {
      [ANSWER_CANCEL] = {_("_Cancel"), SP_ANSWER_PLAIN},
      [ANSWER_DISCARD] = {_("_Discard"), SP_ANSWER_DESTRUCTIVE},
      [ANSWER_SAVE] = {_("_Save"), SP_ANSWER_SUGGESTED},
  };
  Save *save = start_save(host, sequel);
  const char *name = sp_document_get_title(host->document);
  g_autofree char *body = g_strdup_printf(
      _("“%s” has unsaved changes, which will be lost unless you save them."), name);

  if (sp_document_get_modified(host->document))
    sp_compat_ask(host->window, _("Save Changes?"), body, NULL, answers, G_N_ELEMENTS(answers),
                  changes_answered_cb, save);
  else
    end_save(save, true);
}
