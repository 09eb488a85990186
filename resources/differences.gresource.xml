<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan/data">
    <file>differences.ini</file>
  </gresource>
</gresources>
