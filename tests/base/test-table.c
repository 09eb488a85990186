/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-table.h"
#include "support/sp-test-assert.h"

#include <math.h>

static char *
write_sample(SpTableFormat format)
{
  g_autoptr(SpTable) table = sp_table_new();

  sp_table_add_column(table, "Name", SP_ALIGN_LEFT);
  sp_table_add_column(table, "AC", SP_ALIGN_RIGHT);
  sp_table_add_row(table);
  sp_table_add_text(table, "\u5263 a|b");
  sp_table_add_number(table, -7.25, "-7");
  sp_table_add_row(table);
  sp_table_add_printf(table, "%s", "x");
  sp_table_add_number(table, INFINITY, "never");
  sp_table_add_row(table);
  sp_table_add_text(table, "short");
  return sp_table_to_string(table, format);
}

static char *
write_cell(const char *text, SpTableFormat format)
{
  g_autoptr(SpTable) table = sp_table_new();

  sp_table_add_column(table, text, SP_ALIGN_LEFT);
  return g_strchomp(sp_table_to_string(table, format));
}

static void
test_text_is_aligned(void)
{
  sp_assert_take_string(write_sample(SP_TABLE_TEXT), "Name       AC\n"
                                                     "\u5263 a|b     -7\n"
                                                     "x       never\n"
                                                     "short\n");
}

static void
test_markdown_has_a_rule(void)
{
  sp_assert_take_string(write_sample(SP_TABLE_MARKDOWN), "| Name    |    AC |\n"
                                                         "| ------- | ----: |\n"
                                                         "| \u5263 a\\|b |    -7 |\n"
                                                         "| x       | never |\n"
                                                         "| short   |       |\n");
}

static void
test_csv_has_numbers_in_full(void)
{
  sp_assert_take_string(write_sample(SP_TABLE_CSV),
                        "Name,AC\r\n\u5263 a|b,-7.25\r\nx,\r\nshort,\r\n");
}

static void
test_text_stays_text_in_csv(void)
{
  sp_assert_take_string(write_cell("=SUM(A1)", SP_TABLE_CSV), "\"'=SUM(A1)\"");
  sp_assert_take_string(write_cell("\t@cmd", SP_TABLE_CSV), "\"' @cmd\"");
  sp_assert_take_string(write_cell("+3 saber", SP_TABLE_CSV), "\"'+3 saber\"");
  sp_assert_take_string(write_cell("-1", SP_TABLE_CSV), "\"'-1\"");
  sp_assert_take_string(write_cell("a,\"b\"\n=c", SP_TABLE_CSV), "\"a,\"\"b\"\" =c\"");
  sp_assert_take_string(write_cell("a;=b", SP_TABLE_CSV), "\"a;=b\"");
}

static void
test_text_stays_text_in_markdown(void)
{
  sp_assert_take_string(sp_markdown_escape("*a* <b>\n# [c](http://d) www.e &amp;"),
                        "\\*a\\* \\<b\\> \\# \\[c\\](http\\://d) www\\.e \\&amp;");
}

static void
test_text_stays_text_in_a_terminal(void)
{
  sp_assert_take_string(write_cell("\x1B[31mred\r\n!", SP_TABLE_TEXT), "\uFFFD[31mred  !");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/table/text-is-aligned", test_text_is_aligned);
  g_test_add_func("/table/markdown-has-a-rule", test_markdown_has_a_rule);
  g_test_add_func("/table/csv-has-numbers-in-full", test_csv_has_numbers_in_full);
  g_test_add_func("/table/text-stays-text-in-csv", test_text_stays_text_in_csv);
  g_test_add_func("/table/text-stays-text-in-markdown", test_text_stays_text_in_markdown);
  g_test_add_func("/table/text-stays-text-in-a-terminal", test_text_stays_text_in_a_terminal);
  return g_test_run();
}
