<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Neither compressed nor stripped: the catalogue reads these in place, a line a record. -->
  <gresource prefix="/org/saberplan/Saberplan/data">
    <file>accessories.json</file>
    <file>armor.json</file>
    <file>artifacts.json</file>
    <file>breaths.json</file>
    <file>coatings.json</file>
    <file>damage-types.json</file>
    <file>forms.json</file>
    <file>gems.json</file>
    <file>hazards.json</file>
    <file>hilts.json</file>
    <file>item-properties.json</file>
    <file>looks.json</file>
    <file>materials.json</file>
    <file>milestones.json</file>
    <file>monsters.json</file>
    <file>perks.json</file>
    <file>properties.json</file>
    <file>quests.json</file>
    <file>race-defences.json</file>
    <file>ranged.json</file>
    <file>rings.json</file>
    <file>roles.json</file>
    <file>skills.json</file>
    <file>special-attacks.json</file>
    <file>special-effects.json</file>
    <file>spells.json</file>
    <file>weapons.json</file>
  </gresource>
</gresources>
