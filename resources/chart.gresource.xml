<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>chart.css</file>
    <file>ui/sp-chart.ui</file>
  </gresource>
</gresources>
