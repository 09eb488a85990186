<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>compare.css</file>
    <file>ui/sp-build-heading.ui</file>
    <file>ui/sp-builds-view.ui</file>
    <file>ui/sp-charts-view.ui</file>
    <file>ui/sp-compare-page.ui</file>
    <file>ui/sp-wiki-view.ui</file>
  </gresource>
</gresources>
