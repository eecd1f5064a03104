<?xml version="1.0"?>
<font>
 <info size="10"/><common lineHeight="12" base="9"/>
 <pages><page id="0" file="art.png"/></pages>
 <chars><char id="65" width="8" height="8" xadvance="8"/><char id="66" x="8" width="8" height="8" xadvance="8"/></chars>
 <kernings><kerning first="65" second="66" amount="-2"/></kernings>
</font>
