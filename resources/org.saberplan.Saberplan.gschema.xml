<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="saberplan">
  <schema id="org.saberplan.Saberplan" path="/org/saberplan/Saberplan/">
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>Window size</summary>
      <description>The width and height of the window last closed, or zeroes for the usual size.</description>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Window maximized</summary>
      <description>Whether the window last closed was maximized.</description>
    </key>
    <key name="page" type="s">
      <default>'forms'</default>
      <summary>Page</summary>
      <description>The name of the page last shown, such as forms or armor.</description>
    </key>
  </schema>
</schemalist>
