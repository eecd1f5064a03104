<hedgerow version="1">
 <node position="4 4" rotation="0.1">
  <sprite name="é" texture="art.png" position="10 10" flip_x="true"/>
  <label text="Né" font_size="20" text_color="#FFE8B0" position="40 10"/>
  <button text="Go" position="0 30" size="50 24"/>
 </node>
</hedgerow>
