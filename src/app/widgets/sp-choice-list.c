/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-choice-list.h"

#include "app/document/sp-work.h"
#include "app/widgets/sp-choice-view.h"

enum {
  /* A longer list gets a search entry and a fixed size. */
  SHORT_LIST_MAX = 10,
  WEIGHED_LIST_WIDTH = 380,
  LONG_LIST_WIDTH = 480,
  LONG_WEIGHED_LIST_WIDTH = 570,
  PARAGRAPHS_WIDTH = 700,
  PAGE_ROWS = 9,
};

struct _SpChoiceList {
  GtkBox parent_instance;

  GPtrArray *choices;
  GCancellable *weighing;

  GtkEventControllerKey *keys;
  GtkWidget *search;
  GtkWidget *sort_bar;
  GtkToggleButton *by_damage;
  GtkToggleButton *by_ac;
  GtkScrolledWindow *scroller;
  SpChoiceView *list;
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
    return -(choice->delta.damage_per_turn + choice->delta.shooting);
  return gtk_toggle_button_get_active(self->by_ac) ? choice->delta.ac : match;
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

  sp_choice_view_set_choices(self->list, sorted);
  gtk_widget_set_visible(self->empty, sorted->len == 0);
}

static void
free_weighing(gpointer data)
{
  Weighing *weighing = data;

  g_ptr_array_unref(weighing->choices);
  g_free(weighing);
}

/* On a worker thread. That is safe because it reads only the outcomes, which no longer change. */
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

  for (guint i = 0; i < self->choices->len; i++) {
    SpChoice *choice = self->choices->pdata[i];

    choice->is_weighed = choice->outcome != NULL;
    choice->delta = deltas[i];
  }
  if (reorders)
    refill(self);
  else
    sp_choice_view_refresh(self->list);
}

static void
start_weighing(SpChoiceList *self, SpDocument *document)
{
  static const SpWork work = {weigh_choices, take_deltas, free_weighing, g_free};
  Weighing weighing = {
      g_ptr_array_ref(self->choices),
      *sp_document_get_build(document),
      sp_document_get_options(document),
  };

  sp_work_start(&self->weighing, &work, self, g_memdup2(&weighing, sizeof weighing));
}

static void
list_chosen_cb(SpChoiceList *self, SpChoice *choice)
{
  /* A handler may renew the list. */
  g_autoptr(SpChoice) held = g_object_ref(choice);

  g_signal_emit(self, chosen_signal, 0, held);
}

static void
take_marked(SpChoiceList *self)
{
  SpChoice *choice = sp_choice_view_get_choice(self->list, sp_choice_view_get_mark(self->list));

  if (choice)
    list_chosen_cb(self, choice);
}

/* The focus goes with the mark, which is what makes a screen reader speak it. */
static void
move_mark(SpChoiceList *self, int rows)
{
  sp_choice_view_set_mark(self->list, sp_choice_view_get_mark(self->list) + rows);
  gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static gboolean
row_key_pressed(SpChoiceList *self, guint key, GdkModifierType state)
{
  bool can_search = gtk_widget_get_visible(self->search);
  bool types = key == GDK_KEY_BackSpace || g_unichar_isprint(gdk_keyval_to_unicode(key));

  if (key == GDK_KEY_Home || key == GDK_KEY_End) {
    move_mark(self, (key == GDK_KEY_End ? 1 : -1) * (int)self->choices->len);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter ||
             (key == GDK_KEY_space && !can_search)) {
    take_marked(self);
  } else if (can_search && types && !(state & GDK_ALT_MASK)) {
    GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(self->search));

    gtk_text_grab_focus_without_selecting(GTK_TEXT(text));
    gtk_editable_set_position(text, -1);
    return gtk_event_controller_key_forward(self->keys, GTK_WIDGET(text));
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed_cb(SpChoiceList *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType state)
{
  if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    move_mark(self, key == GDK_KEY_Down ? 1 : -1);
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    move_mark(self, key == GDK_KEY_Page_Down ? PAGE_ROWS : -PAGE_ROWS);
  else if (key == GDK_KEY_Escape)
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER)));
  else
    return gtk_widget_get_focus_child(GTK_WIDGET(self->list)) && row_key_pressed(self, key, state);
  return GDK_EVENT_STOP;
}

static gboolean
sp_choice_list_grab_focus(GtkWidget *widget)
{
  SpChoiceList *self = SP_CHOICE_LIST(widget);

  return gtk_widget_grab_focus(gtk_widget_get_visible(self->search) ? self->search
                                                                    : GTK_WIDGET(self->list));
}

static void
sp_choice_list_dispose(GObject *object)
{
  SpChoiceList *self = SP_CHOICE_LIST(object);

  sp_work_cancel(&self->weighing);
  gtk_widget_dispose_template(GTK_WIDGET(self), SP_TYPE_CHOICE_LIST);
  g_clear_pointer(&self->choices, g_ptr_array_unref);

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

  g_type_ensure(SP_TYPE_CHOICE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-choice-list.ui");
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, search);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, sort_bar);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, by_damage);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, by_ac);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, scroller);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, list);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, keys);
  gtk_widget_class_bind_template_child(widget_class, SpChoiceList, empty);
  gtk_widget_class_bind_template_callback(widget_class, refill);
  gtk_widget_class_bind_template_callback(widget_class, list_chosen_cb);
  gtk_widget_class_bind_template_callback(widget_class, take_marked);
  gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
}

static void
sp_choice_list_init(SpChoiceList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* Room is kept for what the choices would change, which comes after the list has opened. */
static int
choose_width(GPtrArray *choices, bool is_weighed)
{
  const char *facts = choices->len > 0 ? SP_CHOICE(choices->pdata[0])->facts : NULL;

  if (facts && strchr(facts, '\n'))
    return PARAGRAPHS_WIDTH;
  if (choices->len > SHORT_LIST_MAX)
    return is_weighed ? LONG_WEIGHED_LIST_WIDTH : LONG_LIST_WIDTH;
  return is_weighed ? WEIGHED_LIST_WIDTH : -1;
}

GtkWidget *
sp_choice_list_new(GPtrArray *choices, SpDocument *document)
{
  SpChoiceList *self = g_object_new(SP_TYPE_CHOICE_LIST, NULL);
  bool is_long = choices->len > SHORT_LIST_MAX;

  self->choices = g_ptr_array_ref(choices);
  gtk_widget_set_visible(self->search, is_long);
  gtk_widget_set_visible(self->sort_bar, is_long && document);
  gtk_scrolled_window_set_propagate_natural_width(self->scroller, !is_long);
  gtk_widget_set_size_request(GTK_WIDGET(self), choose_width(choices, document != NULL), -1);
  if (document)
    start_weighing(self, document);

  refill(self);
  for (guint i = 0; i < choices->len; i++) {
    if (SP_CHOICE(choices->pdata[i])->current) {
      sp_choice_view_set_mark(self->list, (int)i);
      break;
    }
  }
  return GTK_WIDGET(self);
}

void
sp_choice_list_renew(SpChoiceList *self, GPtrArray *choices, SpDocument *document)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
  double position = gtk_adjustment_get_value(scroll);
  int mark = sp_choice_view_get_mark(self->list);
  g_autoptr(GPtrArray) old G_GNUC_UNUSED = self->choices;

  self->choices = g_ptr_array_ref(choices);
  if (document)
    start_weighing(self, document);
  refill(self);
  sp_choice_view_set_mark(self->list, mark);
  gtk_adjustment_set_value(scroll, position);
}
