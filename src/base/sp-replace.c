/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

/* GLib's two ways each lose something: g_file_set_contents() the group, the access list and hard
 * links, and g_file_replace() the old contents when it writes in place on a full disk.
 *
 * The new contents always go to a spare file first. That is renamed into place if it can be made to
 * look like the old file. If not, the old file is overwritten once its space is reserved, and the
 * spare stands by in case of a crash. Helpers that return false leave the cause in errno. */

#define ACCESS_LIST "system.posix_acl_access"

enum {
  LINKS_MAX = 40,
};

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links(const char *start)
{
  char *path = g_strdup(start);

  for (int i = 0; i < LINKS_MAX; i++) {
    g_autofree char *target = g_file_read_link(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);

    if (!target)
      break;
    g_free(path);
    path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return path;
}

static bool
write_all(int file, const char *data, gsize length)
{
  for (gsize done = 0; done < length;) {
    const gssize count = write(file, data + done, length - done);

    if (count < 0 && errno != EINTR)
      return false;
    done += MAX(count, 0);
  }
  return ftruncate(file, (off_t)length) == 0 && g_fsync(file) == 0;
}

/* The access list is one of these. */
static bool
copy_extended_attributes(const char *path, int spare)
{
  g_autofree char *names = g_malloc(XATTR_LIST_MAX);
  g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
  const gssize length = listxattr(path, names, XATTR_LIST_MAX);

  if (length < 0)
    return errno == ENOTSUP;
  /* The spare may have inherited a list from its folder. */
  fremovexattr(spare, ACCESS_LIST);
  for (const char *name = names; name < names + length; name += strlen(name) + 1) {
    const gssize size = getxattr(path, name, value, XATTR_SIZE_MAX);

    if (size < 0 || fsetxattr(spare, name, value, size, 0) != 0)
      return false;
  }
  return true;
}

static bool
copy_identity(const char *path, const GStatBuf *old, int spare)
{
  return old->st_nlink == 1 && fchown(spare, old->st_uid, old->st_gid) == 0 &&
         copy_extended_attributes(path, spare) && fchmod(spare, old->st_mode & 07777) == 0;
}

static void
close_quietly(int file)
{
  const int cause = errno;

  close(file);
  errno = cause;
}

static bool
reserve(int file, off_t old_size, gsize length)
{
  const int cause = length > 0 ? posix_fallocate(file, 0, (off_t)length) : 0;

  if (cause != 0 && ftruncate(file, old_size) == 0)
    errno = cause;
  return cause == 0;
}

static bool
overwrite(const char *path, const GStatBuf *old, const void *data, gsize length, bool *is_damaged)
{
  const int file = g_open(path, O_RDWR | O_CLOEXEC, 0);
  bool is_reserved;

  if (file < 0)
    return false;
  is_reserved = reserve(file, old->st_size, length);
  *is_damaged = is_reserved && !write_all(file, data, length);
  close_quietly(file);
  return is_reserved && !*is_damaged;
}

static bool
refuse(GError **error)
{
  const int cause = errno;

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(cause), g_strerror(cause));
  return false;
}

/* @old is NULL for a new file. */
static bool
write_through_spare(const char *path, const GStatBuf *old, const void *data, gsize length,
                    GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *spare_path = g_build_filename(folder, ".saberplan-XXXXXX", NULL);
  const int spare = g_mkstemp_full(spare_path, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  bool is_damaged = false;

  if (spare < 0)
    return refuse(error);

  const bool can_stand_in = !old || copy_identity(path, old, spare);
  bool is_done = write_all(spare, data, length);

  close_quietly(spare);
  if (is_done && can_stand_in && g_rename(spare_path, path) == 0)
    return true;
  is_done = is_done && !can_stand_in && overwrite(path, old, data, length, &is_damaged);
  if (!is_done)
    refuse(error);
  if (is_damaged)
    g_prefix_error(error, _("it was only partly written, but all of it is beside it in %s: "),
                   strrchr(spare_path, '/') + 1);
  else
    g_unlink(spare_path);
  return is_done;
}

bool
sp_replace_contents(const char *path, const void *data, gsize length, GError **error)
{
  g_return_val_if_fail(path != NULL && data != NULL, false);

  g_autofree char *real = follow_links(path);
  GStatBuf old;

  if (g_stat(path, &old) != 0)
    return errno == ENOENT ? write_through_spare(real, NULL, data, length, error) : refuse(error);
  if (!S_ISREG(old.st_mode)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                        _("it is not an ordinary file"));
    return false;
  }
  /* A rename would replace a file that its owner has marked read-only. */
  if (faccessat(AT_FDCWD, real, W_OK, AT_EACCESS) != 0)
    return refuse(error);
  return write_through_spare(real, &old, data, length, error);
}
