<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>forms.css</file>
    <file>ui/sp-breakdown.ui</file>
    <file>ui/sp-duel-view.ui</file>
    <file>ui/sp-figures-table.ui</file>
    <file>ui/sp-form-profile.ui</file>
    <file>ui/sp-forms-page.ui</file>
    <file>ui/sp-notes-button.ui</file>
    <file>ui/sp-shooting-row.ui</file>
  </gresource>
</gresources>
