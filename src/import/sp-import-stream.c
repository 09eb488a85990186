/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/sp-import-stream.h"

#include "base/sp-error.h"
#include "import/screen/sp-screen.h"
#include "import/terminal/sp-replay.h"
#include "import/terminal/sp-terminal.h"
#include "import/text/sp-dumplog.h"
#include "import/text/sp-plain-text.h"

#include <glib/gi18n.h>

enum {
  CHUNK_SIZE = 64 * 1024,
};

#define GZIP_MARK "\x1f\x8b"

static const struct {
  const char *mark;
  const char *program;
} OTHER_PACKERS[] = {
    {"\xfd"
     "7zXZ",
     "unxz"},
    {"\x28\xb5\x2f\xfd", "unzstd"},
    {"PK\3\4", "unzip"},
};

typedef struct {
  /* NULL unless the stream is gzipped. */
  GConverter *unpacker;
  bool is_inside_gzip;
  guint64 n_unpacked;
  /* The content is held here until it proves to be a recording, and from then on replayed. */
  GString *held;
  SpReplay *replay;
} Reader;

static void
reader_clear(Reader *self)
{
  g_clear_object(&self->unpacker);
  g_string_free(self->held, TRUE);
  g_clear_pointer(&self->replay, sp_replay_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static bool
starts_with(const char *bytes, gsize length, const char *mark)
{
  return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* The program that would unpack it; or NULL. */
static const char *
find_other_packer(const char *bytes, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS(OTHER_PACKERS); i++)
    if (starts_with(bytes, length, OTHER_PACKERS[i].mark))
      return OTHER_PACKERS[i].program;
  /* Between the two marks stands the level of packing. */
  return starts_with(bytes, length, "BZh") && length > 4 &&
                 starts_with(bytes + 4, length - 4, "1AY&SY")
             ? "bunzip2"
             : NULL;
}

/* A ttyrec's clock may happen to start with gzip's two bytes, but not with its third as well. */
static bool
is_gzip(const char *bytes, gsize length)
{
  return starts_with(bytes, length, GZIP_MARK "\x08");
}

bool
sp_import_is_packed(const char *bytes, gsize length)
{
  return is_gzip(bytes, length) || find_other_packer(bytes, length);
}

bool
sp_import_is_recording(const char *bytes, gsize length)
{
  return length > 0 && (sp_import_is_packed(bytes, length) || sp_ttyrec_detect(bytes, length) ||
                        sp_terminal_detect(bytes, length));
}

static bool
start_replay(Reader *self, GError **error)
{
  self->replay = sp_replay_new();
  return sp_replay_feed(self->replay, self->held->str, self->held->len, 0, error);
}

static bool
take_content(Reader *self, const char *bytes, gsize length, GError **error)
{
  GString *held = self->held;

  if (self->replay)
    return sp_replay_feed(self->replay, bytes, length, 0, error);
  g_string_append_len(held, bytes, (gssize)length);
  if (sp_ttyrec_detect(held->str, held->len))
    return start_replay(self, error);
  if (held->len <= SP_IMPORT_MAX_BYTES)
    return true;
  if (sp_terminal_detect(held->str, held->len))
    return start_replay(self, error);
  sp_error_set_too_large(error, SP_IMPORT_MAX_BYTES);
  return false;
}

static bool
refuse_unpacked_size(GError **error)
{
  g_autofree char *limit = g_format_size_full(SP_RECORDING_MAX_UNPACKED, G_FORMAT_SIZE_IEC_UNITS);

  return sp_fail(error, SP_ERROR_TOO_LARGE, _("it unpacks to more than %s, which is the limit"),
                 limit);
}

/* Servers join the gzipped parts of a game by putting one after another. */
static bool
unpack(Reader *self, const char *bytes, gsize length, GCancellable *cancellable, GError **error)
{
  g_autofree char *unpacked = g_malloc(CHUNK_SIZE);
  gsize n_written = 0;

  while (length > 0 || (n_written == CHUNK_SIZE && self->is_inside_gzip)) {
    g_autoptr(GError) fault = NULL;
    gsize n_read = 0;
    GConverterResult result = g_converter_convert(self->unpacker, bytes, length, unpacked,
                                                  CHUNK_SIZE, 0, &n_read, &n_written, &fault);

    if (g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
      return true;
    if (result == G_CONVERTER_ERROR)
      return sp_fail(error, SP_ERROR_SYNTAX, "%s", _("it is gzipped, but damaged"));
    self->n_unpacked += n_written;
    if (self->n_unpacked > SP_RECORDING_MAX_UNPACKED)
      return refuse_unpacked_size(error);
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !take_content(self, unpacked, n_written, error))
      return false;

    self->is_inside_gzip = result != G_CONVERTER_FINISHED;
    if (!self->is_inside_gzip)
      g_converter_reset(self->unpacker);
    bytes += n_read;
    length -= n_read;
  }
  return true;
}

static bool
choose_unpacker(Reader *self, const char *bytes, gsize length, GError **error)
{
  const char *program = find_other_packer(bytes, length);

  if (program)
    return sp_fail(error, SP_ERROR_SYNTAX,
                   _("it is packed, and only gzip is understood; unpack it with %s first"),
                   program);
  if (is_gzip(bytes, length))
    self->unpacker = G_CONVERTER(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  return true;
}

static bool
has_too_many_lines(const char *text)
{
  int count = 0;

  for (const char *at = text; (at = strchr(at, '\n')) && count <= SP_IMPORT_MAX_LINES; at++)
    count++;
  return count > SP_IMPORT_MAX_LINES;
}

static SpSeen *
read_text(const char *text, GError **error)
{
  g_autoptr(SpScreenReader) reader = NULL;
  g_autoptr(SpGrid) grid = NULL;
  SpSeen *seen;

  if (has_too_many_lines(text)) {
    g_set_error(error, SP_ERROR, SP_ERROR_TOO_LARGE,
                _("it has more than %d lines, which is the limit"), SP_IMPORT_MAX_LINES);
    return NULL;
  }
  if (!text[strspn(text, " \n")]) {
    g_set_error_literal(error, SP_ERROR, SP_ERROR_INVALID,
                        _("there is no character in it: it is empty"));
    return NULL;
  }
  if (sp_dumplog_detect(text))
    return sp_dumplog_read(text, error);

  seen = sp_seen_new(SP_SOURCE_SCREENS);
  reader = sp_screen_reader_new(seen);
  grid = sp_grid_new_from_text(text);
  sp_screen_reader_read(reader, grid);
  return seen;
}

static SpSeen *
finish(Reader *self, GError **error)
{
  SpSeen *seen = NULL;

  if (!self->replay) {
    g_autofree char *text = sp_plain_text_new(self->held->str, self->held->len, error);

    if (!text)
      return NULL;
    /* A pager places the cursor too. */
    if (!sp_terminal_detect(self->held->str, self->held->len) || sp_dumplog_detect(text))
      seen = read_text(text, error);
    else if (!start_replay(self, error))
      return NULL;
  }
  if (self->replay) {
    sp_replay_flush(self->replay);
    seen = sp_seen_copy(sp_replay_get_seen(self->replay));
  }

  if (seen && (self->is_inside_gzip || (self->replay && sp_replay_is_inside_frame(self->replay))))
    sp_import_notes_add(seen->notes, SP_IMPORT_NOTE_UNRECOGNISED, _("The end of the file"),
                        _("It is cut short. All that comes before was read."));
  return seen;
}

SpSeen *
sp_import_read_stream(GInputStream *stream, SpImportProgressFunc progress, gpointer data,
                      GCancellable *cancellable, GError **error)
{
  g_autofree char *chunk = NULL;
  g_auto(Reader) reader = {.held = g_string_new(NULL)};
  gsize length = CHUNK_SIZE;

  g_return_val_if_fail(G_IS_INPUT_STREAM(stream), NULL);

  chunk = g_malloc(CHUNK_SIZE);
  for (guint64 n_read = 0; length == CHUNK_SIZE; n_read += length) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !g_input_stream_read_all(stream, chunk, CHUNK_SIZE, &length, cancellable, error) ||
        (n_read == 0 && !choose_unpacker(&reader, chunk, length, error)))
      return NULL;
    if (n_read + length > SP_RECORDING_MAX_BYTES) {
      sp_error_set_too_large(error, SP_RECORDING_MAX_BYTES);
      return NULL;
    }
    if (reader.unpacker ? !unpack(&reader, chunk, length, cancellable, error)
                        : !take_content(&reader, chunk, length, error))
      return NULL;
    if (progress)
      progress(n_read + length, data);
  }
  return finish(&reader, error);
}
