/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-item-details.h"

#include "app/sheet/sp-key-control.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-wrap-box.h"
#include "build/sp-item-fit.h"

#include <glib/gi18n.h>

struct _SpItemDetails {
  SpPanel parent_instance;

  SpPlace item;
  bool is_whole;
  SpWrapBox *fields;
  GtkWidget *enchantment;
  GtkWidget *mode;
  GtkWidget *material;
  GtkWidget *base;
  GtkWidget *size;
  GtkWidget *erosion;
  GtkWidget *lit;
  GtkWidget *second_blade;
};

G_DEFINE_FINAL_TYPE(SpItemDetails, sp_item_details, SP_TYPE_PANEL)

bool
sp_item_takes_enchantment(const SpItem *item)
{
  return item->type && (sp_item_type_is_enchantable(item->type) || item->enchantment != 0);
}

static void
add_variant(GPtrArray *choices, SpItemDetails *self, const char *title, const char *facts,
            SpItem variant)
{
  SpChoice *choice =
      sp_choice_add(choices, title, sp_item_equal(&variant, sp_place_peek(self->item)));

  choice->facts = g_strdup(facts);
  sp_place_preview(self->item, choice, &variant, sizeof variant);
}

static SpChoice *
last_choice(GPtrArray *choices)
{
  return choices->pdata[choices->len - 1];
}

static void
fill_materials(GPtrArray *choices, gpointer data)
{
  SpItemDetails *self = data;
  SpItem item = *(const SpItem *)sp_place_peek(self->item);

  for (guint i = 0; i < sp_catalogue_count(SP_CATALOGUE_MATERIALS); i++) {
    const SpMaterial *material = sp_catalogue_material(i);
    bool is_own = material == item.type->material;
    const char *kind = material->metallic ? _("metallic") : NULL;

    item.material = is_own ? NULL : material;
    add_variant(choices, self, material->name, is_own ? _("its usual material") : kind, item);
    last_choice(choices)->data = item.material;
  }
}

static void
fill_bases(GPtrArray *choices, gpointer data)
{
  static const SpCatalogueTable tables[] = {SP_CATALOGUE_WEAPONS, SP_CATALOGUE_RANGED,
                                            SP_CATALOGUE_ARMOR, SP_CATALOGUE_RINGS};
  SpItemDetails *self = data;
  SpItem item = *(const SpItem *)sp_place_peek(self->item);
  const SpItemType *artifact = sp_catalogue_find_artifact(item.type->id);
  SpSlot slot = item.type->slot;

  for (gsize table = 0; table < G_N_ELEMENTS(tables); table++) {
    for (guint i = 0; i < sp_catalogue_count(tables[table]); i++) {
      item.type = sp_catalogue_rebase_artifact(artifact, sp_catalogue_item(tables[table], i));
      /* Only in the stash may it become what its slot would not take. */
      if (!item.type ||
          (self->item.stash_index == SP_PLACE_IN_BUILD && !sp_slot_takes(slot, item.type)))
        continue;
      add_variant(choices, self, item.type->base->name, NULL, item);
      last_choice(choices)->data = item.type;
    }
  }
}

static void
material_picked_cb(SpItemDetails *self, SpChoice *choice)
{
  sp_place_write(SP_ITEM_PLACE(self->item, material), &choice->data, sizeof choice->data);
}

static void
base_picked_cb(SpItemDetails *self, SpChoice *choice)
{
  sp_place_write(SP_ITEM_PLACE(self->item, type), &choice->data, sizeof choice->data);
}

static void
sp_item_details_refresh(SpPanel *panel)
{
  SpItemDetails *self = SP_ITEM_DETAILS(panel);
  const SpItem *item = sp_place_peek(self->item);
  const SpItemType *type = item->type;

  if (!type)
    return;

  const SpMaterial *material = sp_item_material(item);
  bool has_size = material && type->item_class != SP_ITEM_CLASS_ACCESSORY;
  const struct {
    GtkWidget *field;
    bool can_matter;
  } narrower[] = {
      {self->enchantment, self->is_whole && sp_item_takes_enchantment(item)},
      {self->mode, self->is_whole},
      {self->size, has_size},
      {self->erosion, has_size},
      {self->lit,
       type->invoked || (type->tags[SP_TAG_LIGHTSABER] && !type->tags[SP_TAG_ALWAYS_LIT])},
      {self->second_blade, type->tags[SP_TAG_SECOND_BLADE] || item->second_blade},
      {gtk_widget_get_parent(self->material), material != NULL},
      {gtk_widget_get_parent(self->base),
       type->is_artifact && (type->any_item || type->any_ring || *type->other_items)},
  };

  for (GtkWidget *field = gtk_widget_get_first_child(GTK_WIDGET(self->fields)); field;
       field = gtk_widget_get_next_sibling(field)) {
    bool shown = !SP_IS_KEY_CONTROL(field) || sp_key_control_applies(SP_KEY_CONTROL(field));

    for (gsize i = 0; i < G_N_ELEMENTS(narrower); i++)
      shown &= narrower[i].field != field || narrower[i].can_matter;
    gtk_widget_set_visible(field, shown);
  }
  sp_picker_set_text(SP_PICKER(self->material), material ? material->name : "");
  sp_picker_set_text(SP_PICKER(self->base), type->base->name);
}

static void
sp_item_details_class_init(SpItemDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  SP_PANEL_CLASS(klass)->refresh = sp_item_details_refresh;

  g_type_ensure(SP_TYPE_KEY_CONTROL);
  g_type_ensure(SP_TYPE_PICKER);
  g_type_ensure(SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PREFIX "/ui/sp-item-details.ui");
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, fields);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, enchantment);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, mode);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, base);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, material);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, size);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, erosion);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, lit);
  gtk_widget_class_bind_template_child(widget_class, SpItemDetails, second_blade);
  gtk_widget_class_bind_template_callback(widget_class, base_picked_cb);
  gtk_widget_class_bind_template_callback(widget_class, material_picked_cb);
}

static void
sp_item_details_init(SpItemDetails *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  sp_picker_set_fill(SP_PICKER(self->base), fill_bases, self);
  sp_picker_set_fill(SP_PICKER(self->material), fill_materials, self);
}

GtkWidget *
sp_item_details_new(SpPlace item, bool whole)
{
  SpItemDetails *self = SP_ITEM_DETAILS(sp_panel_new(SP_TYPE_ITEM_DETAILS, item.document));

  self->item = item;
  self->is_whole = whole;
  for (GtkWidget *field = gtk_widget_get_first_child(GTK_WIDGET(self->fields)); field;
       field = gtk_widget_get_next_sibling(field))
    if (SP_IS_KEY_CONTROL(field))
      sp_key_control_set_item(SP_KEY_CONTROL(field), item);
  if (item.stash_index == SP_PLACE_IN_BUILD) {
    sp_picker_show_changes(SP_PICKER(self->base), item.document);
    sp_picker_show_changes(SP_PICKER(self->material), item.document);
  }
  return GTK_WIDGET(self);
}

void
sp_item_details_append(SpItemDetails *self, GtkWidget *control)
{
  sp_wrap_box_append(self->fields, control);
}
