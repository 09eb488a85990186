/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/follow/sp-follow-banner.h"

#include "app/files/sp-import-summary.h"
#include "app/files/sp-save.h"
#include "app/follow/sp-follow-words.h"
#include "app/follow/sp-follower.h"
#include "app/follow/sp-log-watch.h"
#include "app/widgets/sp-compat.h"
#include "app/widgets/sp-widgets.h"
#include "base/sp-file.h"
#include "base/sp-text.h"

#include <glib/gi18n.h>

enum {
  ANSWER_CANCEL,
  ANSWER_CHOOSE,
};

struct _SpFollowBanner {
  AdwBin parent_instance;

  SpFileHost *host;
  /* All NULL while nothing is followed. */
  char *log_name;
  SpLogWatch *watch;
  SpFollower *follower;

  GtkLabel *heading;
  GtkWidget *advice;
  GtkProgressBar *progress;
  GtkWidget *notes_button;
  GtkButton *pause_button;
  bool is_paused;
};

G_DEFINE_FINAL_TYPE(SpFollowBanner, sp_follow_banner, ADW_TYPE_BIN)

typedef struct {
  SpFollowBanner *banner;
  GFile *log;
} Request;

static char *
make_heading(SpFollowBanner *self, const SpSeen *seen, bool has_character)
{
  const GError *error = sp_log_watch_get_error(self->watch);
  g_autofree char *name = has_character ? sp_text_printable(seen->identity.name) : NULL;

  if (self->is_paused)
    return g_strdup_printf(_("Following %s is paused"), self->log_name);
  if (sp_log_watch_get_progress(self->watch) >= 0 || (!seen && !error))
    return g_strdup_printf(_("Reading %s"), self->log_name);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_strdup_printf(_("Waiting for %s, which is not there now"), self->log_name);
  if (error)
    return g_strdup_printf(_("Cannot follow %s: %s"), self->log_name, error->message);
  if (!has_character)
    return g_strdup_printf(_("Waiting for a game in %s"), self->log_name);
  if (*name)
    return g_strdup_printf(_("Following %s in %s"), name, self->log_name);
  return g_strdup_printf(_("Following the game in %s"), self->log_name);
}

static char *
make_advice(SpFollowBanner *self, const SpSeen *seen, bool has_character)
{
  if (self->is_paused)
    return g_strdup(_("Try anything you like. When you resume, your real gear comes back."));
  if (!seen || sp_log_watch_get_error(self->watch))
    return NULL;
  if (!has_character || !seen->parts[SP_PART_STATUS].is_seen)
    return g_strdup(_("Start or restore a game. If one is running, redraw its screen (Ctrl+R)."));
  return sp_follow_describe_missing(seen, sp_document_get_build(self->host->document));
}

static void
refresh(SpFollowBanner *self)
{
  const SpSeen *seen = sp_log_watch_get_seen(self->watch);
  bool has_character = sp_log_watch_get_evidence(self->watch) != NULL;
  double progress = sp_log_watch_get_progress(self->watch);
  g_autofree char *heading = make_heading(self, seen, has_character);
  g_autofree char *sightings = seen ? sp_follow_describe_sightings(seen) : NULL;
  g_autofree char *advice = make_advice(self, seen, has_character);
  g_autofree char *markup =
      g_markup_printf_escaped("<span weight='bold' insert_hyphens='false'>%s.</span> %s", heading,
                              sightings ? sightings : "");

  if (!g_str_equal(markup, gtk_label_get_label(self->heading)))
    gtk_label_set_markup(self->heading, markup);
  sp_label_update(self->advice, advice);
  gtk_widget_set_visible(GTK_WIDGET(self->progress), progress >= 0);
  gtk_progress_bar_set_fraction(self->progress, MAX(progress, 0));
  gtk_widget_set_visible(self->notes_button, sp_follower_get_import(self->follower) != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->pause_button), has_character || self->is_paused);
  gtk_button_set_label(self->pause_button, self->is_paused ? _("Resume") : _("Pause"));
}

static void
update(SpFollowBanner *self)
{
  const SpImport *evidence = sp_log_watch_get_evidence(self->watch);

  if (evidence)
    sp_follower_update(self->follower, sp_log_watch_get_seen(self->watch), evidence);
  refresh(self);
}

static void
stop(SpFollowBanner *self)
{
  g_clear_object(&self->watch);
  g_clear_pointer(&self->follower, sp_follower_free);
  g_clear_pointer(&self->log_name, g_free);
  self->is_paused = false;
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void
start(SpFileHost *host, gpointer data)
{
  const Request *request = data;
  SpFollowBanner *self = request->banner;

  stop(self);
  self->log_name = sp_file_dup_name(request->log);
  self->follower = sp_follower_new(host);
  self->watch = sp_log_watch_new(g_file_peek_path(request->log));
  g_signal_connect_object(self->watch, "read", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->watch, "progress", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void
free_request(gpointer data)
{
  Request *request = data;

  g_object_unref(request->banner);
  g_object_unref(request->log);
  g_free(request);
}

static void
pause_clicked_cb(SpFollowBanner *self)
{
  self->is_paused = !self->is_paused;
  sp_follower_set_paused(self->follower, self->is_paused);
  update(self);
}

static void
notes_clicked_cb(SpFollowBanner *self)
{
  sp_import_summary_present(GTK_WINDOW(self->host->window), _("Read From the Game"),
                            sp_follower_get_import(self->follower), NULL);
}

static void
log_chosen_cb(GFile *log, gpointer data)
{
  g_autoptr(SpFollowBanner) self = data;

  if (log && self->host && self->host->window)
    sp_follow_banner_follow(self, log);
}

static void
answered_cb(guint answer, gpointer data)
{
  g_autoptr(SpFollowBanner) self = data;

  if (answer == ANSWER_CHOOSE && self->host && self->host->window)
    sp_compat_choose_file_to_open(self->host->window, _("Choose the Log to Follow"), NULL,
                                  log_chosen_cb, g_object_ref(self));
}

static void
follow_activated_cb(SpFollowBanner *self)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(RESOURCE_PREFIX "/ui/sp-follow-commands.ui");
  const SpAnswer answers[] = {
      [ANSWER_CANCEL] = {_("_Cancel"), SP_ANSWER_PLAIN},
      [ANSWER_CHOOSE] = {_("Choose the _Log…"), SP_ANSWER_SUGGESTED},
  };

  sp_compat_ask(self->host->window, _("Follow a Game"),
                _("Have your terminal keep a log, and the build will follow whatever you look at "
                  "in the game. The planner only reads that file."),
                GTK_WIDGET(gtk_builder_get_object(builder, "commands")), answers,
                G_N_ELEMENTS(answers), answered_cb, g_object_ref(self));
}

static void
sp_follow_banner_dispose(GObject *object)
{
  stop(SP_FOLLOW_BANNER(object));
  g_clear_object(&SP_FOLLOW_BANNER(object)->host);

  G_OBJECT_CLASS(sp_follow_banner_parent_class)->dispose(object);
}

static void
sp_follow_banner_class_init(SpFollowBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_follow_banner_dispose;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-follow-banner.ui");
  gtk_widget_class_bind_template_child(widget_class, SpFollowBanner, heading);
  gtk_widget_class_bind_template_child(widget_class, SpFollowBanner, advice);
  gtk_widget_class_bind_template_child(widget_class, SpFollowBanner, progress);
  gtk_widget_class_bind_template_child(widget_class, SpFollowBanner, notes_button);
  gtk_widget_class_bind_template_child(widget_class, SpFollowBanner, pause_button);
  gtk_widget_class_bind_template_callback(widget_class, notes_clicked_cb);
  gtk_widget_class_bind_template_callback(widget_class, pause_clicked_cb);
  gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void
sp_follow_banner_init(SpFollowBanner *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
sp_follow_banner_attach(SpFollowBanner *self, SpFileHost *host)
{
  g_autoptr(GSimpleAction) action = NULL;

  g_return_if_fail(SP_IS_FOLLOW_BANNER(self) && !self->host && SP_IS_FILE_HOST(host));

  self->host = g_object_ref(host);
  action = g_simple_action_new("follow", NULL);
  g_signal_connect_object(action, "activate", G_CALLBACK(follow_activated_cb), self,
                          G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(host->window), G_ACTION(action));
  g_signal_connect_object(host->document, "loaded", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(host->window, "unrealize", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
}

void
sp_follow_banner_follow(SpFollowBanner *self, GFile *log)
{
  Request *request;

  g_return_if_fail(SP_IS_FOLLOW_BANNER(self) && self->host && G_IS_FILE(log));

  if (!g_file_is_native(log)) {
    sp_compat_alert(self->host->window, _("Could Not Follow"),
                    _("Only a log on this computer can be followed."));
    return;
  }
  request = g_new(Request, 1);
  *request = (Request){g_object_ref(self), g_object_ref(log)};
  sp_save_guard_changes(self->host, (SpSequel){start, request, free_request});
}
