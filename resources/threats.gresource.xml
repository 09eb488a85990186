<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>threats.css</file>
    <file>ui/sp-remedy-card.ui</file>
    <file>ui/sp-target-view.ui</file>
    <file>ui/sp-threat-list.ui</file>
    <file>ui/sp-threats-page.ui</file>
  </gresource>
</gresources>
