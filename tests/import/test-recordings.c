/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-error.h"
#include "import/terminal/sp-replay.h"
#include "sp-test-game.h"
#include "sp-test-import.h"

#define ANN                                                                                        \
  GAME_START GAME_STATUS("Ann", "3") GAME_WELCOME("Ann", "neutral female human Anachrononaut")
#define BACK_TO_THE_MAP GAME_CLEAR GAME_STATUS("Ann", "4")
#define AXE_AND_PLATE                                                                              \
  GAME_INVENTORY("2", GAME_LINE("a - a +0 axe (weapon in hand)")                                   \
                          GAME_LINE("b - a +1 plate mail (being worn)"))
#define AXE_AND_BOOTS                                                                              \
  GAME_INVENTORY("2", GAME_LINE("a - a +0 axe (weapon in hand)")                                   \
                          GAME_LINE("c - a +0 pair of speed boots (being worn)"))

/* clang-format off */
static const char SITTING[] =
  "$ ssh example\r\npassword: \r\n"
  ANN AXE_AND_PLATE BACK_TO_THE_MAP AXE_AND_BOOTS BACK_TO_THE_MAP
  GAME_MENU(GAME_LINE("Pick up what?") GAME_LINE("a - a katana"), "(end) ")
  GAME_MENU(GAME_LINE("Sell which?") GAME_LINE("a - a katana"), "(end) ")
  BACK_TO_THE_MAP
  GAME_MESSAGE("d - a +2 dagger.") GAME_MESSAGE("The newt bites!")
  GAME_END;

/* The curses interface draws its second page by changing cells of the first. */
static const char TWO_PAGES[] =
  GAME_CLEAR "\033(0"
  "\033[1;9Hlqqqqqqqqqqqqqqqqqqqqqqk"
  "\033[2;9Hx\033(B  axe    [Expert]     \033(0x"
  "\033[3;9Hx\033(B      (Page 1 of 2) =>\033(0x"
  "\033[4;9Hmqqqqqqqqqqqqqqqqqqqqqqj\033(B"
  "\033[2;12Hmace\033[2;20HBasic] \033[3;22H2"
  "\033[1;9H\033[K\033[2d\033[K\033[3d\033[K\033[4d\033[K";
/* clang-format on */

static SpImport *
import_bytes(const char *bytes, gsize length)
{
  g_autoptr(GError) error = NULL;
  SpImport *import = sp_test_import_bytes(bytes, length, NULL, &error);

  g_assert_no_error(error);
  g_assert_cmpint(import->source, ==, SP_SOURCE_RECORDING);
  return import;
}

static const char *
get_id(const SpImport *import, SpSlot slot)
{
  const SpItemType *type = import->file->build.gear[slot].type;

  return type ? type->id : NULL;
}

static void
assert_sitting(const char *bytes, gsize length)
{
  g_autoptr(SpImport) import = import_bytes(bytes, length);

  g_assert_cmpstr(import->file->name, ==, "Ann");
  g_assert_cmpint(import->file->build.character.level, ==, 4);
  g_assert_cmpstr(get_id(import, SP_SLOT_WEAPON), ==, "axe");
  g_assert_cmpstr(get_id(import, SP_SLOT_BOOTS), ==, "speed-boots");
  g_assert_null(get_id(import, SP_SLOT_BODY));
  g_assert_cmpuint(import->file->stash->len, ==, 1);
  g_assert_cmpstr(g_array_index(import->file->stash, SpItem, 0).type->id, ==, "dagger");
}

static void
append_gzipped(GString *packed, const char *bytes, gsize length)
{
  g_autoptr(GConverter) packer =
      G_CONVERTER(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1));
  gsize room = length + 100;
  g_autofree char *out = g_malloc(room);
  gsize n_read;
  gsize n_written;

  g_assert_cmpint(g_converter_convert(packer, bytes, length, out, room, G_CONVERTER_INPUT_AT_END,
                                      &n_read, &n_written, NULL),
                  ==, G_CONVERTER_FINISHED);
  g_string_append_len(packed, out, (gssize)n_written);
}

static void
test_latest_sight_wins(void)
{
  assert_sitting(SITTING, strlen(SITTING));
  for (gsize frame_size = 1; frame_size < 2000; frame_size = frame_size * 3 / 2 + 1) {
    g_autoptr(GString) ttyrec = sp_test_make_ttyrec(SITTING, frame_size);

    assert_sitting(ttyrec->str, ttyrec->len);
  }
}

static void
test_gzipped(void)
{
  g_autoptr(GString) ttyrec = sp_test_make_ttyrec(SITTING, 50);
  g_autoptr(GString) packed = g_string_new(NULL);
  g_autoptr(SpImport) cut = NULL;

  append_gzipped(packed, ttyrec->str, ttyrec->len / 2);
  append_gzipped(packed, ttyrec->str + ttyrec->len / 2, ttyrec->len - ttyrec->len / 2);
  assert_sitting(packed->str, packed->len);

  cut = import_bytes(packed->str, packed->len - 20);
  g_assert_true(sp_test_has_note(cut, SP_IMPORT_NOTE_UNRECOGNISED, "cut short"));
}

static void
test_pages_drawn_over_each_other(void)
{
  g_autoptr(SpImport) import = import_bytes(TWO_PAGES, strlen(TWO_PAGES));

  sp_test_assert_imported(import, "'skills': {'axe': 'expert', 'mace': 'basic'}");
}

static void
test_picked_form(void)
{
  static const char log[] =
      GAME_MENU(GAME_LINE("a - Soresu (basic)") GAME_LINE("b - Juyo (basic, active)"),
                "(end) ") "\033[1;4H+" GAME_CLEAR;
  g_autoptr(SpImport) import = import_bytes(log, strlen(log));

  g_assert_cmpint(import->file->build.form, ==, SP_FORM_SORESU);
}

static void
test_new_game_starts_afresh(void)
{
  static const char log[] = ANN AXE_AND_PLATE GAME_END ANN;
  g_autoptr(SpImport) import = import_bytes(log, strlen(log));

  g_assert_null(get_id(import, SP_SLOT_WEAPON));
  g_assert_cmpint(import->file->build.character.level, ==, 3);
}

static void
test_enlightenment_keeps_its_gear(void)
{
  static const char log[] = ANN AXE_AND_BOOTS GAME_CLEAR
      "Current Attributes:\r\nYou are very fast.\r\n --More--" AXE_AND_PLATE GAME_END;
  g_autoptr(SpImport) import = import_bytes(log, strlen(log));

  g_assert_null(get_id(import, SP_SLOT_BOOTS));
  g_assert_cmpint(import->file->build.character.speed, !=, SP_SPEED_VERY_FAST);
}

static void
test_cut_anywhere_sets_nothing_false(void)
{
  static const char log[] = GAME_CLEAR GAME_STATUS("Ann", "26") AXE_AND_PLATE;

  for (gsize length = strlen(GAME_CLEAR); length <= strlen(log); length++) {
    g_autoptr(SpImport) import = sp_test_import_bytes(log, length, NULL, NULL);
    const SpCharacter *character = import ? &import->file->build.character : NULL;

    if (!import)
      continue;
    g_assert_true(character->level == 1 || character->level == 26);
    g_assert_true(!character->hp.is_set || character->hp.value == 31);
    g_assert_cmpuint(import->file->stash->len, ==, 0);
  }
}

static void
test_codes_that_overrun_libvterm(void)
{
  g_autoptr(GString) log =
      g_string_new("\033[9b\xcc\x81\033[9b\xc2\x85\033[99999999999999999999;1H\033[");
  g_autoptr(SpImport) import = NULL;

  for (int i = 0; i < 3000; i++)
    g_string_append(log, "1;");
  g_string_append(log, "m" ANN);
  import = import_bytes(log->str, log->len);
  g_assert_cmpstr(import->file->name, ==, "Ann");
}

static void
assert_refused(const GString *bytes, SpError code, const char *reason)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_test_import_bytes(bytes->str, bytes->len, NULL, &error));
  g_assert_error(error, SP_ERROR, (int)code);
  if (!strstr(error->message, reason))
    g_test_fail_printf("“%s” does not say “%s”", error->message, reason);
}

static void
test_refusals(void)
{
  g_autofree char *long_frame = g_strnfill(SP_TTYREC_MAX_FRAME + 1, ' ');
  g_autoptr(GString) bytes = sp_test_make_ttyrec(GAME_CLEAR "$ ls", 100);

  assert_refused(bytes, SP_ERROR_INVALID, "no game");
  sp_test_add_frame(bytes, 1, long_frame, SP_TTYREC_MAX_FRAME + 1);
  assert_refused(bytes, SP_ERROR_TOO_LARGE, "frame 2");
  assert_refused(g_string_assign(bytes, "BZh91AY&SY...."), SP_ERROR_SYNTAX, "bunzip2");
  assert_refused(g_string_assign(bytes, "\x1f\x8b\x08\xff not a gzip header"), SP_ERROR_SYNTAX,
                 "damaged");
}

/* A terminal passes over zeroes, so these are quick to read. */
static void
test_unpacked_size(void)
{
  g_autofree char *zeroes = g_malloc0(SP_TTYREC_MAX_FRAME);
  g_autoptr(GString) frame = g_string_new(NULL);
  g_autoptr(GString) part = g_string_new(NULL);
  g_autoptr(GString) bomb = g_string_new(NULL);

  sp_test_add_frame(frame, 1700000000, zeroes, SP_TTYREC_MAX_FRAME);
  append_gzipped(part, frame->str, frame->len);
  for (int i = 0; i < SP_RECORDING_MAX_UNPACKED / SP_TTYREC_MAX_FRAME; i++)
    g_string_append_len(bomb, part->str, (gssize)part->len);
  assert_refused(bomb, SP_ERROR_TOO_LARGE, "unpacks to more than 512");
}

static void
cancel_at_once(guint64 n_read, gpointer cancellable)
{
  g_assert_cmpuint(n_read, <, SP_TTYREC_MAX_FRAME);
  g_cancellable_cancel(cancellable);
}

static void
test_cancel(void)
{
  g_autofree char *log = g_strnfill(SP_TTYREC_MAX_FRAME, 'x');
  g_autoptr(GString) ttyrec = sp_test_make_ttyrec(log, 1000);
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(ttyrec->str, (gssize)ttyrec->len, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_import_read_stream(stream, cancel_at_once, cancellable, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recordings/latest-sight-wins", test_latest_sight_wins);
  g_test_add_func("/recordings/gzipped", test_gzipped);
  g_test_add_func("/recordings/pages-drawn-over-each-other", test_pages_drawn_over_each_other);
  g_test_add_func("/recordings/picked-form", test_picked_form);
  g_test_add_func("/recordings/new-game-starts-afresh", test_new_game_starts_afresh);
  g_test_add_func("/recordings/enlightenment-keeps-its-gear", test_enlightenment_keeps_its_gear);
  g_test_add_func("/recordings/cut-anywhere", test_cut_anywhere_sets_nothing_false);
  g_test_add_func("/recordings/codes-that-overrun-libvterm", test_codes_that_overrun_libvterm);
  g_test_add_func("/recordings/refusals", test_refusals);
  g_test_add_func("/recordings/unpacked-size", test_unpacked_size);
  g_test_add_func("/recordings/cancel", test_cancel);
  return g_test_run();
}
