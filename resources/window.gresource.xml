<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>widgets.css</file>
    <file>window.css</file>
    <file>ui/sp-choice-list.ui</file>
    <file>ui/sp-choice-row.ui</file>
    <file>ui/sp-window.ui</file>
    <file>icons/scalable/actions/sp-armor-symbolic.svg</file>
    <file>icons/scalable/actions/sp-threats-symbolic.svg</file>
    <file>icons/scalable/actions/sp-export-symbolic.svg</file>
    <file>icons/scalable/actions/sp-compare-symbolic.svg</file>
    <file>icons/scalable/actions/sp-down-symbolic.svg</file>
    <file>icons/scalable/actions/sp-forms-symbolic.svg</file>
    <file>icons/scalable/actions/sp-minus-symbolic.svg</file>
    <file>icons/scalable/actions/sp-plan-symbolic.svg</file>
    <file>icons/scalable/actions/sp-plus-symbolic.svg</file>
    <file>icons/scalable/actions/sp-weapons-symbolic.svg</file>
    <!-- The same at the sizes used, from gtk4-encode-symbolic-svg. The SVG loader costs 10 ms and 8 MB. -->
    <file>icons/16x16/actions/sp-armor-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-threats-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-export-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-compare-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-down-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-forms-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-minus-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-plan-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-plus-symbolic.symbolic.png</file>
    <file>icons/16x16/actions/sp-weapons-symbolic.symbolic.png</file>
    <file>icons/128x128/actions/sp-compare-symbolic.symbolic.png</file>
    <!-- The size that X11 asks for, likewise. -->
    <file>icons/48x48/apps/org.saberplan.Saberplan.png</file>
    <file>icons/scalable/apps/org.saberplan.Saberplan.svg</file>
    <file alias="icons/scalable/apps/org.saberplan.Saberplan-symbolic.svg">icons/symbolic/apps/org.saberplan.Saberplan-symbolic.svg</file>
  </gresource>
</gresources>
