/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "sp-test-app.h"

#include "app/sheet/sp-sheet.h"
#include "app/widgets/sp-choice-list.h"
#include "app/widgets/sp-data-row.h"
#include "app/widgets/sp-picker.h"

typedef bool (*Visitor)(GtkWidget *widget, gconstpointer data);

/* Gives the first mapped widget for which @visit holds. */
static GtkWidget *
walk(GtkWidget *widget, Visitor visit, gconstpointer data)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if (visit(widget, data))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = walk(child, visit, data);
  return found;
}

static const char *
text_of(GtkWidget *widget)
{
  return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : NULL;
}

static bool
shows_text(GtkWidget *widget, gconstpointer data G_GNUC_UNUSED)
{
  return text_of(widget) && *text_of(widget);
}

static bool
is_control(GtkWidget *widget)
{
  return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
         GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_RANGE(widget) ||
         GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_EXPANDER(widget) ||
         GTK_IS_LIST_BOX_ROW(widget);
}

/* GTK has no getter, but its check reports the value that it found instead. */
static char *
dup_accessible_label(GtkWidget *widget)
{
  if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return NULL;
  return gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                            "\n");
}

static char *
dup_name(GtkWidget *widget)
{
  g_autofree char *label = dup_accessible_label(widget);
  GtkWidget *row = gtk_widget_get_ancestor(widget, ADW_TYPE_PREFERENCES_ROW);
  GtkWidget *text = NULL;

  if (label && *label && !strchr(label, '_'))
    return g_steal_pointer(&label);
  if (!GTK_IS_EDITABLE(widget) && !GTK_IS_DROP_DOWN(widget))
    text = walk(widget, shows_text, NULL);
  if (text)
    return g_strdup(text_of(text));
  if (row &&
      gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return g_strdup(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
  return label && *label ? g_steal_pointer(&label) : NULL;
}

static bool
has_name(GtkWidget *widget, gconstpointer name)
{
  g_autofree char *own = NULL;

  if (g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
      g_str_equal(gtk_widget_get_name(widget), name))
    return true;
  if (is_control(widget))
    own = dup_name(widget);
  else if (!text_of(widget))
    own = dup_accessible_label(widget);
  return g_strcmp0(own, name) == 0;
}

static bool
has_type(GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

GtkWidget *
sp_test_try_find(gpointer root, const char *name)
{
  GtkWidget *found = walk(root, has_name, name);

  /* A row shares its name with the control in it. */
  if (ADW_IS_ACTION_ROW(found)) {
    GtkWidget *control = adw_action_row_get_activatable_widget(ADW_ACTION_ROW(found));

    return control ? control : found;
  }
  return found;
}

/* As a player would, it looks under the sheet's other tabs for what is not in view. */
static void
turn_sheet_to(gpointer root, const char *name)
{
  static const char *const tabs[] = {"character", "gear", "stash"};
  GtkWidget *sheet = walk(root, has_type, &(GType){SP_TYPE_SHEET});
  GtkWidget *stack = sheet ? walk(sheet, has_name, "tabs") : NULL;
  GtkWidget *shown = stack ? gtk_stack_get_visible_child(GTK_STACK(stack)) : NULL;

  for (gsize i = 0; stack && i < G_N_ELEMENTS(tabs); i++) {
    gtk_stack_set_visible_child_name(GTK_STACK(stack), tabs[i]);
    if (sp_test_try_find(sheet, name))
      return;
  }
  if (stack)
    gtk_stack_set_visible_child(GTK_STACK(stack), shown);
}

GtkWidget *
sp_test_find(gpointer root, const char *name)
{
  if (!sp_test_try_find(root, name))
    turn_sheet_to(root, name);
  for (gint64 started = g_get_monotonic_time(); !sp_test_try_find(root, name);)
    sp_test_wait_step(started, G_STRFUNC, name);
  return sp_test_try_find(root, name);
}

GtkWidget *
sp_test_find_type(gpointer root, GType type)
{
  for (gint64 started = g_get_monotonic_time(); !walk(root, has_type, &type);)
    sp_test_wait_step(started, G_STRFUNC, g_type_name(type));
  return walk(root, has_type, &type);
}

static bool
collect_text(GtkWidget *widget, gconstpointer text)
{
  g_autofree char *cells = SP_IS_DATA_ROW(widget) ? dup_accessible_label(widget) : NULL;

  if (cells)
    g_string_append((GString *)text, cells);
  if (shows_text(widget, NULL))
    g_string_append_printf((GString *)text, "%s\n", text_of(widget));
  return false;
}

char *
sp_test_dup_text(gpointer root)
{
  GString *text = g_string_new(NULL);

  walk(root, collect_text, text);
  return g_string_free(text, FALSE);
}

bool
sp_test_has_text(gpointer root, const char *part)
{
  g_autofree char *text = sp_test_dup_text(root);

  return strstr(text, part) != NULL;
}

/* The insides of the toolkit's own controls are named by the whole. */
static bool
is_part_of_control(GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);

  return GTK_IS_TEXT(widget) || GTK_IS_SPIN_BUTTON(parent) || GTK_IS_MENU_BUTTON(parent) ||
         GTK_IS_DROP_DOWN(parent) || GTK_IS_SCROLLBAR(parent) || ADW_IS_SPLIT_BUTTON(parent) ||
         (parent &&
          gtk_widget_get_ancestor(parent, ADW_TYPE_TOAST_OVERLAY) ==
              gtk_widget_get_parent(parent) &&
          GTK_IS_BUTTON(widget));
}

static bool
collect_unnamed(GtkWidget *widget, gconstpointer list)
{
  g_autofree char *name = NULL;

  if (!is_control(widget) || is_part_of_control(widget))
    return false;
  name = dup_name(widget);
  if (name ||
      gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return false;
  for (; widget; widget = gtk_widget_get_parent(widget))
    g_string_append_printf((GString *)list, "%s%s", G_OBJECT_TYPE_NAME(widget),
                           gtk_widget_get_parent(widget) ? " < " : "; ");
  return false;
}

void
sp_test_assert_controls_named(gpointer root)
{
  g_autoptr(GString) unnamed = g_string_new(NULL);

  walk(root, collect_unnamed, unnamed);
  g_assert_cmpstr(unnamed->str, ==, "");
}

static bool
spills_from_its_row(GtkWidget *widget, gconstpointer data G_GNUC_UNUSED)
{
  GtkWidget *row = gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW);
  graphene_rect_t own;
  graphene_rect_t room;
  int height;

  if (!row || !GTK_IS_LABEL(widget) || !gtk_label_get_wrap(GTK_LABEL(widget)) ||
      !gtk_widget_compute_bounds(widget, row, &own) || !gtk_widget_compute_bounds(row, row, &room))
    return false;
  pango_layout_get_pixel_size(gtk_label_get_layout(GTK_LABEL(widget)), NULL, &height);
  return own.origin.y + (float)height > room.origin.y + room.size.height + 1;
}

bool
sp_test_rows_hold_their_text(gpointer root)
{
  return !walk(root, spills_from_its_row, NULL);
}

void
sp_test_click(gpointer root, const char *name)
{
  GtkWidget *widget = sp_test_find(root, name);

  sp_test_wait_until(gtk_widget_is_sensitive(widget));
  /* Activating a button would first play an animation. */
  if (GTK_IS_BUTTON(widget))
    g_signal_emit_by_name(widget, "clicked");
  else if (GTK_IS_MENU_BUTTON(widget))
    gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
  else if (GTK_IS_SWITCH(widget))
    gtk_switch_set_active(GTK_SWITCH(widget), !gtk_switch_get_active(GTK_SWITCH(widget)));
  else
    g_assert_true(gtk_widget_activate(widget));
}

void
sp_test_type(gpointer root, const char *name, const char *text)
{
  GtkWidget *widget = sp_test_find(root, name);

  gtk_editable_set_text(GTK_EDITABLE(widget), text);
  if (GTK_IS_SPIN_BUTTON(widget))
    gtk_spin_button_update(GTK_SPIN_BUTTON(widget));
}

static void
pick_from_drop_down(GtkDropDown *drop_down, const char *search)
{
  GListModel *model = gtk_drop_down_get_model(drop_down);

  for (guint i = 0; i < g_list_model_get_n_items(model); i++) {
    g_autoptr(GtkStringObject) item = g_list_model_get_item(model, i);

    if (strstr(gtk_string_object_get_string(item), search)) {
      gtk_drop_down_set_selected(drop_down, i);
      return;
    }
  }
  g_error("No choice has \"%s\"", search);
}

void
sp_test_pick(gpointer root, const char *name, const char *search)
{
  GtkWidget *picker = sp_test_find(root, name);
  GtkWidget *entry;

  if (GTK_IS_DROP_DOWN(picker)) {
    pick_from_drop_down(GTK_DROP_DOWN(picker), search);
    return;
  }

  g_signal_emit_by_name(SP_PICKER(picker), "clicked");
  /* A short list hides the entry, but still heeds it. */
  entry = gtk_widget_get_first_child(sp_test_find_type(picker, SP_TYPE_CHOICE_LIST));
  gtk_editable_set_text(GTK_EDITABLE(entry), search);
  if (sp_test_try_find(picker, "empty"))
    g_error("No choice of %s matches \"%s\"", name, search);
  g_signal_emit_by_name(entry, "activate");
}

void
sp_test_tick(gpointer root, const char *name, const char *search)
{
  sp_test_pick(root, name, search);
  gtk_popover_popdown(GTK_POPOVER(sp_test_find_type(sp_test_find(root, name), GTK_TYPE_POPOVER)));
}
