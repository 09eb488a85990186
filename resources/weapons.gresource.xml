<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>ui/sp-ranged-panel.ui</file>
    <file>ui/sp-weapons-page.ui</file>
  </gresource>
</gresources>
