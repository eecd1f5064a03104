; The sprites of cpp_examples/hge_orchard.cpp.
Sprite meadow { texture=meadow.png, rect=0,0,800,600 }
Sprite hero { texture=hero.png, rect=0,0,96,64, hotspot=48,32 }
Sprite apple { texture=apple.png, rect=0,0,40,40, hotspot=20,20 }
Sprite conker { texture=conker.png, rect=0,0,44,44, hotspot=22,22 }
Sprite glow { texture=glow.png, rect=0,0,32,32, hotspot=16,16, blendmode=ALPHAADD }
