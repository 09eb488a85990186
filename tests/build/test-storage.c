/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "base/sp-json-reader.h"
#include "build/sp-build-storage.h"
#include "support/sp-test-assert.h"
#include "support/sp-test-builds.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

#define FILE_NAME "Zo\u00EB's build.json"

enum {
  NOBODY = 65534,
};

/* A folder that holds one saved build, and a changed build to save over it. */
typedef struct {
  char *folder;
  char *path;
  GFile *location;
  char *etag;
  SpBuildFile *saved;
  SpBuildFile *changed;
} Fixture;

static void
set_up(Fixture *self, G_GNUC_UNUSED const void *data)
{
  self->folder = g_dir_make_tmp("saberplan-XXXXXX", NULL);
  self->path = g_build_filename(self->folder, FILE_NAME, NULL);
  self->location = g_file_new_for_path(self->path);
  self->saved = sp_test_file("'name': 'old', 'mine': [1]");
  self->changed = sp_test_file("'name': 'new', 'weapon': {'item': 'katana'}");
  g_assert_true(sp_build_save(self->saved, self->location, NULL, &self->etag, NULL));
}

static void
tear_down(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_chmod(self->folder, 0700);
  g_unlink(self->path);
  /* This fails if a temporary file was left behind. */
  g_assert_no_errno(g_rmdir(self->folder));
  g_free(self->folder);
  g_free(self->path);
  g_free(self->etag);
  g_object_unref(self->location);
  sp_build_file_free(self->saved);
  sp_build_file_free(self->changed);
}

static void
assert_holds(const Fixture *self, const SpBuildFile *expected)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SpBuildFile) file = sp_build_load(self->location, NULL, NULL, &error);

  g_assert_no_error(error);
  g_assert_true(sp_build_file_equal(file, expected));
}

static void
assert_save_fails(const Fixture *self, const char *cause)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *message = g_strconcat(FILE_NAME ": ", cause, NULL);

  g_assert_false(sp_build_save(self->changed, self->location, self->etag, NULL, &error));
  g_assert_cmpstr(error->message, ==, message);
  assert_holds(self, self->saved);
}

/* Root may write anywhere, so it tries as another user. */
static void
assert_save_is_denied(const Fixture *self, int folder_mode, int file_mode)
{
  const bool is_root = geteuid() == 0;

  g_assert_no_errno(g_chmod(self->path, file_mode));
  g_assert_no_errno(g_chmod(self->folder, folder_mode));
  if (is_root && seteuid(NOBODY) != 0) {
    g_test_skip("there is no other user to be");
    return;
  }
  assert_save_fails(self, g_strerror(EACCES));
  if (is_root)
    g_assert_no_errno(seteuid(0));
}

static void
test_saving_replaces_the_file(Fixture *self, G_GNUC_UNUSED const void *data)
{
  GStatBuf status;

  assert_holds(self, self->saved);
  g_chmod(self->path, 0660);
  g_assert_true(sp_build_save(self->changed, self->location, self->etag, NULL, NULL));
  assert_holds(self, self->changed);
  g_assert_no_errno(g_stat(self->path, &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0660);
}

static void
test_a_link_stays_a_link(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_autoptr(GFile) link = g_file_new_build_filename(self->folder, "link", NULL);

  g_assert_true(g_file_make_symbolic_link(link, FILE_NAME, NULL, NULL));
  g_assert_true(sp_build_save(self->changed, link, NULL, NULL, NULL));
  g_assert_true(g_file_delete(link, NULL, NULL));
  assert_holds(self, self->changed);
}

static void
test_a_dangling_link_makes_its_file(Fixture *self, const void *data)
{
  g_unlink(self->path);
  test_a_link_stays_a_link(self, data);
}

static void
test_a_hard_link_sees_the_save(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_autoptr(GFile) other = g_file_new_build_filename(self->folder, "other", NULL);

  g_assert_no_errno(link(self->path, g_file_peek_path(other)));
  g_assert_true(sp_build_save(self->changed, other, NULL, NULL, NULL));
  assert_holds(self, self->changed);
  /* This one is shorter. */
  g_assert_true(sp_build_save(self->saved, other, NULL, NULL, NULL));
  assert_holds(self, self->saved);
  g_assert_true(g_file_delete(other, NULL, NULL));
}

static void
test_the_group_is_kept(Fixture *self, G_GNUC_UNUSED const void *data)
{
  GStatBuf status;

  if (chown(self->path, NOBODY, NOBODY) != 0) {
    g_test_skip("the file cannot be given away");
    return;
  }
  g_assert_true(sp_build_save(self->changed, self->location, NULL, NULL, NULL));
  g_assert_no_errno(g_stat(self->path, &status));
  g_assert_true(status.st_uid == NOBODY && status.st_gid == NOBODY);
}

static void
test_the_access_list_is_kept(Fixture *self, G_GNUC_UNUSED const void *data)
{
  /* In the kernel's form: the owner and one named user may read and write, and nobody else. */
  static const char list[] = "\x02\0\0\0"
                             "\x01\0\x06\0\xFF\xFF\xFF\xFF"
                             "\x02\0\x06\0\xFE\xFF\0\0"
                             "\x04\0\0\0\xFF\xFF\xFF\xFF"
                             "\x10\0\x06\0\xFF\xFF\xFF\xFF"
                             "\x20\0\0\0\xFF\xFF\xFF\xFF";
  const char *name = "system.posix_acl_access";
  char after[sizeof list];

  if (setxattr(self->path, name, list, sizeof list - 1, 0) != 0) {
    g_test_skip("this file system has no access lists");
    return;
  }
  g_assert_true(sp_build_save(self->changed, self->location, NULL, NULL, NULL));
  g_assert_cmpint(getxattr(self->path, name, after, sizeof after), ==, sizeof list - 1);
  g_assert_cmpmem(after, sizeof list - 1, list, sizeof list - 1);
}

static void
test_a_change_on_disk_stops_the_save(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *etag = NULL;
  struct utimbuf long_ago = {1, 1};

  g_assert_no_errno(g_utime(self->path, &long_ago));
  g_assert_false(sp_build_save(self->changed, self->location, self->etag, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds(self, self->saved);

  sp_build_file_free(sp_build_load(self->location, &etag, NULL, NULL));
  g_assert_nonnull(etag);
  g_assert_true(sp_build_save(self->changed, self->location, etag, NULL, NULL));
}

static void
test_a_deleted_file_is_saved_again(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_unlink(self->path);
  g_assert_true(sp_build_save(self->changed, self->location, self->etag, NULL, NULL));
  assert_holds(self, self->changed);
}

/* A limit on file size stops the write partway, as a full disk does. */
static void
test_a_full_disk_leaves_the_old_file(Fixture *self, G_GNUC_UNUSED const void *data)
{
  struct rlimit usual;

  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}));
  assert_save_fails(self, g_strerror(EFBIG));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
}

static void
test_a_read_only_folder_leaves_the_old_file(Fixture *self, G_GNUC_UNUSED const void *data)
{
  assert_save_is_denied(self, 0555, 0666);
}

static void
test_a_read_only_file_is_not_replaced(Fixture *self, G_GNUC_UNUSED const void *data)
{
  assert_save_is_denied(self, 0777, 0444);
}

static void
test_what_would_not_open_is_not_saved(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_free(self->changed->name);
  self->changed->name = g_strnfill(SP_NAME_LENGTH_MAX + 1, 'x');
  assert_save_fails(self, "name: it is longer than the limit of 200 characters");
}

static void
test_a_folder_is_not_replaced(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_autoptr(GFile) folder = g_file_new_for_path(self->folder);
  g_autoptr(GError) error = NULL;

  g_assert_false(sp_build_save(self->changed, folder, NULL, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
}

static void
assert_load_fails(const Fixture *self, const char *cause)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(sp_build_load(self->location, NULL, NULL, &error));
  g_assert_true(g_str_has_prefix(error->message, FILE_NAME ": "));
  sp_assert_contains(error->message, cause);
}

static void
test_a_refusal_names_the_file(Fixture *self, G_GNUC_UNUSED const void *data)
{
  g_assert_no_errno(truncate(self->path, 100 * (off_t)SP_JSON_BYTES_MAX));
  assert_load_fails(self, "larger than the limit");
  g_assert_no_errno(truncate(self->path, 2));
  assert_load_fails(self, "line 2, column 1");
  g_assert_no_errno(truncate(self->path, 0));
  assert_load_fails(self, "it is empty");
  g_unlink(self->path);
  assert_load_fails(self, g_strerror(ENOENT));
}

static void
add(const char *name, void (*test)(Fixture *, const void *))
{
  g_autofree char *path = g_strconcat("/storage/", name, NULL);

  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int
main(int argc, char **argv)
{
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, NULL);
  add("saving-replaces-the-file", test_saving_replaces_the_file);
  add("a-link-stays-a-link", test_a_link_stays_a_link);
  add("a-dangling-link-makes-its-file", test_a_dangling_link_makes_its_file);
  add("a-hard-link-sees-the-save", test_a_hard_link_sees_the_save);
  add("the-group-is-kept", test_the_group_is_kept);
  add("the-access-list-is-kept", test_the_access_list_is_kept);
  add("a-change-on-disk-stops-the-save", test_a_change_on_disk_stops_the_save);
  add("a-deleted-file-is-saved-again", test_a_deleted_file_is_saved_again);
  add("a-full-disk-leaves-the-old-file", test_a_full_disk_leaves_the_old_file);
  add("a-read-only-folder-leaves-the-old-file", test_a_read_only_folder_leaves_the_old_file);
  add("a-read-only-file-is-not-replaced", test_a_read_only_file_is_not_replaced);
  add("what-would-not-open-is-not-saved", test_what_would_not_open_is_not_saved);
  add("a-folder-is-not-replaced", test_a_folder_is_not_replaced);
  add("a-refusal-names-the-file", test_a_refusal_names_the_file);
  return g_test_run();
}
