/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-test-app.h"

#include "app/files/sp-state-folder.h"
#include "app/window/sp-application.h"
#include "app/window/sp-window.h"
#include "support/sp-test-builds.h"

#include <glib/gstdio.h>
#include <locale.h>

enum {
  WAIT_LIMIT_SECONDS = 30,
  /* Long enough for work off the main thread to show. */
  SCREENSHOT_DELAY_MS = 400,
};

typedef struct {
  SpTestAppFunc run;
} Test;

static GtkApplication *application;

void
sp_test_wait_step(gint64 started, const char *place, const char *what)
{
  if (g_get_monotonic_time() - started > (gint64)WAIT_LIMIT_SECONDS * G_USEC_PER_SEC)
    g_error("%s: gave up waiting for %s", place, what);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(2000);
}

static void
painted_cb(GdkFrameClock *clock G_GNUC_UNUSED, bool *painted)
{
  *painted = true;
}

void
sp_test_wait_for_frame(gpointer widget)
{
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  g_autoptr(GdkFrameClock) clock = NULL;
  bool painted = false;

  sp_test_wait_until(gtk_widget_get_mapped(window));
  clock = g_object_ref(gtk_widget_get_frame_clock(window));
  g_signal_connect(clock, "after-paint", G_CALLBACK(painted_cb), &painted);
  gtk_widget_queue_draw(window);
  sp_test_wait_until(painted);
  g_signal_handlers_disconnect_by_data(clock, &painted);
}

static void
run_pending(void)
{
  sp_test_wait_until(!g_main_context_pending(NULL));
}

void
sp_test_app_relaunch(SpTestApp *app)
{
  if (app->window)
    gtk_window_destroy(app->window);
  g_clear_object(&app->document);

  g_application_activate(G_APPLICATION(application));
  app->application = application;
  app->window = gtk_application_get_windows(application)->data;
  app->document = g_object_ref(sp_window_get_document(SP_WINDOW(app->window)));
  /* The second frame has the sheet. */
  for (int frame = 0; frame < 2; frame++) {
    sp_test_wait_for_frame(app->window);
    run_pending();
  }
}

static void
window_removed_cb(GtkApplication *owner G_GNUC_UNUSED, GtkWindow *window, SpTestApp *app)
{
  if (window == app->window)
    app->window = NULL;
}

static void
destroy_windows(void)
{
  g_autolist(GtkWindow) windows = gtk_window_list_toplevels();

  for (GList *link = windows; link; link = link->next)
    g_object_ref(link->data);
  for (GList *link = windows; link; link = link->next)
    if (gtk_widget_get_visible(link->data))
      gtk_window_destroy(link->data);
}

static void
forget_settings(void)
{
  g_autoptr(GSettings) settings = g_settings_new(APP_ID);
  g_autoptr(GSettingsSchema) schema = NULL;
  g_auto(GStrv) keys = NULL;

  g_object_get(settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys(schema);
  for (GStrv key = keys; *key; key++)
    g_settings_reset(settings, *key);
}

static void
forget_state(const char *name)
{
  g_autofree char *path = sp_state_folder_dup_path(name);

  g_unlink(path);
}

static void
run_test(gconstpointer data)
{
  const Test *test = data;
  SpTestApp app = {0};

  g_signal_connect(application, "window-removed", G_CALLBACK(window_removed_cb), &app);
  sp_test_app_relaunch(&app);
  test->run(&app);

  destroy_windows();
  g_signal_handlers_disconnect_by_data(application, &app);
  g_clear_object(&app.document);
  run_pending();
  forget_settings();
  forget_state("last-build");
  forget_state("pins");
}

void
sp_test_app_init(int *argc, char ***argv)
{
  g_autoptr(GError) error = NULL;

  setlocale(LC_ALL, "");
  g_test_init(argc, argv, NULL);

  application = GTK_APPLICATION(sp_application_new());
  /* A test may start the program itself beside this one. */
  g_application_set_flags(G_APPLICATION(application),
                          G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_application_register(G_APPLICATION(application), NULL, &error);
  g_assert_no_error(error);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-font-name",
               "Cantarell 11", NULL);
}

void
sp_test_app_add(const char *path, SpTestAppFunc test)
{
  g_test_add_data_func_full(path, g_memdup2(&(Test){test}, sizeof(Test)), run_test, g_free);
}

GtkWidget *
sp_test_show_page(SpTestApp *app, const char *name)
{
  AdwViewStack *pages = ADW_VIEW_STACK(sp_test_find(app->window, "pages"));

  g_action_group_activate_action(G_ACTION_GROUP(app->window), "page", g_variant_new_string(name));
  sp_test_wait_for_frame(app->window);
  g_assert_cmpstr(adw_view_stack_get_visible_child_name(pages), ==, name);
  return adw_bin_get_child(ADW_BIN(adw_view_stack_get_visible_child(pages)));
}

void
sp_test_load(SpTestApp *app, const char *members)
{
  g_autoptr(SpBuildFile) file = sp_test_file(members);

  sp_document_load(app->document, file, NULL, false);
}

static void run_xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);

static void
run_xdotool(const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autoptr(GError) error = NULL;
  g_autofree char *command = NULL;
  va_list values;
  int status = 0;

  va_start(values, format);
  arguments = g_strdup_vprintf(format, values);
  va_end(values);
  command = g_strconcat("xdotool ", arguments, NULL);
  if (g_spawn_command_line_sync(command, NULL, NULL, &status, &error))
    g_spawn_check_wait_status(status, &error);
  g_assert_no_error(error);
  gdk_display_sync(gdk_display_get_default());
}

void
sp_test_press(GtkWindow *window, const char *keys)
{
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));

  /* With no window manager, nothing else gives a window the keyboard. */
  gdk_toplevel_focus(GDK_TOPLEVEL(surface), GDK_CURRENT_TIME);
  gdk_display_sync(gdk_display_get_default());
  run_pending();
  run_xdotool("key %s", keys);
  run_pending();
}

/* With no window manager, a window stands at the corner of the screen. */
void
sp_test_click_at(GtkWidget *widget, int button)
{
  GtkNative *window = GTK_NATIVE(gtk_widget_get_root(widget));
  graphene_rect_t bounds;
  double x;
  double y;

  sp_test_wait_for_frame(widget);
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
  gtk_native_get_surface_transform(window, &x, &y);
  run_xdotool("mousemove %d %d click %d", (int)(x + bounds.origin.x + bounds.size.width / 2),
              (int)(y + bounds.origin.y + bounds.size.height / 2), button);
  run_pending();
}

static bool
has_size(GtkWindow *window, int width, int height)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds(GTK_WIDGET(window), GTK_WIDGET(window), &bounds) &&
         ABS((int)bounds.size.width - width) <= 12 && ABS((int)bounds.size.height - height) <= 12;
}

void
sp_test_resize(GtkWindow *window, int width, int height)
{
  int minimum;

  gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL,
                     NULL);
  g_assert_cmpint(minimum, <=, width);
  gtk_window_set_default_size(window, width, height);
  sp_test_wait_until(has_size(window, width, height));
  sp_test_wait_for_frame(window);
  sp_test_wait_for_frame(window);
  sp_test_wait_until(sp_test_rows_hold_their_text(window));
}

static void
save_picture(GtkWindow *window, const char *path)
{
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(GTK_WIDGET(window));
  gint64 until = g_get_monotonic_time() + (gint64)SCREENSHOT_DELAY_MS * 1000;
  GtkSnapshot *snapshot = gtk_snapshot_new();
  g_autoptr(GdkTexture) texture = NULL;
  GskRenderNode *node;

  sp_test_wait_until(g_get_monotonic_time() > until);
  sp_test_wait_for_frame(window);
  run_pending();
  gdk_paintable_snapshot(paintable, snapshot, gdk_paintable_get_intrinsic_width(paintable),
                         gdk_paintable_get_intrinsic_height(paintable));
  node = gtk_snapshot_free_to_node(snapshot);
  texture = gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL);
  gsk_render_node_unref(node);
  g_assert_true(gdk_texture_save_to_png(texture, path));
}

void
sp_test_screenshot(GtkWindow *window, const char *name)
{
  const char *folder = g_getenv("SP_SCREENSHOT_DIR");
  AdwStyleManager *style = adw_style_manager_get_default();

  for (int dark = 1; folder && dark >= 0; dark--) {
    g_autofree char *path = g_strdup_printf("%s/%s-%s.png", folder, name, dark ? "dark" : "light");

    adw_style_manager_set_color_scheme(style, dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                   : ADW_COLOR_SCHEME_DEFAULT);
    save_picture(window, path);
  }
}

void
sp_test_try_widths(GtkWindow *window, const char *name)
{
  static const int sizes[][2] = {{1920, 1080}, {600, 768}, {1366, 768}};

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autofree char *shot = g_strdup_printf("%s-%d", name, sizes[i][0]);

    sp_test_resize(window, sizes[i][0], sizes[i][1]);
    sp_test_screenshot(window, shot);
  }
}
