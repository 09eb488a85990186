/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-trait-list.h"

#include "app/sheet/sp-gear.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "catalogue/sp-names.h"
#include "rules/explain/sp-trait-notes.h"

#include <glib/gi18n.h>

typedef struct {
  SpDocument *document;
  SpSlot slot;
  GtkWidget *box;
  GtkWidget *title;
  GtkWidget *style;
  GtkBox *notes;
} Hand;

struct _SpTraitList {
  SpPanel parent_instance;

  Hand main;
  Hand off;
};

G_DEFINE_FINAL_TYPE(SpTraitList, sp_trait_list, SP_TYPE_PANEL)

static SpTraitSet
find_styles(const Hand *hand)
{
  const SpBuild *build = sp_document_get_build(hand->document);
  const SpItem *weapon = &build->gear[hand->slot];

  if (!weapon->type)
    return 0;
  return (sp_rules_weapon_traits(build, sp_document_get_rules(hand->document), weapon) &
          SP_STYLES) |
         (weapon->style == SP_TRAIT_NONE ? 0 : SP_BIT(weapon->style));
}

/* What keeps the style of @build's weapon in @slot from acting; or NULL. */
static char *
describe_hindrance(const SpBuild *build, SpRuleSet rules, SpSlot slot)
{
  g_autoptr(GArray) notes = sp_trait_notes_new(build, rules, slot);

  for (guint i = 0; i < notes->len; i++) {
    const SpTraitNote *note = &g_array_index(notes, SpTraitNote, i);

    if (note->trait == build->gear[slot].style && note->state != SP_TRAIT_STATE_IN_EFFECT)
      return g_strdup(note->hint);
  }
  return NULL;
}

/* A style that only the second weapon hinders is also offered without that. */
static void
add_style(GPtrArray *choices, const Hand *hand, SpTrait style)
{
  SpRuleSet rules = sp_document_get_rules(hand->document);
  SpBuild build = *sp_document_get_build(hand->document);
  SpChoice *choice =
      sp_choice_add(choices, sp_trait_name(style), style == build.gear[hand->slot].style);
  g_autofree char *title = g_strdup_printf(_("%s, with the off hand empty"), sp_trait_name(style));
  g_autofree char *remaining = NULL;

  build.gear[hand->slot].style = style;
  sp_choice_start_outcome(choice, &build);
  choice->facts = describe_hindrance(&build, rules, hand->slot);
  if (!choice->facts || hand->slot == SP_SLOT_OFFHAND)
    return;

  build.gear[SP_SLOT_OFFHAND] = sp_item_of(NULL);
  remaining = describe_hindrance(&build, rules, hand->slot);
  if (!remaining)
    sp_choice_start_outcome(sp_choice_add(choices, title, false), &build);
}

static void
fill_styles(GPtrArray *choices, gpointer hand)
{
  SpTraitSet styles = find_styles(hand);

  for (SpTrait style = SP_TRAIT_NONE; style < SP_N_STYLES; style++)
    if (style == SP_TRAIT_NONE || SP_HAS(styles, style))
      add_style(choices, hand, style);
}

static void
style_picked_cb(SpPicker *picker G_GNUC_UNUSED, SpChoice *choice, const Hand *hand)
{
  sp_gear_equip_build(hand->document, choice->outcome);
}

/* How often it acts matters only to a trait that can. */
static char *
describe_state(const SpTraitNote *note)
{
  switch (note->state) {
  case SP_TRAIT_STATE_IN_EFFECT:
    return g_strdup_printf(_("acts: %s"), note->rate);
  case SP_TRAIT_STATE_WAITING:
    return g_strdup(_("cannot act now"));
  case SP_TRAIT_STATE_NOT_CHOSEN:
    return g_strdup(_("not your style"));
  case SP_TRAIT_STATE_LOCKED:
    return g_strdup(_("locked"));
  }
  g_return_val_if_reached(NULL);
}

static GtkWidget *
make_note(const SpTraitNote *note)
{
  int gain = sp_figure_compare(SP_FIGURE_DAMAGE_PER_TURN, note->damage_per_turn, 0);
  g_autofree char *change =
      sp_figure_format_change(SP_FIGURE_DAMAGE_PER_TURN, note->damage_per_turn);
  g_autofree char *damage = g_strdup_printf(_("%s dmg/turn"), change);
  g_autofree char *status = describe_state(note);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *state = sp_paragraph_new(status, "caption");
  bool acts = note->state == SP_TRAIT_STATE_IN_EFFECT;

  gtk_widget_set_hexpand(state, TRUE);
  gtk_box_append(GTK_BOX(line), sp_label_new(sp_trait_name(note->trait), acts ? "heading" : NULL));
  gtk_box_append(GTK_BOX(line), state);
  if (gain)
    gtk_box_append(GTK_BOX(line), sp_label_new(damage, !acts      ? "dim-label"
                                                       : gain > 0 ? "better"
                                                                  : "worse"));
  gtk_box_append(GTK_BOX(box), line);
  gtk_box_append(GTK_BOX(box), sp_paragraph_new(note->effect, "note"));
  if (note->hint)
    gtk_box_append(GTK_BOX(box), sp_paragraph_new(note->hint, "hint"));
  return box;
}

/* A style that is not chosen says what would hinder it if it were. */
static void
add_hindrance(SpTraitNote *note, const Hand *hand, SpBuild build)
{
  char *hindrance;

  build.gear[hand->slot].style = note->trait;
  hindrance = describe_hindrance(&build, sp_document_get_rules(hand->document), hand->slot);
  if (!hindrance)
    return;
  g_free(note->hint);
  note->hint = hindrance;
}

static void
refresh_hand(const Hand *hand)
{
  const SpBuild *build = &sp_document_get_report(hand->document)->build;
  const SpItem *weapon = &build->gear[hand->slot];
  g_autoptr(GArray) notes = NULL;
  g_autofree char *name = NULL;

  gtk_widget_set_visible(hand->box, weapon->type || hand->slot == SP_SLOT_WEAPON);
  if (!gtk_widget_get_visible(hand->box))
    return;

  name = g_strdup_printf(_("Traits of %s"), weapon->type ? weapon->type->name : _("bare hands"));
  sp_label_update(hand->title, name);
  gtk_widget_set_visible(gtk_widget_get_parent(hand->style), find_styles(hand) != 0);
  sp_picker_set_text(SP_PICKER(hand->style),
                     sp_trait_name(weapon->type ? weapon->style : SP_TRAIT_NONE));

  notes = sp_trait_notes_new(build, sp_document_get_rules(hand->document), hand->slot);
  sp_widget_remove_children(GTK_WIDGET(hand->notes));
  for (guint i = 0; i < notes->len; i++) {
    SpTraitNote *note = &g_array_index(notes, SpTraitNote, i);

    if (note->state == SP_TRAIT_STATE_NOT_CHOSEN)
      add_hindrance(note, hand, *build);
    gtk_box_append(hand->notes, make_note(note));
  }
  if (notes->len == 0)
    gtk_box_append(hand->notes, sp_paragraph_new(_("It has none."), "note"));
}

static void
sp_trait_list_refresh(SpPanel *panel)
{
  refresh_hand(&SP_TRAIT_LIST(panel)->main);
  refresh_hand(&SP_TRAIT_LIST(panel)->off);
}

static void
set_up_hand(Hand *hand, SpDocument *document, SpSlot slot)
{
  hand->document = document;
  hand->slot = slot;
  sp_picker_set_fill(SP_PICKER(hand->style), fill_styles, hand);
  sp_picker_show_changes(SP_PICKER(hand->style), document);
  g_signal_connect(hand->style, "picked", G_CALLBACK(style_picked_cb), hand);
}

static void
sp_trait_list_setup(SpPanel *panel)
{
  set_up_hand(&SP_TRAIT_LIST(panel)->main, sp_panel_get_document(panel), SP_SLOT_WEAPON);
  set_up_hand(&SP_TRAIT_LIST(panel)->off, sp_panel_get_document(panel), SP_SLOT_OFFHAND);
}

static void
sp_trait_list_class_init(SpTraitListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->setup = sp_trait_list_setup;
  SP_PANEL_CLASS(klass)->refresh = sp_trait_list_refresh;

  g_type_ensure(SP_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PREFIX "/ui/sp-trait-list.ui");
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, main.box);
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, main.title);
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, main.style);
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, main.notes);
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, off.box);
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, off.title);
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, off.style);
  gtk_widget_class_bind_template_child(widget_class, SpTraitList, off.notes);
}

static void
sp_trait_list_init(SpTraitList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
