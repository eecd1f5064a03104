<hedgerow version="1">
  <layer>
    <box name="menu" layout="vertical" position="300 250" size="200 0" spacing="10">
      <button name="play" text="Play" theme="primary" font_size="22"/>
      <button name="settings" text="Settings" font_size="18"/>
      <button name="quit" text="Quit" font_size="18"/>
    </box>
    <window name="settings window" text="Settings" layout="vertical" modal="true" centered="true" visible="false" size="340 0">
      <box layout="grid" columns="2">
        <text_label text="Lives"/>
        <combo_box name="lives" selected="1"><item text="One"/><item text="Three"/><item text="Five"/></combo_box>
        <text_label text="Music"/>
        <slider name="music" step="0.1"/>
        <text_label text="Effects"/>
        <slider name="effects" step="0.1"/>
        <text_label text="Full screen"/>
        <switch name="fullscreen"/>
        <text_label text="Light menus"/>
        <switch name="light"/>
      </box>
      <separator/>
      <button text="Done" theme="primary" closes="true" place_x="end"/>
    </window>
  </layer>
</hedgerow>
