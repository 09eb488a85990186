<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- It does not claim *.json, which would make every JSON file a build on some desktops. -->
  <mime-type type="application/x-saberplan-build">
    <comment>Saberplan build</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.saberplan.Saberplan"/>
    <glob pattern="*.saberplan.json"/>
    <glob pattern="*.saberplan"/>
    <magic>
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:64" value="&quot;saberplan-build&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
