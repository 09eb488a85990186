<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>sheet.css</file>
    <file>ui/sp-body-figures.ui</file>
    <file>ui/sp-character-section.ui</file>
    <file>ui/sp-gear-section.ui</file>
    <file>ui/sp-guess-list.ui</file>
    <file>ui/sp-identity.ui</file>
    <file>ui/sp-item-details.ui</file>
    <file>ui/sp-notes-editor.ui</file>
    <file>ui/sp-property-list.ui</file>
    <file>ui/sp-ranged-section.ui</file>
    <file>ui/sp-sheet.ui</file>
    <file>ui/sp-situation-editor.ui</file>
    <file>ui/sp-skills-section.ui</file>
    <file>ui/sp-slot-row.ui</file>
    <file>ui/sp-spells-section.ui</file>
    <file>ui/sp-stash-editor.ui</file>
    <file>ui/sp-stash-row.ui</file>
    <file>ui/sp-summary.ui</file>
    <file>ui/sp-target-bar.ui</file>
    <file>ui/sp-trait-list.ui</file>
    <file>ui/sp-vitals.ui</file>
  </gresource>
</gresources>
