/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/armor/sp-armor-table.h"

#include "app/armor/sp-armor-line.h"
#include "app/widgets/sp-choice.h"
#include "app/widgets/sp-form-color.h"
#include "app/widgets/sp-scroller.h"
#include "app/widgets/sp-widgets.h"

#include <glib/gi18n.h>

/* What the suits of a group are sorted by. Below SP_N_FORMS, it is that column of cells. */
enum {
  COLUMN_NAME = SP_N_FORMS,
  COLUMN_AC,
  COLUMN_DR,
  COLUMN_CANCELLATION,
  COLUMN_AGILITY,
  COLUMN_WEIGHT,
  N_COLUMNS,
};

struct _SpArmorTable {
  GtkWidget parent_instance;

  GtkBox *suit_headings;
  GtkBox *form_headings;
  GtkListBox *list;
  GtkToggleButton *headings[N_COLUMNS];

  SpArmorSurvey *survey;
  SpArmorColumns columns;
  int sort_column;
  char *query;
  SpForm allowed_form;
  /* In the survey's order; the list owns them. */
  GPtrArray *lines;
  SpTextCache *texts;
};

G_DEFINE_FINAL_TYPE(SpArmorTable, sp_armor_table, GTK_TYPE_WIDGET)

static guint selected_signal;
static guint activated_signal;

static guint
get_index(GtkListBoxRow *line)
{
  return sp_armor_line_get_index(SP_ARMOR_LINE(line));
}

static const SpArmorRow *
get_row(SpArmorTable *self, GtkListBoxRow *line)
{
  return sp_armor_survey_row(self->survey, get_index(line));
}

/* Positive if @row belongs above @other. */
static int
rank_rows(SpArmorTable *self, const SpArmorRow *row, const SpArmorRow *other)
{
  const SpArmorColumn *column;
  bool is_blocked;
  bool other_is_blocked;

  switch (self->sort_column) {
  case COLUMN_NAME:
    return 0;
  case COLUMN_AC:
    return row->ac - other->ac;
  case COLUMN_DR:
    return row->dr - other->dr;
  case COLUMN_CANCELLATION:
    return row->magic_cancellation - other->magic_cancellation;
  case COLUMN_WEIGHT:
    return other->effect.weight - row->effect.weight;
  case COLUMN_AGILITY:
    return row->agility - other->agility;
  default:
    column = &self->columns.columns[self->sort_column];
    is_blocked = sp_armor_columns_is_blocked(&self->columns, self->sort_column, row);
    other_is_blocked = sp_armor_columns_is_blocked(&self->columns, self->sort_column, other);
    if (is_blocked || other_is_blocked)
      return other_is_blocked - is_blocked;
    return sp_figure_compare(column->figure, row->forms[column->form].values[column->figure],
                             other->forms[column->form].values[column->figure]);
  }
}

/* Your own suits come first, as group 0. */
static int
find_group(const SpArmorRow *row)
{
  return row->ownership ? 0 : 1 + (int)row->item.type->weight_class;
}

static int
compare_lines(GtkListBoxRow *line, GtkListBoxRow *other_line, gpointer self)
{
  const SpArmorRow *row = get_row(self, line);
  const SpArmorRow *other = get_row(self, other_line);
  int order = find_group(row) - find_group(other);

  if (order == 0)
    order = -rank_rows(self, row, other);
  return order != 0 ? order : g_ascii_strcasecmp(row->item.type->name, other->item.type->name);
}

static bool
is_named(const SpItemType *type, const char *query)
{
  g_autofree char *aliases = g_strjoinv(" ", (char **)type->aliases);
  g_autofree char *names = g_strjoin(" ", type->name, aliases, NULL);

  return sp_title_match(names, query) != SP_MATCH_NONE;
}

static gboolean
is_wanted(GtkListBoxRow *line, gpointer data)
{
  SpArmorTable *self = data;

  if (self->allowed_form != SP_FORM_NONE &&
      get_row(self, line)->obstacles[self->allowed_form] != SP_FORM_OBSTACLE_NONE)
    return FALSE;
  return !self->query || is_named(get_row(self, line)->item.type, self->query);
}

static void
update_group_heading(GtkListBoxRow *line, GtkListBoxRow *before, gpointer self)
{
  static const char *const titles[] = {
      [0] = N_("Your suits"),
      [1 + SP_WEIGHT_CLASS_LIGHT] = N_("Light armor"),
      [1 + SP_WEIGHT_CLASS_MEDIUM] = N_("Medium armor"),
      [1 + SP_WEIGHT_CLASS_HEAVY] = N_("Heavy armor"),
  };
  int group = find_group(get_row(self, line));
  GtkWidget *heading = gtk_list_box_row_get_header(line);

  if (before && find_group(get_row(self, before)) == group)
    gtk_list_box_row_set_header(line, NULL);
  else if (heading)
    sp_label_update(heading, _(titles[group]));
  else
    gtk_list_box_row_set_header(line, sp_label_new(_(titles[group]), "group"));
}

static void
row_selected_cb(SpArmorTable *self, GtkListBoxRow *line)
{
  if (line)
    g_signal_emit(self, selected_signal, 0, get_index(line));
}

static void
row_activated_cb(SpArmorTable *self, GtkListBoxRow *line)
{
  g_signal_emit(self, activated_signal, 0, get_index(line));
}

static void
heading_toggled_cb(SpArmorTable *self, GtkToggleButton *heading)
{
  if (!gtk_toggle_button_get_active(heading))
    return;
  for (self->sort_column = 0; self->headings[self->sort_column] != heading;)
    self->sort_column++;
  gtk_list_box_invalidate_sort(self->list);
}

static void
add_heading(SpArmorTable *self, int column, const char *title, const char *tooltip)
{
  GtkWidget *heading = gtk_toggle_button_new();
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  /* Its text must not size it, or it would part from the column below. */
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, "vexpand",
                                  TRUE, "xalign", column == COLUMN_NAME ? 0.0 : 0.5, NULL);

  gtk_box_append(GTK_BOX(box), label);
  if (column < SP_N_FORMS)
    gtk_box_append(GTK_BOX(box), sp_form_bar_new(column));
  else
    gtk_widget_add_css_class(heading, column == COLUMN_NAME ? "name" : "number");
  gtk_button_set_child(GTK_BUTTON(heading), box);
  gtk_button_set_has_frame(GTK_BUTTON(heading), FALSE);
  gtk_widget_set_hexpand(heading, column == COLUMN_NAME);
  gtk_widget_set_vexpand(heading, FALSE);
  sp_widget_set_tooltip(heading, tooltip);
  sp_widget_set_label(heading, tooltip);

  self->headings[column] = GTK_TOGGLE_BUTTON(heading);
  if (column != COLUMN_NAME)
    gtk_toggle_button_set_group(self->headings[column], self->headings[COLUMN_NAME]);
  g_signal_connect_swapped(heading, "toggled", G_CALLBACK(heading_toggled_cb), self);
  gtk_box_append(column < SP_N_FORMS ? self->form_headings : self->suit_headings, heading);
}

static void
add_headings(SpArmorTable *self)
{
  add_heading(self, COLUMN_NAME, _("Body armor"), _("Sort by name"));
  add_heading(self, COLUMN_AC, _("AC"), _("Sort by the AC that the suit gives"));
  add_heading(self, COLUMN_DR, _("DR"), _("Sort by the suit’s damage reduction"));
  add_heading(self, COLUMN_CANCELLATION, _("MC"), _("Sort by your magic cancellation in the suit"));
  add_heading(self, COLUMN_AGILITY, _("Dex"), _("Sort by the Dexterity bonus to AC that you keep"));
  add_heading(self, COLUMN_WEIGHT, _("Weight"), _("Sort by weight"));
  gtk_widget_add_css_class(GTK_WIDGET(self->headings[COLUMN_WEIGHT]), "weight");
  /* These have no names until the first survey says what they head. */
  for (int column = 0; column < SP_N_FORMS; column++) {
    add_heading(self, column, "", "");
    gtk_widget_set_visible(GTK_WIDGET(self->headings[column]), FALSE);
  }
  gtk_toggle_button_set_active(self->headings[COLUMN_NAME], TRUE);
}

static void
add_line(SpArmorTable *self)
{
  GtkWidget *line = sp_armor_line_new(self->lines->len);

  g_ptr_array_add(self->lines, line);
  gtk_list_box_append(self->list, line);
}

static void
sp_armor_table_dispose(GObject *object)
{
  SpArmorTable *self = SP_ARMOR_TABLE(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), SP_TYPE_ARMOR_TABLE);
  sp_widget_remove_children(GTK_WIDGET(self));
  g_clear_pointer(&self->survey, sp_armor_survey_unref);
  g_clear_pointer(&self->query, g_free);
  g_clear_pointer(&self->lines, g_ptr_array_unref);
  g_clear_pointer(&self->texts, sp_text_cache_unref);

  G_OBJECT_CLASS(sp_armor_table_parent_class)->dispose(object);
}

static void
sp_armor_table_class_init(SpArmorTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_armor_table_dispose;
  selected_signal = g_signal_new("suit-selected", SP_TYPE_ARMOR_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  activated_signal = g_signal_new("suit-activated", SP_TYPE_ARMOR_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure(SP_TYPE_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-armor-table.ui");
  gtk_widget_class_bind_template_child(widget_class, SpArmorTable, suit_headings);
  gtk_widget_class_bind_template_child(widget_class, SpArmorTable, form_headings);
  gtk_widget_class_bind_template_child(widget_class, SpArmorTable, list);
  gtk_widget_class_bind_template_callback(widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
  gtk_widget_class_set_css_name(widget_class, "armortable");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_armor_table_init(SpArmorTable *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->allowed_form = SP_FORM_NONE;
  self->lines = g_ptr_array_new();
  self->texts = sp_text_cache_new(gtk_widget_get_pango_context(GTK_WIDGET(self)), 1);
  add_headings(self);
  sp_widget_make_one_tab_stop(gtk_widget_get_parent(GTK_WIDGET(self->suit_headings)));
  sp_widget_make_one_tab_stop(self->list);
  gtk_list_box_set_sort_func(self->list, compare_lines, self, NULL);
  gtk_list_box_set_filter_func(self->list, is_wanted, self, NULL);
  gtk_list_box_set_header_func(self->list, update_group_heading, self, NULL);
}

static void
show_headings(SpArmorTable *self)
{
  const SpArmorColumns *columns = &self->columns;

  for (int column = 0; column < SP_N_FORMS; column++) {
    GtkWidget *heading = GTK_WIDGET(self->headings[column]);
    GtkWidget *box = gtk_button_get_child(GTK_BUTTON(heading));
    const char *title = column < columns->count ? sp_armor_columns_get_title(columns, column) : "";
    g_autofree char *tooltip = g_strdup_printf(_("Sort by %s"), title);

    gtk_widget_set_visible(heading, column < columns->count);
    sp_widget_set_tooltip(heading, tooltip);
    sp_widget_set_label(heading, tooltip);
    sp_label_update(gtk_widget_get_first_child(box), title);
    /* A figure's name may need two lines. A form's must not, or its column would be too wide. */
    gtk_label_set_lines(GTK_LABEL(gtk_widget_get_first_child(box)), columns->by_form ? -1 : 2);
    gtk_label_set_wrap(GTK_LABEL(gtk_widget_get_first_child(box)), !columns->by_form);
    gtk_widget_set_visible(gtk_widget_get_last_child(box), columns->by_form);
    sp_form_bar_set_form(SP_FORM_BAR(gtk_widget_get_last_child(box)),
                         columns->columns[column].form);
  }
}

static bool
lists_the_same_suits(const SpArmorSurvey *survey, const SpArmorSurvey *other)
{
  if (!other || survey->matrix->len != other->matrix->len)
    return false;
  for (guint i = 0; i < survey->matrix->len; i++) {
    const SpArmorRow *row = sp_armor_survey_row(survey, i);
    const SpArmorRow *other_row = sp_armor_survey_row(other, i);

    if (row->item.type != other_row->item.type || row->ownership != other_row->ownership)
      return false;
  }
  return true;
}

void
sp_armor_table_show(SpArmorTable *self, SpArmorSurvey *survey, const SpArmorColumns *columns)
{
  g_autoptr(SpArmorSurvey) old = self->survey;
  bool is_same_list = lists_the_same_suits(survey, old);

  while (self->lines->len > survey->matrix->len)
    gtk_list_box_remove(self->list, g_ptr_array_remove_index(self->lines, self->lines->len - 1));
  self->survey = sp_armor_survey_ref(survey);
  self->columns = *columns;
  if (self->sort_column < SP_N_FORMS && self->sort_column >= columns->count)
    gtk_toggle_button_set_active(self->headings[COLUMN_NAME], TRUE);
  while (self->lines->len < survey->matrix->len)
    add_line(self);

  show_headings(self);
  for (guint i = 0; i < self->lines->len; i++)
    sp_armor_line_show(g_ptr_array_index(self->lines, i), survey, columns, self->texts);
  if (!is_same_list || self->sort_column != COLUMN_NAME)
    gtk_list_box_invalidate_sort(self->list);
  if (!is_same_list || self->allowed_form != SP_FORM_NONE)
    gtk_list_box_invalidate_filter(self->list);
}

void
sp_armor_table_filter(SpArmorTable *self, const char *query, SpForm form)
{
  g_free(self->query);
  self->query = *query ? g_strdup(query) : NULL;
  self->allowed_form = form;
  gtk_list_box_invalidate_filter(self->list);
}

void
sp_armor_table_select(SpArmorTable *self, int index)
{
  GtkListBoxRow *line = index < 0 ? NULL : g_ptr_array_index(self->lines, index);

  /* Putting a suit on gives it another line, and the focus must not stay behind on a stranger. */
  if (line && line != gtk_list_box_get_selected_row(self->list) &&
      gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
    gtk_widget_grab_focus(GTK_WIDGET(line));
  gtk_list_box_select_row(self->list, line);
}

void
sp_armor_table_focus_suits(SpArmorTable *self)
{
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(self->list);

  if (selected && !is_wanted(selected, self))
    gtk_list_box_unselect_all(self->list);
  sp_widget_focus_first(self->list);
}
