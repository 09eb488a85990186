<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>crawl.css</file>
    <file preprocess="xml-stripblanks">ui/sp-crawl-page.ui</file>
    <file preprocess="xml-stripblanks">ui/sp-crawl-window.ui</file>
  </gresource>
</gresources>
