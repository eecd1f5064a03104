<scheme version="1" base="light" font_size="14" spacing="10">
 <palette accent="#B04080"/>
 <theme for="button" kind="grid" texture="art.png" region="0 0 16 16" slices="4 4 4 4" text="accent">
  <hovered texture="art.png" region="8 0 8 8"/>
 </theme>
</scheme>
