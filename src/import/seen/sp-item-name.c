/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "import/seen/sp-item-name.h"

#include "catalogue/sp-enum-types.h"
#include "import/seen/sp-name-addons.h"
#include "import/seen/sp-name-index.h"

#include <string.h>

/* A name is read from both ends. The bracketed parts come off the right, then the given name. The
 * item is the longest catalogue name that ends what is left, so "silver dragon scale mail" keeps
 * its first word, and each word before that describes it. */

enum {
  /* Far past any that the game prints, and far from overflow. */
  MAX_NUMBER = 1000000,
  /* Less of a cut name than this could be the start of anything. */
  FEWEST_TO_COMPLETE = 8,
  MAX_SUFFIXES = 2,
  /* The game has fewer before a given name, and each word is looked up several times. */
  MAX_WORDS = 24,
};

typedef struct {
  const char *text;
  int value;
} Word;

static const Word BLESSINGS[] = {
    {"blessed", SP_BUC_BLESSED},     {"holy", SP_BUC_BLESSED},
    {"consecrated", SP_BUC_BLESSED}, {"cursed", SP_BUC_CURSED},
    {"unholy", SP_BUC_CURSED},       {"desecrated", SP_BUC_CURSED},
    {"uncursed", SP_BUC_UNCURSED},   {NULL},
};

static const Word EROSIONS[] = {
    {"rusty", 1},   {"burnt", 1},       {"corroded", 1}, {"rotted", 1},
    {"eroded", 1},  {"tenuous", 1},     {"tattered", 1}, {"cracked", 1},
    {"chipped", 2}, {"fragmentary", 3}, {NULL},
};

static const Word EROSION_DEGREES[] = {{"very", 2}, {"thoroughly", 3}, {NULL}};

/* Words that change no figure. */
static const char *const NEUTRAL_WORDS[] = {
    "a",        "an",           "the",   "your",      "pair",      "pairs",
    "set",      "sets",         "of",    "rustproof", "fireproof", "corrodeproof",
    "rotproof", "shatterproof", "fixed", "greased",   "engraved",  NULL,
};

/* The entry whose text is the first word, or words, of @text. */
static const Word *
find_word(const Word *table, const char *text)
{
  for (; table->text; table++) {
    gsize length = strlen(table->text);

    if (g_ascii_strncasecmp(text, table->text, length) == 0 && !g_ascii_isalpha(text[length]))
      return table;
  }
  return NULL;
}

static bool
parse_number(const char *text, int *number)
{
  gint64 value;

  if (!g_ascii_string_to_signed(text, 10, -MAX_NUMBER, MAX_NUMBER, &value, NULL))
    return false;
  *number = (int)value;
  return true;
}

static const SpItemType *
find_plural(const char *name)
{
  static const char *const endings[][2] = {
      {"s", ""}, {"es", ""}, {"ves", "fe"}, {"ves", "ff"}, {"eeth", "ooth"}};
  const char *rest = strstr(name, " of ");
  gsize noun_end = rest ? (gsize)(rest - name) : strlen(name);

  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    gsize length = strlen(endings[i][0]);
    g_autofree char *singular = NULL;
    const SpItemType *type;

    if (noun_end <= length || strncmp(name + noun_end - length, endings[i][0], length) != 0)
      continue;
    singular =
        g_strdup_printf("%.*s%s%s", (int)(noun_end - length), name, endings[i][1], name + noun_end);
    type = sp_name_index_find_item(singular);
    if (type)
      return type;
  }
  return NULL;
}

static bool
starts_with_heads(const char *text)
{
  const char *headed = strstr(text, "-headed ");

  return headed && headed < text + strcspn(text, " ");
}

/* Finds the item that ends @text, and cuts its name off. */
static const SpItemType *
cut_type(char *text, int count)
{
  for (char *at = text; *at; at += strcspn(at, " "), at += strspn(at, " ")) {
    const SpItemType *type = count > 1 ? find_plural(at) : NULL;

    if (!type)
      type = sp_name_index_find_item(at);
    /* Only its capitals tell the Three-Headed Flail from a flail of that shape. */
    if (type && !starts_with_heads(at)) {
      *at = '\0';
      return type;
    }
  }
  return NULL;
}

/* The same where the item's name may be cut short: it must be the start of just one. */
static const SpItemType *
cut_partial_type(char *text, int count)
{
  char *last_word = strrchr(text, ' ');

  if (last_word && g_str_has_prefix(" named", last_word) && strlen(last_word) > strlen(" n"))
    *last_word = '\0';
  for (char *at = text; *at; at += strcspn(at, " "), at += strspn(at, " ")) {
    const SpItemType *type;
    int n_fits = sp_name_index_complete_item(at, &type);

    if (n_fits > 1)
      return NULL;
    if (n_fits == 1 && strlen(at) >= FEWEST_TO_COMPLETE) {
      *at = '\0';
      return type;
    }
  }
  return cut_type(text, count);
}

static bool
is_material(const char *words)
{
  g_autofree char *name = g_strchomp(g_strdup(words));

  return sp_name_index_find_material(name) != NULL;
}

/* As cut_type(), and it also reads an added property that follows: "plate mail of brilliance". */
static void
cut_noun(SpItemName *self, char *text)
{
  g_autofree char *noun = g_strdup(text);
  const char *suffixes[MAX_SUFFIXES];
  int n_suffixes = 0;

  /* The reading whose item starts first wins, as for "high-elven helm of brilliance", unless it
   * gains only a material. */
  self->item.type = cut_type(text, self->count);
  for (int i = 0; i < MAX_SUFFIXES && (suffixes[i] = sp_name_cut_suffix(noun)); i++) {
    g_autofree char *rest = g_strdup(noun);
    const SpItemType *type = cut_type(rest, self->count);

    if (type && strlen(rest) < strlen(text) && !is_material(text + strlen(rest))) {
      self->item.type = type;
      text[strlen(rest)] = '\0';
      n_suffixes = i + 1;
    }
  }
  for (int i = 0; i < n_suffixes; i++)
    sp_name_read_addon(self, suffixes[i]);
  if (self->item.type)
    sp_name_read_look(self, noun + strlen(text));
}

/* In "figurine of a tooth" and "jester's saber" the last word is not what the item is. */
static bool
names_something_else(SpItemName name, char *const *words)
{
  for (int i = 0; words[i]; i++) {
    bool follows_measure =
        i > 0 && (g_str_has_prefix(words[i - 1], "pair") || g_str_has_prefix(words[i - 1], "set"));

    if ((g_str_equal(words[i], "of") && !follows_measure) ||
        (g_str_has_suffix(words[i], "'s") && !words[i + 1] && !sp_name_read_addon(&name, words[i])))
      return true;
  }
  return false;
}

/* Reads the word or two at the start of @words, and returns how many; 0 if they mean nothing. */
static int
read_description(SpItemName *self, char *const *words)
{
  g_autofree char *pair = words[1] ? g_strjoin(" ", words[0], words[1], NULL) : NULL;
  const SpMaterial *material = pair ? sp_name_index_find_material(pair) : NULL;
  const Word *erosion = words[1] ? find_word(EROSIONS, words[1]) : NULL;
  const Word *word;
  SpItem *item = &self->item;
  int number;

  if (material) {
    item->material = material;
    return 2;
  }
  if (erosion && (word = find_word(EROSION_DEGREES, words[0]))) {
    item->erosion = MAX(item->erosion, word->value);
    return 2;
  }

  if (strchr("+-", words[0][0]) && parse_number(words[0], &item->enchantment)) {
    self->has_enchantment = true;
  } else if ((word = find_word(BLESSINGS, words[0]))) {
    item->buc = word->value;
    self->has_buc = true;
    sp_name_read_addon(self, words[0]);
  } else if ((word = find_word(EROSIONS, words[0]))) {
    item->erosion = MAX(item->erosion, word->value);
  } else if (sp_enum_parse(SP_TYPE_SIZE, words[0], &number)) {
    item->size = number;
  } else if (g_str_equal(words[0], "chiming")) {
    self->is_chiming = true;
  } else if ((material = sp_name_index_find_material(words[0]))) {
    /* "Woolen" is both, but is no news of something that is always cloth. */
    if (!item->type || material != item->type->material || !sp_name_read_addon(self, words[0]))
      item->material = material;
  } else if (!sp_name_read_colour(self, words[0]) && !sp_name_read_addon(self, words[0]) &&
             !g_strv_contains(NEUTRAL_WORDS, words[0]) && !parse_number(words[0], &number)) {
    return 0;
  }
  return 1;
}

static void
read_descriptions(SpItemName *self, const char *text, GString *unknown)
{
  g_autofree char *lower = g_strchomp(g_ascii_strdown(text, -1));
  g_auto(GStrv) words = NULL;

  /* The blade comes first, since "glittering gold" is neither a property nor a material. */
  if (sp_name_read_colour(self, lower))
    lower[strlen(lower) - strlen(self->blade_colour)] = '\0';
  words = g_strsplit(g_strchomp(lower), " ", -1);
  if (names_something_else(*self, words))
    self->item.type = NULL;
  for (char **at = words; *at;) {
    int n_read = read_description(self, at);

    if (n_read == 0)
      sp_name_add_unknown(unknown, *at);
    self->has_appearance = n_read == 0 && !self->item.lit;
    at += MAX(n_read, 1);
  }
}

/* @type as made of @base, where that is an artifact that can be; else @type. */
static const SpItemType *
apply_shape(const SpItemType *type, const SpItemType *base, GString *unknown)
{
  const SpItemType *shaped =
      type->is_artifact && !base->is_artifact ? sp_catalogue_rebase_artifact(type, base) : NULL;

  if (!shaped)
    sp_name_add_unknown(unknown, base->name);
  return shaped ? shaped : type;
}

/* Until it is identified, an artifact is its base item with a name. */
static const SpItemType *
find_named_artifact(const SpItemType *base, const char *given_name)
{
  const char *name = given_name + (g_str_has_prefix(given_name, "The ") ? strlen("The ") : 0);
  const SpItemType *artifact = sp_name_index_find_item(name);

  return artifact && artifact->is_artifact && !base->is_artifact
             ? sp_catalogue_rebase_artifact(artifact, base)
             : NULL;
}

static int
count_words(const char *text)
{
  int count = 1;

  for (; *text; text++)
    count += *text == ' ';
  return count;
}

void
sp_item_name_parse(SpItemName *self, const char *text, SpNameFlags flags)
{
  bool is_identified = flags & SP_NAME_IDENTIFIED;
  g_autofree char *name = g_strdup(text);
  g_autoptr(GString) unknown = g_string_new(NULL);
  char *named = strstr(name, " named ");
  const char *given_name = named ? named + strlen(" named ") : NULL;
  SpNameEndings endings =
      sp_name_endings_cut(name, given_name, flags & SP_NAME_MAY_BE_CUT, unknown);
  SpItem *item = &self->item;
  char *called;

  *self = (SpItemName){
      .item = sp_item_of(NULL),
      .use = endings.use,
      .is_use_hidden = endings.is_use_hidden,
      .is_unpaid = endings.is_unpaid,
      .count =
          g_ascii_isdigit(text[0]) ? (int)MIN(g_ascii_strtoull(text, NULL, 10), MAX_NUMBER) : 1,
      .has_given_name = named != NULL,
      .has_base = named || endings.shape,
  };
  item->lit = endings.lit_blades > 0;
  item->second_blade = endings.lit_blades > 1;
  item->mode = endings.mode;

  if (named)
    *named = '\0';
  called = strstr(name, " called ");
  if (called) {
    sp_name_add_unknown(unknown, called + 1);
    *called = '\0';
  }

  if (count_words(name) > MAX_WORDS)
    return;
  if (endings.is_use_hidden && !endings.has_any && !named && !called)
    item->type = cut_partial_type(name, self->count);
  else
    cut_noun(self, name);
  read_descriptions(self, name, unknown);
  /* Without its capital, the end of an unknown "meat cleaver" is no artifact. */
  if (item->type && item->type->is_artifact && unknown->len > 0 &&
      g_ascii_islower(text[strlen(name)]))
    item->type = NULL;
  if (item->type && endings.shape)
    item->type = apply_shape(item->type, endings.shape, unknown);
  if (item->type && given_name && !is_identified) {
    const SpItemType *artifact = find_named_artifact(item->type, given_name);

    item->type = artifact ? artifact : item->type;
  }
  /* No name shows which ring the Annulus has become. */
  if (item->type && item->type->any_ring &&
      (self->use == SP_ITEM_USE_LEFT_RING || self->use == SP_ITEM_USE_RIGHT_RING))
    item->type = apply_shape(item->type, sp_name_index_find_item("ring of nothing"), unknown);
  /* A mask is named for the face that it shows. */
  if (item->type && item->type->slot == SP_SLOT_EYEWEAR && self->has_appearance) {
    self->has_appearance = false;
    g_string_truncate(unknown, 0);
  }
  if (unknown->len > 0)
    self->unknown_words = g_strdup(unknown->str);
  /* A lit saber shows a colour in place of its material, so this "(lit)" is the player's word. */
  else if (is_identified && named && sp_item_has_tag(item, SP_TAG_LASER_SWORD) && item->material &&
           !self->blade_colour)
    item->lit = item->second_blade = false;
}

void
sp_item_name_clear(SpItemName *self)
{
  g_clear_pointer(&self->unknown_words, g_free);
}

bool
sp_item_name_is_in_use(const SpItemName *self)
{
  return self->use != SP_ITEM_USE_NONE && self->use != SP_ITEM_USE_ALTERNATE &&
         self->use != SP_ITEM_USE_QUIVERED;
}

bool
sp_item_name_has_marks(const SpItemName *self)
{
  return self->has_enchantment || self->use != SP_ITEM_USE_NONE || self->item.lit;
}
