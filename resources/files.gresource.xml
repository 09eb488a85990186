<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>files.css</file>
    <file>ui/sp-import-summary.ui</file>
    <file>ui/sp-import-text.ui</file>
  </gresource>
</gresources>
