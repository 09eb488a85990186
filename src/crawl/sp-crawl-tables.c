/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "crawl/sp-crawl-tables.h"

#include <math.h>

static gpointer
load_tables(G_GNUC_UNUSED gpointer unused)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) text = g_resources_lookup_data(RESOURCE_PREFIX "/data/crawl.json",
                                                   G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  JsonNode *root = text ? json_from_string(g_bytes_get_data(text, NULL), &error) : NULL;

  g_assert_no_error(error);
  return root;
}

static JsonArray *
get_rows(const char *table)
{
  static GOnce once = G_ONCE_INIT;

  return json_object_get_array_member(json_node_get_object(g_once(&once, load_tables, NULL)),
                                      table);
}

int
sp_crawl_table_count(const char *table)
{
  return (int)json_array_get_length(get_rows(table));
}

SpCrawlRow *
sp_crawl_table_get(const char *table, int index)
{
  return json_array_get_object_element(get_rows(table), index);
}

int
sp_crawl_table_index(const char *table, const char *id)
{
  for (int i = 0; i < sp_crawl_table_count(table); i++)
    if (g_str_equal(sp_crawl_row_word(sp_crawl_table_get(table, i), "id"), id))
      return i;
  g_return_val_if_reached(0);
}

SpCrawlRow *
sp_crawl_table_find(const char *table, const char *id)
{
  return sp_crawl_table_get(table, sp_crawl_table_index(table, id));
}

SpCrawlRow *
sp_crawl_table_step(const char *table, int value)
{
  int index = sp_crawl_table_count(table) - 1;

  while (index > 0 && sp_crawl_row_number(sp_crawl_table_get(table, index), "from") > value)
    index--;
  return sp_crawl_table_get(table, index);
}

bool
sp_crawl_row_has(SpCrawlRow *self, const char *field)
{
  return json_object_has_member(self, field);
}

int
sp_crawl_row_number(SpCrawlRow *self, const char *field)
{
  return (int)json_object_get_int_member(self, field);
}

bool
sp_crawl_row_flag(SpCrawlRow *self, const char *field)
{
  return json_object_get_boolean_member_with_default(self, field, FALSE);
}

const char *
sp_crawl_row_word(SpCrawlRow *self, const char *field)
{
  return json_object_get_string_member_with_default(self, field, NULL);
}

double
sp_crawl_row_apply_exact(SpCrawlRow *self, const char *field, int x)
{
  JsonObject *formula = json_object_get_object_member(self, field);
  const gint64 times = json_object_get_int_member_with_default(formula, "times", 0);
  const gint64 plus = json_object_get_int_member_with_default(formula, "plus", 0);
  const gint64 per = json_object_get_int_member_with_default(formula, "per", 1);

  return sp_crawl_row_number(formula, "base") + (double)(times * x + plus) / (double)per;
}

int
sp_crawl_row_apply(SpCrawlRow *self, const char *field, int x)
{
  return (int)floor(sp_crawl_row_apply_exact(self, field, x));
}
