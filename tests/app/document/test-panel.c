/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-panel.h"
#include "sp-test-app.h"

/* A panel that counts its refreshes. */
G_DECLARE_FINAL_TYPE(SpProbe, sp_probe, SP, PROBE, SpPanel)

struct _SpProbe {
  SpPanel parent_instance;

  int setups;
  int refreshes;
};

G_DEFINE_FINAL_TYPE(SpProbe, sp_probe, SP_TYPE_PANEL)

static void
sp_probe_setup(SpPanel *panel)
{
  SP_PROBE(panel)->setups++;
}

static void
sp_probe_refresh(SpPanel *panel)
{
  SP_PROBE(panel)->refreshes++;
}

static void
sp_probe_class_init(SpProbeClass *klass)
{
  SP_PANEL_CLASS(klass)->setup = sp_probe_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_probe_refresh;
}

static void
sp_probe_init(SpProbe *self G_GNUC_UNUSED)
{
}

/* The input is an int, set to 1 once the work runs and to 2 once it has been cancelled. */
static gpointer
run_until_cancelled(gconstpointer input, GCancellable *cancellable)
{
  int *state = *(int *const *)input;

  g_atomic_int_set(state, 1);
  while (!g_cancellable_is_cancelled(cancellable))
    g_usleep(1000);
  g_atomic_int_set(state, 2);
  return NULL;
}

static void
start_endless_work(SpProbe *probe, int *state)
{
  static const SpWork work = {run_until_cancelled, NULL, g_free, NULL};

  sp_panel_start_work(probe, &work, g_memdup2(&state, sizeof state));
  sp_test_wait_until(g_atomic_int_get(state) == 1);
}

static SpProbe *
show_probe(SpTestApp *app)
{
  GtkWidget *probe = sp_panel_new(sp_probe_get_type(), app->document);

  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", probe, NULL));
  sp_test_wait_until(gtk_widget_get_mapped(probe));
  return SP_PROBE(probe);
}

static void
test_refreshes_only_while_shown(SpTestApp *app)
{
  SpProbe *probe = show_probe(app);

  sp_document_type_name(app->document, "a");
  g_assert_cmpint(probe->refreshes, ==, 2);

  gtk_widget_set_visible(GTK_WIDGET(probe), FALSE);
  sp_document_type_name(app->document, "b");
  sp_document_type_name(app->document, "c");
  g_assert_cmpint(probe->refreshes, ==, 2);
  gtk_widget_set_visible(GTK_WIDGET(probe), TRUE);
  g_assert_cmpint(probe->refreshes, ==, 3);

  gtk_widget_set_visible(GTK_WIDGET(probe), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(probe), TRUE);
  g_assert_cmpint(probe->refreshes, ==, 3);
}

static void
test_inherits_the_document(SpTestApp *app)
{
  SpProbe *inner = g_object_new(sp_probe_get_type(), NULL);

  adw_bin_set_child(ADW_BIN(show_probe(app)), GTK_WIDGET(inner));
  sp_document_type_name(app->document, "a");
  g_assert_true(sp_panel_get_document(inner) == app->document);
  g_assert_cmpint(inner->setups, ==, 1);
  g_assert_cmpint(inner->refreshes, ==, 2);
}

static void
test_hiding_cancels_work(SpTestApp *app)
{
  SpProbe *probe = show_probe(app);
  int state = 0;

  start_endless_work(probe, &state);
  gtk_widget_set_visible(GTK_WIDGET(probe), FALSE);
  sp_test_wait_until(g_atomic_int_get(&state) == 2);
  gtk_widget_set_visible(GTK_WIDGET(probe), TRUE);
  g_assert_cmpint(probe->refreshes, ==, 2);
}

static void
test_disposing_cancels_work(SpTestApp *app)
{
  SpProbe *probe = g_object_ref_sink(SP_PROBE(sp_panel_new(sp_probe_get_type(), app->document)));
  int state = 0;

  start_endless_work(probe, &state);
  g_assert_finalize_object(probe);
  sp_test_wait_until(g_atomic_int_get(&state) == 2);
}

int
main(int argc, char **argv)
{
  sp_test_app_init(&argc, &argv);
  sp_test_app_add("/panel/refreshes-only-while-shown", test_refreshes_only_while_shown);
  sp_test_app_add("/panel/inherits-the-document", test_inherits_the_document);
  sp_test_app_add("/panel/hiding-cancels-work", test_hiding_cancels_work);
  sp_test_app_add("/panel/disposing-cancels-work", test_disposing_cancels_work);
  return g_test_run();
}
