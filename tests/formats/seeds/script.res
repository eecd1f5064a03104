; A comment
Texture art { filename=art.png }
Sprite hero
{
 texture=art
 rect=0, 0, 8, 8
 blendmode=ALPHAADD
}
Sprite twin : hero { color=FF102030 resgroup=2 }
