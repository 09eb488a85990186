/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/widgets/sp-text-cache.h"

#include "app/widgets/sp-widgets.h"

#define SMALL_SCALE 0.8

enum {
  GENERATION_SIZE = 300,
};

struct SpTextCache {
  PangoContext *context;
  double scale;
  /* When the recent ones fill up they become the older ones, so what goes unused is dropped. */
  GHashTable *recent;
  GHashTable *older;
};

static GHashTable *
generation_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
}

SpTextCache *
sp_text_cache_new(PangoContext *context, double scale)
{
  SpTextCache cache = {g_object_ref(context), scale, generation_new(), generation_new()};

  return g_rc_box_dup(sizeof cache, &cache);
}

SpTextCache *
sp_text_cache_ref(SpTextCache *self)
{
  return g_rc_box_acquire(self);
}

static void
clear_cache(gpointer data)
{
  SpTextCache *self = data;

  g_hash_table_unref(self->recent);
  g_hash_table_unref(self->older);
  g_object_unref(self->context);
}

void
sp_text_cache_unref(SpTextCache *self)
{
  g_rc_box_release_full(self, clear_cache);
}

static PangoLayout *
make_layout(const SpTextCache *self, const char *text, SpTextStyle style, int max_width)
{
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  PangoLayout *layout = pango_layout_new(self->context);
  g_autofree char *directed =
      sp_text_dup_directed(text, pango_context_get_base_dir(self->context) == PANGO_DIRECTION_RTL);

  pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
  pango_attr_list_insert(
      attributes, pango_attr_scale_new(self->scale * (style == SP_TEXT_SMALL ? SMALL_SCALE : 1)));
  if (style == SP_TEXT_BOLD)
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(layout, max_width > 0 ? max_width * PANGO_SCALE : -1);
  pango_layout_set_text(layout, directed, -1);
  return layout;
}

static PangoLayout *
find_or_make(SpTextCache *self, const char *text, SpTextStyle style, int max_width)
{
  g_autofree char *key = g_strdup_printf("%d %d %s", style, max_width, text);
  PangoLayout *layout = g_hash_table_lookup(self->recent, key);

  if (layout)
    return layout;
  layout = g_hash_table_lookup(self->older, key);
  layout = layout ? g_object_ref(layout) : make_layout(self, text, style, max_width);
  if (g_hash_table_size(self->recent) == GENERATION_SIZE) {
    g_hash_table_unref(self->older);
    self->older = self->recent;
    self->recent = generation_new();
  }
  g_hash_table_insert(self->recent, g_steal_pointer(&key), layout);
  return layout;
}

PangoLayout *
sp_text_cache_shape(SpTextCache *self, const char *text, SpTextStyle style, int max_width)
{
  PangoLayout *whole;
  int width;

  g_return_val_if_fail(self && text, NULL);

  /* Text that fits is kept once, whatever room it is given. */
  whole = find_or_make(self, text, style, 0);
  pango_layout_get_pixel_size(whole, &width, NULL);
  return max_width <= 0 || width <= max_width ? whole : find_or_make(self, text, style, max_width);
}
