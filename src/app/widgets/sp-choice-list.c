/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-choice-list.h"

#include "app/document/sp-work.h"
#include "app/widgets/sp-choice-row.h"
#include "app/widgets/sp-widgets.h"

enum {
  /* A longer list gets a search entry and a fixed size. */
  SHORT_LIST_MAX = 10,
  WEIGHED_LIST_WIDTH = 340,
  LONG_LIST_WIDTH = 480,
  LONG_LIST_HEIGHT = 340,
  PAGE_ROWS = 7,
  /* GTK builds up to 200 rows at once, which would slow every key. The rest wait for a pause. */
  ROWS_WHILE_TYPING = 20,
  TYPING_PAUSE_MS = 350,
};

struct _SpChoiceList {
  GtkBox parent_instance;

  GPtrArray *choices;
  GListStore *matches;
  GtkSliceListModel *shown;
  guint pause_source;
  GCancellable *weighing;

  GtkWidget *search;
  GtkWidget *sort_bar;
  GtkToggleButton *by_damage;
  GtkToggleButton *by_ac;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE(SpChoiceList, sp_choice_list, GTK_TYPE_BOX)

static guint chosen_signal;

typedef struct {
  SpChoice *choice;
  /* The lowest comes first. */
  double key;
} Entry;

typedef struct {
  GPtrArray *choices;
  SpBuild build;
  SpReportOptions options;
} Weighing;

static int
compare_entries(gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  return (first->key > second->key) - (first->key < second->key);
}

static double
sort_key(SpChoiceList *self, const SpChoice *choice, SpMatch match)
{
  if (gtk_toggle_button_get_active(self->by_damage))
    return -choice->delta.damage_per_turn;
  return gtk_toggle_button_get_active(self->by_ac) ? choice->delta.ac : match;
}

static void
mark(SpChoiceList *self, int position)
{
  int count = (int)g_list_model_get_n_items(G_LIST_MODEL(self->shown));

  if (count == 0)
    return;
  position = CLAMP(position, 0, count - 1);
  gtk_single_selection_set_selected(self->selection, (guint)position);
  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", (guint)position);
}

/* A list cannot scroll before it knows the height of its rows. */
static gboolean
reveal_marked(gpointer data)
{
  SpChoiceList *self = data;

  if (self->shown)
    mark(self, (int)gtk_single_selection_get_selected(self->selection));
  return G_SOURCE_REMOVE;
}

static void
refill(SpChoiceList *self)
{
  const char *query = gtk_editable_get_text(GTK_EDITABLE(self->search));
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_autoptr(GPtrArray) sorted = g_ptr_array_new();

  for (guint i = 0; i < self->choices->len; i++) {
    SpChoice *choice = self->choices->pdata[i];
    SpMatch match = *query ? sp_choice_match(choice, query) : SP_MATCH_TITLE;
    Entry entry = {choice, sort_key(self, choice, match)};

    if (match != SP_MATCH_NONE)
      g_array_append_val(entries, entry);
  }
  g_array_sort(entries, compare_entries);
  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add(sorted, g_array_index(entries, Entry, i).choice);

  g_list_store_splice(self->matches, 0, g_list_model_get_n_items(G_LIST_MODEL(self->matches)),
                      sorted->pdata, sorted->len);
  gtk_widget_set_visible(self->empty, sorted->len == 0);
}

static void
free_weighing(gpointer data)
{
  Weighing *weighing = data;

  g_ptr_array_unref(weighing->choices);
  g_free(weighing);
}

/* It reads only the outcomes, which no longer change. */
static gpointer
weigh_choices(gconstpointer input, GCancellable *cancellable)
{
  const Weighing *weighing = input;
  SpDelta *deltas = g_new0(SpDelta, weighing->choices->len);
  SpBaseline baseline = {.form = SP_FORM_NONE};

  for (guint i = 0; i < weighing->choices->len && !g_cancellable_is_cancelled(cancellable); i++) {
    const SpChoice *choice = weighing->choices->pdata[i];

    if (!choice->outcome)
      continue;
    if (baseline.form != choice->outcome->form)
      sp_baseline_init(&baseline, &weighing->build, weighing->options, choice->outcome->form);
    deltas[i] = sp_baseline_weigh(&baseline, choice->outcome);
  }
  return deltas;
}

static void
take_deltas(gpointer owner, gpointer result)
{
  SpChoiceList *self = owner;
  g_autofree SpDelta *deltas = result;
  bool reorders =
      gtk_toggle_button_get_active(self->by_damage) || gtk_toggle_button_get_active(self->by_ac);

  for (guint i = 0; i < self->choices->len; i++)
    if (SP_CHOICE(self->choices->pdata[i])->outcome)
      sp_choice_set_delta(self->choices->pdata[i], deltas[i]);
  if (reorders) {
    refill(self);
    mark(self, 0);
  }
}

static void
start_weighing(SpChoiceList *self, SpDocument *document)
{
  static const SpWork work = {weigh_choices, take_deltas, free_weighing, g_free};
  Weighing weighing = {
      g_ptr_array_ref(self->choices),
      *sp_document_get_build(document),
      {.rules = sp_document_get_rules(document), .forms_at = sp_document_get_forms_at(document)},
  };

  sp_work_start(&self->weighing, &work, self, g_memdup2(&weighing, sizeof weighing));
}

static void
view_changed_cb(SpChoiceList *self)
{
  refill(self);
  mark(self, 0);
}

static void
show_every_match(gpointer data)
{
  SpChoiceList *self = data;

  self->pause_source = 0;
  gtk_slice_list_model_set_size(self->shown, self->choices->len);
}

static void
search_changed_cb(SpChoiceList *self)
{
  gtk_slice_list_model_set_size(self->shown, ROWS_WHILE_TYPING);
  view_changed_cb(self);
  g_clear_handle_id(&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add_once(TYPING_PAUSE_MS, show_every_match, self);
}

static void
list_activate_cb(SpChoiceList *self, guint position)
{
  g_autoptr(SpChoice) choice = g_list_model_get_item(G_LIST_MODEL(self->shown), position);

  if (choice)
    g_signal_emit(self, chosen_signal, 0, choice);
}

static void
search_activate_cb(SpChoiceList *self)
{
  list_activate_cb(self, gtk_single_selection_get_selected(self->selection));
}

static void
search_stopped_cb(SpChoiceList *self)
{
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER)));
}

static gboolean
search_key_pressed_cb(SpChoiceList *self, guint key)
{
  int position = (int)gtk_single_selection_get_selected(self->selection);

  if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    mark(self, position + (key == GDK_KEY_Down ? 1 : -1));
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    mark(self, position + (key == GDK_KEY_Page_Down ? PAGE_ROWS : -PAGE_ROWS));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
sp_choice_list_grab_focus(GtkWidget *widget)
{
  SpChoiceList *self = SP_CHOICE_LIST(widget);
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list));

  if (gtk_widget_get_visible(self->search))
    return gtk_widget_grab_focus(self->search);

  /* A short list has a widget for every choice. */
  for (guint i = gtk_single_selection_get_selected(self->selection); row && i > 0; i--)
    row = gtk_widget_get_next_sibling(row);
  return row && gtk_widget_grab_focus(row);
}

static void
sp_choice_list_dispose(GObject *object)
{
  SpChoiceList *self = SP_CHOICE_LIST(object);

  sp_work_cancel(&self->weighing);
  gtk_widget_dispose_template(GTK_WIDGET(self), SP_TYPE_CHOICE_LIST);
  g_clear_pointer(&self->choices, g_ptr_array_unref);
  g_clear_handle_id(&self->pause_source, g_source_remove);
  g_clear_object(&self->shown);
  g_clear_object(&self->matches);

  G_OBJECT_CLASS(sp_choice_list_parent_class)->dispose(object);
}

static void
sp_choice_list_class_init(SpChoiceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sp_choice_list_dispose;
  widget_class->grab_focus = sp_choice_list_grab_focus;

  chosen_signal = g_signal_new("chosen", SP_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, SP_TYPE_CHOICE);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-choice-list.ui");
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, search);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, sort_bar);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, by_damage);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, by_ac);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, scroller);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, list);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, selection);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, empty);
  gtk_widget_class_bind_template_callback(widget_class, view_changed_cb);
  gtk_widget_class_bind_template_callback(widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback(widget_class, list_activate_cb);
  gtk_widget_class_bind_template_callback(widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback(widget_class, search_stopped_cb);
  gtk_widget_class_bind_template_callback(widget_class, search_key_pressed_cb);
}

static void
sp_choice_list_init(SpChoiceList *self)
{
  g_autoptr(GtkListItemFactory) factory = sp_choice_row_factory_new();

  gtk_widget_init_template(GTK_WIDGET(self));
  self->matches = g_list_store_new(SP_TYPE_CHOICE);
  self->shown = gtk_slice_list_model_new(g_object_ref(G_LIST_MODEL(self->matches)), 0, 0);
  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(self->shown));
  gtk_list_view_set_factory(self->list, factory);
}

GtkWidget *
sp_choice_list_new(GPtrArray *choices, SpDocument *document)
{
  SpChoiceList *self = g_object_new(SP_TYPE_CHOICE_LIST, NULL);
  bool is_long = choices->len > SHORT_LIST_MAX;

  self->choices = g_ptr_array_ref(choices);
  show_every_match(self);
  gtk_widget_set_visible(self->search, is_long);
  gtk_widget_set_visible(self->sort_bar, document != NULL);
  gtk_scrolled_window_set_propagate_natural_width(self->scroller, !is_long);
  gtk_scrolled_window_set_propagate_natural_height(self->scroller, !is_long);
  if (is_long) {
    gtk_widget_set_size_request(GTK_WIDGET(self->scroller), LONG_LIST_WIDTH, LONG_LIST_HEIGHT);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), GTK_WIDGET(self));
  }
  if (document) {
    gtk_widget_set_size_request(GTK_WIDGET(self), WEIGHED_LIST_WIDTH, -1);
    start_weighing(self, document);
  }

  refill(self);
  for (guint i = 0; i < choices->len; i++)
    if (SP_CHOICE(choices->pdata[i])->current)
      gtk_single_selection_set_selected(self->selection, i);
  sp_widget_after_first_frame(self, reveal_marked);
  return GTK_WIDGET(self);
}
