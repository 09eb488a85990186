/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "app/document/sp-guesses.h"

#include "import/sp-guessed-value.h"

typedef struct {
  GString *reason;
  /* The build when the guess was made. */
  SpBuild build;
  bool is_confirmed;
} Guess;

struct _SpGuesses {
  GObject parent_instance;

  /* Not a reference: the document owns the guesses. */
  SpDocument *document;
  /* From a key to its Guess. */
  GHashTable *guesses;
};

G_DEFINE_FINAL_TYPE(SpGuesses, sp_guesses, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_guess(gpointer data)
{
  Guess *guess = data;

  g_string_free(guess->reason, TRUE);
  g_free(guess);
}

static GHashTable *
make_table(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_guess);
}

/* A table of the guesses among @notes. Several notes on one key share a Guess. */
static GHashTable *
gather(SpGuesses *self, const SpImportNotes *notes)
{
  GHashTable *guesses = make_table();

  for (guint i = 0; i < sp_import_notes_count(notes, SP_IMPORT_NOTE_GUESSED); i++) {
    const SpImportNote *note = sp_import_notes_get(notes, SP_IMPORT_NOTE_GUESSED, i);
    Guess *guess = note->key ? g_hash_table_lookup(guesses, note->key) : NULL;

    if (guess) {
      g_string_append_printf(guess->reason, " %s", note->detail);
    } else if (note->key) {
      guess = g_new0(Guess, 1);
      guess->reason = g_string_new(note->detail);
      guess->build = *sp_document_get_build(self->document);
      g_hash_table_insert(guesses, g_strdup(note->key), guess);
    }
  }
  return guesses;
}

static void
document_changed_cb(SpGuesses *self)
{
  if (g_hash_table_size(self->guesses) > 0)
    g_signal_emit(self, changed_signal, 0);
}

static void
document_loaded_cb(SpGuesses *self)
{
  g_hash_table_remove_all(self->guesses);
  g_signal_emit(self, changed_signal, 0);
}

static void
sp_guesses_finalize(GObject *object)
{
  g_hash_table_unref(SP_GUESSES(object)->guesses);

  G_OBJECT_CLASS(sp_guesses_parent_class)->finalize(object);
}

static void
sp_guesses_class_init(SpGuessesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sp_guesses_finalize;

  changed_signal = g_signal_new("changed", SP_TYPE_GUESSES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
sp_guesses_init(SpGuesses *self)
{
  self->guesses = make_table();
}

SpGuesses *
sp_document_get_guesses(SpDocument *document)
{
  SpGuesses *self;

  g_return_val_if_fail(SP_IS_DOCUMENT(document), NULL);

  self = g_object_get_data(G_OBJECT(document), "sp-guesses");
  if (self)
    return self;
  self = g_object_new(SP_TYPE_GUESSES, NULL);
  self->document = document;
  g_object_set_data_full(G_OBJECT(document), "sp-guesses", self, g_object_unref);
  g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "loaded", G_CALLBACK(document_loaded_cb), self,
                          G_CONNECT_SWAPPED);
  return self;
}

const char *
sp_guesses_find(SpGuesses *self, const char *key)
{
  const Guess *guess;

  g_return_val_if_fail(SP_IS_GUESSES(self) && key, NULL);

  guess = g_hash_table_lookup(self->guesses, key);
  if (!guess || guess->is_confirmed ||
      !sp_guessed_value_equal(key, &guess->build, sp_document_get_build(self->document)))
    return NULL;
  return guess->reason->str;
}

void
sp_guesses_confirm(SpGuesses *self, const char *key)
{
  g_return_if_fail(SP_IS_GUESSES(self) && key);

  if (!sp_guesses_find(self, key))
    return;
  ((Guess *)g_hash_table_lookup(self->guesses, key))->is_confirmed = true;
  g_signal_emit(self, changed_signal, 0);
}

bool
sp_guesses_is_settled(SpGuesses *self, const char *key)
{
  g_return_val_if_fail(SP_IS_GUESSES(self) && key, false);

  return g_hash_table_contains(self->guesses, key) && !sp_guesses_find(self, key);
}

void
sp_guesses_add(SpGuesses *self, const SpImportNotes *notes)
{
  g_autoptr(GHashTable) added = NULL;
  GHashTableIter iter;
  gpointer key;
  gpointer guess;

  g_return_if_fail(SP_IS_GUESSES(self) && notes);

  added = gather(self, notes);
  g_hash_table_iter_init(&iter, added);
  while (g_hash_table_iter_next(&iter, &key, &guess)) {
    g_hash_table_iter_steal(&iter);
    g_hash_table_replace(self->guesses, key, guess);
  }
  g_signal_emit(self, changed_signal, 0);
}

void
sp_guesses_replace(SpGuesses *self, const SpImportNotes *notes, const char *const *settled)
{
  g_return_if_fail(SP_IS_GUESSES(self) && notes);

  g_hash_table_unref(self->guesses);
  self->guesses = gather(self, notes);
  for (; settled && *settled; settled++) {
    Guess *guess = g_hash_table_lookup(self->guesses, *settled);

    if (guess)
      guess->is_confirmed = true;
  }
  g_signal_emit(self, changed_signal, 0);
}
