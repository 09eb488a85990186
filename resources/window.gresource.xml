<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/saberplan/Saberplan">
    <file>forms.css</file>
    <file>sheet.css</file>
    <file>widgets.css</file>
    <file>ui/sp-forms-view.ui</file>
    <file>ui/sp-stash-editor.ui</file>
    <file>ui/sp-choice-list.ui</file>
    <file>ui/sp-window.ui</file>
    <file>icons/scalable/actions/sp-armor-symbolic.svg</file>
    <file>icons/scalable/actions/sp-charts-symbolic.svg</file>
    <file>icons/scalable/actions/sp-compare-symbolic.svg</file>
    <file>icons/scalable/actions/sp-forms-symbolic.svg</file>
    <file>icons/scalable/actions/sp-plan-symbolic.svg</file>
    <file>icons/scalable/apps/org.saberplan.Saberplan.svg</file>
    <file alias="icons/scalable/apps/org.saberplan.Saberplan-symbolic.svg">icons/symbolic/apps/org.saberplan.Saberplan-symbolic.svg</file>
  </gresource>
</gresources>
