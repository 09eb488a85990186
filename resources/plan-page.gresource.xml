<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>plan.css</file>
    <file>ui/sp-optimizer-panel.ui</file>
    <file>ui/sp-plan-page.ui</file>
    <file>ui/sp-skills-panel.ui</file>
    <file>icons/scalable/actions/sp-locked-symbolic.svg</file>
    <file>icons/scalable/actions/sp-unlocked-symbolic.svg</file>
  </gresource>
</gresources>
