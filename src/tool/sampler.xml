<!-- The widgets on which `hedgerow view` shows a scheme. -->
<window text="Window" layout="vertical" resizable="true" closable="false" size="520 0">
  <menu_bar>
    <menu_item text="Menu"><menu><menu_item text="Item" placeholder="Key"/><separator/><menu_item text="Checked" checkable="true" checked="true"/></menu></menu_item>
  </menu_bar>
  <tabs stretch="1">
    <box text="Tab" layout="grid" columns="2">
      <panel layout="vertical">
        <button text="Button" tooltip="Tooltip"/>
        <button text="Primary" theme="primary"/>
        <button text="Disabled" enabled="false"/>
        <toggle text="Toggle" checked="true"/>
        <check_box text="Check box" checked="true"/>
        <switch text="Switch"/>
        <radio_button text="Radio button" checked="true"/>
        <radio_button text="Radio button"/>
      </panel>
      <box layout="vertical">
        <slider value="0.4"/>
        <progress_bar value="0.7"/>
        <edit_box placeholder="Edit box"/>
        <combo_box selected="0"><item text="Combo box"/><item text="Another"/></combo_box>
        <list_box selected="1" stretch="1"><item text="List box"/><item text="Selected"/><item text="Another"/></list_box>
      </box>
    </box>
    <text_area text="Text area"/>
  </tabs>
</window>
