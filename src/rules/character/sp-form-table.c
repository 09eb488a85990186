/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/character/sp-form-table.h"

#include "catalogue/sp-record.h"
#include "rules/sp-rules-enum-types.h"

enum {
  N_COLUMNS = SP_RANK_EXPERT + 1,
};

typedef struct {
  bool present;
  double game[N_COLUMNS];
  double wiki[N_COLUMNS];
} Row;

typedef struct {
  Row rows[SP_N_FORMS][SP_N_FORM_ROWS];
} Table;

/* A row ends at expert, and starts at basic or at restricted. */
static void
read_columns(JsonNode *node, const char *rule_set, double columns[N_COLUMNS])
{
  JsonArray *cells = JSON_NODE_HOLDS_ARRAY(node)
                         ? json_node_get_array(node)
                         : json_object_get_array_member(json_node_get_object(node), rule_set);
  const guint length = json_array_get_length(cells);

  g_assert(length <= N_COLUMNS);
  for (guint i = 0; i < length; i++)
    columns[N_COLUMNS - length + i] = json_array_get_double_element(cells, i);
}

static Table *
read_table(void)
{
  g_autoptr(JsonNode) root = sp_data_parse(sp_data_get_file("forms.json"), -1);
  Table *table = g_new0(Table, 1);

  for (SpForm form = 0; form < SP_N_FORMS; form++) {
    JsonObject *rows = sp_record_object(json_node_get_object(root), sp_enum_id(SP_TYPE_FORM, form));

    for (int i = 0; i < SP_N_FORM_ROWS; i++) {
      JsonNode *node = sp_record_value(rows, sp_enum_id(SP_TYPE_FORM_ROW, i));
      Row *row = &table->rows[form][i];

      row->present = node != NULL;
      if (node) {
        read_columns(node, "game", row->game);
        read_columns(node, "wiki", row->wiki);
      }
    }
  }
  sp_data_check_read(root, "forms.json");
  return table;
}

static const Row *
get_row(SpForm form, SpFormRow row)
{
  static Table *table;

  if (g_once_init_enter(&table))
    g_once_init_leave(&table, read_table());
  return &table->rows[form][row];
}

double
sp_form_table_get(SpForm form, SpFormRow row, SpRank rank, bool wiki)
{
  if (form == SP_FORM_NONE)
    return 0;
  return (wiki ? get_row(form, row)->wiki : get_row(form, row)->game)[rank];
}

bool
sp_form_table_has_row(SpForm form, SpFormRow row)
{
  return form != SP_FORM_NONE && get_row(form, row)->present;
}
