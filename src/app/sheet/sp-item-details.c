/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/sheet/sp-item-details.h"

#include "app/widgets/sp-number.h"
#include "app/widgets/sp-picker.h"
#include "app/widgets/sp-widgets.h"
#include "app/widgets/sp-wrap-box.h"
#include "catalogue/sp-enum-types.h"

#include <glib/gi18n.h>

struct _SpItemDetails {
  GtkBox parent_instance;

  SpPlace item;
  SpWrapBox *fields;
  GtkWidget *enchantment;
  GtkWidget *material;
  GtkWidget *base;
  GtkWidget *size;
  GtkWidget *erosion;
  GtkWidget *lit;
  GtkWidget *second_blade;
};

G_DEFINE_FINAL_TYPE(SpItemDetails, sp_item_details, GTK_TYPE_BOX)

bool
sp_item_takes_enchantment(const SpItem *item)
{
  return item->type && (item->type->item_class != SP_ITEM_CLASS_RING || item->type->enchantable ||
                        item->enchantment != 0);
}

GtkWidget *
sp_enchantment_new(SpPlace item, const char *label)
{
  GtkWidget *number = sp_place_number_new(SP_ITEM_PLACE(item, enchantment), label,
                                          SP_ENCHANTMENT_MIN, SP_ENCHANTMENT_MAX);

  sp_number_show_sign(GTK_SPIN_BUTTON(number));
  return number;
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
  SpItemDetails *self = data;
  SpItem item = *(const SpItem *)sp_place_peek(self->item);
  const SpItemType *artifact = sp_catalogue_find_artifact(item.type->id);
  SpCatalogueTable table =
      artifact->item_class == SP_ITEM_CLASS_WEAPON ? SP_CATALOGUE_WEAPONS : SP_CATALOGUE_ARMOR;

  for (guint i = 0; i < sp_catalogue_count(table); i++) {
    item.type = sp_catalogue_rebase_artifact(artifact, sp_catalogue_item(table, i));
    if (!item.type)
      continue;
    add_variant(choices, self, item.type->base->name, NULL, item);
    last_choice(choices)->data = item.type;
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
show_field(GtkWidget *control, bool shown)
{
  gtk_widget_set_visible(gtk_widget_get_parent(control), shown);
}

static void
refresh(SpItemDetails *self)
{
  const SpItem *item = sp_place_peek(self->item);
  const SpItemType *type = item->type;
  bool in_stash = self->item.stash_index != SP_PLACE_IN_BUILD;
  bool can_be_lit;

  if (!type)
    return;
  can_be_lit = type->invoked || (type->tags[SP_TAG_LIGHTSABER] && !type->tags[SP_TAG_ALWAYS_LIT]);
  /* Gear in use has its enchantment on its row. */
  show_field(self->enchantment, in_stash && sp_item_takes_enchantment(item));
  show_field(self->material, sp_item_material(item) != NULL);
  show_field(self->base, type->is_artifact && (type->any_item || *type->other_items));
  show_field(self->size, type->item_class != SP_ITEM_CLASS_RING);
  show_field(self->erosion, type->item_class != SP_ITEM_CLASS_RING);
  gtk_widget_set_visible(self->lit, can_be_lit);
  gtk_widget_set_visible(self->second_blade, type->tags[SP_TAG_SECOND_BLADE] || item->second_blade);

  sp_picker_set_text(SP_PICKER(self->material),
                     sp_item_material(item) ? sp_item_material(item)->name : "");
  sp_picker_set_text(SP_PICKER(self->base), type->base->name);
}

static GtkWidget *
add_field(SpItemDetails *self, const char *caption, GtkWidget *control)
{
  sp_item_details_append(self, sp_captioned_new(caption, control));
  return control;
}

static GtkWidget *
add_picker(SpItemDetails *self, const char *caption, SpPickerFillFunc fill, GCallback picked)
{
  GtkWidget *picker = sp_picker_new(caption, fill, self);

  if (self->item.stash_index == SP_PLACE_IN_BUILD)
    sp_picker_show_changes(SP_PICKER(picker), self->item.document);
  g_signal_connect_swapped(picker, "picked", picked, self);
  return add_field(self, caption, picker);
}

static void
sp_item_details_class_init(SpItemDetailsClass *klass G_GNUC_UNUSED)
{
}

static void
sp_item_details_init(SpItemDetails *self)
{
  self->fields = SP_WRAP_BOX(sp_wrap_box_new(12, 4));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->fields));
  gtk_widget_add_css_class(GTK_WIDGET(self), "fold-content");
}

GtkWidget *
sp_item_details_new(SpPlace item)
{
  SpItemDetails *self =
      g_object_new(SP_TYPE_ITEM_DETAILS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->item = item;
  self->enchantment = add_field(self, _("Enchantment"), sp_enchantment_new(item, _("Enchantment")));
  self->base = add_picker(self, _("Base item"), fill_bases, G_CALLBACK(base_picked_cb));
  self->material = add_picker(self, _("Material"), fill_materials, G_CALLBACK(material_picked_cb));
  self->size =
      add_field(self, _("Size"),
                sp_place_enum_new(SP_ITEM_PLACE(item, size), _("Size"), SP_TYPE_SIZE, _("Usual")));
  add_field(self, _("Blessing"),
            sp_place_enum_new(SP_ITEM_PLACE(item, buc), _("Blessing"), SP_TYPE_BUC, NULL));
  self->erosion =
      add_field(self, _("Erosion"),
                sp_place_number_new(SP_ITEM_PLACE(item, erosion), _("Erosion"), 0, SP_EROSION_MAX));
  self->lit = sp_place_check_new(SP_ITEM_PLACE(item, lit), _("Lit"));
  self->second_blade = sp_place_check_new(SP_ITEM_PLACE(item, second_blade), _("Second blade"));
  sp_item_details_append(self, self->lit);
  sp_item_details_append(self, self->second_blade);

  sp_widget_follow_now(self, item.document, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}

void
sp_item_details_append(SpItemDetails *self, GtkWidget *control)
{
  sp_wrap_box_append(self->fields, control);
}
