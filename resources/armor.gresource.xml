<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>armor.css</file>
    <file>ui/sp-armor-details.ui</file>
    <file>ui/sp-armor-line.ui</file>
    <file>ui/sp-armor-page.ui</file>
    <file>ui/sp-armor-table.ui</file>
    <file>ui/sp-gear-tools.ui</file>
  </gresource>
</gresources>
