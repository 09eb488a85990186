/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "catalogue/sp-names.h"

#include "base/sp-text.h"
#include "catalogue/sp-vocabulary.h"

#include <glib/gi18n.h>

static const char *const FORM_NAMES[] = {
    [SP_FORM_SHII_CHO] = N_("Shii-Cho"), [SP_FORM_MAKASHI] = N_("Makashi"),
    [SP_FORM_SORESU] = N_("Soresu"),     [SP_FORM_ATARU] = N_("Ataru"),
    [SP_FORM_SHIEN] = N_("Shien"),       [SP_FORM_DJEM_SO] = N_("Djem So"),
    [SP_FORM_NIMAN] = N_("Niman"),       [SP_FORM_JUYO] = N_("Juyo"),
};

static const char *const RANK_NAMES[] = {
    [SP_RANK_RESTRICTED] = N_("Restricted"),
    [SP_RANK_UNSKILLED] = N_("Unskilled"),
    [SP_RANK_BASIC] = N_("Basic"),
    [SP_RANK_SKILLED] = N_("Skilled"),
    [SP_RANK_EXPERT] = N_("Expert"),
    [SP_RANK_MASTER] = N_("Master"),
    [SP_RANK_GRAND_MASTER] = N_("Grand Master"),
};

static const char *const SKILL_GROUP_NAMES[] = {
    [SP_SKILL_GROUP_LIGHTSABER_FORM] = N_("Lightsaber forms"),
    [SP_SKILL_GROUP_WEAPON] = N_("Weapons"),
    [SP_SKILL_GROUP_FIGHTING] = N_("Fighting"),
    [SP_SKILL_GROUP_FIGHTING_STYLE] = N_("Fighting styles"),
    [SP_SKILL_GROUP_RANGED] = N_("Ranged"),
    [SP_SKILL_GROUP_SPELL] = N_("Spells"),
    [SP_SKILL_GROUP_OTHER] = N_("Other"),
};

static const char *const SIZE_NAMES[] = {
    [SP_SIZE_TINY] = N_("Tiny"),     [SP_SIZE_SMALL] = N_("Small"),
    [SP_SIZE_MEDIUM] = N_("Medium"), [SP_SIZE_LARGE] = N_("Large"),
    [SP_SIZE_HUGE] = N_("Huge"),     [SP_SIZE_GIGANTIC] = N_("Gigantic"),
};

static const char *const ATTRIBUTE_NAMES[] = {
    [SP_ATTRIBUTE_STR] = N_("Strength"),     [SP_ATTRIBUTE_DEX] = N_("Dexterity"),
    [SP_ATTRIBUTE_CON] = N_("Constitution"), [SP_ATTRIBUTE_INT] = N_("Intelligence"),
    [SP_ATTRIBUTE_WIS] = N_("Wisdom"),       [SP_ATTRIBUTE_CHA] = N_("Charisma"),
};

static const char *const GENDER_NAMES[] = {
    [SP_GENDER_FEMALE] = N_("Female"),
    [SP_GENDER_MALE] = N_("Male"),
};

static const char *const ALIGNMENT_NAMES[] = {
    [SP_ALIGNMENT_LAWFUL] = N_("Lawful"),   [SP_ALIGNMENT_NEUTRAL] = N_("Neutral"),
    [SP_ALIGNMENT_CHAOTIC] = N_("Chaotic"), [SP_ALIGNMENT_VOID] = N_("Void"),
    [SP_ALIGNMENT_NONE] = N_("Unaligned"),
};

static const char *const SPEED_NAMES[] = {
    [SP_SPEED_NORMAL] = N_("Normal"),
    [SP_SPEED_FAST] = N_("Fast"),
    [SP_SPEED_VERY_FAST] = N_("Very fast"),
};

static const char *const BUC_NAMES[] = {
    [SP_BUC_UNCURSED] = N_("Uncursed"),
    [SP_BUC_BLESSED] = N_("Blessed"),
    [SP_BUC_CURSED] = N_("Cursed"),
};

static const char *const FIRE_MODE_NAMES[] = {
    [SP_FIRE_MODE_SINGLE] = N_("Single shot"),
    [SP_FIRE_MODE_BURST] = N_("Burst"),
    [SP_FIRE_MODE_AUTO] = N_("Full auto"),
    [SP_FIRE_MODE_STUN] = N_("Stun"),
    [SP_FIRE_MODE_HEAT] = N_("Heat"),
    [SP_FIRE_MODE_KILL] = N_("Kill"),
    [SP_FIRE_MODE_DISINTEGRATE] = N_("Disintegrate"),
};

static const char *const BODY_PART_NAMES[] = {
    [SP_BODY_PART_HEAD] = N_("Head"),
    [SP_BODY_PART_UPPER_TORSO] = N_("Upper torso"),
    [SP_BODY_PART_LOWER_TORSO] = N_("Lower torso"),
    [SP_BODY_PART_ARMS] = N_("Arms"),
    [SP_BODY_PART_LEGS] = N_("Legs"),
};

static const char *const WEIGHT_CLASS_NAMES[] = {
    [SP_WEIGHT_CLASS_LIGHT] = N_("Light"),
    [SP_WEIGHT_CLASS_MEDIUM] = N_("Medium"),
    [SP_WEIGHT_CLASS_HEAVY] = N_("Heavy"),
};

static const char *const TRAIT_NAMES[] = {
    [SP_TRAIT_FELL] = N_("Fell"),
    [SP_TRAIT_FOCUS_FIRE] = N_("Focus fire"),
    [SP_TRAIT_HEW] = N_("Hew"),
    [SP_TRAIT_KNOCK_BACK] = N_("Knock back"),
    [SP_TRAIT_STUNNING_STRIKE] = N_("Stunning strike"),
    [SP_TRAIT_BLEED] = N_("Bleed"),
    [SP_TRAIT_CREATE_OPENING] = N_("Create opening"),
    [SP_TRAIT_GRAZE] = N_("Graze"),
    [SP_TRAIT_LONG_SLASH] = N_("Long slash"),
    [SP_TRAIT_PENETRATE_ARMOR] = N_("Penetrate armor"),
    [SP_TRAIT_PUNCTURE] = N_("Puncture"),
    [SP_TRAIT_QUICK] = N_("Quick"),
    [SP_TRAIT_BLADEDANCE] = N_("Bladedance"),
    [SP_TRAIT_BLADESONG] = N_("Bladesong"),
    [SP_TRAIT_BRACED] = N_("Braced"),
    [SP_TRAIT_STOP_THRUST] = N_("Stop thrust"),
    [SP_TRAIT_CLEAVE] = N_("Cleave"),
    [SP_TRAIT_SECOND] = N_("Second"),
    [SP_TRAIT_LUNGE] = N_("Lunge"),
    [SP_TRAIT_KNOCK_BACK_CHARGE] = N_("Knock back charge"),
};

static const char *const TARGET_STATE_NAMES[] = {
    [SP_TARGET_STATE_ALERT] = N_("Alert"),       [SP_TARGET_STATE_UNAWARE] = N_("Unaware"),
    [SP_TARGET_STATE_SLEEPING] = N_("Sleeping"), [SP_TARGET_STATE_PARALYZED] = N_("Paralyzed"),
    [SP_TARGET_STATE_BLIND] = N_("Blind"),       [SP_TARGET_STATE_TRAPPED] = N_("Trapped"),
    [SP_TARGET_STATE_FLEEING] = N_("Fleeing"),   [SP_TARGET_STATE_STUNNED] = N_("Stunned"),
};

static const char *const PROPERTY_NAMES[] = {
    [SP_PROPERTY_MAGIC_RESISTANCE] = N_("Magic resistance"),
    [SP_PROPERTY_REFLECTION] = N_("Reflection"),
    [SP_PROPERTY_FREE_ACTION] = N_("Free action"),
    [SP_PROPERTY_DRAIN_RESISTANCE] = N_("Drain resistance"),
    [SP_PROPERTY_FIRE_RESISTANCE] = N_("Fire resistance"),
    [SP_PROPERTY_COLD_RESISTANCE] = N_("Cold resistance"),
    [SP_PROPERTY_SHOCK_RESISTANCE] = N_("Shock resistance"),
    [SP_PROPERTY_ACID_RESISTANCE] = N_("Acid resistance"),
    [SP_PROPERTY_POISON_RESISTANCE] = N_("Poison resistance"),
    [SP_PROPERTY_SLEEP_RESISTANCE] = N_("Sleep resistance"),
    [SP_PROPERTY_DISINTEGRATION_RESISTANCE] = N_("Disintegration resistance"),
    [SP_PROPERTY_STONING_RESISTANCE] = N_("Stoning resistance"),
    [SP_PROPERTY_SICKNESS_RESISTANCE] = N_("Sickness resistance"),
    [SP_PROPERTY_HALF_SPELL_DAMAGE] = N_("Half spell damage"),
    [SP_PROPERTY_HALF_PHYSICAL_DAMAGE] = N_("Half physical damage"),
    [SP_PROPERTY_DISPLACEMENT] = N_("Displacement"),
    [SP_PROPERTY_INVISIBILITY] = N_("Invisibility"),
    [SP_PROPERTY_DEFENSIVE_LUCK] = N_("Defensive luck"),
    [SP_PROPERTY_OFFENSIVE_LUCK] = N_("Offensive luck"),
    [SP_PROPERTY_VERY_FAST] = N_("Very fast"),
    [SP_PROPERTY_FLYING] = N_("Flying"),
    [SP_PROPERTY_LEVITATION] = N_("Levitation"),
    [SP_PROPERTY_STEALTH] = N_("Stealth"),
    [SP_PROPERTY_TELEPATHY] = N_("Telepathy"),
    [SP_PROPERTY_FUMBLING] = N_("Fumbling"),
    [SP_PROPERTY_HALLUCINATION_RESISTANCE] = N_("Hallucination resistance"),
    [SP_PROPERTY_BLINDNESS_RESISTANCE] = N_("Blindness resistance"),
    [SP_PROPERTY_GAZE_RESISTANCE] = N_("Gaze resistance"),
    [SP_PROPERTY_NULL_MAGIC] = N_("Null magic"),
    [SP_PROPERTY_SEE_INVISIBLE] = N_("See invisible"),
    [SP_PROPERTY_MAGICAL_BREATHING] = N_("Magical breathing"),
    [SP_PROPERTY_WATER_WALKING] = N_("Water walking"),
    [SP_PROPERTY_SWIMMING] = N_("Swimming"),
    [SP_PROPERTY_WATERPROOF] = N_("Waterproof"),
    [SP_PROPERTY_REGENERATION] = N_("Regeneration"),
    [SP_PROPERTY_ENERGY_REGENERATION] = N_("Energy regeneration"),
    [SP_PROPERTY_LIFE_SAVING] = N_("Life saving"),
    [SP_PROPERTY_FAST] = N_("Fast"),
    [SP_PROPERTY_WARNING] = N_("Warning"),
    [SP_PROPERTY_TELEPORT_CONTROL] = N_("Teleport control"),
    [SP_PROPERTY_UNCHANGING] = N_("Unchanging"),
    [SP_PROPERTY_SUSTAIN_ABILITY] = N_("Sustain ability"),
    [SP_PROPERTY_BLOCK_CONFUSION] = N_("Block confusion"),
    [SP_PROPERTY_CLEAR_THOUGHTS] = N_("Clear thoughts"),
    [SP_PROPERTY_SPELL_BOOST] = N_("Spell boost"),
    [SP_PROPERTY_CONFLICT] = N_("Conflict"),
    [SP_PROPERTY_ITEM_PROTECTION] = N_("Item protection"),
    [SP_PROPERTY_JUMPING] = N_("Jumping"),
    [SP_PROPERTY_STRANGULATION] = N_("Strangulation"),
    [SP_PROPERTY_WELD_PROOF] = N_("Weld proof"),
    [SP_PROPERTY_SLOW_DIGESTION] = N_("Slow digestion"),
    [SP_PROPERTY_POLYMORPH_CONTROL] = N_("Polymorph control"),
    [SP_PROPERTY_ADORNMENT] = N_("Adornment"),
    [SP_PROPERTY_AGGRAVATE_MONSTER] = N_("Aggravate monster"),
    [SP_PROPERTY_CLAIRVOYANCE] = N_("Clairvoyance"),
    [SP_PROPERTY_DARK_RESISTANCE] = N_("Dark resistance"),
    [SP_PROPERTY_DETECT_MONSTERS] = N_("Detect monsters"),
    [SP_PROPERTY_EXTRAMISSION] = N_("Extramission"),
    [SP_PROPERTY_HUNGER] = N_("Hunger"),
    [SP_PROPERTY_INFRAVISION] = N_("Infravision"),
    [SP_PROPERTY_MONSTER_WARNING] = N_("Monster warning"),
    [SP_PROPERTY_POLYMORPH] = N_("Polymorph"),
    [SP_PROPERTY_PROTECTION] = N_("Protection"),
    [SP_PROPERTY_PROTECTION_FROM_SHAPE_CHANGERS] = N_("Protection from shape changers"),
    [SP_PROPERTY_QUICK_DRAW] = N_("Quick draw"),
    [SP_PROPERTY_SEARCHING] = N_("Searching"),
    [SP_PROPERTY_TELEPORTATION] = N_("Teleportation"),
    [SP_PROPERTY_WALKING_NIGHTMARE] = N_("Walking nightmare"),
    [SP_PROPERTY_WITHERING_STAKE] = N_("Withering stake"),
    [SP_PROPERTY_XRAY_VISION] = N_("Xray vision"),
    [SP_PROPERTY_RESTFUL_SLEEP] = N_("Restful sleep"),
    [SP_PROPERTY_FOCUS_AURA] = N_("Focus aura"),
};

G_STATIC_ASSERT(G_N_ELEMENTS(PROPERTY_NAMES) == SP_N_PROPERTIES);

static const char *const DAMAGE_TYPE_NAMES[] = {
    [SP_DAMAGE_TYPE_NONE] = N_("None"),
    [SP_DAMAGE_TYPE_BLUNT] = N_("Blunt"),
    [SP_DAMAGE_TYPE_PIERCE] = N_("Pierce"),
    [SP_DAMAGE_TYPE_SLASH] = N_("Slash"),
    [SP_DAMAGE_TYPE_ENERGY] = N_("Energy"),
    [SP_DAMAGE_TYPE_PHYSICAL] = N_("Physical"),
    [SP_DAMAGE_TYPE_FIRE] = N_("Fire"),
    [SP_DAMAGE_TYPE_COLD] = N_("Cold"),
    [SP_DAMAGE_TYPE_SHOCK] = N_("Shock"),
    [SP_DAMAGE_TYPE_ACID] = N_("Acid"),
    [SP_DAMAGE_TYPE_POISON] = N_("Poison"),
    [SP_DAMAGE_TYPE_MAGIC] = N_("Magic"),
    [SP_DAMAGE_TYPE_DRAIN] = N_("Drain"),
    [SP_DAMAGE_TYPE_DARK] = N_("Dark"),
    [SP_DAMAGE_TYPE_HOLY] = N_("Holy"),
    [SP_DAMAGE_TYPE_BLOOD] = N_("Blood"),
    [SP_DAMAGE_TYPE_SLEEP] = N_("Sleep"),
    [SP_DAMAGE_TYPE_STONING] = N_("Stoning"),
    [SP_DAMAGE_TYPE_SICKNESS] = N_("Sickness"),
    [SP_DAMAGE_TYPE_DISINTEGRATION] = N_("Disintegration"),
};

static const char *const HATE_NAMES[] = {
    [SP_HATE_SILVER] = N_("Silver"),       [SP_HATE_IRON] = N_("Iron"),
    [SP_HATE_HOLY] = N_("Holy"),           [SP_HATE_UNHOLY] = N_("Unholy"),
    [SP_HATE_UNBLESSED] = N_("Unblessed"), [SP_HATE_LAW] = N_("Law"),
    [SP_HATE_CHAOS] = N_("Chaos"),
};

const char *
sp_name(GType type, int value)
{
  const struct {
    GType type;
    const char *const *names;
  } tables[] = {
      {SP_TYPE_FORM, FORM_NAMES},
      {SP_TYPE_RANK, RANK_NAMES},
      {SP_TYPE_SKILL_GROUP, SKILL_GROUP_NAMES},
      {SP_TYPE_SIZE, SIZE_NAMES},
      {SP_TYPE_ATTRIBUTE, ATTRIBUTE_NAMES},
      {SP_TYPE_GENDER, GENDER_NAMES},
      {SP_TYPE_ALIGNMENT, ALIGNMENT_NAMES},
      {SP_TYPE_SPEED, SPEED_NAMES},
      {SP_TYPE_BUC, BUC_NAMES},
      {SP_TYPE_FIRE_MODE, FIRE_MODE_NAMES},
      {SP_TYPE_BODY_PART, BODY_PART_NAMES},
      {SP_TYPE_WEIGHT_CLASS, WEIGHT_CLASS_NAMES},
      {SP_TYPE_TRAIT, TRAIT_NAMES},
      {SP_TYPE_TARGET_STATE, TARGET_STATE_NAMES},
      {SP_TYPE_PROPERTY, PROPERTY_NAMES},
      {SP_TYPE_DAMAGE_TYPE, DAMAGE_TYPE_NAMES},
      {SP_TYPE_HATE, HATE_NAMES},
  };

  if (!sp_enum_id(type, value))
    return _("None");
  for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
    if (tables[i].type == type)
      return _(tables[i].names[value]);
  g_return_val_if_reached("");
}

char *
sp_name_in_sentence(GType type, int value)
{
  return g_utf8_strdown(sp_name(type, value), -1);
}

char *
sp_properties_describe(SpPropertySet properties)
{
  GString *text = g_string_new(NULL);

  for (SpProperty property = 0; property < SP_N_PROPERTIES; property++) {
    if (sp_properties_has(properties, property)) {
      g_autofree char *name = sp_name_in_sentence(SP_TYPE_PROPERTY, property);

      sp_text_append_entry(text, "%s", name);
    }
  }
  return g_string_free(text, FALSE);
}

char *
sp_form_set_describe(SpFormSet forms)
{
  const char *names[SP_N_FORMS + 1] = {0};
  int count = 0;

  for (SpForm form = 0; form < SP_N_FORMS; form++)
    if (SP_HAS(forms, form))
      names[count++] = sp_form_name(form);
  return sp_text_join(names);
}
