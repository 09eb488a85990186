<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>follow.css</file>
    <file>ui/sp-follow-banner.ui</file>
    <file>ui/sp-follow-commands.ui</file>
  </gresource>
</gresources>
