/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/terminal/sp-replay.h"

#include "base/sp-error.h"
#include "base/sp-text.h"
#include "import/screen/sp-screen.h"
#include "import/terminal/sp-terminal.h"

#include <glib/gi18n.h>

typedef enum {
  FORMAT_UNKNOWN,
  FORMAT_RAW,
  FORMAT_TTYREC,
} Format;

/* Each is four bytes, low byte first. */
typedef enum {
  FIELD_SECONDS,
  FIELD_MICROSECONDS,
  FIELD_LENGTH,
} Field;

struct SpReplay {
  SpSeen *seen;
  SpScreenReader *reader;
  SpTerminal *terminal;
  Format format;
  char header[SP_TTYREC_HEADER_SIZE];
  gsize header_length;
  gsize left_in_frame;
  guint64 n_frames;
};

/* Whether a row holds what may soon be gone: the last line of a menu or of a box, a marked or
 * lettered entry, or a greeting. "qqj" and "--+" are a box's corner without line drawing. */
static bool
is_urgent(const char *cells)
{
  static const char *const marks[] = {"(end)",      "--More--", "welcome", "Copyright",
                                      "any spells", "qqj",      "--+"};

  for (const char *at = cells; *at; at++) {
    if (*at == SP_CELL_BOTTOM_RIGHT)
      return true;
    if (!g_ascii_isalnum(*at) || (at[1] != ' ' && at[1] != '>'))
      continue;
    if (g_ascii_isdigit(*at) ? g_str_has_prefix(at + 1, " of ")
                             : (at[1] == '>' && at > cells && at[-1] == '<') ||
                                   ((at[2] == '-' || at[2] == '+') && at[3] == ' '))
      return true;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
    if (strstr(cells, marks[i]))
      return true;
  return false;
}

static void
read_screen(SpGrid *grid, gpointer reader)
{
  sp_screen_reader_read(reader, grid);
}

static const SpTerminalWatcher WATCHER = {is_urgent, read_screen};

SpReplay *
sp_replay_new(void)
{
  SpReplay *self = g_new0(SpReplay, 1);

  self->seen = sp_seen_new(SP_SOURCE_RECORDING);
  self->reader = sp_screen_reader_new(self->seen);
  self->terminal = sp_terminal_new(&WATCHER, self->reader);
  return self;
}

void
sp_replay_free(SpReplay *self)
{
  sp_terminal_free(self->terminal);
  sp_screen_reader_free(self->reader);
  sp_seen_free(self->seen);
  g_free(self);
}

static guint32
get_field(const char *header, Field field)
{
  guint32 value;

  memcpy(&value, header + field * sizeof value, sizeof value);
  return GUINT32_FROM_LE(value);
}

bool
sp_ttyrec_detect(const char *bytes, gsize length)
{
  /* No text has the zero byte that ends so small a number. */
  return length >= SP_TTYREC_HEADER_SIZE && get_field(bytes, FIELD_MICROSECONDS) < G_USEC_PER_SEC &&
         !sp_text_is_wide(bytes, length);
}

static bool
start_frame(SpReplay *self, GError **error)
{
  guint32 length = get_field(self->header, FIELD_LENGTH);
  g_autofree char *number = NULL;
  g_autofree char *limit = NULL;

  self->n_frames++;
  self->header_length = 0;
  if (length <= SP_TTYREC_MAX_FRAME) {
    self->left_in_frame = length;
    self->seen->now = get_field(self->header, FIELD_SECONDS);
    return true;
  }
  number = g_strdup_printf("%" G_GUINT64_FORMAT, self->n_frames);
  limit = g_format_size_full(SP_TTYREC_MAX_FRAME, G_FORMAT_SIZE_IEC_UNITS);
  return sp_fail(error, SP_ERROR_TOO_LARGE,
                 _("frame %s of the recording claims to be longer than %s, which is the limit; it "
                   "may be damaged"),
                 number, limit);
}

static bool
read_header(SpReplay *self, GError **error)
{
  if (self->format == FORMAT_UNKNOWN)
    self->format = sp_ttyrec_detect(self->header, sizeof self->header) ? FORMAT_TTYREC : FORMAT_RAW;
  if (self->format == FORMAT_TTYREC)
    return start_frame(self, error);
  sp_terminal_write(self->terminal, self->header, sizeof self->header);
  return true;
}

bool
sp_replay_feed(SpReplay *self, const char *bytes, gsize length, gint64 time, GError **error)
{
  g_return_val_if_fail(self && (bytes || length == 0), false);

  if (self->format != FORMAT_TTYREC)
    self->seen->now = time;
  while (length > 0) {
    gsize size = length;

    if (self->format == FORMAT_RAW) {
      sp_terminal_write(self->terminal, bytes, size);
    } else if (self->left_in_frame > 0) {
      size = MIN(size, self->left_in_frame);
      self->left_in_frame -= size;
      sp_terminal_write(self->terminal, bytes, size);
    } else {
      size = MIN(size, sizeof self->header - self->header_length);
      memcpy(self->header + self->header_length, bytes, size);
      self->header_length += size;
      if (self->header_length == sizeof self->header && !read_header(self, error))
        return false;
    }
    bytes += size;
    length -= size;
  }
  return true;
}

void
sp_replay_flush(SpReplay *self)
{
  sp_terminal_flush(self->terminal);
}

const SpSeen *
sp_replay_get_seen(const SpReplay *self)
{
  return self->seen;
}

void
sp_replay_start_over(SpReplay *self)
{
  sp_terminal_free(self->terminal);
  *self = (SpReplay){self->seen, self->reader, sp_terminal_new(&WATCHER, self->reader)};
}

bool
sp_replay_is_inside_frame(const SpReplay *self)
{
  return self->format == FORMAT_TTYREC && (self->left_in_frame > 0 || self->header_length > 0);
}
