<!-- The themes of both built-in schemes. A scheme file starts from these. -->
<scheme font_size="15" spacing="8">
  <theme for=".focus" border="2" line="accent_hover"/>
  <theme for=".selection" kind="simple" fill="selection"/>
  <theme for=".placeholder" text="muted"/>
  <theme for=".bar"/>
  <theme for=".bar_thumb" radius="3" fill="line">
    <hovered fill="muted"/>
    <pressed fill="accent_hover"/>
  </theme>
  <theme for=".row" radius="4" padding="8 3">
    <hovered fill="hover"/>
    <checked fill="accent" text="on_accent"/>
  </theme>

  <theme for="panel" radius="8" border="1" padding="12" fill="surface" line="line"/>
  <theme for="window" like="panel" shadow="14"/>
  <theme for="window.title" radius="7" padding="12 7" fill="overlay"/>
  <theme for="window.close" radius="5" text="muted">
    <hovered fill="#C9443A" text="#FFFFFF"/>
  </theme>
  <theme for="window.corner" text="line">
    <hovered text="muted"/>
  </theme>
  <theme for="separator" padding="0 3" text="line"/>
  <theme for="tooltip" radius="5" border="1" shadow="6" padding="9 4" fill="overlay" line="line"/>

  <theme for="button toggle" radius="6" border="1" padding="14 5" fill="raised" line="line">
    <hovered fill="hover"/>
    <pressed fill="press"/>
    <disabled fill="surface"/>
    <checked fill="accent" line="accent" text="on_accent"/>
    <checked_hovered fill="accent_hover" line="accent_hover"/>
  </theme>
  <theme for="primary" radius="6" padding="14 5" fill="accent" text="on_accent">
    <hovered fill="accent_hover"/>
    <pressed fill="accent"/>
    <disabled fill="raised" text="muted"/>
  </theme>

  <theme for="check_box radio_button switch" radius="4" padding="0 2"/>
  <theme for="check_box.box" radius="4" border="1" fill="field" line="muted" text="on_accent">
    <hovered line="accent_hover"/>
    <pressed fill="press"/>
    <disabled fill="surface" line="line"/>
    <checked fill="accent" line="accent"/>
    <checked_hovered fill="accent_hover" line="accent_hover"/>
  </theme>
  <theme for="radio_button.box switch.box" like="check_box.box" radius="99"/>
  <theme for="radio_button.thumb" radius="99" fill="on_accent"/>
  <theme for="switch.thumb" radius="99" fill="muted">
    <checked fill="on_accent"/>
  </theme>

  <theme for="slider" radius="6" padding="0 3"/>
  <theme for="slider.track" radius="99" fill="line"/>
  <theme for="slider.fill" radius="99" fill="accent">
    <disabled fill="muted"/>
  </theme>
  <theme for="slider.thumb" radius="99" border="4" shadow="2" fill="on_accent" line="accent">
    <hovered line="accent_hover"/>
    <disabled fill="surface" line="muted"/>
  </theme>
  <theme for="progress_bar" radius="6" border="1" padding="8 1" fill="field" line="line"/>
  <theme for="progress_bar.fill" radius="6" fill="accent" text="on_accent">
    <disabled fill="line"/>
  </theme>
  <theme for="scroll_bar" radius="6" fill="press"/>

  <theme for="edit_box text_area" radius="6" border="1" padding="9 5" fill="field" line="line">
    <hovered line="muted"/>
    <focused line="accent_hover"/>
    <disabled fill="surface"/>
  </theme>
  <theme for="list_box" radius="6" border="1" padding="4" fill="field" line="line"/>
  <theme for="combo_box" like="button" padding="10 5">
    <checked fill="press" line="accent_hover" text="text"/>
    <checked_hovered fill="press" line="accent_hover"/>
  </theme>
  <theme for="scroll_view" radius="6" border="1" padding="8" line="line"/>

  <theme for="tabs" padding="0 10"/>
  <theme for="tabs.tab" radius="6" padding="14 6" text="muted">
    <hovered fill="raised" text="text"/>
    <checked text="text"/>
  </theme>
  <theme for="tabs.rule" kind="simple" fill="line">
    <checked fill="accent_hover"/>
  </theme>

  <theme for="menu_bar" kind="simple" padding="6 4" fill="overlay"/>
  <theme for="menu drop_down" radius="8" border="1" shadow="10" padding="4" fill="overlay" line="line"/>
  <theme for="menu_item" radius="5" padding="10 3">
    <hovered fill="hover"/>
    <focused fill="hover"/>
    <checked fill="hover"/>
  </theme>
</scheme>
