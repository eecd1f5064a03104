// The header for writing a Hedgerow plugin. MIT OR Apache-2.0.
// Generated from hedgerow_api.json: change the library's source, then run scripts/generate.
//
// A plugin includes this instead of hedgerow.h, and does not link to the library. One of its files defines
// `hge_functions hge_api;`, and its install function calls hge_api_load first. Every hge_* call then goes through that.

#ifndef HEDGEROW_PLUGIN_H
#define HEDGEROW_PLUGIN_H

#include <string.h>

#include "hedgerow.h"

#ifdef _WIN32
#define HGE_PLUGIN_EXPORT __declspec(dllexport)
#define HGE_PLUGIN_PRIVATE
#else
#define HGE_PLUGIN_EXPORT __attribute__((visibility("default")))
#define HGE_PLUGIN_PRIVATE __attribute__((visibility("hidden")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Says what the plugin is. It is called before anything else, and must not call the engine.
HGE_PLUGIN_EXPORT const hge_plugin_info *hedgerow_plugin_info(void);

// Starts the plugin in one engine. Returns NULL, or why it cannot; then whatever it has registered is removed.
HGE_PLUGIN_EXPORT const char *hedgerow_plugin_install(hge_engine *hge, hge_find_fn find, void **state);

// Stops it, with the `state` that install left. All that it registered has been removed, and its release notices have
// come; it is left to release the handles that it holds.
HGE_PLUGIN_EXPORT void hedgerow_plugin_uninstall(hge_engine *hge, void *state);

typedef struct hge_functions {
    const char * (*hge_version)(void);
    hge_engine * (*hge_engine_create)(const hge_config *);
    bool (*hge_engine_destroy)(hge_engine *);
    bool (*hge_engine_run)(hge_engine *, hge_frame_fn, hge_frame_fn, void *);
    bool (*hge_engine_quit)(hge_engine *);
    bool (*hge_engine_is_headless)(hge_engine *);
    const char * (*hge_last_error)(void);
    uint32_t (*hge_last_error_code)(void);
    void (*hge_clear_error)(void);
    bool (*hge_log_set_callback)(hge_engine *, hge_log_fn, void *, hge_release_fn);
    bool (*hge_log_write)(hge_engine *, uint32_t, const char *);
    hge_handle (*hge_retain)(hge_engine *, hge_handle);
    bool (*hge_release)(hge_engine *, hge_handle);
    hge_handle (*hge_autorelease)(hge_engine *, hge_handle);
    bool (*hge_is_valid)(hge_engine *, hge_handle);
    uint32_t (*hge_kind_of)(hge_engine *, hge_handle);
    bool (*hge_resource_attachpack)(hge_engine *, const char *, const char *);
    bool (*hge_resource_attachmemory)(hge_engine *, const char *, const void *, size_t, const char *);
    bool (*hge_resource_attachfolder)(hge_engine *, const char *);
    bool (*hge_resource_removepack)(hge_engine *, const char *);
    bool (*hge_resource_removeallpacks)(hge_engine *);
    bool (*hge_resource_setcodepage)(hge_engine *, uint32_t);
    bool (*hge_resource_addsearchpath)(hge_engine *, const char *);
    bool (*hge_resource_clearsearchpaths)(hge_engine *);
    bool (*hge_resource_allowfolder)(hge_engine *, const char *);
    bool (*hge_resource_checkname)(hge_engine *, const char *, const char *);
    bool (*hge_resource_exists)(hge_engine *, const char *);
    void * (*hge_resource_load)(hge_engine *, const char *, size_t *);
    bool (*hge_resource_free)(const void *);
    size_t (*hge_resource_makepath)(hge_engine *, const char *, char *, size_t);
    char ** (*hge_resource_enumfiles)(hge_engine *, const char *, size_t *);
    char ** (*hge_resource_enumfolders)(hge_engine *, const char *, size_t *);
    hge_script_entry * (*hge_resource_loadscript)(hge_engine *, const char *, size_t *);
    char ** (*hge_resource_loadstrings)(hge_engine *, const char *);
    size_t (*hge_codepage_decode)(uint32_t, const char *, char *, size_t);
    size_t (*hge_codepage_encode)(uint32_t, const char *, char *, size_t);
    hge_element * (*hge_markup_parse)(const void *, size_t, size_t *);
    char * (*hge_markup_write)(const hge_element *, size_t);
    bool (*hge_markup_save)(const hge_element *, size_t, const char *);
    void * (*hge_markup_decode_base64)(const char *, size_t *);
    hge_sheet_entry * (*hge_markup_read_sheet)(const void *, size_t, size_t *);
    hge_animation_entry * (*hge_markup_read_animations)(const void *, size_t, size_t *);
    hge_emitter_file * (*hge_markup_read_emitter)(const void *, size_t);
    hge_stream (*hge_stream_open)(hge_engine *, const char *);
    size_t (*hge_stream_read)(hge_engine *, hge_stream, void *, size_t);
    bool (*hge_stream_seek)(hge_engine *, hge_stream, uint64_t);
    uint64_t (*hge_stream_get_position)(hge_engine *, hge_stream);
    uint64_t (*hge_stream_get_size)(hge_engine *, hge_stream);
    hge_job (*hge_job_load_texture)(hge_engine *, const char *, const hge_texture_options *, hge_object_fn, void *, hge_release_fn);
    hge_job (*hge_job_load_file)(hge_engine *, const char *, hge_object_fn, void *, hge_release_fn);
    uint32_t (*hge_job_get_state)(hge_engine *, hge_job);
    hge_texture (*hge_job_get_texture)(hge_engine *, hge_job);
    const void * (*hge_job_get_bytes)(hge_engine *, hge_job, size_t *);
    bool (*hge_job_wait)(hge_engine *, hge_job);
    bool (*hge_job_wait_all)(hge_engine *);
    bool (*hge_job_cancel)(hge_engine *, hge_job);
    float (*hge_job_get_progress)(hge_engine *);
    bool (*hge_frame_begin)(hge_engine *);
    bool (*hge_frame_end)(hge_engine *);
    double (*hge_timer_gettime)(hge_engine *);
    float (*hge_timer_getdelta)(hge_engine *);
    int32_t (*hge_timer_getfps)(hge_engine *);
    uint64_t (*hge_timer_getframe)(hge_engine *);
    bool (*hge_timer_setfps)(hge_engine *, int32_t);
    bool (*hge_random_seed)(hge_engine *, uint64_t);
    int32_t (*hge_random_int)(hge_engine *, int32_t, int32_t);
    float (*hge_random_float)(hge_engine *, float, float);
    bool (*hge_window_open)(hge_engine *);
    bool (*hge_window_close)(hge_engine *);
    bool (*hge_window_is_open)(hge_engine *);
    bool (*hge_window_has_focus)(hge_engine *);
    bool (*hge_window_set_title)(hge_engine *, const char *);
    bool (*hge_window_set_size)(hge_engine *, uint32_t, uint32_t);
    bool (*hge_window_get_size)(hge_engine *, uint32_t *, uint32_t *);
    bool (*hge_window_get_pixel_size)(hge_engine *, uint32_t *, uint32_t *);
    bool (*hge_window_set_minimum_size)(hge_engine *, uint32_t, uint32_t);
    bool (*hge_window_set_position)(hge_engine *, int32_t, int32_t);
    bool (*hge_window_get_position)(hge_engine *, int32_t *, int32_t *);
    bool (*hge_window_get_monitor_size)(hge_engine *, uint32_t *, uint32_t *);
    bool (*hge_window_set_resizable)(hge_engine *, bool);
    bool (*hge_window_set_fullscreen)(hge_engine *, bool);
    bool (*hge_window_is_fullscreen)(hge_engine *);
    bool (*hge_window_set_icon)(hge_engine *, hge_texture);
    bool (*hge_cursor_set_visible)(hge_engine *, bool);
    bool (*hge_cursor_set_shape)(hge_engine *, uint32_t);
    bool (*hge_cursor_set_image)(hge_engine *, hge_texture, uint32_t, uint32_t);
    bool (*hge_window_set_context)(hge_engine *, bool, bool, bool);
    bool (*hge_window_add_depth_buffer)(hge_engine *);
    bool (*hge_screen_set_design)(hge_engine *, float, float, uint32_t);
    bool (*hge_screen_get_size)(hge_engine *, float *, float *);
    bool (*hge_screen_get_visible)(hge_engine *, hge_rect *);
    bool (*hge_screen_to_pixels)(hge_engine *, float, float, float *, float *);
    size_t (*hge_clipboard_get_text)(hge_engine *, char *, size_t);
    bool (*hge_clipboard_set_text)(hge_engine *, const char *);
    uint32_t (*hge_system_message_box)(hge_engine *, uint32_t, const char *, const char *, const char *);
    uint32_t (*hge_system_get_battery)(hge_engine *, int32_t *, int32_t *);
    bool (*hge_system_open_url)(hge_engine *, const char *);
    hge_texture (*hge_texture_load)(hge_engine *, const char *);
    hge_texture (*hge_texture_load_with)(hge_engine *, const char *, const hge_texture_options *);
    hge_texture (*hge_texture_load_memory)(hge_engine *, const void *, size_t, const hge_texture_options *);
    hge_texture (*hge_texture_create)(hge_engine *, uint32_t, uint32_t, const uint32_t *, const hge_texture_options *);
    hge_texture (*hge_texture_create_masked)(hge_engine *, uint32_t, uint32_t, const void *, size_t, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, const hge_texture_options *);
    hge_texture (*hge_texture_create_target)(hge_engine *, uint32_t, uint32_t, const hge_texture_options *);
    bool (*hge_texture_get_size)(hge_engine *, hge_texture, uint32_t *, uint32_t *);
    bool (*hge_texture_get_padded_size)(hge_engine *, hge_texture, uint32_t *, uint32_t *);
    bool (*hge_texture_is_premultiplied)(hge_engine *, hge_texture);
    bool (*hge_texture_set_filter)(hge_engine *, hge_texture, uint32_t);
    bool (*hge_texture_set_wrap)(hge_engine *, hge_texture, uint32_t, uint32_t);
    bool (*hge_texture_set_mipmaps)(hge_engine *, hge_texture, bool);
    bool (*hge_texture_update)(hge_engine *, hge_texture, uint32_t, uint32_t, uint32_t, uint32_t, const uint32_t *);
    bool (*hge_texture_read)(hge_engine *, hge_texture, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t *, size_t);
    uint32_t * (*hge_texture_lock)(hge_engine *, hge_texture, uint32_t, uint32_t, uint32_t, uint32_t, bool, uint32_t *);
    bool (*hge_texture_unlock)(hge_engine *, hge_texture);
    bool (*hge_texture_save)(hge_engine *, hge_texture, const char *);
    uint32_t (*hge_texture_get_gl_name)(hge_engine *, hge_texture);
    bool (*hge_gfx_set_blend)(hge_engine *, uint32_t);
    bool (*hge_gfx_set_blend_factors)(hge_engine *, uint32_t, uint32_t, uint32_t, uint32_t);
    bool (*hge_gfx_set_color_add)(hge_engine *, bool);
    bool (*hge_gfx_set_depth)(hge_engine *, uint32_t);
    bool (*hge_gfx_set_z)(hge_engine *, float);
    bool (*hge_gfx_set_shader)(hge_engine *, hge_shader);
    bool (*hge_gfx_push)(hge_engine *);
    bool (*hge_gfx_pop)(hge_engine *);
    bool (*hge_gfx_translate)(hge_engine *, float, float);
    bool (*hge_gfx_rotate)(hge_engine *, float);
    bool (*hge_gfx_scale)(hge_engine *, float, float);
    bool (*hge_gfx_concat)(hge_engine *, const float *);
    bool (*hge_gfx_set_transform)(hge_engine *, const float *);
    bool (*hge_gfx_get_transform)(hge_engine *, float *);
    bool (*hge_gfx_set_clip)(hge_engine *, float, float, float, float);
    bool (*hge_gfx_intersect_clip)(hge_engine *, float, float, float, float);
    bool (*hge_gfx_reset_clip)(hge_engine *);
    bool (*hge_gfx_begin_target)(hge_engine *, hge_texture);
    bool (*hge_gfx_end_target)(hge_engine *);
    bool (*hge_gfx_begin_gl)(hge_engine *);
    bool (*hge_gfx_end_gl)(hge_engine *);
    bool (*hge_gfx_get_matrix)(hge_engine *, float *);
    const void * (*hge_gfx_get_gl_function)(hge_engine *, const char *);
    size_t (*hge_gfx_get_renderer)(hge_engine *, char *, size_t);
    bool (*hge_gfx_get_stats)(hge_engine *, hge_stats *);
    bool (*hge_gfx_read_pixels)(hge_engine *, uint32_t, uint32_t, uint32_t, uint32_t, uint32_t *, size_t);
    bool (*hge_gfx_save_screenshot)(hge_engine *, const char *);
    bool (*hge_gfx_set_projection)(hge_engine *, const float *);
    bool (*hge_gfx_show_stats)(hge_engine *, bool);
    bool (*hge_gfx_set_y_up)(hge_engine *, bool);
    bool (*hge_gfx_clear)(hge_engine *, uint32_t);
    bool (*hge_gfx_sprite)(hge_engine *, hge_texture, float, float, float, float, uint32_t);
    bool (*hge_gfx_sprite_region)(hge_engine *, hge_texture, const hge_rect *, float, float, float, float, uint32_t);
    bool (*hge_gfx_sprite_pivot)(hge_engine *, hge_texture, const hge_rect *, float, float, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_sprites_pivot)(hge_engine *, const hge_pivot_item *, size_t);
    bool (*hge_gfx_sprites)(hge_engine *, hge_texture, const hge_sprite_item *, size_t);
    bool (*hge_gfx_image)(hge_engine *, hge_texture, const hge_rect *, float, float, float, float, uint32_t);
    bool (*hge_gfx_nine_slice)(hge_engine *, hge_texture, const hge_rect *, const hge_rect *, float, float, float, float, uint32_t);
    bool (*hge_gfx_quads)(hge_engine *, hge_texture, const hge_vertex *, size_t);
    bool (*hge_gfx_triangles)(hge_engine *, hge_texture, const hge_vertex *, size_t);
    bool (*hge_gfx_mesh)(hge_engine *, hge_texture, const hge_vertex *, size_t, const uint32_t *, size_t);
    bool (*hge_gfx_lines)(hge_engine *, const hge_vertex *, size_t, float);
    bool (*hge_gfx_rect)(hge_engine *, float, float, float, float, uint32_t);
    bool (*hge_gfx_rect_outline)(hge_engine *, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_round_rect)(hge_engine *, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_round_rect_outline)(hge_engine *, float, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_circle)(hge_engine *, float, float, float, uint32_t);
    bool (*hge_gfx_circle_outline)(hge_engine *, float, float, float, float, uint32_t);
    bool (*hge_gfx_ellipse)(hge_engine *, float, float, float, float, uint32_t);
    bool (*hge_gfx_ellipse_outline)(hge_engine *, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_pie)(hge_engine *, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_arc)(hge_engine *, float, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_polygon)(hge_engine *, const float *, size_t, uint32_t);
    bool (*hge_gfx_line)(hge_engine *, float, float, float, float, float, uint32_t);
    bool (*hge_gfx_polyline)(hge_engine *, const float *, size_t, bool, float, uint32_t);
    bool (*hge_gfx_bezier)(hge_engine *, const float *, float, uint32_t);
    hge_shader (*hge_shader_create)(hge_engine *, const char *, const char *);
    hge_shader (*hge_shader_load)(hge_engine *, const char *, const char *);
    bool (*hge_shader_set_float)(hge_engine *, hge_shader, const char *, float);
    bool (*hge_shader_set_int)(hge_engine *, hge_shader, const char *, int32_t);
    bool (*hge_shader_set_vec2)(hge_engine *, hge_shader, const char *, float, float);
    bool (*hge_shader_set_color)(hge_engine *, hge_shader, const char *, uint32_t);
    bool (*hge_shader_set_floats)(hge_engine *, hge_shader, const char *, const float *, size_t);
    bool (*hge_shader_set_texture)(hge_engine *, hge_shader, const char *, hge_texture);
    bool (*hge_event_poll)(hge_engine *, hge_event *);
    bool (*hge_event_inject)(hge_engine *, const hge_event *);
    bool (*hge_key_is_down)(hge_engine *, uint32_t);
    bool (*hge_key_was_pressed)(hge_engine *, uint32_t);
    bool (*hge_key_was_released)(hge_engine *, uint32_t);
    uint32_t (*hge_key_get_modifiers)(hge_engine *);
    uint32_t (*hge_key_get_symbol)(hge_engine *, uint32_t);
    size_t (*hge_key_get_name)(hge_engine *, uint32_t, char *, size_t);
    bool (*hge_ime_start)(hge_engine *, float, float, float, float);
    bool (*hge_ime_stop)(hge_engine *);
    size_t (*hge_ime_get_typed)(hge_engine *, char *, size_t);
    size_t (*hge_ime_get_composition)(hge_engine *, char *, size_t);
    bool (*hge_mouse_get_position)(hge_engine *, float *, float *);
    bool (*hge_mouse_set_position)(hge_engine *, float, float);
    bool (*hge_mouse_get_motion)(hge_engine *, float *, float *);
    bool (*hge_mouse_set_relative)(hge_engine *, bool);
    bool (*hge_mouse_get_wheel)(hge_engine *, float *, float *);
    bool (*hge_mouse_is_over)(hge_engine *);
    bool (*hge_mouse_is_down)(hge_engine *, uint32_t);
    bool (*hge_mouse_was_pressed)(hge_engine *, uint32_t);
    bool (*hge_mouse_was_released)(hge_engine *, uint32_t);
    uint32_t (*hge_touch_get_count)(hge_engine *);
    bool (*hge_touch_get)(hge_engine *, uint32_t, uint32_t *, float *, float *);
    bool (*hge_controller_is_connected)(hge_engine *, uint32_t);
    size_t (*hge_controller_get_name)(hge_engine *, uint32_t, char *, size_t);
    bool (*hge_controller_is_down)(hge_engine *, uint32_t, uint32_t);
    bool (*hge_controller_was_pressed)(hge_engine *, uint32_t, uint32_t);
    bool (*hge_controller_was_released)(hge_engine *, uint32_t, uint32_t);
    float (*hge_controller_get_axis)(hge_engine *, uint32_t, uint32_t);
    bool (*hge_controller_set_dead_zone)(hge_engine *, float);
    bool (*hge_controller_rumble)(hge_engine *, uint32_t, float, float, float);
    bool (*hge_controller_add_mappings)(hge_engine *, const char *);
    hge_font (*hge_font_load)(hge_engine *, const char *);
    hge_font (*hge_font_load_memory)(hge_engine *, const void *, size_t);
    hge_font (*hge_font_create_system)(hge_engine *, const char *);
    hge_font (*hge_font_create_grid)(hge_engine *, hge_texture, uint32_t, uint32_t, uint32_t);
    bool (*hge_font_add_fallback)(hge_engine *, hge_font);
    bool (*hge_font_get_glyph)(hge_engine *, hge_font, uint32_t, hge_glyph *);
    float (*hge_font_get_kerning)(hge_engine *, hge_font, uint32_t, uint32_t);
    bool (*hge_text_draw)(hge_engine *, const char *, float, float, const hge_text_style *);
    bool (*hge_text_draw_spans)(hge_engine *, const hge_text_span *, size_t, float, float, const hge_text_style *);
    uint32_t (*hge_text_measure)(hge_engine *, const char *, const hge_text_style *, float *, float *);
    uint32_t (*hge_text_measure_spans)(hge_engine *, const hge_text_span *, size_t, const hge_text_style *, float *, float *);
    bool (*hge_text_get_character_box)(hge_engine *, const char *, const hge_text_style *, size_t, hge_rect *);
    bool (*hge_text_get_caret)(hge_engine *, const char *, const hge_text_style *, size_t, hge_rect *);
    size_t (*hge_text_get_index_at)(hge_engine *, const char *, const hge_text_style *, float, float);
    hge_node (*hge_node_create)(hge_engine *);
    hge_node (*hge_layer_create)(hge_engine *);
    bool (*hge_node_set_position)(hge_engine *, hge_node, float, float);
    bool (*hge_node_get_position)(hge_engine *, hge_node, float *, float *);
    bool (*hge_node_set_anchor)(hge_engine *, hge_node, float, float);
    bool (*hge_node_get_anchor)(hge_engine *, hge_node, float *, float *);
    bool (*hge_node_set_ignore_anchor)(hge_engine *, hge_node, bool);
    bool (*hge_node_set_size)(hge_engine *, hge_node, float, float);
    bool (*hge_node_get_size)(hge_engine *, hge_node, float *, float *);
    bool (*hge_node_set_scale)(hge_engine *, hge_node, float, float);
    bool (*hge_node_get_scale)(hge_engine *, hge_node, float *, float *);
    bool (*hge_node_set_rotation)(hge_engine *, hge_node, float);
    float (*hge_node_get_rotation)(hge_engine *, hge_node);
    bool (*hge_node_set_axis_rotation)(hge_engine *, hge_node, float, float);
    bool (*hge_node_get_axis_rotation)(hge_engine *, hge_node, float *, float *);
    bool (*hge_node_set_skew)(hge_engine *, hge_node, float, float);
    bool (*hge_node_get_skew)(hge_engine *, hge_node, float *, float *);
    bool (*hge_node_set_visible)(hge_engine *, hge_node, bool);
    bool (*hge_node_is_visible)(hge_engine *, hge_node);
    bool (*hge_node_set_color)(hge_engine *, hge_node, uint32_t);
    uint32_t (*hge_node_get_color)(hge_engine *, hge_node);
    bool (*hge_node_set_opacity)(hge_engine *, hge_node, float);
    float (*hge_node_get_opacity)(hge_engine *, hge_node);
    bool (*hge_node_set_cascade)(hge_engine *, hge_node, bool, bool);
    uint32_t (*hge_node_get_displayed_color)(hge_engine *, hge_node);
    bool (*hge_node_set_tag)(hge_engine *, hge_node, int32_t);
    int32_t (*hge_node_get_tag)(hge_engine *, hge_node);
    bool (*hge_node_set_name)(hge_engine *, hge_node, const char *);
    size_t (*hge_node_get_name)(hge_engine *, hge_node, char *, size_t);
    bool (*hge_node_set_user_data)(hge_engine *, hge_node, void *, hge_release_fn);
    void * (*hge_node_get_user_data)(hge_engine *, hge_node);
    bool (*hge_node_set_user_object)(hge_engine *, hge_node, hge_handle);
    hge_handle (*hge_node_get_user_object)(hge_engine *, hge_node);
    bool (*hge_node_convert_point)(hge_engine *, hge_node, hge_node, float, float, float *, float *);
    bool (*hge_node_get_transform)(hge_engine *, hge_node, hge_node, float *);
    bool (*hge_node_get_bounds)(hge_engine *, hge_node, hge_node, hge_rect *);
    bool (*hge_node_contains_point)(hge_engine *, hge_node, float, float);
    bool (*hge_node_add_child)(hge_engine *, hge_node, hge_node);
    bool (*hge_node_remove_from_parent)(hge_engine *, hge_node);
    bool (*hge_node_remove_children)(hge_engine *, hge_node);
    hge_node (*hge_node_get_parent)(hge_engine *, hge_node);
    uint32_t (*hge_node_get_child_count)(hge_engine *, hge_node);
    hge_node (*hge_node_get_child)(hge_engine *, hge_node, uint32_t);
    hge_node (*hge_node_find_by_tag)(hge_engine *, hge_node, int32_t);
    hge_node (*hge_node_find_by_name)(hge_engine *, hge_node, const char *);
    bool (*hge_node_set_z)(hge_engine *, hge_node, int32_t);
    int32_t (*hge_node_get_z)(hge_engine *, hge_node);
    hge_node (*hge_node_pick)(hge_engine *, hge_node, float, float);
    size_t (*hge_node_get_kind)(hge_engine *, hge_node, char *, size_t);
    bool (*hge_node_set_blend)(hge_engine *, hge_node, uint32_t);
    bool (*hge_node_set_blend_factors)(hge_engine *, hge_node, uint32_t, uint32_t);
    bool (*hge_node_set_shader)(hge_engine *, hge_node, hge_shader);
    bool (*hge_node_set_projection)(hge_engine *, hge_node, const float *);
    bool (*hge_node_set_vertex_z)(hge_engine *, hge_node, float);
    bool (*hge_node_set_transform)(hge_engine *, hge_node, const float *);
    bool (*hge_node_set_parallax)(hge_engine *, hge_node, float, float);
    bool (*hge_node_set_clip)(hge_engine *, hge_node, bool);
    bool (*hge_node_set_stencil)(hge_engine *, hge_node, hge_node, bool, float);
    bool (*hge_node_set_hook)(hge_engine *, hge_node, uint32_t, hge_hook_fn, void *, hge_release_fn);
    bool (*hge_node_set_draw_hook)(hge_engine *, hge_node, hge_object_fn, void *, hge_release_fn);
    bool (*hge_node_set_visit_hook)(hge_engine *, hge_node, hge_object_fn, void *, hge_release_fn);
    bool (*hge_node_visit)(hge_engine *, hge_node);
    bool (*hge_node_visit_default)(hge_engine *, hge_node);
    bool (*hge_node_draw_default)(hge_engine *, hge_node);
    hge_node (*hge_sprite_create)(hge_engine *, hge_picture);
    hge_node (*hge_sprite_create_region)(hge_engine *, hge_texture, const hge_rect *);
    hge_node (*hge_sprite_create_named)(hge_engine *, const char *);
    bool (*hge_sprite_set_texture)(hge_engine *, hge_node, hge_texture, const hge_rect *);
    bool (*hge_sprite_set_picture)(hge_engine *, hge_node, hge_picture);
    hge_texture (*hge_sprite_get_texture)(hge_engine *, hge_node);
    bool (*hge_sprite_get_region)(hge_engine *, hge_node, hge_rect *);
    bool (*hge_sprite_set_flip)(hge_engine *, hge_node, bool, bool);
    hge_sprite_frame (*hge_sprite_frame_create)(hge_engine *, hge_texture, const hge_rect *, bool, const hge_rect *);
    hge_texture (*hge_sprite_frame_get)(hge_engine *, hge_sprite_frame, hge_rect *, bool *, hge_rect *);
    bool (*hge_gfx_sprite_frame)(hge_engine *, hge_sprite_frame, float, float, float, float, uint32_t);
    hge_animation (*hge_animation_create)(hge_engine *, const hge_picture *, const float *, size_t, float, uint32_t);
    hge_animation (*hge_animation_create_grid)(hge_engine *, hge_texture, const hge_rect *, uint32_t, float, uint32_t);
    double (*hge_animation_get_duration)(hge_engine *, hge_animation);
    uint32_t (*hge_animation_get_frame_count)(hge_engine *, hge_animation);
    hge_sprite_frame (*hge_animation_get_frame)(hge_engine *, hge_animation, uint32_t);
    hge_sprite_frame (*hge_animation_get_frame_at)(hge_engine *, hge_animation, double, uint32_t *);
    hge_texture (*hge_cache_add_texture)(hge_engine *, const char *);
    hge_font (*hge_cache_add_font)(hge_engine *, const char *);
    bool (*hge_cache_add_sheet)(hge_engine *, const char *);
    bool (*hge_cache_add_animations)(hge_engine *, const char *);
    bool (*hge_cache_put)(hge_engine *, const char *, hge_handle);
    hge_handle (*hge_cache_get)(hge_engine *, uint32_t, const char *);
    bool (*hge_cache_has)(hge_engine *, uint32_t, const char *);
    char ** (*hge_cache_list)(hge_engine *, uint32_t, size_t *);
    bool (*hge_cache_remove)(hge_engine *, uint32_t, const char *);
    bool (*hge_cache_remove_file)(hge_engine *, const char *);
    bool (*hge_cache_remove_unused)(hge_engine *);
    bool (*hge_cache_clear)(hge_engine *);
    hge_node (*hge_label_create)(hge_engine *, const char *, const hge_text_style *);
    bool (*hge_label_set_text)(hge_engine *, hge_node, const char *);
    bool (*hge_label_set_spans)(hge_engine *, hge_node, const hge_text_span *, size_t);
    bool (*hge_label_set_style)(hge_engine *, hge_node, const hge_text_style *);
    size_t (*hge_label_get_text)(hge_engine *, hge_node, char *, size_t);
    hge_node (*hge_color_layer_create)(hge_engine *, uint32_t);
    bool (*hge_color_layer_set_gradient)(hge_engine *, hge_node, uint32_t, uint32_t, float);
    hge_node (*hge_nine_slice_create)(hge_engine *, hge_picture, float, float, float, float);
    hge_node (*hge_progress_create)(hge_engine *, hge_picture, uint32_t);
    bool (*hge_progress_set_value)(hge_engine *, hge_node, float);
    float (*hge_progress_get_value)(hge_engine *, hge_node);
    bool (*hge_progress_set_midpoint)(hge_engine *, hge_node, float, float);
    hge_node (*hge_render_texture_create)(hge_engine *, uint32_t, uint32_t);
    hge_texture (*hge_render_texture_get_texture)(hge_engine *, hge_node);
    bool (*hge_render_texture_set_clear)(hge_engine *, hge_node, bool, uint32_t);
    bool (*hge_render_texture_set_frozen)(hge_engine *, hge_node, bool);
    hge_node (*hge_shapes_create)(hge_engine *);
    bool (*hge_shapes_add_circle)(hge_engine *, hge_node, float, float, float, uint32_t, float, uint32_t);
    bool (*hge_shapes_add_rect)(hge_engine *, hge_node, float, float, float, float, uint32_t, float, uint32_t);
    bool (*hge_shapes_add_polygon)(hge_engine *, hge_node, const float *, size_t, uint32_t, float, uint32_t);
    bool (*hge_shapes_add_line)(hge_engine *, hge_node, const float *, size_t, float, uint32_t);
    bool (*hge_shapes_clear)(hge_engine *, hge_node);
    hge_node (*hge_streak_create)(hge_engine *, hge_picture, float, float);
    bool (*hge_streak_clear)(hge_engine *, hge_node);
    hge_node (*hge_mesh_create)(hge_engine *, hge_picture, uint32_t, uint32_t);
    bool (*hge_mesh_set_point)(hge_engine *, hge_node, uint32_t, uint32_t, float, float, uint32_t);
    hge_node (*hge_particles_create)(hge_engine *, const hge_particle_settings *, hge_picture);
    hge_node (*hge_particles_load)(hge_engine *, const char *);
    hge_node (*hge_particles_create_preset)(hge_engine *, const char *);
    bool (*hge_particles_add_preset)(hge_engine *, const char *, hge_node);
    char ** (*hge_particles_list_presets)(hge_engine *, size_t *);
    bool (*hge_particles_get_settings)(hge_engine *, hge_node, hge_particle_settings *);
    bool (*hge_particles_set_settings)(hge_engine *, hge_node, const hge_particle_settings *);
    bool (*hge_particles_set_picture)(hge_engine *, hge_node, hge_picture);
    bool (*hge_particles_set_random)(hge_engine *, hge_node, hge_random_fn, void *, hge_release_fn);
    bool (*hge_particles_start)(hge_engine *, hge_node);
    bool (*hge_particles_stop)(hge_engine *, hge_node, bool);
    bool (*hge_particles_is_emitting)(hge_engine *, hge_node);
    uint32_t (*hge_particles_get_count)(hge_engine *, hge_node);
    bool (*hge_particles_step)(hge_engine *, hge_node, float);
    bool (*hge_particles_set_psi)(hge_engine *, hge_node, const void *);
    bool (*hge_particles_set_cocos)(hge_engine *, hge_node, const hge_cocos_emitter *);
    bool (*hge_particles_copy)(hge_engine *, hge_node, hge_node);
    size_t (*hge_particles_read)(hge_engine *, hge_node, hge_sprite_item *, size_t);
    hge_node (*hge_tilemap_load)(hge_engine *, const char *);
    hge_node (*hge_tilemap_load_text)(hge_engine *, const char *, const char *);
    bool (*hge_tilemap_get_info)(hge_engine *, hge_node, hge_map_info *);
    hge_node (*hge_tilemap_find_layer)(hge_engine *, hge_node, const char *);
    uint32_t (*hge_tilemap_get_tile)(hge_engine *, hge_node, int32_t, int32_t);
    bool (*hge_tilemap_set_tile)(hge_engine *, hge_node, int32_t, int32_t, uint32_t);
    size_t (*hge_tilemap_read_tiles)(hge_engine *, hge_node, const hge_rect *, hge_tile_item *, size_t);
    bool (*hge_tilemap_get_cell_bounds)(hge_engine *, hge_node, int32_t, int32_t, hge_rect *);
    bool (*hge_tilemap_get_cell_at)(hge_engine *, hge_node, float, float, int32_t *, int32_t *);
    hge_texture (*hge_tilemap_get_tile_picture)(hge_engine *, hge_node, uint32_t, hge_rect *);
    bool (*hge_tilemap_get_object)(hge_engine *, hge_node, uint32_t, hge_map_object *);
    size_t (*hge_tilemap_get_object_points)(hge_engine *, hge_node, uint32_t, float *, size_t);
    const char * (*hge_tilemap_get_property)(hge_engine *, hge_node, uint32_t, uint32_t, const char *);
    const char * (*hge_tilemap_get_property_name)(hge_engine *, hge_node, uint32_t, uint32_t, uint32_t);
    hge_node (*hge_camera_create)(hge_engine *);
    bool (*hge_camera_look_at)(hge_engine *, hge_node, float, float);
    bool (*hge_camera_get_center)(hge_engine *, hge_node, float *, float *);
    bool (*hge_camera_follow)(hge_engine *, hge_node, hge_node, float);
    bool (*hge_camera_set_bounds)(hge_engine *, hge_node, const hge_rect *);
    hge_node (*hge_scene_create)(hge_engine *);
    bool (*hge_scene_set_y_up)(hge_engine *, hge_node, bool);
    bool (*hge_director_run)(hge_engine *, hge_node);
    bool (*hge_director_replace)(hge_engine *, hge_node, uint32_t, float);
    bool (*hge_director_push)(hge_engine *, hge_node, uint32_t, float);
    bool (*hge_director_pop)(hge_engine *, uint32_t, float);
    bool (*hge_director_pop_to)(hge_engine *, uint32_t, uint32_t, float);
    bool (*hge_director_end)(hge_engine *);
    hge_node (*hge_director_get_scene)(hge_engine *);
    uint32_t (*hge_director_get_depth)(hge_engine *);
    bool (*hge_director_is_in_transition)(hge_engine *);
    bool (*hge_director_set_fade_color)(hge_engine *, uint32_t);
    bool (*hge_director_set_paused)(hge_engine *, bool);
    bool (*hge_director_is_paused)(hge_engine *);
    bool (*hge_director_set_time_scale)(hge_engine *, float);
    bool (*hge_director_add_root)(hge_engine *, hge_node, bool);
    bool (*hge_director_remove_root)(hge_engine *, hge_node);
    bool (*hge_director_draw)(hge_engine *);
    bool (*hge_node_is_running)(hge_engine *, hge_node);
    hge_task (*hge_schedule_update)(hge_engine *, hge_node, int32_t, hge_tick_fn, void *, hge_release_fn);
    hge_task (*hge_schedule_timer)(hge_engine *, hge_node, float, float, uint32_t, hge_tick_fn, void *, hge_release_fn);
    hge_task (*hge_schedule_once)(hge_engine *, hge_node, float, hge_tick_fn, void *, hge_release_fn);
    bool (*hge_task_set_interval)(hge_engine *, hge_task, float);
    bool (*hge_task_cancel)(hge_engine *, hge_task);
    bool (*hge_node_unschedule)(hge_engine *, hge_node);
    bool (*hge_node_set_paused)(hge_engine *, hge_node, bool);
    bool (*hge_node_is_paused)(hge_engine *, hge_node);
    bool (*hge_scheduler_set_manual)(hge_engine *, bool);
    bool (*hge_scheduler_step)(hge_engine *, float);
    hge_task (*hge_touch_listen)(hge_engine *, hge_node, int32_t, uint32_t, hge_touch_fn, void *, hge_release_fn);
    bool (*hge_node_run_action)(hge_engine *, hge_node, hge_action);
    bool (*hge_node_stop_action)(hge_engine *, hge_node, hge_action);
    bool (*hge_node_stop_actions_by_tag)(hge_engine *, hge_node, int32_t);
    hge_action (*hge_node_find_action)(hge_engine *, hge_node, int32_t);
    uint32_t (*hge_node_get_action_count)(hge_engine *, hge_node);
    hge_action (*hge_action_move_to)(hge_engine *, float, float, float);
    hge_action (*hge_action_move_by)(hge_engine *, float, float, float);
    hge_action (*hge_action_place)(hge_engine *, float, float);
    hge_action (*hge_action_rotate_to)(hge_engine *, float, float);
    hge_action (*hge_action_turn_to)(hge_engine *, float, float);
    hge_action (*hge_action_rotate_by)(hge_engine *, float, float);
    hge_action (*hge_action_rotate_axes_by)(hge_engine *, float, float, float);
    hge_action (*hge_action_scale_to)(hge_engine *, float, float, float);
    hge_action (*hge_action_scale_by)(hge_engine *, float, float, float);
    hge_action (*hge_action_skew_to)(hge_engine *, float, float, float);
    hge_action (*hge_action_skew_by)(hge_engine *, float, float, float);
    hge_action (*hge_action_jump_to)(hge_engine *, float, float, float, float, uint32_t);
    hge_action (*hge_action_jump_by)(hge_engine *, float, float, float, float, uint32_t);
    hge_action (*hge_action_bezier_to)(hge_engine *, float, float, float, float, float, float, float);
    hge_action (*hge_action_bezier_by)(hge_engine *, float, float, float, float, float, float, float);
    hge_action (*hge_action_spline_to)(hge_engine *, float, const float *, size_t, float);
    hge_action (*hge_action_spline_by)(hge_engine *, float, const float *, size_t, float);
    hge_action (*hge_action_fade_to)(hge_engine *, float, float);
    hge_action (*hge_action_tint_to)(hge_engine *, float, uint32_t);
    hge_action (*hge_action_tint_by)(hge_engine *, float, float, float, float);
    hge_action (*hge_action_progress_to)(hge_engine *, float, float);
    hge_action (*hge_action_blink)(hge_engine *, float, uint32_t);
    hge_action (*hge_action_show)(hge_engine *);
    hge_action (*hge_action_hide)(hge_engine *);
    hge_action (*hge_action_toggle_visible)(hge_engine *);
    hge_action (*hge_action_flip)(hge_engine *, bool, bool);
    hge_action (*hge_action_remove)(hge_engine *);
    hge_action (*hge_action_delay)(hge_engine *, float);
    hge_action (*hge_action_animate)(hge_engine *, hge_animation);
    hge_action (*hge_action_follow)(hge_engine *, hge_node, const hge_rect *);
    hge_action (*hge_action_call)(hge_engine *, hge_object_fn, void *, hge_release_fn);
    hge_action (*hge_action_custom)(hge_engine *, float, hge_action_fn, void *, hge_release_fn);
    hge_action (*hge_action_sequence)(hge_engine *, const hge_action *, size_t);
    hge_action (*hge_action_then)(hge_engine *, hge_action, hge_action);
    hge_action (*hge_action_spawn)(hge_engine *, const hge_action *, size_t);
    hge_action (*hge_action_with)(hge_engine *, hge_action, hge_action);
    hge_action (*hge_action_repeat)(hge_engine *, hge_action, uint32_t);
    hge_action (*hge_action_forever)(hge_engine *, hge_action);
    hge_action (*hge_action_ease)(hge_engine *, hge_action, uint32_t, float);
    hge_action (*hge_action_speed)(hge_engine *, hge_action, float);
    hge_action (*hge_action_targeted)(hge_engine *, hge_node, hge_action);
    hge_action (*hge_action_reverse)(hge_engine *, hge_action);
    hge_action (*hge_action_copy)(hge_engine *, hge_action);
    hge_action (*hge_action_set_tag)(hge_engine *, hge_action, int32_t);
    int32_t (*hge_action_get_tag)(hge_engine *, hge_action);
    bool (*hge_action_set_speed)(hge_engine *, hge_action, float);
    double (*hge_action_get_duration)(hge_engine *, hge_action);
    float (*hge_ease_apply)(hge_engine *, uint32_t, float, float);
    bool (*hge_curve_bezier)(const float *, float, float *, float *);
    bool (*hge_curve_cardinal)(const float *, float, float, float *, float *);
    float (*hge_curve_hops)(uint32_t, float);
    size_t (*hge_curve_sweep)(float, float, float, float *, size_t);
    hge_action (*hge_action_effect)(hge_engine *, float, uint32_t, const hge_effect_options *);
    bool (*hge_node_clear_effect)(hge_engine *, hge_node);
    bool (*hge_node_save)(hge_engine *, hge_node, const char *);
    hge_node (*hge_node_load)(hge_engine *, const char *);
    hge_node (*hge_node_load_part)(hge_engine *, const char *, const char *);
    hge_node (*hge_widget_create)(hge_engine *, const char *, const char *);
    hge_node (*hge_widget_add)(hge_engine *, hge_node, const char *, const char *);
    bool (*hge_node_is_widget)(hge_engine *, hge_node);
    bool (*hge_widget_set_text)(hge_engine *, hge_node, const char *);
    bool (*hge_widget_set_spans)(hge_engine *, hge_node, const hge_text_span *, size_t);
    size_t (*hge_widget_get_text)(hge_engine *, hge_node, char *, size_t);
    bool (*hge_widget_set_style)(hge_engine *, hge_node, const hge_text_style *);
    bool (*hge_widget_set_tooltip)(hge_engine *, hge_node, const char *);
    bool (*hge_widget_set_placeholder)(hge_engine *, hge_node, const char *);
    bool (*hge_widget_set_picture)(hge_engine *, hge_node, hge_picture);
    bool (*hge_widget_set_flags)(hge_engine *, hge_node, uint32_t, bool);
    uint32_t (*hge_widget_get_flags)(hge_engine *, hge_node);
    bool (*hge_widget_set_enabled)(hge_engine *, hge_node, bool);
    bool (*hge_widget_is_enabled)(hge_engine *, hge_node);
    bool (*hge_widget_set_checked)(hge_engine *, hge_node, bool);
    bool (*hge_widget_is_checked)(hge_engine *, hge_node);
    bool (*hge_widget_set_range)(hge_engine *, hge_node, double, double, double, double);
    bool (*hge_widget_set_value)(hge_engine *, hge_node, double);
    double (*hge_widget_get_value)(hge_engine *, hge_node);
    bool (*hge_widget_set_property)(hge_engine *, hge_node, const char *, const char *);
    size_t (*hge_widget_get_property)(hge_engine *, hge_node, const char *, char *, size_t);
    bool (*hge_widget_get_recommended_size)(hge_engine *, hge_node, float *, float *);
    hge_node (*hge_widget_get_parent)(hge_engine *, hge_node);
    hge_node (*hge_widget_get_top)(hge_engine *, hge_node);
    bool (*hge_node_is_inside)(hge_engine *, hge_node, hge_node);
    hge_node (*hge_widget_find)(hge_engine *, hge_node, const char *);
    bool (*hge_widget_close)(hge_engine *, hge_node, int32_t);
    bool (*hge_widget_add_item)(hge_engine *, hge_node, const char *);
    bool (*hge_widget_insert_item)(hge_engine *, hge_node, uint32_t, const char *);
    bool (*hge_widget_remove_item)(hge_engine *, hge_node, uint32_t);
    bool (*hge_widget_clear_items)(hge_engine *, hge_node);
    bool (*hge_widget_set_item_source)(hge_engine *, hge_node, uint32_t, hge_item_fn, void *, hge_release_fn);
    uint32_t (*hge_widget_get_item_count)(hge_engine *, hge_node);
    size_t (*hge_widget_get_item)(hge_engine *, hge_node, uint32_t, char *, size_t);
    bool (*hge_widget_set_selected)(hge_engine *, hge_node, int32_t);
    int32_t (*hge_widget_get_selected)(hge_engine *, hge_node);
    bool (*hge_widget_set_scroll)(hge_engine *, hge_node, double, double);
    bool (*hge_widget_get_scroll)(hge_engine *, hge_node, double *, double *);
    bool (*hge_edit_set_selection)(hge_engine *, hge_node, size_t, size_t);
    bool (*hge_edit_get_selection)(hge_engine *, hge_node, size_t *, size_t *);
    bool (*hge_edit_insert)(hge_engine *, hge_node, const char *);
    bool (*hge_edit_undo)(hge_engine *, hge_node, bool);
    bool (*hge_edit_set_max_length)(hge_engine *, hge_node, uint32_t);
    bool (*hge_layout_set)(hge_engine *, hge_node, uint32_t);
    bool (*hge_layout_set_function)(hge_engine *, hge_node, hge_layout_fn, void *, hge_release_fn);
    bool (*hge_layout_set_columns)(hge_engine *, hge_node, uint32_t);
    bool (*hge_layout_set_spacing)(hge_engine *, hge_node, float);
    bool (*hge_layout_set_padding)(hge_engine *, hge_node, float, float, float, float);
    bool (*hge_layout_set_stretch)(hge_engine *, hge_node, float);
    bool (*hge_layout_set_dock)(hge_engine *, hge_node, uint32_t);
    bool (*hge_layout_set_place)(hge_engine *, hge_node, uint32_t, uint32_t);
    hge_node (*hge_ui_get_root)(hge_engine *);
    bool (*hge_ui_draw)(hge_engine *);
    bool (*hge_ui_update)(hge_engine *);
    hge_task (*hge_ui_listen)(hge_engine *, hge_node, uint32_t, hge_ui_fn, void *, hge_release_fn);
    bool (*hge_ui_poll)(hge_engine *, hge_ui_event *);
    bool (*hge_ui_set_manual_input)(hge_engine *, bool);
    bool (*hge_ui_inject)(hge_engine *, const hge_event *);
    bool (*hge_ui_wants_mouse)(hge_engine *);
    bool (*hge_ui_wants_keyboard)(hge_engine *);
    bool (*hge_ui_set_focus)(hge_engine *, hge_node);
    hge_node (*hge_ui_get_focus)(hge_engine *);
    hge_node (*hge_ui_get_hovered)(hge_engine *);
    hge_node (*hge_ui_get_active)(hge_engine *);
    hge_node (*hge_ui_get_widget_at)(hge_engine *, float, float);
    hge_node (*hge_ui_show_dialog)(hge_engine *, const char *, const char *, const char *);
    bool (*hge_ui_open_menu)(hge_engine *, hge_node, float, float);
    bool (*hge_ui_close_popups)(hge_engine *);
    hge_scheme (*hge_scheme_create)(hge_engine *, uint32_t);
    hge_scheme (*hge_scheme_load)(hge_engine *, const char *);
    bool (*hge_ui_set_scheme)(hge_engine *, hge_scheme);
    bool (*hge_widget_set_scheme)(hge_engine *, hge_node, hge_scheme);
    bool (*hge_widget_set_theme)(hge_engine *, hge_node, const char *);
    bool (*hge_widget_set_border)(hge_engine *, hge_node, float, const uint32_t *, size_t);
    bool (*hge_scheme_set_color)(hge_engine *, hge_scheme, uint32_t, uint32_t);
    uint32_t (*hge_scheme_get_color)(hge_engine *, hge_scheme, uint32_t);
    bool (*hge_scheme_set_font)(hge_engine *, hge_scheme, hge_font, float);
    bool (*hge_scheme_set_theme)(hge_engine *, hge_scheme, const char *, const hge_theme *);
    bool (*hge_scheme_set_painter)(hge_engine *, hge_scheme, const char *, hge_theme_fn, void *, hge_release_fn);
    bool (*hge_widget_register_kind)(hge_engine *, const char *, const hge_widget_kind *, void *, hge_release_fn);
    bool (*hge_widget_unregister_kind)(hge_engine *, const char *);
    bool (*hge_widget_repaint)(hge_engine *, hge_node);
    bool (*hge_widget_remeasure)(hge_engine *, hge_node);
    bool (*hge_brush_rect)(hge_engine *, float, float, float, float, float, uint32_t);
    bool (*hge_brush_outline)(hge_engine *, float, float, float, float, float, float, uint32_t);
    bool (*hge_brush_line)(hge_engine *, float, float, float, float, float, uint32_t);
    bool (*hge_brush_image)(hge_engine *, hge_picture, const float *, float, float, float, float, uint32_t);
    bool (*hge_brush_text)(hge_engine *, const char *, float, float, const hge_text_style *);
    hge_sound (*hge_sound_load)(hge_engine *, const char *);
    hge_sound (*hge_sound_load_stream)(hge_engine *, const char *);
    hge_sound (*hge_sound_load_memory)(hge_engine *, const void *, size_t, bool);
    hge_sound (*hge_sound_create)(hge_engine *, const float *, size_t, uint32_t, uint32_t);
    double (*hge_sound_get_length)(hge_engine *, hge_sound);
    bool (*hge_sound_get_format)(hge_engine *, hge_sound, uint32_t *, uint32_t *);
    bool (*hge_sound_set_voice_limit)(hge_engine *, hge_sound, uint32_t);
    hge_channel (*hge_sound_play)(hge_engine *, hge_sound, const hge_play_options *);
    bool (*hge_sound_stop)(hge_engine *, hge_sound);
    uint32_t (*hge_tracker_get_order_count)(hge_engine *, hge_sound);
    double (*hge_tracker_get_time)(hge_engine *, hge_sound, uint32_t, uint32_t);
    bool (*hge_tracker_get_row)(hge_engine *, hge_channel, uint32_t *, uint32_t *);
    uint32_t (*hge_tracker_get_count)(hge_engine *, hge_sound, uint32_t);
    bool (*hge_tracker_set_volume)(hge_engine *, hge_sound, uint32_t, uint32_t, float);
    float (*hge_tracker_get_volume)(hge_engine *, hge_sound, uint32_t, uint32_t);
    bool (*hge_channel_set_volume)(hge_engine *, hge_channel, float);
    bool (*hge_channel_set_pan)(hge_engine *, hge_channel, float);
    bool (*hge_channel_set_pitch)(hge_engine *, hge_channel, float);
    bool (*hge_channel_slide)(hge_engine *, hge_channel, uint32_t, float, float);
    float (*hge_channel_get)(hge_engine *, hge_channel, uint32_t);
    bool (*hge_channel_is_sliding)(hge_engine *, hge_channel);
    bool (*hge_channel_set_paused)(hge_engine *, hge_channel, bool);
    bool (*hge_channel_is_paused)(hge_engine *, hge_channel);
    bool (*hge_channel_is_playing)(hge_engine *, hge_channel);
    bool (*hge_channel_stop)(hge_engine *, hge_channel, float);
    bool (*hge_channel_seek)(hge_engine *, hge_channel, double);
    double (*hge_channel_get_position)(hge_engine *, hge_channel);
    double (*hge_channel_get_length)(hge_engine *, hge_channel);
    hge_sound (*hge_channel_get_sound)(hge_engine *, hge_channel);
    bool (*hge_channel_set_callback)(hge_engine *, hge_channel, hge_object_fn, void *, hge_release_fn);
    bool (*hge_group_set_volume)(hge_engine *, uint32_t, float, float);
    float (*hge_group_get_volume)(hge_engine *, uint32_t);
    bool (*hge_group_set_paused)(hge_engine *, uint32_t, bool);
    bool (*hge_group_stop)(hge_engine *, uint32_t, float);
    uint32_t (*hge_group_get_channel_count)(hge_engine *, uint32_t);
    bool (*hge_audio_set_voice_limit)(hge_engine *, uint32_t);
    bool (*hge_audio_has_device)(hge_engine *);
    hge_store (*hge_store_open)(hge_engine *, const char *);
    hge_store (*hge_store_open_folder)(hge_engine *, const char *);
    size_t (*hge_store_get_folder)(hge_engine *, hge_store, char *, size_t);
    bool (*hge_store_flush)(hge_engine *);
    bool (*hge_store_set_bool)(hge_engine *, hge_store, const char *, bool);
    bool (*hge_store_set_int)(hge_engine *, hge_store, const char *, int64_t);
    bool (*hge_store_set_float)(hge_engine *, hge_store, const char *, double);
    bool (*hge_store_set_string)(hge_engine *, hge_store, const char *, const char *);
    bool (*hge_store_set_bytes)(hge_engine *, hge_store, const char *, const void *, size_t);
    bool (*hge_store_get_bool)(hge_engine *, hge_store, const char *, bool);
    int64_t (*hge_store_get_int)(hge_engine *, hge_store, const char *, int64_t);
    double (*hge_store_get_float)(hge_engine *, hge_store, const char *, double);
    size_t (*hge_store_get_string)(hge_engine *, hge_store, const char *, const char *, char *, size_t);
    size_t (*hge_store_get_bytes)(hge_engine *, hge_store, const char *, void *, size_t);
    uint32_t (*hge_store_get_type)(hge_engine *, hge_store, const char *);
    bool (*hge_store_remove)(hge_engine *, hge_store, const char *);
    char ** (*hge_store_get_keys)(hge_engine *, hge_store, size_t *);
    bool (*hge_save_write)(hge_engine *, hge_store, const char *, const void *, size_t);
    void * (*hge_save_load)(hge_engine *, hge_store, const char *, size_t *);
    bool (*hge_save_exists)(hge_engine *, hge_store, const char *);
    bool (*hge_save_remove)(hge_engine *, hge_store, const char *);
    char ** (*hge_save_get_names)(hge_engine *, hge_store, size_t *);
    hge_ini (*hge_ini_open)(hge_engine *, const char *);
    bool (*hge_ini_has)(hge_engine *, hge_ini, const char *, const char *);
    size_t (*hge_ini_get_string)(hge_engine *, hge_ini, const char *, const char *, const char *, char *, size_t);
    int64_t (*hge_ini_get_int)(hge_engine *, hge_ini, const char *, const char *, int64_t);
    double (*hge_ini_get_float)(hge_engine *, hge_ini, const char *, const char *, double);
    bool (*hge_ini_set_string)(hge_engine *, hge_ini, const char *, const char *, const char *);
    bool (*hge_ini_set_int)(hge_engine *, hge_ini, const char *, const char *, int64_t);
    bool (*hge_ini_set_float)(hge_engine *, hge_ini, const char *, const char *, double);
    bool (*hge_ini_remove)(hge_engine *, hge_ini, const char *, const char *);
    const void * (*hge_get_function)(const char *);
    bool (*hge_plugin_set_folder)(hge_engine *, const char *);
    size_t (*hge_plugin_get_folder)(hge_engine *, char *, size_t);
    bool (*hge_plugin_install)(hge_engine *);
    bool (*hge_plugin_install_file)(hge_engine *, const char *);
    size_t (*hge_plugin_get_skipped)(hge_engine *, uint32_t, char *, size_t);
    uint32_t (*hge_plugin_count)(hge_engine *);
    bool (*hge_plugin_get_info)(hge_engine *, uint32_t, hge_plugin_info *);
    bool (*hge_plugin_find)(hge_engine *, const char *, hge_plugin_info *);
    bool (*hge_plugin_find_by_type)(hge_engine *, const char *, uint32_t, hge_plugin_info *);
    bool (*hge_plugin_uninstall)(hge_engine *);
    bool (*hge_plugin_uninstall_named)(hge_engine *, const char *);
    bool (*hge_register_image_format)(hge_engine *, const char *, const hge_image_format *, void *, hge_release_fn);
    bool (*hge_register_sound_format)(hge_engine *, const char *, const hge_sound_format *, void *, hge_release_fn);
    bool (*hge_register_pack_format)(hge_engine *, const char *, const hge_pack_format *, void *, hge_release_fn);
    bool (*hge_register_renderer)(hge_engine *, const char *, const hge_renderer *, void *, hge_release_fn);
    bool (*hge_unregister)(hge_engine *, const char *);
    bool (*hge_factory_register)(hge_engine *, const char *, hge_create_fn, hge_release_fn, void *, hge_release_fn);
    bool (*hge_factory_unregister)(hge_engine *, const char *);
    char ** (*hge_factory_get_types)(hge_engine *);
    hge_object (*hge_factory_create)(hge_engine *, const char *, const char *);
    bool (*hge_factory_destroy)(hge_engine *, hge_object);
    void * (*hge_factory_get_pointer)(hge_engine *, hge_object);
    bool (*hge_service_register)(hge_engine *, const char *, uint32_t, uint32_t, const void *);
    bool (*hge_service_unregister)(hge_engine *, const char *);
    const void * (*hge_service_find)(hge_engine *, const char *, uint32_t, uint32_t);
    bool (*hge_window_embed)(hge_engine *, hge_gl_loader_fn, uint32_t, uint32_t, uint32_t);
    bool (*hge_window_set_framebuffer)(hge_engine *, uint32_t, uint32_t, uint32_t, float);
    bool (*hge_window_open_inside)(hge_engine *, uint64_t);
} hge_functions;

extern HGE_PLUGIN_PRIVATE hge_functions hge_api;

// Fills `hge_api`. Returns NULL, or a reason for install to return.
static inline const char *hge_api_load(hge_find_fn find) {
    static const char *const names[] = {
        "hge_version",
        "hge_engine_create",
        "hge_engine_destroy",
        "hge_engine_run",
        "hge_engine_quit",
        "hge_engine_is_headless",
        "hge_last_error",
        "hge_last_error_code",
        "hge_clear_error",
        "hge_log_set_callback",
        "hge_log_write",
        "hge_retain",
        "hge_release",
        "hge_autorelease",
        "hge_is_valid",
        "hge_kind_of",
        "hge_resource_attachpack",
        "hge_resource_attachmemory",
        "hge_resource_attachfolder",
        "hge_resource_removepack",
        "hge_resource_removeallpacks",
        "hge_resource_setcodepage",
        "hge_resource_addsearchpath",
        "hge_resource_clearsearchpaths",
        "hge_resource_allowfolder",
        "hge_resource_checkname",
        "hge_resource_exists",
        "hge_resource_load",
        "hge_resource_free",
        "hge_resource_makepath",
        "hge_resource_enumfiles",
        "hge_resource_enumfolders",
        "hge_resource_loadscript",
        "hge_resource_loadstrings",
        "hge_codepage_decode",
        "hge_codepage_encode",
        "hge_markup_parse",
        "hge_markup_write",
        "hge_markup_save",
        "hge_markup_decode_base64",
        "hge_markup_read_sheet",
        "hge_markup_read_animations",
        "hge_markup_read_emitter",
        "hge_stream_open",
        "hge_stream_read",
        "hge_stream_seek",
        "hge_stream_get_position",
        "hge_stream_get_size",
        "hge_job_load_texture",
        "hge_job_load_file",
        "hge_job_get_state",
        "hge_job_get_texture",
        "hge_job_get_bytes",
        "hge_job_wait",
        "hge_job_wait_all",
        "hge_job_cancel",
        "hge_job_get_progress",
        "hge_frame_begin",
        "hge_frame_end",
        "hge_timer_gettime",
        "hge_timer_getdelta",
        "hge_timer_getfps",
        "hge_timer_getframe",
        "hge_timer_setfps",
        "hge_random_seed",
        "hge_random_int",
        "hge_random_float",
        "hge_window_open",
        "hge_window_close",
        "hge_window_is_open",
        "hge_window_has_focus",
        "hge_window_set_title",
        "hge_window_set_size",
        "hge_window_get_size",
        "hge_window_get_pixel_size",
        "hge_window_set_minimum_size",
        "hge_window_set_position",
        "hge_window_get_position",
        "hge_window_get_monitor_size",
        "hge_window_set_resizable",
        "hge_window_set_fullscreen",
        "hge_window_is_fullscreen",
        "hge_window_set_icon",
        "hge_cursor_set_visible",
        "hge_cursor_set_shape",
        "hge_cursor_set_image",
        "hge_window_set_context",
        "hge_window_add_depth_buffer",
        "hge_screen_set_design",
        "hge_screen_get_size",
        "hge_screen_get_visible",
        "hge_screen_to_pixels",
        "hge_clipboard_get_text",
        "hge_clipboard_set_text",
        "hge_system_message_box",
        "hge_system_get_battery",
        "hge_system_open_url",
        "hge_texture_load",
        "hge_texture_load_with",
        "hge_texture_load_memory",
        "hge_texture_create",
        "hge_texture_create_masked",
        "hge_texture_create_target",
        "hge_texture_get_size",
        "hge_texture_get_padded_size",
        "hge_texture_is_premultiplied",
        "hge_texture_set_filter",
        "hge_texture_set_wrap",
        "hge_texture_set_mipmaps",
        "hge_texture_update",
        "hge_texture_read",
        "hge_texture_lock",
        "hge_texture_unlock",
        "hge_texture_save",
        "hge_texture_get_gl_name",
        "hge_gfx_set_blend",
        "hge_gfx_set_blend_factors",
        "hge_gfx_set_color_add",
        "hge_gfx_set_depth",
        "hge_gfx_set_z",
        "hge_gfx_set_shader",
        "hge_gfx_push",
        "hge_gfx_pop",
        "hge_gfx_translate",
        "hge_gfx_rotate",
        "hge_gfx_scale",
        "hge_gfx_concat",
        "hge_gfx_set_transform",
        "hge_gfx_get_transform",
        "hge_gfx_set_clip",
        "hge_gfx_intersect_clip",
        "hge_gfx_reset_clip",
        "hge_gfx_begin_target",
        "hge_gfx_end_target",
        "hge_gfx_begin_gl",
        "hge_gfx_end_gl",
        "hge_gfx_get_matrix",
        "hge_gfx_get_gl_function",
        "hge_gfx_get_renderer",
        "hge_gfx_get_stats",
        "hge_gfx_read_pixels",
        "hge_gfx_save_screenshot",
        "hge_gfx_set_projection",
        "hge_gfx_show_stats",
        "hge_gfx_set_y_up",
        "hge_gfx_clear",
        "hge_gfx_sprite",
        "hge_gfx_sprite_region",
        "hge_gfx_sprite_pivot",
        "hge_gfx_sprites_pivot",
        "hge_gfx_sprites",
        "hge_gfx_image",
        "hge_gfx_nine_slice",
        "hge_gfx_quads",
        "hge_gfx_triangles",
        "hge_gfx_mesh",
        "hge_gfx_lines",
        "hge_gfx_rect",
        "hge_gfx_rect_outline",
        "hge_gfx_round_rect",
        "hge_gfx_round_rect_outline",
        "hge_gfx_circle",
        "hge_gfx_circle_outline",
        "hge_gfx_ellipse",
        "hge_gfx_ellipse_outline",
        "hge_gfx_pie",
        "hge_gfx_arc",
        "hge_gfx_polygon",
        "hge_gfx_line",
        "hge_gfx_polyline",
        "hge_gfx_bezier",
        "hge_shader_create",
        "hge_shader_load",
        "hge_shader_set_float",
        "hge_shader_set_int",
        "hge_shader_set_vec2",
        "hge_shader_set_color",
        "hge_shader_set_floats",
        "hge_shader_set_texture",
        "hge_event_poll",
        "hge_event_inject",
        "hge_key_is_down",
        "hge_key_was_pressed",
        "hge_key_was_released",
        "hge_key_get_modifiers",
        "hge_key_get_symbol",
        "hge_key_get_name",
        "hge_ime_start",
        "hge_ime_stop",
        "hge_ime_get_typed",
        "hge_ime_get_composition",
        "hge_mouse_get_position",
        "hge_mouse_set_position",
        "hge_mouse_get_motion",
        "hge_mouse_set_relative",
        "hge_mouse_get_wheel",
        "hge_mouse_is_over",
        "hge_mouse_is_down",
        "hge_mouse_was_pressed",
        "hge_mouse_was_released",
        "hge_touch_get_count",
        "hge_touch_get",
        "hge_controller_is_connected",
        "hge_controller_get_name",
        "hge_controller_is_down",
        "hge_controller_was_pressed",
        "hge_controller_was_released",
        "hge_controller_get_axis",
        "hge_controller_set_dead_zone",
        "hge_controller_rumble",
        "hge_controller_add_mappings",
        "hge_font_load",
        "hge_font_load_memory",
        "hge_font_create_system",
        "hge_font_create_grid",
        "hge_font_add_fallback",
        "hge_font_get_glyph",
        "hge_font_get_kerning",
        "hge_text_draw",
        "hge_text_draw_spans",
        "hge_text_measure",
        "hge_text_measure_spans",
        "hge_text_get_character_box",
        "hge_text_get_caret",
        "hge_text_get_index_at",
        "hge_node_create",
        "hge_layer_create",
        "hge_node_set_position",
        "hge_node_get_position",
        "hge_node_set_anchor",
        "hge_node_get_anchor",
        "hge_node_set_ignore_anchor",
        "hge_node_set_size",
        "hge_node_get_size",
        "hge_node_set_scale",
        "hge_node_get_scale",
        "hge_node_set_rotation",
        "hge_node_get_rotation",
        "hge_node_set_axis_rotation",
        "hge_node_get_axis_rotation",
        "hge_node_set_skew",
        "hge_node_get_skew",
        "hge_node_set_visible",
        "hge_node_is_visible",
        "hge_node_set_color",
        "hge_node_get_color",
        "hge_node_set_opacity",
        "hge_node_get_opacity",
        "hge_node_set_cascade",
        "hge_node_get_displayed_color",
        "hge_node_set_tag",
        "hge_node_get_tag",
        "hge_node_set_name",
        "hge_node_get_name",
        "hge_node_set_user_data",
        "hge_node_get_user_data",
        "hge_node_set_user_object",
        "hge_node_get_user_object",
        "hge_node_convert_point",
        "hge_node_get_transform",
        "hge_node_get_bounds",
        "hge_node_contains_point",
        "hge_node_add_child",
        "hge_node_remove_from_parent",
        "hge_node_remove_children",
        "hge_node_get_parent",
        "hge_node_get_child_count",
        "hge_node_get_child",
        "hge_node_find_by_tag",
        "hge_node_find_by_name",
        "hge_node_set_z",
        "hge_node_get_z",
        "hge_node_pick",
        "hge_node_get_kind",
        "hge_node_set_blend",
        "hge_node_set_blend_factors",
        "hge_node_set_shader",
        "hge_node_set_projection",
        "hge_node_set_vertex_z",
        "hge_node_set_transform",
        "hge_node_set_parallax",
        "hge_node_set_clip",
        "hge_node_set_stencil",
        "hge_node_set_hook",
        "hge_node_set_draw_hook",
        "hge_node_set_visit_hook",
        "hge_node_visit",
        "hge_node_visit_default",
        "hge_node_draw_default",
        "hge_sprite_create",
        "hge_sprite_create_region",
        "hge_sprite_create_named",
        "hge_sprite_set_texture",
        "hge_sprite_set_picture",
        "hge_sprite_get_texture",
        "hge_sprite_get_region",
        "hge_sprite_set_flip",
        "hge_sprite_frame_create",
        "hge_sprite_frame_get",
        "hge_gfx_sprite_frame",
        "hge_animation_create",
        "hge_animation_create_grid",
        "hge_animation_get_duration",
        "hge_animation_get_frame_count",
        "hge_animation_get_frame",
        "hge_animation_get_frame_at",
        "hge_cache_add_texture",
        "hge_cache_add_font",
        "hge_cache_add_sheet",
        "hge_cache_add_animations",
        "hge_cache_put",
        "hge_cache_get",
        "hge_cache_has",
        "hge_cache_list",
        "hge_cache_remove",
        "hge_cache_remove_file",
        "hge_cache_remove_unused",
        "hge_cache_clear",
        "hge_label_create",
        "hge_label_set_text",
        "hge_label_set_spans",
        "hge_label_set_style",
        "hge_label_get_text",
        "hge_color_layer_create",
        "hge_color_layer_set_gradient",
        "hge_nine_slice_create",
        "hge_progress_create",
        "hge_progress_set_value",
        "hge_progress_get_value",
        "hge_progress_set_midpoint",
        "hge_render_texture_create",
        "hge_render_texture_get_texture",
        "hge_render_texture_set_clear",
        "hge_render_texture_set_frozen",
        "hge_shapes_create",
        "hge_shapes_add_circle",
        "hge_shapes_add_rect",
        "hge_shapes_add_polygon",
        "hge_shapes_add_line",
        "hge_shapes_clear",
        "hge_streak_create",
        "hge_streak_clear",
        "hge_mesh_create",
        "hge_mesh_set_point",
        "hge_particles_create",
        "hge_particles_load",
        "hge_particles_create_preset",
        "hge_particles_add_preset",
        "hge_particles_list_presets",
        "hge_particles_get_settings",
        "hge_particles_set_settings",
        "hge_particles_set_picture",
        "hge_particles_set_random",
        "hge_particles_start",
        "hge_particles_stop",
        "hge_particles_is_emitting",
        "hge_particles_get_count",
        "hge_particles_step",
        "hge_particles_set_psi",
        "hge_particles_set_cocos",
        "hge_particles_copy",
        "hge_particles_read",
        "hge_tilemap_load",
        "hge_tilemap_load_text",
        "hge_tilemap_get_info",
        "hge_tilemap_find_layer",
        "hge_tilemap_get_tile",
        "hge_tilemap_set_tile",
        "hge_tilemap_read_tiles",
        "hge_tilemap_get_cell_bounds",
        "hge_tilemap_get_cell_at",
        "hge_tilemap_get_tile_picture",
        "hge_tilemap_get_object",
        "hge_tilemap_get_object_points",
        "hge_tilemap_get_property",
        "hge_tilemap_get_property_name",
        "hge_camera_create",
        "hge_camera_look_at",
        "hge_camera_get_center",
        "hge_camera_follow",
        "hge_camera_set_bounds",
        "hge_scene_create",
        "hge_scene_set_y_up",
        "hge_director_run",
        "hge_director_replace",
        "hge_director_push",
        "hge_director_pop",
        "hge_director_pop_to",
        "hge_director_end",
        "hge_director_get_scene",
        "hge_director_get_depth",
        "hge_director_is_in_transition",
        "hge_director_set_fade_color",
        "hge_director_set_paused",
        "hge_director_is_paused",
        "hge_director_set_time_scale",
        "hge_director_add_root",
        "hge_director_remove_root",
        "hge_director_draw",
        "hge_node_is_running",
        "hge_schedule_update",
        "hge_schedule_timer",
        "hge_schedule_once",
        "hge_task_set_interval",
        "hge_task_cancel",
        "hge_node_unschedule",
        "hge_node_set_paused",
        "hge_node_is_paused",
        "hge_scheduler_set_manual",
        "hge_scheduler_step",
        "hge_touch_listen",
        "hge_node_run_action",
        "hge_node_stop_action",
        "hge_node_stop_actions_by_tag",
        "hge_node_find_action",
        "hge_node_get_action_count",
        "hge_action_move_to",
        "hge_action_move_by",
        "hge_action_place",
        "hge_action_rotate_to",
        "hge_action_turn_to",
        "hge_action_rotate_by",
        "hge_action_rotate_axes_by",
        "hge_action_scale_to",
        "hge_action_scale_by",
        "hge_action_skew_to",
        "hge_action_skew_by",
        "hge_action_jump_to",
        "hge_action_jump_by",
        "hge_action_bezier_to",
        "hge_action_bezier_by",
        "hge_action_spline_to",
        "hge_action_spline_by",
        "hge_action_fade_to",
        "hge_action_tint_to",
        "hge_action_tint_by",
        "hge_action_progress_to",
        "hge_action_blink",
        "hge_action_show",
        "hge_action_hide",
        "hge_action_toggle_visible",
        "hge_action_flip",
        "hge_action_remove",
        "hge_action_delay",
        "hge_action_animate",
        "hge_action_follow",
        "hge_action_call",
        "hge_action_custom",
        "hge_action_sequence",
        "hge_action_then",
        "hge_action_spawn",
        "hge_action_with",
        "hge_action_repeat",
        "hge_action_forever",
        "hge_action_ease",
        "hge_action_speed",
        "hge_action_targeted",
        "hge_action_reverse",
        "hge_action_copy",
        "hge_action_set_tag",
        "hge_action_get_tag",
        "hge_action_set_speed",
        "hge_action_get_duration",
        "hge_ease_apply",
        "hge_curve_bezier",
        "hge_curve_cardinal",
        "hge_curve_hops",
        "hge_curve_sweep",
        "hge_action_effect",
        "hge_node_clear_effect",
        "hge_node_save",
        "hge_node_load",
        "hge_node_load_part",
        "hge_widget_create",
        "hge_widget_add",
        "hge_node_is_widget",
        "hge_widget_set_text",
        "hge_widget_set_spans",
        "hge_widget_get_text",
        "hge_widget_set_style",
        "hge_widget_set_tooltip",
        "hge_widget_set_placeholder",
        "hge_widget_set_picture",
        "hge_widget_set_flags",
        "hge_widget_get_flags",
        "hge_widget_set_enabled",
        "hge_widget_is_enabled",
        "hge_widget_set_checked",
        "hge_widget_is_checked",
        "hge_widget_set_range",
        "hge_widget_set_value",
        "hge_widget_get_value",
        "hge_widget_set_property",
        "hge_widget_get_property",
        "hge_widget_get_recommended_size",
        "hge_widget_get_parent",
        "hge_widget_get_top",
        "hge_node_is_inside",
        "hge_widget_find",
        "hge_widget_close",
        "hge_widget_add_item",
        "hge_widget_insert_item",
        "hge_widget_remove_item",
        "hge_widget_clear_items",
        "hge_widget_set_item_source",
        "hge_widget_get_item_count",
        "hge_widget_get_item",
        "hge_widget_set_selected",
        "hge_widget_get_selected",
        "hge_widget_set_scroll",
        "hge_widget_get_scroll",
        "hge_edit_set_selection",
        "hge_edit_get_selection",
        "hge_edit_insert",
        "hge_edit_undo",
        "hge_edit_set_max_length",
        "hge_layout_set",
        "hge_layout_set_function",
        "hge_layout_set_columns",
        "hge_layout_set_spacing",
        "hge_layout_set_padding",
        "hge_layout_set_stretch",
        "hge_layout_set_dock",
        "hge_layout_set_place",
        "hge_ui_get_root",
        "hge_ui_draw",
        "hge_ui_update",
        "hge_ui_listen",
        "hge_ui_poll",
        "hge_ui_set_manual_input",
        "hge_ui_inject",
        "hge_ui_wants_mouse",
        "hge_ui_wants_keyboard",
        "hge_ui_set_focus",
        "hge_ui_get_focus",
        "hge_ui_get_hovered",
        "hge_ui_get_active",
        "hge_ui_get_widget_at",
        "hge_ui_show_dialog",
        "hge_ui_open_menu",
        "hge_ui_close_popups",
        "hge_scheme_create",
        "hge_scheme_load",
        "hge_ui_set_scheme",
        "hge_widget_set_scheme",
        "hge_widget_set_theme",
        "hge_widget_set_border",
        "hge_scheme_set_color",
        "hge_scheme_get_color",
        "hge_scheme_set_font",
        "hge_scheme_set_theme",
        "hge_scheme_set_painter",
        "hge_widget_register_kind",
        "hge_widget_unregister_kind",
        "hge_widget_repaint",
        "hge_widget_remeasure",
        "hge_brush_rect",
        "hge_brush_outline",
        "hge_brush_line",
        "hge_brush_image",
        "hge_brush_text",
        "hge_sound_load",
        "hge_sound_load_stream",
        "hge_sound_load_memory",
        "hge_sound_create",
        "hge_sound_get_length",
        "hge_sound_get_format",
        "hge_sound_set_voice_limit",
        "hge_sound_play",
        "hge_sound_stop",
        "hge_tracker_get_order_count",
        "hge_tracker_get_time",
        "hge_tracker_get_row",
        "hge_tracker_get_count",
        "hge_tracker_set_volume",
        "hge_tracker_get_volume",
        "hge_channel_set_volume",
        "hge_channel_set_pan",
        "hge_channel_set_pitch",
        "hge_channel_slide",
        "hge_channel_get",
        "hge_channel_is_sliding",
        "hge_channel_set_paused",
        "hge_channel_is_paused",
        "hge_channel_is_playing",
        "hge_channel_stop",
        "hge_channel_seek",
        "hge_channel_get_position",
        "hge_channel_get_length",
        "hge_channel_get_sound",
        "hge_channel_set_callback",
        "hge_group_set_volume",
        "hge_group_get_volume",
        "hge_group_set_paused",
        "hge_group_stop",
        "hge_group_get_channel_count",
        "hge_audio_set_voice_limit",
        "hge_audio_has_device",
        "hge_store_open",
        "hge_store_open_folder",
        "hge_store_get_folder",
        "hge_store_flush",
        "hge_store_set_bool",
        "hge_store_set_int",
        "hge_store_set_float",
        "hge_store_set_string",
        "hge_store_set_bytes",
        "hge_store_get_bool",
        "hge_store_get_int",
        "hge_store_get_float",
        "hge_store_get_string",
        "hge_store_get_bytes",
        "hge_store_get_type",
        "hge_store_remove",
        "hge_store_get_keys",
        "hge_save_write",
        "hge_save_load",
        "hge_save_exists",
        "hge_save_remove",
        "hge_save_get_names",
        "hge_ini_open",
        "hge_ini_has",
        "hge_ini_get_string",
        "hge_ini_get_int",
        "hge_ini_get_float",
        "hge_ini_set_string",
        "hge_ini_set_int",
        "hge_ini_set_float",
        "hge_ini_remove",
        "hge_get_function",
        "hge_plugin_set_folder",
        "hge_plugin_get_folder",
        "hge_plugin_install",
        "hge_plugin_install_file",
        "hge_plugin_get_skipped",
        "hge_plugin_count",
        "hge_plugin_get_info",
        "hge_plugin_find",
        "hge_plugin_find_by_type",
        "hge_plugin_uninstall",
        "hge_plugin_uninstall_named",
        "hge_register_image_format",
        "hge_register_sound_format",
        "hge_register_pack_format",
        "hge_register_renderer",
        "hge_unregister",
        "hge_factory_register",
        "hge_factory_unregister",
        "hge_factory_get_types",
        "hge_factory_create",
        "hge_factory_destroy",
        "hge_factory_get_pointer",
        "hge_service_register",
        "hge_service_unregister",
        "hge_service_find",
        "hge_window_embed",
        "hge_window_set_framebuffer",
        "hge_window_open_inside",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const void *function = find(names[i]);
        if (!function) return "it was built for a later version of Hedgerow";
        memcpy((char *)&hge_api + i * sizeof function, &function, sizeof function);
    }
    return NULL;
}

#define hge_version hge_api.hge_version
#define hge_engine_create hge_api.hge_engine_create
#define hge_engine_destroy hge_api.hge_engine_destroy
#define hge_engine_run hge_api.hge_engine_run
#define hge_engine_quit hge_api.hge_engine_quit
#define hge_engine_is_headless hge_api.hge_engine_is_headless
#define hge_last_error hge_api.hge_last_error
#define hge_last_error_code hge_api.hge_last_error_code
#define hge_clear_error hge_api.hge_clear_error
#define hge_log_set_callback hge_api.hge_log_set_callback
#define hge_log_write hge_api.hge_log_write
#define hge_retain hge_api.hge_retain
#define hge_release hge_api.hge_release
#define hge_autorelease hge_api.hge_autorelease
#define hge_is_valid hge_api.hge_is_valid
#define hge_kind_of hge_api.hge_kind_of
#define hge_resource_attachpack hge_api.hge_resource_attachpack
#define hge_resource_attachmemory hge_api.hge_resource_attachmemory
#define hge_resource_attachfolder hge_api.hge_resource_attachfolder
#define hge_resource_removepack hge_api.hge_resource_removepack
#define hge_resource_removeallpacks hge_api.hge_resource_removeallpacks
#define hge_resource_setcodepage hge_api.hge_resource_setcodepage
#define hge_resource_addsearchpath hge_api.hge_resource_addsearchpath
#define hge_resource_clearsearchpaths hge_api.hge_resource_clearsearchpaths
#define hge_resource_allowfolder hge_api.hge_resource_allowfolder
#define hge_resource_checkname hge_api.hge_resource_checkname
#define hge_resource_exists hge_api.hge_resource_exists
#define hge_resource_load hge_api.hge_resource_load
#define hge_resource_free hge_api.hge_resource_free
#define hge_resource_makepath hge_api.hge_resource_makepath
#define hge_resource_enumfiles hge_api.hge_resource_enumfiles
#define hge_resource_enumfolders hge_api.hge_resource_enumfolders
#define hge_resource_loadscript hge_api.hge_resource_loadscript
#define hge_resource_loadstrings hge_api.hge_resource_loadstrings
#define hge_codepage_decode hge_api.hge_codepage_decode
#define hge_codepage_encode hge_api.hge_codepage_encode
#define hge_markup_parse hge_api.hge_markup_parse
#define hge_markup_write hge_api.hge_markup_write
#define hge_markup_save hge_api.hge_markup_save
#define hge_markup_decode_base64 hge_api.hge_markup_decode_base64
#define hge_markup_read_sheet hge_api.hge_markup_read_sheet
#define hge_markup_read_animations hge_api.hge_markup_read_animations
#define hge_markup_read_emitter hge_api.hge_markup_read_emitter
#define hge_stream_open hge_api.hge_stream_open
#define hge_stream_read hge_api.hge_stream_read
#define hge_stream_seek hge_api.hge_stream_seek
#define hge_stream_get_position hge_api.hge_stream_get_position
#define hge_stream_get_size hge_api.hge_stream_get_size
#define hge_job_load_texture hge_api.hge_job_load_texture
#define hge_job_load_file hge_api.hge_job_load_file
#define hge_job_get_state hge_api.hge_job_get_state
#define hge_job_get_texture hge_api.hge_job_get_texture
#define hge_job_get_bytes hge_api.hge_job_get_bytes
#define hge_job_wait hge_api.hge_job_wait
#define hge_job_wait_all hge_api.hge_job_wait_all
#define hge_job_cancel hge_api.hge_job_cancel
#define hge_job_get_progress hge_api.hge_job_get_progress
#define hge_frame_begin hge_api.hge_frame_begin
#define hge_frame_end hge_api.hge_frame_end
#define hge_timer_gettime hge_api.hge_timer_gettime
#define hge_timer_getdelta hge_api.hge_timer_getdelta
#define hge_timer_getfps hge_api.hge_timer_getfps
#define hge_timer_getframe hge_api.hge_timer_getframe
#define hge_timer_setfps hge_api.hge_timer_setfps
#define hge_random_seed hge_api.hge_random_seed
#define hge_random_int hge_api.hge_random_int
#define hge_random_float hge_api.hge_random_float
#define hge_window_open hge_api.hge_window_open
#define hge_window_close hge_api.hge_window_close
#define hge_window_is_open hge_api.hge_window_is_open
#define hge_window_has_focus hge_api.hge_window_has_focus
#define hge_window_set_title hge_api.hge_window_set_title
#define hge_window_set_size hge_api.hge_window_set_size
#define hge_window_get_size hge_api.hge_window_get_size
#define hge_window_get_pixel_size hge_api.hge_window_get_pixel_size
#define hge_window_set_minimum_size hge_api.hge_window_set_minimum_size
#define hge_window_set_position hge_api.hge_window_set_position
#define hge_window_get_position hge_api.hge_window_get_position
#define hge_window_get_monitor_size hge_api.hge_window_get_monitor_size
#define hge_window_set_resizable hge_api.hge_window_set_resizable
#define hge_window_set_fullscreen hge_api.hge_window_set_fullscreen
#define hge_window_is_fullscreen hge_api.hge_window_is_fullscreen
#define hge_window_set_icon hge_api.hge_window_set_icon
#define hge_cursor_set_visible hge_api.hge_cursor_set_visible
#define hge_cursor_set_shape hge_api.hge_cursor_set_shape
#define hge_cursor_set_image hge_api.hge_cursor_set_image
#define hge_window_set_context hge_api.hge_window_set_context
#define hge_window_add_depth_buffer hge_api.hge_window_add_depth_buffer
#define hge_screen_set_design hge_api.hge_screen_set_design
#define hge_screen_get_size hge_api.hge_screen_get_size
#define hge_screen_get_visible hge_api.hge_screen_get_visible
#define hge_screen_to_pixels hge_api.hge_screen_to_pixels
#define hge_clipboard_get_text hge_api.hge_clipboard_get_text
#define hge_clipboard_set_text hge_api.hge_clipboard_set_text
#define hge_system_message_box hge_api.hge_system_message_box
#define hge_system_get_battery hge_api.hge_system_get_battery
#define hge_system_open_url hge_api.hge_system_open_url
#define hge_texture_load hge_api.hge_texture_load
#define hge_texture_load_with hge_api.hge_texture_load_with
#define hge_texture_load_memory hge_api.hge_texture_load_memory
#define hge_texture_create hge_api.hge_texture_create
#define hge_texture_create_masked hge_api.hge_texture_create_masked
#define hge_texture_create_target hge_api.hge_texture_create_target
#define hge_texture_get_size hge_api.hge_texture_get_size
#define hge_texture_get_padded_size hge_api.hge_texture_get_padded_size
#define hge_texture_is_premultiplied hge_api.hge_texture_is_premultiplied
#define hge_texture_set_filter hge_api.hge_texture_set_filter
#define hge_texture_set_wrap hge_api.hge_texture_set_wrap
#define hge_texture_set_mipmaps hge_api.hge_texture_set_mipmaps
#define hge_texture_update hge_api.hge_texture_update
#define hge_texture_read hge_api.hge_texture_read
#define hge_texture_lock hge_api.hge_texture_lock
#define hge_texture_unlock hge_api.hge_texture_unlock
#define hge_texture_save hge_api.hge_texture_save
#define hge_texture_get_gl_name hge_api.hge_texture_get_gl_name
#define hge_gfx_set_blend hge_api.hge_gfx_set_blend
#define hge_gfx_set_blend_factors hge_api.hge_gfx_set_blend_factors
#define hge_gfx_set_color_add hge_api.hge_gfx_set_color_add
#define hge_gfx_set_depth hge_api.hge_gfx_set_depth
#define hge_gfx_set_z hge_api.hge_gfx_set_z
#define hge_gfx_set_shader hge_api.hge_gfx_set_shader
#define hge_gfx_push hge_api.hge_gfx_push
#define hge_gfx_pop hge_api.hge_gfx_pop
#define hge_gfx_translate hge_api.hge_gfx_translate
#define hge_gfx_rotate hge_api.hge_gfx_rotate
#define hge_gfx_scale hge_api.hge_gfx_scale
#define hge_gfx_concat hge_api.hge_gfx_concat
#define hge_gfx_set_transform hge_api.hge_gfx_set_transform
#define hge_gfx_get_transform hge_api.hge_gfx_get_transform
#define hge_gfx_set_clip hge_api.hge_gfx_set_clip
#define hge_gfx_intersect_clip hge_api.hge_gfx_intersect_clip
#define hge_gfx_reset_clip hge_api.hge_gfx_reset_clip
#define hge_gfx_begin_target hge_api.hge_gfx_begin_target
#define hge_gfx_end_target hge_api.hge_gfx_end_target
#define hge_gfx_begin_gl hge_api.hge_gfx_begin_gl
#define hge_gfx_end_gl hge_api.hge_gfx_end_gl
#define hge_gfx_get_matrix hge_api.hge_gfx_get_matrix
#define hge_gfx_get_gl_function hge_api.hge_gfx_get_gl_function
#define hge_gfx_get_renderer hge_api.hge_gfx_get_renderer
#define hge_gfx_get_stats hge_api.hge_gfx_get_stats
#define hge_gfx_read_pixels hge_api.hge_gfx_read_pixels
#define hge_gfx_save_screenshot hge_api.hge_gfx_save_screenshot
#define hge_gfx_set_projection hge_api.hge_gfx_set_projection
#define hge_gfx_show_stats hge_api.hge_gfx_show_stats
#define hge_gfx_set_y_up hge_api.hge_gfx_set_y_up
#define hge_gfx_clear hge_api.hge_gfx_clear
#define hge_gfx_sprite hge_api.hge_gfx_sprite
#define hge_gfx_sprite_region hge_api.hge_gfx_sprite_region
#define hge_gfx_sprite_pivot hge_api.hge_gfx_sprite_pivot
#define hge_gfx_sprites_pivot hge_api.hge_gfx_sprites_pivot
#define hge_gfx_sprites hge_api.hge_gfx_sprites
#define hge_gfx_image hge_api.hge_gfx_image
#define hge_gfx_nine_slice hge_api.hge_gfx_nine_slice
#define hge_gfx_quads hge_api.hge_gfx_quads
#define hge_gfx_triangles hge_api.hge_gfx_triangles
#define hge_gfx_mesh hge_api.hge_gfx_mesh
#define hge_gfx_lines hge_api.hge_gfx_lines
#define hge_gfx_rect hge_api.hge_gfx_rect
#define hge_gfx_rect_outline hge_api.hge_gfx_rect_outline
#define hge_gfx_round_rect hge_api.hge_gfx_round_rect
#define hge_gfx_round_rect_outline hge_api.hge_gfx_round_rect_outline
#define hge_gfx_circle hge_api.hge_gfx_circle
#define hge_gfx_circle_outline hge_api.hge_gfx_circle_outline
#define hge_gfx_ellipse hge_api.hge_gfx_ellipse
#define hge_gfx_ellipse_outline hge_api.hge_gfx_ellipse_outline
#define hge_gfx_pie hge_api.hge_gfx_pie
#define hge_gfx_arc hge_api.hge_gfx_arc
#define hge_gfx_polygon hge_api.hge_gfx_polygon
#define hge_gfx_line hge_api.hge_gfx_line
#define hge_gfx_polyline hge_api.hge_gfx_polyline
#define hge_gfx_bezier hge_api.hge_gfx_bezier
#define hge_shader_create hge_api.hge_shader_create
#define hge_shader_load hge_api.hge_shader_load
#define hge_shader_set_float hge_api.hge_shader_set_float
#define hge_shader_set_int hge_api.hge_shader_set_int
#define hge_shader_set_vec2 hge_api.hge_shader_set_vec2
#define hge_shader_set_color hge_api.hge_shader_set_color
#define hge_shader_set_floats hge_api.hge_shader_set_floats
#define hge_shader_set_texture hge_api.hge_shader_set_texture
#define hge_event_poll hge_api.hge_event_poll
#define hge_event_inject hge_api.hge_event_inject
#define hge_key_is_down hge_api.hge_key_is_down
#define hge_key_was_pressed hge_api.hge_key_was_pressed
#define hge_key_was_released hge_api.hge_key_was_released
#define hge_key_get_modifiers hge_api.hge_key_get_modifiers
#define hge_key_get_symbol hge_api.hge_key_get_symbol
#define hge_key_get_name hge_api.hge_key_get_name
#define hge_ime_start hge_api.hge_ime_start
#define hge_ime_stop hge_api.hge_ime_stop
#define hge_ime_get_typed hge_api.hge_ime_get_typed
#define hge_ime_get_composition hge_api.hge_ime_get_composition
#define hge_mouse_get_position hge_api.hge_mouse_get_position
#define hge_mouse_set_position hge_api.hge_mouse_set_position
#define hge_mouse_get_motion hge_api.hge_mouse_get_motion
#define hge_mouse_set_relative hge_api.hge_mouse_set_relative
#define hge_mouse_get_wheel hge_api.hge_mouse_get_wheel
#define hge_mouse_is_over hge_api.hge_mouse_is_over
#define hge_mouse_is_down hge_api.hge_mouse_is_down
#define hge_mouse_was_pressed hge_api.hge_mouse_was_pressed
#define hge_mouse_was_released hge_api.hge_mouse_was_released
#define hge_touch_get_count hge_api.hge_touch_get_count
#define hge_touch_get hge_api.hge_touch_get
#define hge_controller_is_connected hge_api.hge_controller_is_connected
#define hge_controller_get_name hge_api.hge_controller_get_name
#define hge_controller_is_down hge_api.hge_controller_is_down
#define hge_controller_was_pressed hge_api.hge_controller_was_pressed
#define hge_controller_was_released hge_api.hge_controller_was_released
#define hge_controller_get_axis hge_api.hge_controller_get_axis
#define hge_controller_set_dead_zone hge_api.hge_controller_set_dead_zone
#define hge_controller_rumble hge_api.hge_controller_rumble
#define hge_controller_add_mappings hge_api.hge_controller_add_mappings
#define hge_font_load hge_api.hge_font_load
#define hge_font_load_memory hge_api.hge_font_load_memory
#define hge_font_create_system hge_api.hge_font_create_system
#define hge_font_create_grid hge_api.hge_font_create_grid
#define hge_font_add_fallback hge_api.hge_font_add_fallback
#define hge_font_get_glyph hge_api.hge_font_get_glyph
#define hge_font_get_kerning hge_api.hge_font_get_kerning
#define hge_text_draw hge_api.hge_text_draw
#define hge_text_draw_spans hge_api.hge_text_draw_spans
#define hge_text_measure hge_api.hge_text_measure
#define hge_text_measure_spans hge_api.hge_text_measure_spans
#define hge_text_get_character_box hge_api.hge_text_get_character_box
#define hge_text_get_caret hge_api.hge_text_get_caret
#define hge_text_get_index_at hge_api.hge_text_get_index_at
#define hge_node_create hge_api.hge_node_create
#define hge_layer_create hge_api.hge_layer_create
#define hge_node_set_position hge_api.hge_node_set_position
#define hge_node_get_position hge_api.hge_node_get_position
#define hge_node_set_anchor hge_api.hge_node_set_anchor
#define hge_node_get_anchor hge_api.hge_node_get_anchor
#define hge_node_set_ignore_anchor hge_api.hge_node_set_ignore_anchor
#define hge_node_set_size hge_api.hge_node_set_size
#define hge_node_get_size hge_api.hge_node_get_size
#define hge_node_set_scale hge_api.hge_node_set_scale
#define hge_node_get_scale hge_api.hge_node_get_scale
#define hge_node_set_rotation hge_api.hge_node_set_rotation
#define hge_node_get_rotation hge_api.hge_node_get_rotation
#define hge_node_set_axis_rotation hge_api.hge_node_set_axis_rotation
#define hge_node_get_axis_rotation hge_api.hge_node_get_axis_rotation
#define hge_node_set_skew hge_api.hge_node_set_skew
#define hge_node_get_skew hge_api.hge_node_get_skew
#define hge_node_set_visible hge_api.hge_node_set_visible
#define hge_node_is_visible hge_api.hge_node_is_visible
#define hge_node_set_color hge_api.hge_node_set_color
#define hge_node_get_color hge_api.hge_node_get_color
#define hge_node_set_opacity hge_api.hge_node_set_opacity
#define hge_node_get_opacity hge_api.hge_node_get_opacity
#define hge_node_set_cascade hge_api.hge_node_set_cascade
#define hge_node_get_displayed_color hge_api.hge_node_get_displayed_color
#define hge_node_set_tag hge_api.hge_node_set_tag
#define hge_node_get_tag hge_api.hge_node_get_tag
#define hge_node_set_name hge_api.hge_node_set_name
#define hge_node_get_name hge_api.hge_node_get_name
#define hge_node_set_user_data hge_api.hge_node_set_user_data
#define hge_node_get_user_data hge_api.hge_node_get_user_data
#define hge_node_set_user_object hge_api.hge_node_set_user_object
#define hge_node_get_user_object hge_api.hge_node_get_user_object
#define hge_node_convert_point hge_api.hge_node_convert_point
#define hge_node_get_transform hge_api.hge_node_get_transform
#define hge_node_get_bounds hge_api.hge_node_get_bounds
#define hge_node_contains_point hge_api.hge_node_contains_point
#define hge_node_add_child hge_api.hge_node_add_child
#define hge_node_remove_from_parent hge_api.hge_node_remove_from_parent
#define hge_node_remove_children hge_api.hge_node_remove_children
#define hge_node_get_parent hge_api.hge_node_get_parent
#define hge_node_get_child_count hge_api.hge_node_get_child_count
#define hge_node_get_child hge_api.hge_node_get_child
#define hge_node_find_by_tag hge_api.hge_node_find_by_tag
#define hge_node_find_by_name hge_api.hge_node_find_by_name
#define hge_node_set_z hge_api.hge_node_set_z
#define hge_node_get_z hge_api.hge_node_get_z
#define hge_node_pick hge_api.hge_node_pick
#define hge_node_get_kind hge_api.hge_node_get_kind
#define hge_node_set_blend hge_api.hge_node_set_blend
#define hge_node_set_blend_factors hge_api.hge_node_set_blend_factors
#define hge_node_set_shader hge_api.hge_node_set_shader
#define hge_node_set_projection hge_api.hge_node_set_projection
#define hge_node_set_vertex_z hge_api.hge_node_set_vertex_z
#define hge_node_set_transform hge_api.hge_node_set_transform
#define hge_node_set_parallax hge_api.hge_node_set_parallax
#define hge_node_set_clip hge_api.hge_node_set_clip
#define hge_node_set_stencil hge_api.hge_node_set_stencil
#define hge_node_set_hook hge_api.hge_node_set_hook
#define hge_node_set_draw_hook hge_api.hge_node_set_draw_hook
#define hge_node_set_visit_hook hge_api.hge_node_set_visit_hook
#define hge_node_visit hge_api.hge_node_visit
#define hge_node_visit_default hge_api.hge_node_visit_default
#define hge_node_draw_default hge_api.hge_node_draw_default
#define hge_sprite_create hge_api.hge_sprite_create
#define hge_sprite_create_region hge_api.hge_sprite_create_region
#define hge_sprite_create_named hge_api.hge_sprite_create_named
#define hge_sprite_set_texture hge_api.hge_sprite_set_texture
#define hge_sprite_set_picture hge_api.hge_sprite_set_picture
#define hge_sprite_get_texture hge_api.hge_sprite_get_texture
#define hge_sprite_get_region hge_api.hge_sprite_get_region
#define hge_sprite_set_flip hge_api.hge_sprite_set_flip
#define hge_sprite_frame_create hge_api.hge_sprite_frame_create
#define hge_sprite_frame_get hge_api.hge_sprite_frame_get
#define hge_gfx_sprite_frame hge_api.hge_gfx_sprite_frame
#define hge_animation_create hge_api.hge_animation_create
#define hge_animation_create_grid hge_api.hge_animation_create_grid
#define hge_animation_get_duration hge_api.hge_animation_get_duration
#define hge_animation_get_frame_count hge_api.hge_animation_get_frame_count
#define hge_animation_get_frame hge_api.hge_animation_get_frame
#define hge_animation_get_frame_at hge_api.hge_animation_get_frame_at
#define hge_cache_add_texture hge_api.hge_cache_add_texture
#define hge_cache_add_font hge_api.hge_cache_add_font
#define hge_cache_add_sheet hge_api.hge_cache_add_sheet
#define hge_cache_add_animations hge_api.hge_cache_add_animations
#define hge_cache_put hge_api.hge_cache_put
#define hge_cache_get hge_api.hge_cache_get
#define hge_cache_has hge_api.hge_cache_has
#define hge_cache_list hge_api.hge_cache_list
#define hge_cache_remove hge_api.hge_cache_remove
#define hge_cache_remove_file hge_api.hge_cache_remove_file
#define hge_cache_remove_unused hge_api.hge_cache_remove_unused
#define hge_cache_clear hge_api.hge_cache_clear
#define hge_label_create hge_api.hge_label_create
#define hge_label_set_text hge_api.hge_label_set_text
#define hge_label_set_spans hge_api.hge_label_set_spans
#define hge_label_set_style hge_api.hge_label_set_style
#define hge_label_get_text hge_api.hge_label_get_text
#define hge_color_layer_create hge_api.hge_color_layer_create
#define hge_color_layer_set_gradient hge_api.hge_color_layer_set_gradient
#define hge_nine_slice_create hge_api.hge_nine_slice_create
#define hge_progress_create hge_api.hge_progress_create
#define hge_progress_set_value hge_api.hge_progress_set_value
#define hge_progress_get_value hge_api.hge_progress_get_value
#define hge_progress_set_midpoint hge_api.hge_progress_set_midpoint
#define hge_render_texture_create hge_api.hge_render_texture_create
#define hge_render_texture_get_texture hge_api.hge_render_texture_get_texture
#define hge_render_texture_set_clear hge_api.hge_render_texture_set_clear
#define hge_render_texture_set_frozen hge_api.hge_render_texture_set_frozen
#define hge_shapes_create hge_api.hge_shapes_create
#define hge_shapes_add_circle hge_api.hge_shapes_add_circle
#define hge_shapes_add_rect hge_api.hge_shapes_add_rect
#define hge_shapes_add_polygon hge_api.hge_shapes_add_polygon
#define hge_shapes_add_line hge_api.hge_shapes_add_line
#define hge_shapes_clear hge_api.hge_shapes_clear
#define hge_streak_create hge_api.hge_streak_create
#define hge_streak_clear hge_api.hge_streak_clear
#define hge_mesh_create hge_api.hge_mesh_create
#define hge_mesh_set_point hge_api.hge_mesh_set_point
#define hge_particles_create hge_api.hge_particles_create
#define hge_particles_load hge_api.hge_particles_load
#define hge_particles_create_preset hge_api.hge_particles_create_preset
#define hge_particles_add_preset hge_api.hge_particles_add_preset
#define hge_particles_list_presets hge_api.hge_particles_list_presets
#define hge_particles_get_settings hge_api.hge_particles_get_settings
#define hge_particles_set_settings hge_api.hge_particles_set_settings
#define hge_particles_set_picture hge_api.hge_particles_set_picture
#define hge_particles_set_random hge_api.hge_particles_set_random
#define hge_particles_start hge_api.hge_particles_start
#define hge_particles_stop hge_api.hge_particles_stop
#define hge_particles_is_emitting hge_api.hge_particles_is_emitting
#define hge_particles_get_count hge_api.hge_particles_get_count
#define hge_particles_step hge_api.hge_particles_step
#define hge_particles_set_psi hge_api.hge_particles_set_psi
#define hge_particles_set_cocos hge_api.hge_particles_set_cocos
#define hge_particles_copy hge_api.hge_particles_copy
#define hge_particles_read hge_api.hge_particles_read
#define hge_tilemap_load hge_api.hge_tilemap_load
#define hge_tilemap_load_text hge_api.hge_tilemap_load_text
#define hge_tilemap_get_info hge_api.hge_tilemap_get_info
#define hge_tilemap_find_layer hge_api.hge_tilemap_find_layer
#define hge_tilemap_get_tile hge_api.hge_tilemap_get_tile
#define hge_tilemap_set_tile hge_api.hge_tilemap_set_tile
#define hge_tilemap_read_tiles hge_api.hge_tilemap_read_tiles
#define hge_tilemap_get_cell_bounds hge_api.hge_tilemap_get_cell_bounds
#define hge_tilemap_get_cell_at hge_api.hge_tilemap_get_cell_at
#define hge_tilemap_get_tile_picture hge_api.hge_tilemap_get_tile_picture
#define hge_tilemap_get_object hge_api.hge_tilemap_get_object
#define hge_tilemap_get_object_points hge_api.hge_tilemap_get_object_points
#define hge_tilemap_get_property hge_api.hge_tilemap_get_property
#define hge_tilemap_get_property_name hge_api.hge_tilemap_get_property_name
#define hge_camera_create hge_api.hge_camera_create
#define hge_camera_look_at hge_api.hge_camera_look_at
#define hge_camera_get_center hge_api.hge_camera_get_center
#define hge_camera_follow hge_api.hge_camera_follow
#define hge_camera_set_bounds hge_api.hge_camera_set_bounds
#define hge_scene_create hge_api.hge_scene_create
#define hge_scene_set_y_up hge_api.hge_scene_set_y_up
#define hge_director_run hge_api.hge_director_run
#define hge_director_replace hge_api.hge_director_replace
#define hge_director_push hge_api.hge_director_push
#define hge_director_pop hge_api.hge_director_pop
#define hge_director_pop_to hge_api.hge_director_pop_to
#define hge_director_end hge_api.hge_director_end
#define hge_director_get_scene hge_api.hge_director_get_scene
#define hge_director_get_depth hge_api.hge_director_get_depth
#define hge_director_is_in_transition hge_api.hge_director_is_in_transition
#define hge_director_set_fade_color hge_api.hge_director_set_fade_color
#define hge_director_set_paused hge_api.hge_director_set_paused
#define hge_director_is_paused hge_api.hge_director_is_paused
#define hge_director_set_time_scale hge_api.hge_director_set_time_scale
#define hge_director_add_root hge_api.hge_director_add_root
#define hge_director_remove_root hge_api.hge_director_remove_root
#define hge_director_draw hge_api.hge_director_draw
#define hge_node_is_running hge_api.hge_node_is_running
#define hge_schedule_update hge_api.hge_schedule_update
#define hge_schedule_timer hge_api.hge_schedule_timer
#define hge_schedule_once hge_api.hge_schedule_once
#define hge_task_set_interval hge_api.hge_task_set_interval
#define hge_task_cancel hge_api.hge_task_cancel
#define hge_node_unschedule hge_api.hge_node_unschedule
#define hge_node_set_paused hge_api.hge_node_set_paused
#define hge_node_is_paused hge_api.hge_node_is_paused
#define hge_scheduler_set_manual hge_api.hge_scheduler_set_manual
#define hge_scheduler_step hge_api.hge_scheduler_step
#define hge_touch_listen hge_api.hge_touch_listen
#define hge_node_run_action hge_api.hge_node_run_action
#define hge_node_stop_action hge_api.hge_node_stop_action
#define hge_node_stop_actions_by_tag hge_api.hge_node_stop_actions_by_tag
#define hge_node_find_action hge_api.hge_node_find_action
#define hge_node_get_action_count hge_api.hge_node_get_action_count
#define hge_action_move_to hge_api.hge_action_move_to
#define hge_action_move_by hge_api.hge_action_move_by
#define hge_action_place hge_api.hge_action_place
#define hge_action_rotate_to hge_api.hge_action_rotate_to
#define hge_action_turn_to hge_api.hge_action_turn_to
#define hge_action_rotate_by hge_api.hge_action_rotate_by
#define hge_action_rotate_axes_by hge_api.hge_action_rotate_axes_by
#define hge_action_scale_to hge_api.hge_action_scale_to
#define hge_action_scale_by hge_api.hge_action_scale_by
#define hge_action_skew_to hge_api.hge_action_skew_to
#define hge_action_skew_by hge_api.hge_action_skew_by
#define hge_action_jump_to hge_api.hge_action_jump_to
#define hge_action_jump_by hge_api.hge_action_jump_by
#define hge_action_bezier_to hge_api.hge_action_bezier_to
#define hge_action_bezier_by hge_api.hge_action_bezier_by
#define hge_action_spline_to hge_api.hge_action_spline_to
#define hge_action_spline_by hge_api.hge_action_spline_by
#define hge_action_fade_to hge_api.hge_action_fade_to
#define hge_action_tint_to hge_api.hge_action_tint_to
#define hge_action_tint_by hge_api.hge_action_tint_by
#define hge_action_progress_to hge_api.hge_action_progress_to
#define hge_action_blink hge_api.hge_action_blink
#define hge_action_show hge_api.hge_action_show
#define hge_action_hide hge_api.hge_action_hide
#define hge_action_toggle_visible hge_api.hge_action_toggle_visible
#define hge_action_flip hge_api.hge_action_flip
#define hge_action_remove hge_api.hge_action_remove
#define hge_action_delay hge_api.hge_action_delay
#define hge_action_animate hge_api.hge_action_animate
#define hge_action_follow hge_api.hge_action_follow
#define hge_action_call hge_api.hge_action_call
#define hge_action_custom hge_api.hge_action_custom
#define hge_action_sequence hge_api.hge_action_sequence
#define hge_action_then hge_api.hge_action_then
#define hge_action_spawn hge_api.hge_action_spawn
#define hge_action_with hge_api.hge_action_with
#define hge_action_repeat hge_api.hge_action_repeat
#define hge_action_forever hge_api.hge_action_forever
#define hge_action_ease hge_api.hge_action_ease
#define hge_action_speed hge_api.hge_action_speed
#define hge_action_targeted hge_api.hge_action_targeted
#define hge_action_reverse hge_api.hge_action_reverse
#define hge_action_copy hge_api.hge_action_copy
#define hge_action_set_tag hge_api.hge_action_set_tag
#define hge_action_get_tag hge_api.hge_action_get_tag
#define hge_action_set_speed hge_api.hge_action_set_speed
#define hge_action_get_duration hge_api.hge_action_get_duration
#define hge_ease_apply hge_api.hge_ease_apply
#define hge_curve_bezier hge_api.hge_curve_bezier
#define hge_curve_cardinal hge_api.hge_curve_cardinal
#define hge_curve_hops hge_api.hge_curve_hops
#define hge_curve_sweep hge_api.hge_curve_sweep
#define hge_action_effect hge_api.hge_action_effect
#define hge_node_clear_effect hge_api.hge_node_clear_effect
#define hge_node_save hge_api.hge_node_save
#define hge_node_load hge_api.hge_node_load
#define hge_node_load_part hge_api.hge_node_load_part
#define hge_widget_create hge_api.hge_widget_create
#define hge_widget_add hge_api.hge_widget_add
#define hge_node_is_widget hge_api.hge_node_is_widget
#define hge_widget_set_text hge_api.hge_widget_set_text
#define hge_widget_set_spans hge_api.hge_widget_set_spans
#define hge_widget_get_text hge_api.hge_widget_get_text
#define hge_widget_set_style hge_api.hge_widget_set_style
#define hge_widget_set_tooltip hge_api.hge_widget_set_tooltip
#define hge_widget_set_placeholder hge_api.hge_widget_set_placeholder
#define hge_widget_set_picture hge_api.hge_widget_set_picture
#define hge_widget_set_flags hge_api.hge_widget_set_flags
#define hge_widget_get_flags hge_api.hge_widget_get_flags
#define hge_widget_set_enabled hge_api.hge_widget_set_enabled
#define hge_widget_is_enabled hge_api.hge_widget_is_enabled
#define hge_widget_set_checked hge_api.hge_widget_set_checked
#define hge_widget_is_checked hge_api.hge_widget_is_checked
#define hge_widget_set_range hge_api.hge_widget_set_range
#define hge_widget_set_value hge_api.hge_widget_set_value
#define hge_widget_get_value hge_api.hge_widget_get_value
#define hge_widget_set_property hge_api.hge_widget_set_property
#define hge_widget_get_property hge_api.hge_widget_get_property
#define hge_widget_get_recommended_size hge_api.hge_widget_get_recommended_size
#define hge_widget_get_parent hge_api.hge_widget_get_parent
#define hge_widget_get_top hge_api.hge_widget_get_top
#define hge_node_is_inside hge_api.hge_node_is_inside
#define hge_widget_find hge_api.hge_widget_find
#define hge_widget_close hge_api.hge_widget_close
#define hge_widget_add_item hge_api.hge_widget_add_item
#define hge_widget_insert_item hge_api.hge_widget_insert_item
#define hge_widget_remove_item hge_api.hge_widget_remove_item
#define hge_widget_clear_items hge_api.hge_widget_clear_items
#define hge_widget_set_item_source hge_api.hge_widget_set_item_source
#define hge_widget_get_item_count hge_api.hge_widget_get_item_count
#define hge_widget_get_item hge_api.hge_widget_get_item
#define hge_widget_set_selected hge_api.hge_widget_set_selected
#define hge_widget_get_selected hge_api.hge_widget_get_selected
#define hge_widget_set_scroll hge_api.hge_widget_set_scroll
#define hge_widget_get_scroll hge_api.hge_widget_get_scroll
#define hge_edit_set_selection hge_api.hge_edit_set_selection
#define hge_edit_get_selection hge_api.hge_edit_get_selection
#define hge_edit_insert hge_api.hge_edit_insert
#define hge_edit_undo hge_api.hge_edit_undo
#define hge_edit_set_max_length hge_api.hge_edit_set_max_length
#define hge_layout_set hge_api.hge_layout_set
#define hge_layout_set_function hge_api.hge_layout_set_function
#define hge_layout_set_columns hge_api.hge_layout_set_columns
#define hge_layout_set_spacing hge_api.hge_layout_set_spacing
#define hge_layout_set_padding hge_api.hge_layout_set_padding
#define hge_layout_set_stretch hge_api.hge_layout_set_stretch
#define hge_layout_set_dock hge_api.hge_layout_set_dock
#define hge_layout_set_place hge_api.hge_layout_set_place
#define hge_ui_get_root hge_api.hge_ui_get_root
#define hge_ui_draw hge_api.hge_ui_draw
#define hge_ui_update hge_api.hge_ui_update
#define hge_ui_listen hge_api.hge_ui_listen
#define hge_ui_poll hge_api.hge_ui_poll
#define hge_ui_set_manual_input hge_api.hge_ui_set_manual_input
#define hge_ui_inject hge_api.hge_ui_inject
#define hge_ui_wants_mouse hge_api.hge_ui_wants_mouse
#define hge_ui_wants_keyboard hge_api.hge_ui_wants_keyboard
#define hge_ui_set_focus hge_api.hge_ui_set_focus
#define hge_ui_get_focus hge_api.hge_ui_get_focus
#define hge_ui_get_hovered hge_api.hge_ui_get_hovered
#define hge_ui_get_active hge_api.hge_ui_get_active
#define hge_ui_get_widget_at hge_api.hge_ui_get_widget_at
#define hge_ui_show_dialog hge_api.hge_ui_show_dialog
#define hge_ui_open_menu hge_api.hge_ui_open_menu
#define hge_ui_close_popups hge_api.hge_ui_close_popups
#define hge_scheme_create hge_api.hge_scheme_create
#define hge_scheme_load hge_api.hge_scheme_load
#define hge_ui_set_scheme hge_api.hge_ui_set_scheme
#define hge_widget_set_scheme hge_api.hge_widget_set_scheme
#define hge_widget_set_theme hge_api.hge_widget_set_theme
#define hge_widget_set_border hge_api.hge_widget_set_border
#define hge_scheme_set_color hge_api.hge_scheme_set_color
#define hge_scheme_get_color hge_api.hge_scheme_get_color
#define hge_scheme_set_font hge_api.hge_scheme_set_font
#define hge_scheme_set_theme hge_api.hge_scheme_set_theme
#define hge_scheme_set_painter hge_api.hge_scheme_set_painter
#define hge_widget_register_kind hge_api.hge_widget_register_kind
#define hge_widget_unregister_kind hge_api.hge_widget_unregister_kind
#define hge_widget_repaint hge_api.hge_widget_repaint
#define hge_widget_remeasure hge_api.hge_widget_remeasure
#define hge_brush_rect hge_api.hge_brush_rect
#define hge_brush_outline hge_api.hge_brush_outline
#define hge_brush_line hge_api.hge_brush_line
#define hge_brush_image hge_api.hge_brush_image
#define hge_brush_text hge_api.hge_brush_text
#define hge_sound_load hge_api.hge_sound_load
#define hge_sound_load_stream hge_api.hge_sound_load_stream
#define hge_sound_load_memory hge_api.hge_sound_load_memory
#define hge_sound_create hge_api.hge_sound_create
#define hge_sound_get_length hge_api.hge_sound_get_length
#define hge_sound_get_format hge_api.hge_sound_get_format
#define hge_sound_set_voice_limit hge_api.hge_sound_set_voice_limit
#define hge_sound_play hge_api.hge_sound_play
#define hge_sound_stop hge_api.hge_sound_stop
#define hge_tracker_get_order_count hge_api.hge_tracker_get_order_count
#define hge_tracker_get_time hge_api.hge_tracker_get_time
#define hge_tracker_get_row hge_api.hge_tracker_get_row
#define hge_tracker_get_count hge_api.hge_tracker_get_count
#define hge_tracker_set_volume hge_api.hge_tracker_set_volume
#define hge_tracker_get_volume hge_api.hge_tracker_get_volume
#define hge_channel_set_volume hge_api.hge_channel_set_volume
#define hge_channel_set_pan hge_api.hge_channel_set_pan
#define hge_channel_set_pitch hge_api.hge_channel_set_pitch
#define hge_channel_slide hge_api.hge_channel_slide
#define hge_channel_get hge_api.hge_channel_get
#define hge_channel_is_sliding hge_api.hge_channel_is_sliding
#define hge_channel_set_paused hge_api.hge_channel_set_paused
#define hge_channel_is_paused hge_api.hge_channel_is_paused
#define hge_channel_is_playing hge_api.hge_channel_is_playing
#define hge_channel_stop hge_api.hge_channel_stop
#define hge_channel_seek hge_api.hge_channel_seek
#define hge_channel_get_position hge_api.hge_channel_get_position
#define hge_channel_get_length hge_api.hge_channel_get_length
#define hge_channel_get_sound hge_api.hge_channel_get_sound
#define hge_channel_set_callback hge_api.hge_channel_set_callback
#define hge_group_set_volume hge_api.hge_group_set_volume
#define hge_group_get_volume hge_api.hge_group_get_volume
#define hge_group_set_paused hge_api.hge_group_set_paused
#define hge_group_stop hge_api.hge_group_stop
#define hge_group_get_channel_count hge_api.hge_group_get_channel_count
#define hge_audio_set_voice_limit hge_api.hge_audio_set_voice_limit
#define hge_audio_has_device hge_api.hge_audio_has_device
#define hge_store_open hge_api.hge_store_open
#define hge_store_open_folder hge_api.hge_store_open_folder
#define hge_store_get_folder hge_api.hge_store_get_folder
#define hge_store_flush hge_api.hge_store_flush
#define hge_store_set_bool hge_api.hge_store_set_bool
#define hge_store_set_int hge_api.hge_store_set_int
#define hge_store_set_float hge_api.hge_store_set_float
#define hge_store_set_string hge_api.hge_store_set_string
#define hge_store_set_bytes hge_api.hge_store_set_bytes
#define hge_store_get_bool hge_api.hge_store_get_bool
#define hge_store_get_int hge_api.hge_store_get_int
#define hge_store_get_float hge_api.hge_store_get_float
#define hge_store_get_string hge_api.hge_store_get_string
#define hge_store_get_bytes hge_api.hge_store_get_bytes
#define hge_store_get_type hge_api.hge_store_get_type
#define hge_store_remove hge_api.hge_store_remove
#define hge_store_get_keys hge_api.hge_store_get_keys
#define hge_save_write hge_api.hge_save_write
#define hge_save_load hge_api.hge_save_load
#define hge_save_exists hge_api.hge_save_exists
#define hge_save_remove hge_api.hge_save_remove
#define hge_save_get_names hge_api.hge_save_get_names
#define hge_ini_open hge_api.hge_ini_open
#define hge_ini_has hge_api.hge_ini_has
#define hge_ini_get_string hge_api.hge_ini_get_string
#define hge_ini_get_int hge_api.hge_ini_get_int
#define hge_ini_get_float hge_api.hge_ini_get_float
#define hge_ini_set_string hge_api.hge_ini_set_string
#define hge_ini_set_int hge_api.hge_ini_set_int
#define hge_ini_set_float hge_api.hge_ini_set_float
#define hge_ini_remove hge_api.hge_ini_remove
#define hge_get_function hge_api.hge_get_function
#define hge_plugin_set_folder hge_api.hge_plugin_set_folder
#define hge_plugin_get_folder hge_api.hge_plugin_get_folder
#define hge_plugin_install hge_api.hge_plugin_install
#define hge_plugin_install_file hge_api.hge_plugin_install_file
#define hge_plugin_get_skipped hge_api.hge_plugin_get_skipped
#define hge_plugin_count hge_api.hge_plugin_count
#define hge_plugin_get_info hge_api.hge_plugin_get_info
#define hge_plugin_find hge_api.hge_plugin_find
#define hge_plugin_find_by_type hge_api.hge_plugin_find_by_type
#define hge_plugin_uninstall hge_api.hge_plugin_uninstall
#define hge_plugin_uninstall_named hge_api.hge_plugin_uninstall_named
#define hge_register_image_format hge_api.hge_register_image_format
#define hge_register_sound_format hge_api.hge_register_sound_format
#define hge_register_pack_format hge_api.hge_register_pack_format
#define hge_register_renderer hge_api.hge_register_renderer
#define hge_unregister hge_api.hge_unregister
#define hge_factory_register hge_api.hge_factory_register
#define hge_factory_unregister hge_api.hge_factory_unregister
#define hge_factory_get_types hge_api.hge_factory_get_types
#define hge_factory_create hge_api.hge_factory_create
#define hge_factory_destroy hge_api.hge_factory_destroy
#define hge_factory_get_pointer hge_api.hge_factory_get_pointer
#define hge_service_register hge_api.hge_service_register
#define hge_service_unregister hge_api.hge_service_unregister
#define hge_service_find hge_api.hge_service_find
#define hge_window_embed hge_api.hge_window_embed
#define hge_window_set_framebuffer hge_api.hge_window_set_framebuffer
#define hge_window_open_inside hge_api.hge_window_open_inside

#ifdef __cplusplus
}
#endif
#endif
