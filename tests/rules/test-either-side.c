/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "rules/attack/sp-base-damage.h"
#include "rules/attack/sp-blow-resolve.h"
#include "rules/attack/sp-target-accuracy.h"
#include "rules/character/sp-protection.h"
#include "support/sp-test-builds.h"

/* The resolver knows two combatants, and not which of them is you. */
static void
test_a_monster_strikes_through_the_resolver(void)
{
  const SpBuild build =
      sp_test_build("'character': {'protection': 4}, 'target': {'monster': 'soldier'}");
  const SpItem item = {sp_catalogue_find_item("long-sword"), .size = SP_SIZE_MEDIUM,
                       .enchantment = 3, .style = SP_TRAIT_NONE};
  g_auto(SpArena) arena;
  SpEquipped sword;
  SpHero hero;

  sp_arena_init(&arena);
  sp_hero_init(&hero, &build, SP_RULES_GAME);

  const SpFormStatus status = sp_form_status(&hero, build.form);
  const SpProtection protection = sp_protection(&hero, &status, NULL);
  const SpCombatant you = sp_protection_combatant(&build.character, &protection);
  SpBlowContext context =
      sp_blow_context((SpScene){&hero.target, &you}, &build.situation, SP_BLOW_WEAPON);

  sp_context_arm(&context, sp_equip(&sword, &item, hero.target.size), 0, SP_RANK_RESTRICTED);

  SpBlow *blow = sp_blow_new(&arena, &context);

  blow->accuracy = sp_accuracy_add_target(&arena, sp_dist_constant(3), &context, NULL);
  blow->plain = sp_plain_dice(&context);
  blow->base = sp_weapon_base_damage(&arena, &context, blow->plain, sp_dist_constant(0));
  sp_blow_finish(blow, &arena, 0);

  const SpBlowResult result = sp_blow_resolve(&arena, blow, (SpTargetCondition){0});

  /* Protection gives AC 8 and DR 2, so accuracy 11 lands half the time for 1d8 + 3 - 2. */
  g_assert_cmpfloat_with_epsilon(result.land_chance, 0.5, 1e-12);
  g_assert_cmpfloat_with_epsilon(sp_hit_chance(blow->accuracy, &you), 0.5, 1e-12);
  g_assert_cmpfloat_with_epsilon(result.landed_loss / result.land_chance, 5.5, 1e-12);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/either-side/a-monster-strikes-through-the-resolver",
                  test_a_monster_strikes_through_the_resolver);
  return g_test_run();
}
