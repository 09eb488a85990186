<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>charts.css</file>
    <file>ui/sp-charts-page.ui</file>
  </gresource>
</gresources>
