/* Text: styles, wrapping, spans, and scripts that come from the system's fonts. */
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    hge_config config = {.size = sizeof config, .title = "Text"};
    hge_engine *hge = hge_engine_create(&config);
    if (!hge || !hge_resource_attachpack(hge, "data.zip", NULL)) return puts(hge_last_error()), 1;
    hge_text_style title = {.size = sizeof title,
                            .font_size = 64,
                            .bold = true,
                            .color = 0xFFFFD060,
                            .align = HGE_ALIGN_CENTER,
                            .outline = 4,
                            .outline_color = 0xFF603010,
                            .shadow_x = 4,
                            .shadow_y = 5};
    hge_text_style body = {.size = sizeof body, .font_size = 22, .width = 340};
    hge_text_style serif = body;
    serif.font = hge_font_create_system(hge, "Georgia, serif");
    serif.align = HGE_ALIGN_RIGHT;
    serif.italic = true;
    const char *prose =
        "A hedgerow is a line of shrubs and trees, laid and woven so that it keeps sheep in and wind out.";
    const hge_text_span spans[] = {{.text = "You have "},
                                   {.text = "12", .font_size = 40, .bold = true, .color = 0xFFFF6050},
                                   {.text = " apples. <b>Tags</b> and 100%s stay as they are."}};

    while (hge_frame_begin(hge)) {
        hge_gfx_clear(hge, 0xFF284058);
        hge_text_draw(hge, "Hedgerow", 400, 20, &title);
        hge_text_draw(hge, prose, 40, 140, &body);
        hge_text_draw(hge, prose, 420, 140, &serif);
        hge_text_draw_spans(hge, spans, 3, 40, 300, &body);
        hge_text_draw(hge, "树篱是一排灌木和树，既能挡风，又能把羊留在田里。生け垣、Живая изгородь.", 420, 300, &body);
        hge_text_draw(hge, "גדר חיה היא שורה של שיחים.\nالسياج صف من الشجيرات.", 420, 420, &body);
        hge_gfx_translate(hge, 180, 500);
        hge_gfx_rotate(hge, hge_timer_gettime(hge) / 4);
        hge_text_draw(hge, "Any angle", 0, 0, NULL);
        hge_frame_end(hge);
    }
    hge_engine_destroy(hge);
}
