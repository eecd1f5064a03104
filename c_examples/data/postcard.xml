<?xml version="1.0" encoding="UTF-8"?>
<hedgerow version="1">
  <scene>
    <sprite texture="meadow.png" position="400 300"/>
    <sprite name="hero" texture="hero.png" position="200 540"/>
    <nine_slice texture="panel.png" borders="16 16 16 16" size="460 110" position="400 200" rotation="-0.05">
      <label text="Greetings from the hedge" font_size="32" text_color="#FFE8B0" position="230 55"/>
    </nine_slice>
  </scene>
</hedgerow>
