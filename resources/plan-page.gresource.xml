<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>plan.css</file>
    <file>ui/sp-goal-bar.ui</file>
    <file>ui/sp-optimizer-form.ui</file>
    <file>ui/sp-optimizer-panel.ui</file>
    <file>ui/sp-plan-page.ui</file>
    <file>ui/sp-skills-panel.ui</file>
    <file>ui/sp-upgrade-list.ui</file>
    <file>ui/sp-upgrade-row.ui</file>
  </gresource>
</gresources>
