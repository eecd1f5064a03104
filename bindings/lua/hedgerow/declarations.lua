-- Generated from hedgerow_api.json by scripts/generate.
require("ffi").cdef[[
typedef struct hge_engine hge_engine;
typedef uint64_t hge_handle;
typedef uint64_t hge_node;
typedef uint64_t hge_action;
typedef uint64_t hge_animation;
typedef uint64_t hge_picture;
typedef uint64_t hge_texture;
typedef uint64_t hge_sprite_frame;
typedef uint64_t hge_font;
typedef uint64_t hge_channel;
typedef uint64_t hge_sound;
typedef uint64_t hge_shader;
typedef uint64_t hge_ini;
typedef uint64_t hge_job;
typedef uint64_t hge_object;
typedef uint64_t hge_task;
typedef uint64_t hge_scheme;
typedef uint64_t hge_store;
typedef uint64_t hge_stream;
typedef struct hge_rect { float x; float y; float width; float height; } hge_rect;
typedef struct hge_ui_event { uint32_t size; uint32_t kind; hge_node widget; uint32_t code; uint32_t symbol; uint32_t count; uint32_t modifiers; float x; float y; float dx; float dy; double value; const char * text; int32_t index; } hge_ui_event;
typedef void (*hge_object_fn)(hge_engine *hge, hge_handle object, void *user);
typedef void (*hge_widget_draw_fn)(hge_engine *hge, hge_node widget, float width, float height, void *user);
typedef void (*hge_widget_measure_fn)(hge_engine *hge, hge_node widget, float room, float *width, float *height, void *user);
typedef bool (*hge_ui_fn)(hge_engine *hge, const hge_ui_event *event, void *user);
typedef struct hge_widget_kind { uint32_t size; uint32_t flags; const char * base; hge_object_fn created; hge_widget_draw_fn draw; hge_widget_measure_fn measure; hge_ui_fn event; hge_object_fn resized; hge_object_fn moved; hge_object_fn text_changed; hge_object_fn shown; hge_object_fn hidden; hge_object_fn focus_changed; } hge_widget_kind;
typedef struct hge_text_style { uint32_t size; float font_size; hge_font font; uint32_t color; uint32_t align; uint32_t vertical_align; float width; float height; float line_spacing; float letter_spacing; float outline; uint32_t outline_color; float shadow_x; float shadow_y; uint32_t shadow_color; bool bold; bool italic; } hge_text_style;
typedef struct hge_effect_options { uint32_t size; uint32_t columns; uint32_t rows; float amplitude; float waves; float x; float y; float radius; bool stays; } hge_effect_options;
typedef struct hge_config { uint32_t size; int32_t fps; const char * title; uint32_t width; uint32_t height; const char * base_folder; uint32_t scale_policy; uint32_t draw_path; bool no_window; bool headless; bool resizable; bool fullscreen; bool depth_buffer; bool gl_compatibility; bool manual_quit; bool ignore_environment; uint32_t sample_rate; bool no_sound; bool keep_screen; } hge_config;
typedef struct hge_event { uint32_t size; uint32_t kind; uint32_t code; uint32_t symbol; uint32_t device; uint32_t count; uint32_t modifiers; float x; float y; float dx; float dy; float value; hge_handle object; const char * text; bool consumed; } hge_event;
typedef struct hge_glyph { hge_texture texture; hge_rect source; float offset_x; float offset_y; float advance; float line_height; } hge_glyph;
typedef struct hge_pivot_item { hge_rect source; hge_handle texture; float pivot_x; float pivot_y; float x; float y; float scale_x; float scale_y; float angle; uint32_t color; } hge_pivot_item;
typedef struct hge_sprite_item { float x; float y; float angle; float scale_x; float scale_y; uint32_t color; uint16_t source_x; uint16_t source_y; uint16_t source_width; uint16_t source_height; } hge_sprite_item;
typedef struct hge_vertex { float x; float y; float z; uint32_t color; float u; float v; } hge_vertex;
typedef struct hge_stats { uint32_t size; uint32_t draw_calls; uint32_t fast_quads; uint32_t general_quads; uint32_t instanced_sprites; uint32_t breaks_by_texture; uint32_t breaks_by_blend; uint32_t breaks_by_shader; uint32_t breaks_by_clip; uint32_t breaks_by_flush; uint32_t atlas_pages; uint32_t objects; uint64_t texture_bytes; uint32_t retained_quads; } hge_stats;
typedef struct hge_hook_call { uint32_t kind; uint32_t value; float x; float y; hge_handle other; } hge_hook_call;
typedef struct hge_texture_options { uint32_t size; uint32_t filter; uint32_t wrap_x; uint32_t wrap_y; bool mipmaps; bool premultiplied; bool pad_to_power_of_two; bool depth_buffer; bool premultiply; } hge_texture_options;
typedef struct hge_text_span { const char * text; uint32_t color; float font_size; bool bold; bool italic; } hge_text_span;
typedef struct hge_element { const char * name; const char * text; const char *const * attributes; uint32_t depth; uint32_t line; } hge_element;
typedef struct hge_sheet_entry { const char * name; const char *const * aliases; const char * image; hge_rect region; hge_rect trim; uint32_t rotated; } hge_sheet_entry;
typedef struct hge_animation_entry { const char * name; const char *const * sheets; const char *const * frames; const char *const * notifications; const float * units; float unit; int32_t loops; uint32_t restores; } hge_animation_entry;
typedef struct hge_varied { float value; float variance; } hge_varied;
typedef struct hge_cocos_emitter { uint32_t mode; uint32_t capacity; uint32_t burst; float rate; float duration; uint32_t aligned; hge_varied life; hge_varied x; hge_varied y; hge_varied angle; hge_varied speed; float gravity_x; float gravity_y; hge_varied radial; hge_varied tangential; hge_varied start_radius; hge_varied end_radius; hge_varied orbit; hge_varied start_size; hge_varied end_size; hge_varied start_spin; hge_varied end_spin; hge_varied start_color[4]; hge_varied end_color[4]; } hge_cocos_emitter;
typedef struct hge_emitter_file { hge_cocos_emitter emitter; float x; float y; uint32_t blend[2]; const char * image; const char * embedded; } hge_emitter_file;
typedef struct hge_range { float min; float max; } hge_range;
typedef struct hge_particle_settings { uint32_t size; uint32_t rules; uint32_t mode; uint32_t space; uint32_t capacity; uint32_t burst; float rate; float duration; uint32_t auto_remove; uint32_t relative; uint32_t aligned; hge_range life; hge_range x; hge_range y; hge_range angle; hge_range speed; float gravity_x; hge_range gravity_y; hge_range radial; hge_range tangential; hge_range start_radius; hge_range end_radius; hge_range orbit; hge_range start_size; hge_range end_size; hge_range start_spin; hge_range end_spin; hge_range start_color[4]; hge_range end_color[4]; } hge_particle_settings;
typedef struct hge_plugin_info { uint32_t size; uint32_t abi; const char * name; const char * maker; const char * description; const char * plugin_type; const char * needs; uint32_t major; uint32_t minor; uint32_t patch; } hge_plugin_info;
typedef bool (*hge_image_measure_fn)(const void *bytes, size_t size, uint32_t *width, uint32_t *height, void *user);
typedef bool (*hge_image_decode_fn)(const void *bytes, size_t size, uint32_t *pixels, void *user);
typedef struct hge_image_format { uint32_t size; hge_image_measure_fn measure; hge_image_decode_fn decode; } hge_image_format;
typedef size_t (*hge_read_fn)(void *context, uint64_t offset, void *buffer, size_t count);
typedef struct hge_file_reader { uint64_t length; void * context; hge_read_fn read; } hge_file_reader;
typedef void *(*hge_sound_open_fn)(const hge_file_reader *file, uint32_t *rate, uint32_t *channels, void *user);
typedef size_t (*hge_sound_read_fn)(void *state, float *samples, size_t frames, void *user);
typedef bool (*hge_sound_seek_fn)(void *state, uint64_t frame, void *user);
typedef void (*hge_close_fn)(void *state, void *user);
typedef struct hge_sound_format { uint32_t size; hge_sound_open_fn open; hge_sound_read_fn read; hge_sound_seek_fn seek; hge_close_fn close; } hge_sound_format;
typedef void *(*hge_pack_open_fn)(const hge_file_reader *file, const char *password, void *user);
typedef const char *(*hge_pack_entry_fn)(void *state, size_t index, uint64_t *size, void *user);
typedef bool (*hge_pack_read_fn)(void *state, size_t index, void *buffer, void *user);
typedef struct hge_pack_format { uint32_t size; hge_pack_open_fn open; hge_pack_entry_fn entry; hge_pack_read_fn read; hge_close_fn close; } hge_pack_format;
typedef struct hge_batch { uint32_t target; uint32_t target_width; uint32_t target_height; hge_rect clip; uint32_t clear_color; const hge_vertex * vertices; size_t quad_count; float matrix[16]; uint32_t texture; uint32_t filter; uint32_t wrap[2]; uint32_t blend[4]; uint32_t depth; uint32_t flags; } hge_batch;
typedef void (*hge_render_texture_fn)(uint32_t texture, uint32_t width, uint32_t height, void *user);
typedef void (*hge_render_upload_fn)(uint32_t texture, const hge_rect *area, const uint32_t *pixels, size_t pitch, void *user);
typedef void (*hge_render_batch_fn)(const hge_batch *batch, void *user);
typedef void (*hge_render_end_fn)(void *user);
typedef void (*hge_render_read_fn)(uint32_t target, uint32_t width, uint32_t height, uint32_t *pixels, void *user);
typedef struct hge_renderer { uint32_t size; hge_render_texture_fn texture; hge_render_upload_fn upload; hge_render_batch_fn batch; hge_render_end_fn end_frame; hge_render_read_fn read; } hge_renderer;
typedef struct hge_theme { uint32_t size; uint32_t kind; float radius; float border; float shadow; float padding_x; float padding_y; float slices[4]; uint32_t fill[7]; uint32_t text[7]; uint32_t line[7]; hge_picture pictures[7]; } hge_theme;
typedef struct hge_entry_values { int32_t resgroup; uint32_t mipmap; int32_t amplify; int32_t size[2]; uint32_t zbuffer; float rect[4]; float hotspot[2]; uint32_t flip[2]; uint32_t color; float zorder; uint32_t blendmode; int32_t frames; float fps; uint32_t mode; float scale; float proportion; float tracking; float spacing; float rotation; int32_t mesh[2]; } hge_entry_values;
typedef struct hge_script_entry { uint32_t entry_type; const char * name; const char * filename; const char * texture; const char * sprite; hge_entry_values values; } hge_script_entry;
typedef struct hge_play_options { uint32_t size; float volume; float pan; float pitch; float fade_in; uint32_t group; double start; double loop_start; double loop_end; int32_t priority; bool looping; bool paused; bool muted; } hge_play_options;
typedef struct hge_map_info { uint32_t size; uint32_t orientation; uint32_t columns; uint32_t rows; float cell_width; float cell_height; uint32_t layer_kind; uint32_t object_count; } hge_map_info;
typedef struct hge_tile_item { int32_t column; int32_t row; hge_texture texture; hge_rect region; float xs[4]; float ys[4]; } hge_tile_item;
typedef struct hge_map_object { uint32_t size; uint32_t id; const char * name; const char * class_name; uint32_t shape; uint32_t tile; hge_rect bounds; hge_rect in_file; float rotation; uint32_t visible; } hge_map_object;
typedef struct hge_touch { uint32_t phase; uint32_t pointer; float x; float y; float dx; float dy; float start_x; float start_y; float screen_x; float screen_y; } hge_touch;
typedef void (*hge_release_fn)(void *user);
typedef void (*hge_action_fn)(hge_engine *hge, hge_node node, uint32_t phase, float t, void *user);
typedef void *(*hge_gl_loader_fn)(const char *name);
typedef void (*hge_frame_fn)(hge_engine *hge, void *user);
typedef void (*hge_log_fn)(hge_engine *hge, uint32_t level, const char *line, void *user);
typedef void (*hge_hook_fn)(hge_engine *hge, hge_node node, const hge_hook_call *call, void *user);
typedef void (*hge_layout_fn)(hge_engine *hge, hge_node widget, const hge_node *children, hge_rect *rects, size_t count, float width, float height, void *user);
typedef void (*hge_random_fn)(hge_engine *hge, float *values, size_t count, void *user);
typedef void *(*hge_create_fn)(hge_engine *hge, const char *arguments, void *user);
typedef void (*hge_tick_fn)(hge_engine *hge, hge_node node, float seconds, void *user);
typedef void (*hge_theme_fn)(hge_engine *hge, hge_node widget, const hge_rect *rect, uint32_t state, bool focused, void *user);
typedef bool (*hge_touch_fn)(hge_engine *hge, hge_node node, const hge_touch *touch, void *user);
typedef void (*hge_item_fn)(hge_engine *hge, hge_node widget, uint32_t index, char *buffer, size_t capacity, void *user);
typedef const void *(*hge_find_fn)(const char *name);
const char *hge_version(void);
hge_engine *hge_engine_create(const hge_config *config);
bool hge_engine_destroy(hge_engine *hge);
bool hge_engine_run(hge_engine *hge, hge_frame_fn update, hge_frame_fn draw, void *user);
bool hge_engine_quit(hge_engine *hge);
bool hge_engine_is_headless(hge_engine *hge);
const char *hge_last_error(void);
uint32_t hge_last_error_code(void);
void hge_clear_error(void);
bool hge_log_set_callback(hge_engine *hge, hge_log_fn callback, void *user, hge_release_fn release);
bool hge_log_write(hge_engine *hge, uint32_t level, const char *line);
hge_handle hge_retain(hge_engine *hge, hge_handle object);
bool hge_release(hge_engine *hge, hge_handle object);
hge_handle hge_autorelease(hge_engine *hge, hge_handle object);
bool hge_is_valid(hge_engine *hge, hge_handle object);
uint32_t hge_kind_of(hge_engine *hge, hge_handle object);
bool hge_resource_attachpack(hge_engine *hge, const char *name, const char *password);
bool hge_resource_attachmemory(hge_engine *hge, const char *name, const void *bytes, size_t size, const char *password);
bool hge_resource_attachfolder(hge_engine *hge, const char *name);
bool hge_resource_removepack(hge_engine *hge, const char *name);
bool hge_resource_removeallpacks(hge_engine *hge);
bool hge_resource_setcodepage(hge_engine *hge, uint32_t code_page);
bool hge_resource_addsearchpath(hge_engine *hge, const char *folder);
bool hge_resource_clearsearchpaths(hge_engine *hge);
bool hge_resource_allowfolder(hge_engine *hge, const char *folder);
bool hge_resource_checkname(hge_engine *hge, const char *file, const char *name);
bool hge_resource_exists(hge_engine *hge, const char *name);
void *hge_resource_load(hge_engine *hge, const char *name, size_t *size);
bool hge_resource_free(const void *memory);
size_t hge_resource_makepath(hge_engine *hge, const char *name, char *buffer, size_t capacity);
char **hge_resource_enumfiles(hge_engine *hge, const char *pattern, size_t *count);
char **hge_resource_enumfolders(hge_engine *hge, const char *pattern, size_t *count);
hge_script_entry *hge_resource_loadscript(hge_engine *hge, const char *name, size_t *count);
char **hge_resource_loadstrings(hge_engine *hge, const char *name);
size_t hge_codepage_decode(uint32_t page, const char *text, char *buffer, size_t capacity);
size_t hge_codepage_encode(uint32_t page, const char *text, char *buffer, size_t capacity);
hge_element *hge_markup_parse(const void *bytes, size_t size, size_t *count);
char *hge_markup_write(const hge_element *elements, size_t count);
bool hge_markup_save(const hge_element *elements, size_t count, const char *path);
void *hge_markup_decode_base64(const char *text, size_t *size);
hge_sheet_entry *hge_markup_read_sheet(const void *bytes, size_t size, size_t *count);
hge_animation_entry *hge_markup_read_animations(const void *bytes, size_t size, size_t *count);
hge_emitter_file *hge_markup_read_emitter(const void *bytes, size_t size);
hge_stream hge_stream_open(hge_engine *hge, const char *name);
size_t hge_stream_read(hge_engine *hge, hge_stream stream, void *buffer, size_t size);
bool hge_stream_seek(hge_engine *hge, hge_stream stream, uint64_t position);
uint64_t hge_stream_get_position(hge_engine *hge, hge_stream stream);
uint64_t hge_stream_get_size(hge_engine *hge, hge_stream stream);
hge_job hge_job_load_texture(hge_engine *hge, const char *name, const hge_texture_options *options, hge_object_fn done, void *user, hge_release_fn release);
hge_job hge_job_load_file(hge_engine *hge, const char *name, hge_object_fn done, void *user, hge_release_fn release);
uint32_t hge_job_get_state(hge_engine *hge, hge_job job);
hge_texture hge_job_get_texture(hge_engine *hge, hge_job job);
const void *hge_job_get_bytes(hge_engine *hge, hge_job job, size_t *size);
bool hge_job_wait(hge_engine *hge, hge_job job);
bool hge_job_wait_all(hge_engine *hge);
bool hge_job_cancel(hge_engine *hge, hge_job job);
float hge_job_get_progress(hge_engine *hge);
bool hge_frame_begin(hge_engine *hge);
bool hge_frame_end(hge_engine *hge);
double hge_timer_gettime(hge_engine *hge);
float hge_timer_getdelta(hge_engine *hge);
int32_t hge_timer_getfps(hge_engine *hge);
uint64_t hge_timer_getframe(hge_engine *hge);
bool hge_timer_setfps(hge_engine *hge, int32_t fps);
bool hge_random_seed(hge_engine *hge, uint64_t seed);
int32_t hge_random_int(hge_engine *hge, int32_t min, int32_t max);
float hge_random_float(hge_engine *hge, float min, float max);
bool hge_window_open(hge_engine *hge);
bool hge_window_close(hge_engine *hge);
bool hge_window_is_open(hge_engine *hge);
bool hge_window_has_focus(hge_engine *hge);
bool hge_window_set_title(hge_engine *hge, const char *title);
bool hge_window_set_size(hge_engine *hge, uint32_t width, uint32_t height);
bool hge_window_get_size(hge_engine *hge, uint32_t *width, uint32_t *height);
bool hge_window_get_pixel_size(hge_engine *hge, uint32_t *width, uint32_t *height);
bool hge_window_set_minimum_size(hge_engine *hge, uint32_t width, uint32_t height);
bool hge_window_set_position(hge_engine *hge, int32_t x, int32_t y);
bool hge_window_get_position(hge_engine *hge, int32_t *x, int32_t *y);
bool hge_window_get_monitor_size(hge_engine *hge, uint32_t *width, uint32_t *height);
bool hge_window_set_resizable(hge_engine *hge, bool resizable);
bool hge_window_set_fullscreen(hge_engine *hge, bool fullscreen);
bool hge_window_is_fullscreen(hge_engine *hge);
bool hge_window_set_icon(hge_engine *hge, hge_texture texture);
bool hge_cursor_set_visible(hge_engine *hge, bool visible);
bool hge_cursor_set_shape(hge_engine *hge, uint32_t shape);
bool hge_cursor_set_image(hge_engine *hge, hge_texture texture, uint32_t hot_x, uint32_t hot_y);
bool hge_window_set_context(hge_engine *hge, bool depth_buffer, bool gl_compatibility, bool keep_screen);
bool hge_window_add_depth_buffer(hge_engine *hge);
bool hge_screen_set_design(hge_engine *hge, float width, float height, uint32_t policy);
bool hge_screen_get_size(hge_engine *hge, float *width, float *height);
bool hge_screen_get_visible(hge_engine *hge, hge_rect *visible);
bool hge_screen_to_pixels(hge_engine *hge, float x, float y, float *pixel_x, float *pixel_y);
size_t hge_clipboard_get_text(hge_engine *hge, char *buffer, size_t capacity);
bool hge_clipboard_set_text(hge_engine *hge, const char *text);
uint32_t hge_system_message_box(hge_engine *hge, uint32_t kind, const char *title, const char *message, const char *buttons);
uint32_t hge_system_get_battery(hge_engine *hge, int32_t *percent, int32_t *seconds);
bool hge_system_open_url(hge_engine *hge, const char *url);
hge_texture hge_texture_load(hge_engine *hge, const char *name);
hge_texture hge_texture_load_with(hge_engine *hge, const char *name, const hge_texture_options *options);
hge_texture hge_texture_load_memory(hge_engine *hge, const void *bytes, size_t size, const hge_texture_options *options);
hge_texture hge_texture_create(hge_engine *hge, uint32_t width, uint32_t height, const uint32_t *pixels, const hge_texture_options *options);
hge_texture hge_texture_create_masked(hge_engine *hge, uint32_t width, uint32_t height, const void *bytes, size_t size, uint32_t pixel_size, uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha, const hge_texture_options *options);
hge_texture hge_texture_create_target(hge_engine *hge, uint32_t width, uint32_t height, const hge_texture_options *options);
bool hge_texture_get_size(hge_engine *hge, hge_texture texture, uint32_t *width, uint32_t *height);
bool hge_texture_get_padded_size(hge_engine *hge, hge_texture texture, uint32_t *width, uint32_t *height);
bool hge_texture_is_premultiplied(hge_engine *hge, hge_texture texture);
bool hge_texture_set_filter(hge_engine *hge, hge_texture texture, uint32_t filter);
bool hge_texture_set_wrap(hge_engine *hge, hge_texture texture, uint32_t wrap_x, uint32_t wrap_y);
bool hge_texture_set_mipmaps(hge_engine *hge, hge_texture texture, bool mipmaps);
bool hge_texture_update(hge_engine *hge, hge_texture texture, uint32_t x, uint32_t y, uint32_t width, uint32_t height, const uint32_t *pixels);
bool hge_texture_read(hge_engine *hge, hge_texture texture, uint32_t x, uint32_t y, uint32_t width, uint32_t height, uint32_t *pixels, size_t capacity);
uint32_t *hge_texture_lock(hge_engine *hge, hge_texture texture, uint32_t x, uint32_t y, uint32_t width, uint32_t height, bool read_only, uint32_t *pitch);
bool hge_texture_unlock(hge_engine *hge, hge_texture texture);
bool hge_texture_save(hge_engine *hge, hge_texture texture, const char *path);
uint32_t hge_texture_get_gl_name(hge_engine *hge, hge_texture texture);
bool hge_gfx_set_blend(hge_engine *hge, uint32_t blend);
bool hge_gfx_set_blend_factors(hge_engine *hge, uint32_t source, uint32_t destination, uint32_t source_alpha, uint32_t destination_alpha);
bool hge_gfx_set_color_add(hge_engine *hge, bool on);
bool hge_gfx_set_depth(hge_engine *hge, uint32_t depth);
bool hge_gfx_set_z(hge_engine *hge, float z);
bool hge_gfx_set_shader(hge_engine *hge, hge_shader shader);
bool hge_gfx_push(hge_engine *hge);
bool hge_gfx_pop(hge_engine *hge);
bool hge_gfx_translate(hge_engine *hge, float x, float y);
bool hge_gfx_rotate(hge_engine *hge, float angle);
bool hge_gfx_scale(hge_engine *hge, float x, float y);
bool hge_gfx_concat(hge_engine *hge, const float *matrix);
bool hge_gfx_set_transform(hge_engine *hge, const float *matrix);
bool hge_gfx_get_transform(hge_engine *hge, float *matrix);
bool hge_gfx_set_clip(hge_engine *hge, float x, float y, float width, float height);
bool hge_gfx_intersect_clip(hge_engine *hge, float x, float y, float width, float height);
bool hge_gfx_reset_clip(hge_engine *hge);
bool hge_gfx_begin_target(hge_engine *hge, hge_texture target);
bool hge_gfx_end_target(hge_engine *hge);
bool hge_gfx_begin_gl(hge_engine *hge);
bool hge_gfx_end_gl(hge_engine *hge);
bool hge_gfx_get_matrix(hge_engine *hge, float *matrix);
const void *hge_gfx_get_gl_function(hge_engine *hge, const char *name);
size_t hge_gfx_get_renderer(hge_engine *hge, char *buffer, size_t capacity);
bool hge_gfx_get_stats(hge_engine *hge, hge_stats *stats);
bool hge_gfx_read_pixels(hge_engine *hge, uint32_t x, uint32_t y, uint32_t width, uint32_t height, uint32_t *pixels, size_t capacity);
bool hge_gfx_save_screenshot(hge_engine *hge, const char *path);
bool hge_gfx_set_projection(hge_engine *hge, const float *matrix);
bool hge_gfx_show_stats(hge_engine *hge, bool shown);
bool hge_gfx_set_y_up(hge_engine *hge, bool y_up);
bool hge_gfx_clear(hge_engine *hge, uint32_t color);
bool hge_gfx_sprite(hge_engine *hge, hge_texture texture, float x, float y, float angle, float scale, uint32_t color);
bool hge_gfx_sprite_region(hge_engine *hge, hge_texture texture, const hge_rect *source, float x, float y, float angle, float scale, uint32_t color);
bool hge_gfx_sprite_pivot(hge_engine *hge, hge_texture texture, const hge_rect *source, float x, float y, float pivot_x, float pivot_y, float angle, float scale_x, float scale_y, uint32_t color);
bool hge_gfx_sprites_pivot(hge_engine *hge, const hge_pivot_item *items, size_t count);
bool hge_gfx_sprites(hge_engine *hge, hge_texture texture, const hge_sprite_item *items, size_t count);
bool hge_gfx_image(hge_engine *hge, hge_texture texture, const hge_rect *source, float x, float y, float width, float height, uint32_t color);
bool hge_gfx_nine_slice(hge_engine *hge, hge_texture texture, const hge_rect *source, const hge_rect *destination, float left, float top, float right, float bottom, uint32_t color);
bool hge_gfx_quads(hge_engine *hge, hge_texture texture, const hge_vertex *vertices, size_t count);
bool hge_gfx_triangles(hge_engine *hge, hge_texture texture, const hge_vertex *vertices, size_t count);
bool hge_gfx_mesh(hge_engine *hge, hge_texture texture, const hge_vertex *vertices, size_t count, const uint32_t *indices, size_t index_count);
bool hge_gfx_lines(hge_engine *hge, const hge_vertex *vertices, size_t count, float thickness);
bool hge_gfx_rect(hge_engine *hge, float x, float y, float width, float height, uint32_t color);
bool hge_gfx_rect_outline(hge_engine *hge, float x, float y, float width, float height, float thickness, uint32_t color);
bool hge_gfx_round_rect(hge_engine *hge, float x, float y, float width, float height, float radius, uint32_t color);
bool hge_gfx_round_rect_outline(hge_engine *hge, float x, float y, float width, float height, float radius, float thickness, uint32_t color);
bool hge_gfx_circle(hge_engine *hge, float x, float y, float radius, uint32_t color);
bool hge_gfx_circle_outline(hge_engine *hge, float x, float y, float radius, float thickness, uint32_t color);
bool hge_gfx_ellipse(hge_engine *hge, float x, float y, float radius_x, float radius_y, uint32_t color);
bool hge_gfx_ellipse_outline(hge_engine *hge, float x, float y, float radius_x, float radius_y, float thickness, uint32_t color);
bool hge_gfx_pie(hge_engine *hge, float x, float y, float radius, float start, float sweep, uint32_t color);
bool hge_gfx_arc(hge_engine *hge, float x, float y, float radius, float start, float sweep, float thickness, uint32_t color);
bool hge_gfx_polygon(hge_engine *hge, const float *points, size_t count, uint32_t color);
bool hge_gfx_line(hge_engine *hge, float x1, float y1, float x2, float y2, float thickness, uint32_t color);
bool hge_gfx_polyline(hge_engine *hge, const float *points, size_t count, bool closed, float thickness, uint32_t color);
bool hge_gfx_bezier(hge_engine *hge, const float *points, float thickness, uint32_t color);
hge_shader hge_shader_create(hge_engine *hge, const char *vertex, const char *fragment);
hge_shader hge_shader_load(hge_engine *hge, const char *vertex_name, const char *fragment_name);
bool hge_shader_set_float(hge_engine *hge, hge_shader shader, const char *name, float value);
bool hge_shader_set_int(hge_engine *hge, hge_shader shader, const char *name, int32_t value);
bool hge_shader_set_vec2(hge_engine *hge, hge_shader shader, const char *name, float x, float y);
bool hge_shader_set_color(hge_engine *hge, hge_shader shader, const char *name, uint32_t color);
bool hge_shader_set_floats(hge_engine *hge, hge_shader shader, const char *name, const float *values, size_t count);
bool hge_shader_set_texture(hge_engine *hge, hge_shader shader, const char *name, hge_texture texture);
bool hge_event_poll(hge_engine *hge, hge_event *event);
bool hge_event_inject(hge_engine *hge, const hge_event *event);
bool hge_key_is_down(hge_engine *hge, uint32_t key);
bool hge_key_was_pressed(hge_engine *hge, uint32_t key);
bool hge_key_was_released(hge_engine *hge, uint32_t key);
uint32_t hge_key_get_modifiers(hge_engine *hge);
uint32_t hge_key_get_symbol(hge_engine *hge, uint32_t key);
size_t hge_key_get_name(hge_engine *hge, uint32_t key, char *buffer, size_t capacity);
bool hge_ime_start(hge_engine *hge, float x, float y, float width, float height);
bool hge_ime_stop(hge_engine *hge);
size_t hge_ime_get_typed(hge_engine *hge, char *buffer, size_t capacity);
size_t hge_ime_get_composition(hge_engine *hge, char *buffer, size_t capacity);
bool hge_mouse_get_position(hge_engine *hge, float *x, float *y);
bool hge_mouse_set_position(hge_engine *hge, float x, float y);
bool hge_mouse_get_motion(hge_engine *hge, float *dx, float *dy);
bool hge_mouse_set_relative(hge_engine *hge, bool relative);
bool hge_mouse_get_wheel(hge_engine *hge, float *dx, float *dy);
bool hge_mouse_is_over(hge_engine *hge);
bool hge_mouse_is_down(hge_engine *hge, uint32_t button);
bool hge_mouse_was_pressed(hge_engine *hge, uint32_t button);
bool hge_mouse_was_released(hge_engine *hge, uint32_t button);
uint32_t hge_touch_get_count(hge_engine *hge);
bool hge_touch_get(hge_engine *hge, uint32_t index, uint32_t *finger, float *x, float *y);
bool hge_controller_is_connected(hge_engine *hge, uint32_t controller);
size_t hge_controller_get_name(hge_engine *hge, uint32_t controller, char *buffer, size_t capacity);
bool hge_controller_is_down(hge_engine *hge, uint32_t controller, uint32_t button);
bool hge_controller_was_pressed(hge_engine *hge, uint32_t controller, uint32_t button);
bool hge_controller_was_released(hge_engine *hge, uint32_t controller, uint32_t button);
float hge_controller_get_axis(hge_engine *hge, uint32_t controller, uint32_t axis);
bool hge_controller_set_dead_zone(hge_engine *hge, float dead_zone);
bool hge_controller_rumble(hge_engine *hge, uint32_t controller, float heavy, float light, float seconds);
bool hge_controller_add_mappings(hge_engine *hge, const char *name);
hge_font hge_font_load(hge_engine *hge, const char *name);
hge_font hge_font_load_memory(hge_engine *hge, const void *bytes, size_t size);
hge_font hge_font_create_system(hge_engine *hge, const char *families);
hge_font hge_font_create_grid(hge_engine *hge, hge_texture texture, uint32_t cell_width, uint32_t cell_height, uint32_t first);
bool hge_font_add_fallback(hge_engine *hge, hge_font font);
bool hge_font_get_glyph(hge_engine *hge, hge_font font, uint32_t character, hge_glyph *glyph);
float hge_font_get_kerning(hge_engine *hge, hge_font font, uint32_t first, uint32_t second);
bool hge_text_draw(hge_engine *hge, const char *text, float x, float y, const hge_text_style *style);
bool hge_text_draw_spans(hge_engine *hge, const hge_text_span *spans, size_t count, float x, float y, const hge_text_style *style);
uint32_t hge_text_measure(hge_engine *hge, const char *text, const hge_text_style *style, float *width, float *height);
uint32_t hge_text_measure_spans(hge_engine *hge, const hge_text_span *spans, size_t count, const hge_text_style *style, float *width, float *height);
bool hge_text_get_character_box(hge_engine *hge, const char *text, const hge_text_style *style, size_t index, hge_rect *found);
bool hge_text_get_caret(hge_engine *hge, const char *text, const hge_text_style *style, size_t index, hge_rect *caret);
size_t hge_text_get_index_at(hge_engine *hge, const char *text, const hge_text_style *style, float x, float y);
hge_node hge_node_create(hge_engine *hge);
hge_node hge_layer_create(hge_engine *hge);
bool hge_node_set_position(hge_engine *hge, hge_node node, float x, float y);
bool hge_node_get_position(hge_engine *hge, hge_node node, float *x, float *y);
bool hge_node_set_anchor(hge_engine *hge, hge_node node, float x, float y);
bool hge_node_get_anchor(hge_engine *hge, hge_node node, float *x, float *y);
bool hge_node_set_ignore_anchor(hge_engine *hge, hge_node node, bool ignore);
bool hge_node_set_size(hge_engine *hge, hge_node node, float width, float height);
bool hge_node_get_size(hge_engine *hge, hge_node node, float *width, float *height);
bool hge_node_set_scale(hge_engine *hge, hge_node node, float x, float y);
bool hge_node_get_scale(hge_engine *hge, hge_node node, float *x, float *y);
bool hge_node_set_rotation(hge_engine *hge, hge_node node, float angle);
float hge_node_get_rotation(hge_engine *hge, hge_node node);
bool hge_node_set_axis_rotation(hge_engine *hge, hge_node node, float x_axis, float y_axis);
bool hge_node_get_axis_rotation(hge_engine *hge, hge_node node, float *x_axis, float *y_axis);
bool hge_node_set_skew(hge_engine *hge, hge_node node, float x, float y);
bool hge_node_get_skew(hge_engine *hge, hge_node node, float *x, float *y);
bool hge_node_set_visible(hge_engine *hge, hge_node node, bool visible);
bool hge_node_is_visible(hge_engine *hge, hge_node node);
bool hge_node_set_color(hge_engine *hge, hge_node node, uint32_t color);
uint32_t hge_node_get_color(hge_engine *hge, hge_node node);
bool hge_node_set_opacity(hge_engine *hge, hge_node node, float opacity);
float hge_node_get_opacity(hge_engine *hge, hge_node node);
bool hge_node_set_cascade(hge_engine *hge, hge_node node, bool color, bool opacity);
uint32_t hge_node_get_displayed_color(hge_engine *hge, hge_node node);
bool hge_node_set_tag(hge_engine *hge, hge_node node, int32_t tag);
int32_t hge_node_get_tag(hge_engine *hge, hge_node node);
bool hge_node_set_name(hge_engine *hge, hge_node node, const char *name);
size_t hge_node_get_name(hge_engine *hge, hge_node node, char *buffer, size_t capacity);
bool hge_node_set_user_data(hge_engine *hge, hge_node node, void *user, hge_release_fn release);
void *hge_node_get_user_data(hge_engine *hge, hge_node node);
bool hge_node_set_user_object(hge_engine *hge, hge_node node, hge_handle object);
hge_handle hge_node_get_user_object(hge_engine *hge, hge_node node);
bool hge_node_convert_point(hge_engine *hge, hge_node from, hge_node to, float x, float y, float *out_x, float *out_y);
bool hge_node_get_transform(hge_engine *hge, hge_node from, hge_node to, float *matrix);
bool hge_node_get_bounds(hge_engine *hge, hge_node node, hge_node within, hge_rect *bounds);
bool hge_node_contains_point(hge_engine *hge, hge_node node, float x, float y);
bool hge_node_add_child(hge_engine *hge, hge_node parent, hge_node child);
bool hge_node_remove_from_parent(hge_engine *hge, hge_node node);
bool hge_node_remove_children(hge_engine *hge, hge_node parent);
hge_node hge_node_get_parent(hge_engine *hge, hge_node node);
uint32_t hge_node_get_child_count(hge_engine *hge, hge_node parent);
hge_node hge_node_get_child(hge_engine *hge, hge_node parent, uint32_t index);
hge_node hge_node_find_by_tag(hge_engine *hge, hge_node parent, int32_t tag);
hge_node hge_node_find_by_name(hge_engine *hge, hge_node parent, const char *name);
bool hge_node_set_z(hge_engine *hge, hge_node node, int32_t z);
int32_t hge_node_get_z(hge_engine *hge, hge_node node);
hge_node hge_node_pick(hge_engine *hge, hge_node root, float x, float y);
size_t hge_node_get_kind(hge_engine *hge, hge_node node, char *buffer, size_t capacity);
bool hge_node_set_blend(hge_engine *hge, hge_node node, uint32_t blend);
bool hge_node_set_blend_factors(hge_engine *hge, hge_node node, uint32_t source, uint32_t destination);
bool hge_node_set_shader(hge_engine *hge, hge_node node, hge_shader shader);
bool hge_node_set_projection(hge_engine *hge, hge_node node, const float *matrix);
bool hge_node_set_vertex_z(hge_engine *hge, hge_node node, float z);
bool hge_node_set_transform(hge_engine *hge, hge_node node, const float *matrix);
bool hge_node_set_parallax(hge_engine *hge, hge_node node, float x, float y);
bool hge_node_set_clip(hge_engine *hge, hge_node node, bool clip);
bool hge_node_set_stencil(hge_engine *hge, hge_node node, hge_node stencil, bool inverted, float threshold);
bool hge_node_set_hook(hge_engine *hge, hge_node node, uint32_t mask, hge_hook_fn hook, void *user, hge_release_fn release);
bool hge_node_set_draw_hook(hge_engine *hge, hge_node node, hge_object_fn draw, void *user, hge_release_fn release);
bool hge_node_set_visit_hook(hge_engine *hge, hge_node node, hge_object_fn visit, void *user, hge_release_fn release);
bool hge_node_visit(hge_engine *hge, hge_node node);
bool hge_node_visit_default(hge_engine *hge, hge_node node);
bool hge_node_draw_default(hge_engine *hge, hge_node node);
hge_node hge_sprite_create(hge_engine *hge, hge_picture picture);
hge_node hge_sprite_create_region(hge_engine *hge, hge_texture texture, const hge_rect *region);
hge_node hge_sprite_create_named(hge_engine *hge, const char *name);
bool hge_sprite_set_texture(hge_engine *hge, hge_node sprite, hge_texture texture, const hge_rect *region);
bool hge_sprite_set_picture(hge_engine *hge, hge_node sprite, hge_picture picture);
hge_texture hge_sprite_get_texture(hge_engine *hge, hge_node sprite);
bool hge_sprite_get_region(hge_engine *hge, hge_node sprite, hge_rect *region);
bool hge_sprite_set_flip(hge_engine *hge, hge_node sprite, bool x, bool y);
hge_sprite_frame hge_sprite_frame_create(hge_engine *hge, hge_texture texture, const hge_rect *region, bool rotated, const hge_rect *trim);
hge_texture hge_sprite_frame_get(hge_engine *hge, hge_sprite_frame frame, hge_rect *region, bool *rotated, hge_rect *trim);
bool hge_gfx_sprite_frame(hge_engine *hge, hge_sprite_frame frame, float x, float y, float angle, float scale, uint32_t color);
hge_animation hge_animation_create(hge_engine *hge, const hge_picture *pictures, const float *lengths, size_t count, float fps, uint32_t mode);
hge_animation hge_animation_create_grid(hge_engine *hge, hge_texture texture, const hge_rect *first, uint32_t count, float fps, uint32_t mode);
double hge_animation_get_duration(hge_engine *hge, hge_animation animation);
uint32_t hge_animation_get_frame_count(hge_engine *hge, hge_animation animation);
hge_sprite_frame hge_animation_get_frame(hge_engine *hge, hge_animation animation, uint32_t number);
hge_sprite_frame hge_animation_get_frame_at(hge_engine *hge, hge_animation animation, double time, uint32_t *number);
hge_texture hge_cache_add_texture(hge_engine *hge, const char *name);
hge_font hge_cache_add_font(hge_engine *hge, const char *name);
bool hge_cache_add_sheet(hge_engine *hge, const char *name);
bool hge_cache_add_animations(hge_engine *hge, const char *name);
bool hge_cache_put(hge_engine *hge, const char *name, hge_handle object);
hge_handle hge_cache_get(hge_engine *hge, uint32_t kind, const char *name);
bool hge_cache_has(hge_engine *hge, uint32_t kind, const char *name);
char **hge_cache_list(hge_engine *hge, uint32_t kind, size_t *count);
bool hge_cache_remove(hge_engine *hge, uint32_t kind, const char *name);
bool hge_cache_remove_file(hge_engine *hge, const char *name);
bool hge_cache_remove_unused(hge_engine *hge);
bool hge_cache_clear(hge_engine *hge);
hge_node hge_label_create(hge_engine *hge, const char *text, const hge_text_style *style);
bool hge_label_set_text(hge_engine *hge, hge_node label, const char *text);
bool hge_label_set_spans(hge_engine *hge, hge_node label, const hge_text_span *spans, size_t count);
bool hge_label_set_style(hge_engine *hge, hge_node label, const hge_text_style *style);
size_t hge_label_get_text(hge_engine *hge, hge_node label, char *buffer, size_t capacity);
hge_node hge_color_layer_create(hge_engine *hge, uint32_t color);
bool hge_color_layer_set_gradient(hge_engine *hge, hge_node layer, uint32_t from, uint32_t to, float angle);
hge_node hge_nine_slice_create(hge_engine *hge, hge_picture picture, float left, float top, float right, float bottom);
hge_node hge_progress_create(hge_engine *hge, hge_picture picture, uint32_t kind);
bool hge_progress_set_value(hge_engine *hge, hge_node progress, float value);
float hge_progress_get_value(hge_engine *hge, hge_node progress);
bool hge_progress_set_midpoint(hge_engine *hge, hge_node progress, float x, float y);
hge_node hge_render_texture_create(hge_engine *hge, uint32_t width, uint32_t height);
hge_texture hge_render_texture_get_texture(hge_engine *hge, hge_node node);
bool hge_render_texture_set_clear(hge_engine *hge, hge_node node, bool clears, uint32_t color);
bool hge_render_texture_set_frozen(hge_engine *hge, hge_node node, bool frozen);
hge_node hge_shapes_create(hge_engine *hge);
bool hge_shapes_add_circle(hge_engine *hge, hge_node shapes, float x, float y, float radius, uint32_t fill, float thickness, uint32_t stroke);
bool hge_shapes_add_rect(hge_engine *hge, hge_node shapes, float x, float y, float width, float height, uint32_t fill, float thickness, uint32_t stroke);
bool hge_shapes_add_polygon(hge_engine *hge, hge_node shapes, const float *coordinates, size_t count, uint32_t fill, float thickness, uint32_t stroke);
bool hge_shapes_add_line(hge_engine *hge, hge_node shapes, const float *coordinates, size_t count, float thickness, uint32_t stroke);
bool hge_shapes_clear(hge_engine *hge, hge_node shapes);
hge_node hge_streak_create(hge_engine *hge, hge_picture picture, float seconds, float width);
bool hge_streak_clear(hge_engine *hge, hge_node streak);
hge_node hge_mesh_create(hge_engine *hge, hge_picture picture, uint32_t columns, uint32_t rows);
bool hge_mesh_set_point(hge_engine *hge, hge_node mesh, uint32_t column, uint32_t row, float dx, float dy, uint32_t color);
hge_node hge_particles_create(hge_engine *hge, const hge_particle_settings *settings, hge_picture picture);
hge_node hge_particles_load(hge_engine *hge, const char *name);
hge_node hge_particles_create_preset(hge_engine *hge, const char *name);
bool hge_particles_add_preset(hge_engine *hge, const char *name, hge_node system);
char **hge_particles_list_presets(hge_engine *hge, size_t *count);
bool hge_particles_get_settings(hge_engine *hge, hge_node system, hge_particle_settings *settings);
bool hge_particles_set_settings(hge_engine *hge, hge_node system, const hge_particle_settings *settings);
bool hge_particles_set_picture(hge_engine *hge, hge_node system, hge_picture picture);
bool hge_particles_set_random(hge_engine *hge, hge_node system, hge_random_fn random, void *user, hge_release_fn release);
bool hge_particles_start(hge_engine *hge, hge_node system);
bool hge_particles_stop(hge_engine *hge, hge_node system, bool clear);
bool hge_particles_is_emitting(hge_engine *hge, hge_node system);
uint32_t hge_particles_get_count(hge_engine *hge, hge_node system);
bool hge_particles_step(hge_engine *hge, hge_node system, float seconds);
bool hge_particles_set_psi(hge_engine *hge, hge_node system, const void *bytes);
bool hge_particles_set_cocos(hge_engine *hge, hge_node system, const hge_cocos_emitter *emitter);
bool hge_particles_copy(hge_engine *hge, hge_node system, hge_node model);
size_t hge_particles_read(hge_engine *hge, hge_node system, hge_sprite_item *items, size_t capacity);
hge_node hge_tilemap_load(hge_engine *hge, const char *name);
hge_node hge_tilemap_load_text(hge_engine *hge, const char *name, const char *text);
bool hge_tilemap_get_info(hge_engine *hge, hge_node node, hge_map_info *info);
hge_node hge_tilemap_find_layer(hge_engine *hge, hge_node map, const char *name);
uint32_t hge_tilemap_get_tile(hge_engine *hge, hge_node layer, int32_t column, int32_t row);
bool hge_tilemap_set_tile(hge_engine *hge, hge_node layer, int32_t column, int32_t row, uint32_t id);
size_t hge_tilemap_read_tiles(hge_engine *hge, hge_node layer, const hge_rect *area, hge_tile_item *items, size_t capacity);
bool hge_tilemap_get_cell_bounds(hge_engine *hge, hge_node node, int32_t column, int32_t row, hge_rect *bounds);
bool hge_tilemap_get_cell_at(hge_engine *hge, hge_node node, float x, float y, int32_t *column, int32_t *row);
hge_texture hge_tilemap_get_tile_picture(hge_engine *hge, hge_node node, uint32_t id, hge_rect *region);
bool hge_tilemap_get_object(hge_engine *hge, hge_node layer, uint32_t index, hge_map_object *object);
size_t hge_tilemap_get_object_points(hge_engine *hge, hge_node layer, uint32_t index, float *coordinates, size_t capacity);
const char *hge_tilemap_get_property(hge_engine *hge, hge_node node, uint32_t owner, uint32_t which, const char *name);
const char *hge_tilemap_get_property_name(hge_engine *hge, hge_node node, uint32_t owner, uint32_t which, uint32_t index);
hge_node hge_camera_create(hge_engine *hge);
bool hge_camera_look_at(hge_engine *hge, hge_node camera, float x, float y);
bool hge_camera_get_center(hge_engine *hge, hge_node camera, float *x, float *y);
bool hge_camera_follow(hge_engine *hge, hge_node camera, hge_node target, float lag);
bool hge_camera_set_bounds(hge_engine *hge, hge_node camera, const hge_rect *bounds);
hge_node hge_scene_create(hge_engine *hge);
bool hge_scene_set_y_up(hge_engine *hge, hge_node scene, bool y_up);
bool hge_director_run(hge_engine *hge, hge_node scene);
bool hge_director_replace(hge_engine *hge, hge_node scene, uint32_t transition, float seconds);
bool hge_director_push(hge_engine *hge, hge_node scene, uint32_t transition, float seconds);
bool hge_director_pop(hge_engine *hge, uint32_t transition, float seconds);
bool hge_director_pop_to(hge_engine *hge, uint32_t depth, uint32_t transition, float seconds);
bool hge_director_end(hge_engine *hge);
hge_node hge_director_get_scene(hge_engine *hge);
uint32_t hge_director_get_depth(hge_engine *hge);
bool hge_director_is_in_transition(hge_engine *hge);
bool hge_director_set_fade_color(hge_engine *hge, uint32_t color);
bool hge_director_set_paused(hge_engine *hge, bool paused);
bool hge_director_is_paused(hge_engine *hge);
bool hge_director_set_time_scale(hge_engine *hge, float scale);
bool hge_director_add_root(hge_engine *hge, hge_node root, bool drawn);
bool hge_director_remove_root(hge_engine *hge, hge_node root);
bool hge_director_draw(hge_engine *hge);
bool hge_node_is_running(hge_engine *hge, hge_node node);
hge_task hge_schedule_update(hge_engine *hge, hge_node node, int32_t priority, hge_tick_fn tick, void *user, hge_release_fn release);
hge_task hge_schedule_timer(hge_engine *hge, hge_node node, float delay, float interval, uint32_t count, hge_tick_fn tick, void *user, hge_release_fn release);
hge_task hge_schedule_once(hge_engine *hge, hge_node node, float delay, hge_tick_fn tick, void *user, hge_release_fn release);
bool hge_task_set_interval(hge_engine *hge, hge_task timer, float interval);
bool hge_task_cancel(hge_engine *hge, hge_task task);
bool hge_node_unschedule(hge_engine *hge, hge_node node);
bool hge_node_set_paused(hge_engine *hge, hge_node node, bool paused);
bool hge_node_is_paused(hge_engine *hge, hge_node node);
bool hge_scheduler_set_manual(hge_engine *hge, bool manual);
bool hge_scheduler_step(hge_engine *hge, float seconds);
hge_task hge_touch_listen(hge_engine *hge, hge_node node, int32_t priority, uint32_t flags, hge_touch_fn listener, void *user, hge_release_fn release);
bool hge_node_run_action(hge_engine *hge, hge_node node, hge_action action);
bool hge_node_stop_action(hge_engine *hge, hge_node node, hge_action action);
bool hge_node_stop_actions_by_tag(hge_engine *hge, hge_node node, int32_t tag);
hge_action hge_node_find_action(hge_engine *hge, hge_node node, int32_t tag);
uint32_t hge_node_get_action_count(hge_engine *hge, hge_node node);
hge_action hge_action_move_to(hge_engine *hge, float seconds, float x, float y);
hge_action hge_action_move_by(hge_engine *hge, float seconds, float x, float y);
hge_action hge_action_place(hge_engine *hge, float x, float y);
hge_action hge_action_rotate_to(hge_engine *hge, float seconds, float angle);
hge_action hge_action_turn_to(hge_engine *hge, float seconds, float angle);
hge_action hge_action_rotate_by(hge_engine *hge, float seconds, float angle);
hge_action hge_action_rotate_axes_by(hge_engine *hge, float seconds, float x, float y);
hge_action hge_action_scale_to(hge_engine *hge, float seconds, float x, float y);
hge_action hge_action_scale_by(hge_engine *hge, float seconds, float x, float y);
hge_action hge_action_skew_to(hge_engine *hge, float seconds, float x, float y);
hge_action hge_action_skew_by(hge_engine *hge, float seconds, float x, float y);
hge_action hge_action_jump_to(hge_engine *hge, float seconds, float x, float y, float height, uint32_t jumps);
hge_action hge_action_jump_by(hge_engine *hge, float seconds, float x, float y, float height, uint32_t jumps);
hge_action hge_action_bezier_to(hge_engine *hge, float seconds, float x1, float y1, float x2, float y2, float x, float y);
hge_action hge_action_bezier_by(hge_engine *hge, float seconds, float x1, float y1, float x2, float y2, float x, float y);
hge_action hge_action_spline_to(hge_engine *hge, float seconds, const float *coordinates, size_t count, float tension);
hge_action hge_action_spline_by(hge_engine *hge, float seconds, const float *coordinates, size_t count, float tension);
hge_action hge_action_fade_to(hge_engine *hge, float seconds, float opacity);
hge_action hge_action_tint_to(hge_engine *hge, float seconds, uint32_t color);
hge_action hge_action_tint_by(hge_engine *hge, float seconds, float red, float green, float blue);
hge_action hge_action_progress_to(hge_engine *hge, float seconds, float value);
hge_action hge_action_blink(hge_engine *hge, float seconds, uint32_t count);
hge_action hge_action_show(hge_engine *hge);
hge_action hge_action_hide(hge_engine *hge);
hge_action hge_action_toggle_visible(hge_engine *hge);
hge_action hge_action_flip(hge_engine *hge, bool x, bool y);
hge_action hge_action_remove(hge_engine *hge);
hge_action hge_action_delay(hge_engine *hge, float seconds);
hge_action hge_action_animate(hge_engine *hge, hge_animation animation);
hge_action hge_action_follow(hge_engine *hge, hge_node target, const hge_rect *bounds);
hge_action hge_action_call(hge_engine *hge, hge_object_fn call, void *user, hge_release_fn release);
hge_action hge_action_custom(hge_engine *hge, float seconds, hge_action_fn step, void *user, hge_release_fn release);
hge_action hge_action_sequence(hge_engine *hge, const hge_action *actions, size_t count);
hge_action hge_action_then(hge_engine *hge, hge_action first, hge_action second);
hge_action hge_action_spawn(hge_engine *hge, const hge_action *actions, size_t count);
hge_action hge_action_with(hge_engine *hge, hge_action first, hge_action second);
hge_action hge_action_repeat(hge_engine *hge, hge_action action, uint32_t count);
hge_action hge_action_forever(hge_engine *hge, hge_action action);
hge_action hge_action_ease(hge_engine *hge, hge_action action, uint32_t ease, float parameter);
hge_action hge_action_speed(hge_engine *hge, hge_action action, float factor);
hge_action hge_action_targeted(hge_engine *hge, hge_node target, hge_action action);
hge_action hge_action_reverse(hge_engine *hge, hge_action action);
hge_action hge_action_copy(hge_engine *hge, hge_action action);
hge_action hge_action_set_tag(hge_engine *hge, hge_action action, int32_t tag);
int32_t hge_action_get_tag(hge_engine *hge, hge_action action);
bool hge_action_set_speed(hge_engine *hge, hge_action action, float speed);
double hge_action_get_duration(hge_engine *hge, hge_action action);
float hge_ease_apply(hge_engine *hge, uint32_t ease, float parameter, float t);
bool hge_curve_bezier(const float *points, float t, float *x, float *y);
bool hge_curve_cardinal(const float *points, float tension, float t, float *x, float *y);
float hge_curve_hops(uint32_t jumps, float t);
size_t hge_curve_sweep(float x, float y, float turns, float *coordinates, size_t capacity);
hge_action hge_action_effect(hge_engine *hge, float seconds, uint32_t kind, const hge_effect_options *options);
bool hge_node_clear_effect(hge_engine *hge, hge_node node);
bool hge_node_save(hge_engine *hge, hge_node node, const char *path);
hge_node hge_node_load(hge_engine *hge, const char *name);
hge_node hge_node_load_part(hge_engine *hge, const char *name, const char *part);
hge_node hge_widget_create(hge_engine *hge, const char *kind, const char *text);
hge_node hge_widget_add(hge_engine *hge, hge_node parent, const char *kind, const char *text);
bool hge_node_is_widget(hge_engine *hge, hge_node node);
bool hge_widget_set_text(hge_engine *hge, hge_node widget, const char *text);
bool hge_widget_set_spans(hge_engine *hge, hge_node widget, const hge_text_span *spans, size_t count);
size_t hge_widget_get_text(hge_engine *hge, hge_node widget, char *buffer, size_t capacity);
bool hge_widget_set_style(hge_engine *hge, hge_node widget, const hge_text_style *style);
bool hge_widget_set_tooltip(hge_engine *hge, hge_node widget, const char *text);
bool hge_widget_set_placeholder(hge_engine *hge, hge_node widget, const char *text);
bool hge_widget_set_picture(hge_engine *hge, hge_node widget, hge_picture picture);
bool hge_widget_set_flags(hge_engine *hge, hge_node widget, uint32_t flags, bool on);
uint32_t hge_widget_get_flags(hge_engine *hge, hge_node widget);
bool hge_widget_set_enabled(hge_engine *hge, hge_node widget, bool enabled);
bool hge_widget_is_enabled(hge_engine *hge, hge_node widget);
bool hge_widget_set_checked(hge_engine *hge, hge_node widget, bool checked);
bool hge_widget_is_checked(hge_engine *hge, hge_node widget);
bool hge_widget_set_range(hge_engine *hge, hge_node widget, double min, double max, double step, double page);
bool hge_widget_set_value(hge_engine *hge, hge_node widget, double value);
double hge_widget_get_value(hge_engine *hge, hge_node widget);
bool hge_widget_set_property(hge_engine *hge, hge_node widget, const char *name, const char *value);
size_t hge_widget_get_property(hge_engine *hge, hge_node widget, const char *name, char *buffer, size_t capacity);
bool hge_widget_get_recommended_size(hge_engine *hge, hge_node widget, float *width, float *height);
hge_node hge_widget_get_parent(hge_engine *hge, hge_node widget);
hge_node hge_widget_get_top(hge_engine *hge, hge_node widget);
bool hge_node_is_inside(hge_engine *hge, hge_node node, hge_node ancestor);
hge_node hge_widget_find(hge_engine *hge, hge_node root, const char *name);
bool hge_widget_close(hge_engine *hge, hge_node widget, int32_t result);
bool hge_widget_add_item(hge_engine *hge, hge_node widget, const char *text);
bool hge_widget_insert_item(hge_engine *hge, hge_node widget, uint32_t index, const char *text);
bool hge_widget_remove_item(hge_engine *hge, hge_node widget, uint32_t index);
bool hge_widget_clear_items(hge_engine *hge, hge_node widget);
bool hge_widget_set_item_source(hge_engine *hge, hge_node widget, uint32_t count, hge_item_fn source, void *user, hge_release_fn release);
uint32_t hge_widget_get_item_count(hge_engine *hge, hge_node widget);
size_t hge_widget_get_item(hge_engine *hge, hge_node widget, uint32_t index, char *buffer, size_t capacity);
bool hge_widget_set_selected(hge_engine *hge, hge_node widget, int32_t index);
int32_t hge_widget_get_selected(hge_engine *hge, hge_node widget);
bool hge_widget_set_scroll(hge_engine *hge, hge_node widget, double x, double y);
bool hge_widget_get_scroll(hge_engine *hge, hge_node widget, double *x, double *y);
bool hge_edit_set_selection(hge_engine *hge, hge_node edit, size_t anchor, size_t caret);
bool hge_edit_get_selection(hge_engine *hge, hge_node edit, size_t *anchor, size_t *caret);
bool hge_edit_insert(hge_engine *hge, hge_node edit, const char *text);
bool hge_edit_undo(hge_engine *hge, hge_node edit, bool redo);
bool hge_edit_set_max_length(hge_engine *hge, hge_node edit, uint32_t graphemes);
bool hge_layout_set(hge_engine *hge, hge_node widget, uint32_t layout);
bool hge_layout_set_function(hge_engine *hge, hge_node widget, hge_layout_fn layout, void *user, hge_release_fn release);
bool hge_layout_set_columns(hge_engine *hge, hge_node widget, uint32_t columns);
bool hge_layout_set_spacing(hge_engine *hge, hge_node widget, float spacing);
bool hge_layout_set_padding(hge_engine *hge, hge_node widget, float left, float top, float right, float bottom);
bool hge_layout_set_stretch(hge_engine *hge, hge_node child, float stretch);
bool hge_layout_set_dock(hge_engine *hge, hge_node child, uint32_t dock);
bool hge_layout_set_place(hge_engine *hge, hge_node child, uint32_t x, uint32_t y);
hge_node hge_ui_get_root(hge_engine *hge);
bool hge_ui_draw(hge_engine *hge);
bool hge_ui_update(hge_engine *hge);
hge_task hge_ui_listen(hge_engine *hge, hge_node node, uint32_t mask, hge_ui_fn listener, void *user, hge_release_fn release);
bool hge_ui_poll(hge_engine *hge, hge_ui_event *event);
bool hge_ui_set_manual_input(hge_engine *hge, bool manual);
bool hge_ui_inject(hge_engine *hge, const hge_event *event);
bool hge_ui_wants_mouse(hge_engine *hge);
bool hge_ui_wants_keyboard(hge_engine *hge);
bool hge_ui_set_focus(hge_engine *hge, hge_node widget);
hge_node hge_ui_get_focus(hge_engine *hge);
hge_node hge_ui_get_hovered(hge_engine *hge);
hge_node hge_ui_get_active(hge_engine *hge);
hge_node hge_ui_get_widget_at(hge_engine *hge, float x, float y);
hge_node hge_ui_show_dialog(hge_engine *hge, const char *title, const char *message, const char *buttons);
bool hge_ui_open_menu(hge_engine *hge, hge_node menu, float x, float y);
bool hge_ui_close_popups(hge_engine *hge);
hge_scheme hge_scheme_create(hge_engine *hge, uint32_t built_in);
hge_scheme hge_scheme_load(hge_engine *hge, const char *name);
bool hge_ui_set_scheme(hge_engine *hge, hge_scheme scheme);
bool hge_widget_set_scheme(hge_engine *hge, hge_node widget, hge_scheme scheme);
bool hge_widget_set_theme(hge_engine *hge, hge_node widget, const char *name);
bool hge_widget_set_border(hge_engine *hge, hge_node widget, float width, const uint32_t *colors, size_t count);
bool hge_scheme_set_color(hge_engine *hge, hge_scheme scheme, uint32_t swatch, uint32_t color);
uint32_t hge_scheme_get_color(hge_engine *hge, hge_scheme scheme, uint32_t swatch);
bool hge_scheme_set_font(hge_engine *hge, hge_scheme scheme, hge_font font, float size);
bool hge_scheme_set_theme(hge_engine *hge, hge_scheme scheme, const char *name, const hge_theme *theme);
bool hge_scheme_set_painter(hge_engine *hge, hge_scheme scheme, const char *name, hge_theme_fn painter, void *user, hge_release_fn release);
bool hge_widget_register_kind(hge_engine *hge, const char *name, const hge_widget_kind *kind, void *user, hge_release_fn release);
bool hge_widget_unregister_kind(hge_engine *hge, const char *name);
bool hge_widget_repaint(hge_engine *hge, hge_node widget);
bool hge_widget_remeasure(hge_engine *hge, hge_node widget);
bool hge_brush_rect(hge_engine *hge, float x, float y, float width, float height, float radius, uint32_t color);
bool hge_brush_outline(hge_engine *hge, float x, float y, float width, float height, float radius, float thickness, uint32_t color);
bool hge_brush_line(hge_engine *hge, float x1, float y1, float x2, float y2, float thickness, uint32_t color);
bool hge_brush_image(hge_engine *hge, hge_picture picture, const float *slices, float x, float y, float width, float height, uint32_t color);
bool hge_brush_text(hge_engine *hge, const char *text, float x, float y, const hge_text_style *style);
hge_sound hge_sound_load(hge_engine *hge, const char *name);
hge_sound hge_sound_load_stream(hge_engine *hge, const char *name);
hge_sound hge_sound_load_memory(hge_engine *hge, const void *bytes, size_t size, bool streams);
hge_sound hge_sound_create(hge_engine *hge, const float *samples, size_t frames, uint32_t channels, uint32_t rate);
double hge_sound_get_length(hge_engine *hge, hge_sound sound);
bool hge_sound_get_format(hge_engine *hge, hge_sound sound, uint32_t *rate, uint32_t *channels);
bool hge_sound_set_voice_limit(hge_engine *hge, hge_sound sound, uint32_t limit);
hge_channel hge_sound_play(hge_engine *hge, hge_sound sound, const hge_play_options *options);
bool hge_sound_stop(hge_engine *hge, hge_sound sound);
uint32_t hge_tracker_get_order_count(hge_engine *hge, hge_sound music);
double hge_tracker_get_time(hge_engine *hge, hge_sound music, uint32_t order, uint32_t row);
bool hge_tracker_get_row(hge_engine *hge, hge_channel channel, uint32_t *order, uint32_t *row);
uint32_t hge_tracker_get_count(hge_engine *hge, hge_sound music, uint32_t part);
bool hge_tracker_set_volume(hge_engine *hge, hge_sound music, uint32_t part, uint32_t index, float volume);
float hge_tracker_get_volume(hge_engine *hge, hge_sound music, uint32_t part, uint32_t index);
bool hge_channel_set_volume(hge_engine *hge, hge_channel channel, float volume);
bool hge_channel_set_pan(hge_engine *hge, hge_channel channel, float pan);
bool hge_channel_set_pitch(hge_engine *hge, hge_channel channel, float pitch);
bool hge_channel_slide(hge_engine *hge, hge_channel channel, uint32_t control, float value, float seconds);
float hge_channel_get(hge_engine *hge, hge_channel channel, uint32_t control);
bool hge_channel_is_sliding(hge_engine *hge, hge_channel channel);
bool hge_channel_set_paused(hge_engine *hge, hge_channel channel, bool paused);
bool hge_channel_is_paused(hge_engine *hge, hge_channel channel);
bool hge_channel_is_playing(hge_engine *hge, hge_channel channel);
bool hge_channel_stop(hge_engine *hge, hge_channel channel, float fade);
bool hge_channel_seek(hge_engine *hge, hge_channel channel, double seconds);
double hge_channel_get_position(hge_engine *hge, hge_channel channel);
double hge_channel_get_length(hge_engine *hge, hge_channel channel);
hge_sound hge_channel_get_sound(hge_engine *hge, hge_channel channel);
bool hge_channel_set_callback(hge_engine *hge, hge_channel channel, hge_object_fn ended, void *user, hge_release_fn release);
bool hge_group_set_volume(hge_engine *hge, uint32_t group, float volume, float seconds);
float hge_group_get_volume(hge_engine *hge, uint32_t group);
bool hge_group_set_paused(hge_engine *hge, uint32_t group, bool paused);
bool hge_group_stop(hge_engine *hge, uint32_t group, float fade);
uint32_t hge_group_get_channel_count(hge_engine *hge, uint32_t group);
bool hge_audio_set_voice_limit(hge_engine *hge, uint32_t limit);
bool hge_audio_has_device(hge_engine *hge);
hge_store hge_store_open(hge_engine *hge, const char *name);
hge_store hge_store_open_folder(hge_engine *hge, const char *folder);
size_t hge_store_get_folder(hge_engine *hge, hge_store store, char *buffer, size_t capacity);
bool hge_store_flush(hge_engine *hge);
bool hge_store_set_bool(hge_engine *hge, hge_store store, const char *key, bool value);
bool hge_store_set_int(hge_engine *hge, hge_store store, const char *key, int64_t value);
bool hge_store_set_float(hge_engine *hge, hge_store store, const char *key, double value);
bool hge_store_set_string(hge_engine *hge, hge_store store, const char *key, const char *value);
bool hge_store_set_bytes(hge_engine *hge, hge_store store, const char *key, const void *bytes, size_t size);
bool hge_store_get_bool(hge_engine *hge, hge_store store, const char *key, bool fallback);
int64_t hge_store_get_int(hge_engine *hge, hge_store store, const char *key, int64_t fallback);
double hge_store_get_float(hge_engine *hge, hge_store store, const char *key, double fallback);
size_t hge_store_get_string(hge_engine *hge, hge_store store, const char *key, const char *fallback, char *buffer, size_t capacity);
size_t hge_store_get_bytes(hge_engine *hge, hge_store store, const char *key, void *buffer, size_t capacity);
uint32_t hge_store_get_type(hge_engine *hge, hge_store store, const char *key);
bool hge_store_remove(hge_engine *hge, hge_store store, const char *key);
char **hge_store_get_keys(hge_engine *hge, hge_store store, size_t *count);
bool hge_save_write(hge_engine *hge, hge_store store, const char *name, const void *bytes, size_t size);
void *hge_save_load(hge_engine *hge, hge_store store, const char *name, size_t *size);
bool hge_save_exists(hge_engine *hge, hge_store store, const char *name);
bool hge_save_remove(hge_engine *hge, hge_store store, const char *name);
char **hge_save_get_names(hge_engine *hge, hge_store store, size_t *count);
hge_ini hge_ini_open(hge_engine *hge, const char *path);
bool hge_ini_has(hge_engine *hge, hge_ini ini, const char *section, const char *key);
size_t hge_ini_get_string(hge_engine *hge, hge_ini ini, const char *section, const char *key, const char *fallback, char *buffer, size_t capacity);
int64_t hge_ini_get_int(hge_engine *hge, hge_ini ini, const char *section, const char *key, int64_t fallback);
double hge_ini_get_float(hge_engine *hge, hge_ini ini, const char *section, const char *key, double fallback);
bool hge_ini_set_string(hge_engine *hge, hge_ini ini, const char *section, const char *key, const char *value);
bool hge_ini_set_int(hge_engine *hge, hge_ini ini, const char *section, const char *key, int64_t value);
bool hge_ini_set_float(hge_engine *hge, hge_ini ini, const char *section, const char *key, double value);
bool hge_ini_remove(hge_engine *hge, hge_ini ini, const char *section, const char *key);
const void *hge_get_function(const char *name);
bool hge_plugin_set_folder(hge_engine *hge, const char *path);
size_t hge_plugin_get_folder(hge_engine *hge, char *buffer, size_t capacity);
bool hge_plugin_install(hge_engine *hge);
bool hge_plugin_install_file(hge_engine *hge, const char *path);
size_t hge_plugin_get_skipped(hge_engine *hge, uint32_t index, char *buffer, size_t capacity);
uint32_t hge_plugin_count(hge_engine *hge);
bool hge_plugin_get_info(hge_engine *hge, uint32_t index, hge_plugin_info *info);
bool hge_plugin_find(hge_engine *hge, const char *name, hge_plugin_info *info);
bool hge_plugin_find_by_type(hge_engine *hge, const char *plugin_type, uint32_t index, hge_plugin_info *info);
bool hge_plugin_uninstall(hge_engine *hge);
bool hge_plugin_uninstall_named(hge_engine *hge, const char *name);
bool hge_register_image_format(hge_engine *hge, const char *name, const hge_image_format *functions, void *user, hge_release_fn release);
bool hge_register_sound_format(hge_engine *hge, const char *name, const hge_sound_format *functions, void *user, hge_release_fn release);
bool hge_register_pack_format(hge_engine *hge, const char *name, const hge_pack_format *functions, void *user, hge_release_fn release);
bool hge_register_renderer(hge_engine *hge, const char *name, const hge_renderer *functions, void *user, hge_release_fn release);
bool hge_unregister(hge_engine *hge, const char *name);
bool hge_factory_register(hge_engine *hge, const char *object_type, hge_create_fn create, hge_release_fn destroy, void *user, hge_release_fn release);
bool hge_factory_unregister(hge_engine *hge, const char *object_type);
char **hge_factory_get_types(hge_engine *hge);
hge_object hge_factory_create(hge_engine *hge, const char *object_type, const char *arguments);
bool hge_factory_destroy(hge_engine *hge, hge_object object);
void *hge_factory_get_pointer(hge_engine *hge, hge_object object);
bool hge_service_register(hge_engine *hge, const char *name, uint32_t major, uint32_t minor, const void *table);
bool hge_service_unregister(hge_engine *hge, const char *name);
const void *hge_service_find(hge_engine *hge, const char *name, uint32_t major, uint32_t minor);
bool hge_window_embed(hge_engine *hge, hge_gl_loader_fn loader, uint32_t framebuffer, uint32_t width, uint32_t height);
bool hge_window_set_framebuffer(hge_engine *hge, uint32_t framebuffer, uint32_t width, uint32_t height, float density);
bool hge_window_open_inside(hge_engine *hge, uint64_t parent);
]]
return {constants = {
  GROUP_COUNT = 16,
  GROUP_EFFECTS = 1,
  GROUP_STREAMS = 2,
  GROUP_MUSIC = 3,
  FPS_UNLIMITED = -1,
  FPS_VSYNC = 0,
  KEY_COUNT = 512,
  KEY_LAYOUT = 16777216,
  MOD_SHIFT = 1,
  MOD_CTRL = 2,
  MOD_ALT = 4,
  MOD_SUPER = 8,
  MOD_CAPS_LOCK = 16,
  MOD_NUM_LOCK = 32,
  MOD_SCROLL_LOCK = 64,
  PLUGIN_ABI = 1,
  TILE_NUMBER = 268435455,
  TILE_FLIP_X = 2147483648,
  TILE_FLIP_Y = 1073741824,
  TILE_FLIP_DIAGONAL = 536870912,
  TILE_TURN_120 = 268435456,
  POINTER_MOUSE = 4294967295,
  UI_ALL = 8388607,
  STATE_COUNT = 7,
  ERROR_NONE = 0,
  ERROR_INVALID_ARGUMENT = 1,
  ERROR_INVALID_HANDLE = 2,
  ERROR_WRONG_THREAD = 3,
  ERROR_INVALID_STATE = 4,
  ERROR_NOT_FOUND = 5,
  ERROR_WRONG_PASSWORD = 6,
  ERROR_DAMAGED = 7,
  ERROR_UNSUPPORTED = 8,
  ERROR_LIMIT = 9,
  ERROR_IO = 10,
  ERROR_PLATFORM = 11,
  ERROR_SHADER = 12,
  ERROR_CANCELLED = 13,
  ERROR_INTERNAL = 14,
  LOG_INFO = 1,
  LOG_WARNING = 2,
  LOG_ERROR = 3,
  KIND_NONE = 0,
  KIND_TEXTURE = 1,
  KIND_NODE = 2,
  KIND_SHADER = 3,
  KIND_STREAM = 4,
  KIND_JOB = 5,
  KIND_SPRITE_FRAME = 6,
  KIND_ANIMATION = 7,
  KIND_ACTION = 8,
  KIND_TASK = 9,
  KIND_FONT = 10,
  KIND_SCHEME = 11,
  KIND_SOUND = 12,
  KIND_CHANNEL = 13,
  KIND_INI = 14,
  KIND_STORE = 15,
  KIND_OBJECT = 16,
  JOB_LOADING = 1,
  JOB_DONE = 2,
  JOB_FAILED = 3,
  JOB_CANCELLED = 4,
  SCALE_SHOW_ALL = 0,
  SCALE_EXACT_FIT = 1,
  SCALE_NO_BORDER = 2,
  SCALE_FIXED_HEIGHT = 3,
  SCALE_FIXED_WIDTH = 4,
  SCALE_INTEGER = 5,
  SCALE_NONE = 6,
  CURSOR_ARROW = 0,
  CURSOR_TEXT = 1,
  CURSOR_WAIT = 2,
  CURSOR_CROSSHAIR = 3,
  CURSOR_HAND = 4,
  CURSOR_RESIZE_HORIZONTAL = 5,
  CURSOR_RESIZE_VERTICAL = 6,
  CURSOR_MOVE = 7,
  CURSOR_FORBIDDEN = 8,
  BOX_INFO = 0,
  BOX_WARNING = 1,
  BOX_ERROR = 2,
  POWER_UNKNOWN = 0,
  POWER_ON_BATTERY = 1,
  POWER_NO_BATTERY = 2,
  POWER_CHARGING = 3,
  POWER_CHARGED = 4,
  PATH_AUTO = 0,
  PATH_GPU = 1,
  PATH_GENERAL = 2,
  FILTER_LINEAR = 0,
  FILTER_NEAREST = 1,
  WRAP_CLAMP = 0,
  WRAP_REPEAT = 1,
  WRAP_MIRROR = 2,
  BLEND_ALPHA = 0,
  BLEND_ADD = 1,
  BLEND_MULTIPLY = 2,
  BLEND_SCREEN = 3,
  BLEND_SUBTRACT = 4,
  BLEND_REPLACE = 5,
  FACTOR_ZERO = 0,
  FACTOR_ONE = 1,
  FACTOR_SRC_COLOR = 768,
  FACTOR_ONE_MINUS_SRC_COLOR = 769,
  FACTOR_SRC_ALPHA = 770,
  FACTOR_ONE_MINUS_SRC_ALPHA = 771,
  FACTOR_DST_ALPHA = 772,
  FACTOR_ONE_MINUS_DST_ALPHA = 773,
  FACTOR_DST_COLOR = 774,
  FACTOR_ONE_MINUS_DST_COLOR = 775,
  FACTOR_SRC_ALPHA_SATURATE = 776,
  DEPTH_OFF = 0,
  DEPTH_TEST = 1,
  DEPTH_WRITE = 2,
  EVENT_QUIT = 1,
  EVENT_KEY_DOWN = 2,
  EVENT_KEY_UP = 3,
  EVENT_TEXT = 4,
  EVENT_COMPOSITION = 5,
  EVENT_MOUSE_MOVE = 6,
  EVENT_MOUSE_DOWN = 7,
  EVENT_MOUSE_UP = 8,
  EVENT_WHEEL = 9,
  EVENT_MOUSE_ENTER = 10,
  EVENT_MOUSE_LEAVE = 11,
  EVENT_TOUCH_DOWN = 12,
  EVENT_TOUCH_MOVE = 13,
  EVENT_TOUCH_UP = 14,
  EVENT_CONTROLLER_ADDED = 15,
  EVENT_CONTROLLER_REMOVED = 16,
  EVENT_CONTROLLER_DOWN = 17,
  EVENT_CONTROLLER_UP = 18,
  EVENT_CONTROLLER_AXIS = 19,
  EVENT_FOCUS_GAINED = 20,
  EVENT_FOCUS_LOST = 21,
  EVENT_MINIMIZED = 22,
  EVENT_RESTORED = 23,
  EVENT_RESIZE = 24,
  EVENT_DROP_FILE = 25,
  EVENT_JOB_DONE = 26,
  EVENT_CHANNEL_DONE = 27,
  KEY_UNKNOWN = 0,
  KEY_A = 4,
  KEY_B = 5,
  KEY_C = 6,
  KEY_D = 7,
  KEY_E = 8,
  KEY_F = 9,
  KEY_G = 10,
  KEY_H = 11,
  KEY_I = 12,
  KEY_J = 13,
  KEY_K = 14,
  KEY_L = 15,
  KEY_M = 16,
  KEY_N = 17,
  KEY_O = 18,
  KEY_P = 19,
  KEY_Q = 20,
  KEY_R = 21,
  KEY_S = 22,
  KEY_T = 23,
  KEY_U = 24,
  KEY_V = 25,
  KEY_W = 26,
  KEY_X = 27,
  KEY_Y = 28,
  KEY_Z = 29,
  KEY_1 = 30,
  KEY_2 = 31,
  KEY_3 = 32,
  KEY_4 = 33,
  KEY_5 = 34,
  KEY_6 = 35,
  KEY_7 = 36,
  KEY_8 = 37,
  KEY_9 = 38,
  KEY_0 = 39,
  KEY_ENTER = 40,
  KEY_ESCAPE = 41,
  KEY_BACKSPACE = 42,
  KEY_TAB = 43,
  KEY_SPACE = 44,
  KEY_MINUS = 45,
  KEY_EQUALS = 46,
  KEY_LEFT_BRACKET = 47,
  KEY_RIGHT_BRACKET = 48,
  KEY_BACKSLASH = 49,
  KEY_SEMICOLON = 51,
  KEY_APOSTROPHE = 52,
  KEY_GRAVE = 53,
  KEY_COMMA = 54,
  KEY_PERIOD = 55,
  KEY_SLASH = 56,
  KEY_CAPS_LOCK = 57,
  KEY_F1 = 58,
  KEY_F2 = 59,
  KEY_F3 = 60,
  KEY_F4 = 61,
  KEY_F5 = 62,
  KEY_F6 = 63,
  KEY_F7 = 64,
  KEY_F8 = 65,
  KEY_F9 = 66,
  KEY_F10 = 67,
  KEY_F11 = 68,
  KEY_F12 = 69,
  KEY_PRINT_SCREEN = 70,
  KEY_SCROLL_LOCK = 71,
  KEY_PAUSE = 72,
  KEY_INSERT = 73,
  KEY_HOME = 74,
  KEY_PAGE_UP = 75,
  KEY_DELETE = 76,
  KEY_END = 77,
  KEY_PAGE_DOWN = 78,
  KEY_RIGHT = 79,
  KEY_LEFT = 80,
  KEY_DOWN = 81,
  KEY_UP = 82,
  KEY_NUM_LOCK = 83,
  KEY_KEYPAD_DIVIDE = 84,
  KEY_KEYPAD_MULTIPLY = 85,
  KEY_KEYPAD_MINUS = 86,
  KEY_KEYPAD_PLUS = 87,
  KEY_KEYPAD_ENTER = 88,
  KEY_KEYPAD_1 = 89,
  KEY_KEYPAD_2 = 90,
  KEY_KEYPAD_3 = 91,
  KEY_KEYPAD_4 = 92,
  KEY_KEYPAD_5 = 93,
  KEY_KEYPAD_6 = 94,
  KEY_KEYPAD_7 = 95,
  KEY_KEYPAD_8 = 96,
  KEY_KEYPAD_9 = 97,
  KEY_KEYPAD_0 = 98,
  KEY_KEYPAD_PERIOD = 99,
  KEY_NON_US_BACKSLASH = 100,
  KEY_MENU = 101,
  KEY_LEFT_CTRL = 224,
  KEY_LEFT_SHIFT = 225,
  KEY_LEFT_ALT = 226,
  KEY_LEFT_SUPER = 227,
  KEY_RIGHT_CTRL = 228,
  KEY_RIGHT_SHIFT = 229,
  KEY_RIGHT_ALT = 230,
  KEY_RIGHT_SUPER = 231,
  MOUSE_LEFT = 1,
  MOUSE_MIDDLE = 2,
  MOUSE_RIGHT = 3,
  MOUSE_BACK = 4,
  MOUSE_FORWARD = 5,
  BUTTON_A = 0,
  BUTTON_B = 1,
  BUTTON_X = 2,
  BUTTON_Y = 3,
  BUTTON_BACK = 4,
  BUTTON_GUIDE = 5,
  BUTTON_START = 6,
  BUTTON_LEFT_STICK = 7,
  BUTTON_RIGHT_STICK = 8,
  BUTTON_LEFT_SHOULDER = 9,
  BUTTON_RIGHT_SHOULDER = 10,
  BUTTON_UP = 11,
  BUTTON_DOWN = 12,
  BUTTON_LEFT = 13,
  BUTTON_RIGHT = 14,
  AXIS_LEFT_X = 0,
  AXIS_LEFT_Y = 1,
  AXIS_RIGHT_X = 2,
  AXIS_RIGHT_Y = 3,
  AXIS_LEFT_TRIGGER = 4,
  AXIS_RIGHT_TRIGGER = 5,
  ALIGN_START = 0,
  ALIGN_LEFT = 1,
  ALIGN_CENTER = 2,
  ALIGN_RIGHT = 3,
  VALIGN_TOP = 0,
  VALIGN_MIDDLE = 1,
  VALIGN_BOTTOM = 2,
  HOOK_ENTER = 1,
  HOOK_ENTER_DONE = 2,
  HOOK_EXIT_BEGIN = 4,
  HOOK_EXIT = 8,
  HOOK_BACKGROUND = 16,
  HOOK_FOREGROUND = 32,
  HOOK_CHILD_ADDED = 64,
  HOOK_CHILD_REMOVED = 128,
  HOOK_DRAW = 256,
  HOOK_VISIT = 512,
  HOOK_TRANSFORM = 1024,
  HOOK_POSITION = 2048,
  HOOK_ROTATION = 4096,
  HOOK_SCALE = 8192,
  HOOK_SKEW = 16384,
  HOOK_COLOR = 32768,
  HOOK_OPACITY = 65536,
  HOOK_VISIBLE = 131072,
  HOOK_FRAME = 262144,
  PLAY_REVERSE = 1,
  PLAY_PING_PONG = 2,
  PLAY_LOOP = 4,
  PLAY_RESTORE = 8,
  PROGRESS_CLOCKWISE = 0,
  PROGRESS_ANTICLOCKWISE = 1,
  PROGRESS_HORIZONTAL = 2,
  PROGRESS_VERTICAL = 3,
  PROGRESS_BOX = 4,
  RULES_NATIVE = 0,
  RULES_HGE = 1,
  RULES_COCOS2D = 2,
  EMITTER_GRAVITY = 0,
  EMITTER_RADIUS = 1,
  SPACE_WORLD = 0,
  SPACE_PARENT = 1,
  SPACE_NODE = 2,
  MAP_ORTHOGONAL = 0,
  MAP_ISOMETRIC = 1,
  MAP_STAGGERED = 2,
  MAP_HEXAGONAL = 3,
  LAYER_TILES = 1,
  LAYER_OBJECTS = 2,
  LAYER_IMAGE = 3,
  LAYER_GROUP = 4,
  OBJECT_RECTANGLE = 0,
  OBJECT_ELLIPSE = 1,
  OBJECT_POINT = 2,
  OBJECT_POLYGON = 3,
  OBJECT_POLYLINE = 4,
  OBJECT_TILE = 5,
  OBJECT_TEXT = 6,
  OF_NODE = 0,
  OF_TILE = 1,
  OF_OBJECT = 2,
  TRANSITION_NONE = 0,
  TRANSITION_FADE = 1,
  TRANSITION_CROSS_FADE = 2,
  TRANSITION_SLIDE_LEFT = 3,
  TRANSITION_SLIDE_RIGHT = 4,
  TRANSITION_SLIDE_UP = 5,
  TRANSITION_SLIDE_DOWN = 6,
  TRANSITION_MOVE_LEFT = 7,
  TRANSITION_MOVE_RIGHT = 8,
  TRANSITION_MOVE_UP = 9,
  TRANSITION_MOVE_DOWN = 10,
  TRANSITION_WIPE_LEFT = 11,
  TRANSITION_WIPE_RIGHT = 12,
  TRANSITION_WIPE_UP = 13,
  TRANSITION_WIPE_DOWN = 14,
  TRANSITION_ZOOM = 15,
  TRANSITION_SPIN = 16,
  TRANSITION_FLIP_X = 17,
  TRANSITION_FLIP_Y = 18,
  TRANSITION_TILES = 19,
  TRANSITION_TURN_OFF_TILES = 20,
  TRANSITION_SPLIT_ROWS = 21,
  TRANSITION_SPLIT_COLUMNS = 22,
  TRANSITION_PAGE_TURN = 23,
  TRANSITION_PAGE_TURN_BACK = 24,
  TOUCH_BEGAN = 1,
  TOUCH_MOVED = 2,
  TOUCH_ENDED = 3,
  TOUCH_CANCELLED = 4,
  TOUCH_HOVERED = 5,
  LISTEN_ANYWHERE = 1,
  LISTEN_SHARE = 2,
  LISTEN_OBSERVE = 4,
  LISTEN_HOVER = 8,
  EASE_LINEAR = 0,
  EASE_POWER_IN = 1,
  EASE_POWER_OUT = 2,
  EASE_POWER_IN_OUT = 3,
  EASE_SINE_IN = 4,
  EASE_SINE_OUT = 5,
  EASE_SINE_IN_OUT = 6,
  EASE_EXPONENTIAL_IN = 7,
  EASE_EXPONENTIAL_OUT = 8,
  EASE_EXPONENTIAL_IN_OUT = 9,
  EASE_CIRCLE_IN = 10,
  EASE_CIRCLE_OUT = 11,
  EASE_CIRCLE_IN_OUT = 12,
  EASE_ELASTIC_IN = 13,
  EASE_ELASTIC_OUT = 14,
  EASE_ELASTIC_IN_OUT = 15,
  EASE_BACK_IN = 16,
  EASE_BACK_OUT = 17,
  EASE_BACK_IN_OUT = 18,
  EASE_BOUNCE_IN = 19,
  EASE_BOUNCE_OUT = 20,
  EASE_BOUNCE_IN_OUT = 21,
  ACTION_START = 1,
  ACTION_UPDATE = 2,
  ACTION_FINISH = 3,
  EFFECT_WAVES = 0,
  EFFECT_SWELL = 1,
  EFFECT_LIQUID = 2,
  EFFECT_RIPPLE = 3,
  EFFECT_LENS = 4,
  EFFECT_TWIRL = 5,
  EFFECT_SHAKE = 6,
  EFFECT_FLIP_X = 7,
  EFFECT_FLIP_Y = 8,
  EFFECT_PAGE_TURN = 9,
  EFFECT_SHAKE_TILES = 10,
  EFFECT_SHATTER_TILES = 11,
  EFFECT_SHUFFLE_TILES = 12,
  EFFECT_TURN_OFF_TILES = 13,
  EFFECT_SHRINK_TILES = 14,
  EFFECT_WAVE_TILES = 15,
  EFFECT_JUMP_TILES = 16,
  EFFECT_SPLIT_ROWS = 17,
  EFFECT_SPLIT_COLUMNS = 18,
  WIDGET_ENABLED = 1,
  WIDGET_CHECKED = 2,
  WIDGET_FOCUSABLE = 4,
  WIDGET_MODAL = 8,
  WIDGET_CLOSABLE = 16,
  WIDGET_MOVABLE = 32,
  WIDGET_RESIZABLE = 64,
  WIDGET_REMOVE_ON_CLOSE = 128,
  WIDGET_CLOSES = 256,
  WIDGET_PASSWORD = 512,
  WIDGET_READ_ONLY = 1024,
  WIDGET_WRAP = 2048,
  WIDGET_VERTICAL = 4096,
  WIDGET_FREE = 8192,
  WIDGET_FILL = 16384,
  WIDGET_CENTERED = 32768,
  WIDGET_CHECKABLE = 65536,
  WIDGET_TAKES_TEXT = 131072,
  UI_MOUSE_MOVE = 1,
  UI_MOUSE_DOWN = 2,
  UI_MOUSE_UP = 4,
  UI_CLICK = 8,
  UI_MOUSE_ENTERED = 16,
  UI_MOUSE_EXITED = 32,
  UI_WHEEL = 64,
  UI_CHARACTER = 128,
  UI_KEY_PRESS = 256,
  UI_KEY_RELEASE = 512,
  UI_FOCUS_GAINED = 1024,
  UI_FOCUS_LOST = 2048,
  UI_SLIDER_MOVED = 4096,
  UI_EDITED = 8192,
  UI_SELECTED = 16384,
  UI_DESELECTED = 32768,
  UI_SUBMITTED = 65536,
  UI_CLOSED = 131072,
  UI_RESIZED = 262144,
  UI_MOVED = 524288,
  UI_TEXT_CHANGED = 1048576,
  UI_SHOWN = 2097152,
  UI_HIDDEN = 4194304,
  LAYOUT_NONE = 0,
  LAYOUT_VERTICAL = 1,
  LAYOUT_HORIZONTAL = 2,
  LAYOUT_FLOW = 3,
  LAYOUT_GRID = 4,
  LAYOUT_DOCK = 5,
  LAYOUT_CENTER = 6,
  DOCK_FILL = 0,
  DOCK_LEFT = 1,
  DOCK_TOP = 2,
  DOCK_RIGHT = 3,
  DOCK_BOTTOM = 4,
  PLACE_FILL = 0,
  PLACE_START = 1,
  PLACE_CENTER = 2,
  PLACE_END = 3,
  SCHEME_DARK = 0,
  SCHEME_LIGHT = 1,
  THEME_RECTANGLE = 0,
  THEME_SIMPLE = 1,
  THEME_BITMAP = 2,
  THEME_GRID = 3,
  STATE_NORMAL = 0,
  STATE_HOVERED = 1,
  STATE_PRESSED = 2,
  STATE_FOCUSED = 3,
  STATE_DISABLED = 4,
  STATE_CHECKED = 5,
  STATE_CHECKED_HOVERED = 6,
  SWATCH_BACKGROUND = 0,
  SWATCH_SURFACE = 1,
  SWATCH_OVERLAY = 2,
  SWATCH_RAISED = 3,
  SWATCH_HOVER = 4,
  SWATCH_PRESS = 5,
  SWATCH_FIELD = 6,
  SWATCH_LINE = 7,
  SWATCH_TEXT = 8,
  SWATCH_MUTED = 9,
  SWATCH_ACCENT = 10,
  SWATCH_ACCENT_HOVER = 11,
  SWATCH_ON_ACCENT = 12,
  SWATCH_SELECTION = 13,
  SWATCH_SHADOW = 14,
  SWATCH_SHADE = 15,
  BATCH_PREMULTIPLIED_TEXTURE = 1,
  BATCH_PREMULTIPLIED_COLORS = 2,
  BATCH_PREMULTIPLIED_OUTPUT = 4,
  BATCH_COLOR_ADD = 8,
  BATCH_SUBTRACT = 16,
  BATCH_CUSTOM_SHADER = 32,
  CONTROL_VOLUME = 0,
  CONTROL_PAN = 1,
  CONTROL_PITCH = 2,
  ENTRY_RESOURCE = 1,
  ENTRY_TEXTURE = 2,
  ENTRY_SOUND = 3,
  ENTRY_MUSIC = 4,
  ENTRY_STREAM = 5,
  ENTRY_TARGET = 6,
  ENTRY_SPRITE = 7,
  ENTRY_ANIMATION = 8,
  ENTRY_FONT = 9,
  ENTRY_PARTICLE = 10,
  ENTRY_DISTORTION = 11,
  ENTRY_STRING_TABLE = 12,
  END_FINISHED = 1,
  END_STOPPED = 2,
  END_STOLEN = 3,
  TRACKER_CHANNEL = 0,
  TRACKER_INSTRUMENT = 1,
  VALUE_NONE = 0,
  VALUE_BOOL = 1,
  VALUE_INT = 2,
  VALUE_FLOAT = 3,
  VALUE_STRING = 4,
  VALUE_BYTES = 5,
}, fields = {
  hge_rect = {'x', 'y', 'width', 'height'},
  hge_ui_event = {'size', 'kind', 'widget', 'code', 'symbol', 'count', 'modifiers', 'x', 'y', 'dx', 'dy', 'value', 'text', 'index'},
  hge_widget_kind = {'size', 'flags', 'base', 'created', 'draw', 'measure', 'event', 'resized', 'moved', 'text_changed', 'shown', 'hidden', 'focus_changed'},
  hge_text_style = {'size', 'font_size', 'font', 'color', 'align', 'vertical_align', 'width', 'height', 'line_spacing', 'letter_spacing', 'outline', 'outline_color', 'shadow_x', 'shadow_y', 'shadow_color', 'bold', 'italic'},
  hge_effect_options = {'size', 'columns', 'rows', 'amplitude', 'waves', 'x', 'y', 'radius', 'stays'},
  hge_config = {'size', 'fps', 'title', 'width', 'height', 'base_folder', 'scale_policy', 'draw_path', 'no_window', 'headless', 'resizable', 'fullscreen', 'depth_buffer', 'gl_compatibility', 'manual_quit', 'ignore_environment', 'sample_rate', 'no_sound', 'keep_screen'},
  hge_event = {'size', 'kind', 'code', 'symbol', 'device', 'count', 'modifiers', 'x', 'y', 'dx', 'dy', 'value', 'object', 'text', 'consumed'},
  hge_glyph = {'texture', 'source', 'offset_x', 'offset_y', 'advance', 'line_height'},
  hge_pivot_item = {'source', 'texture', 'pivot_x', 'pivot_y', 'x', 'y', 'scale_x', 'scale_y', 'angle', 'color'},
  hge_sprite_item = {'x', 'y', 'angle', 'scale_x', 'scale_y', 'color', 'source_x', 'source_y', 'source_width', 'source_height'},
  hge_vertex = {'x', 'y', 'z', 'color', 'u', 'v'},
  hge_stats = {'size', 'draw_calls', 'fast_quads', 'general_quads', 'instanced_sprites', 'breaks_by_texture', 'breaks_by_blend', 'breaks_by_shader', 'breaks_by_clip', 'breaks_by_flush', 'atlas_pages', 'objects', 'texture_bytes', 'retained_quads'},
  hge_hook_call = {'kind', 'value', 'x', 'y', 'other'},
  hge_texture_options = {'size', 'filter', 'wrap_x', 'wrap_y', 'mipmaps', 'premultiplied', 'pad_to_power_of_two', 'depth_buffer', 'premultiply'},
  hge_text_span = {'text', 'color', 'font_size', 'bold', 'italic'},
  hge_element = {'name', 'text', 'attributes', 'depth', 'line'},
  hge_sheet_entry = {'name', 'aliases', 'image', 'region', 'trim', 'rotated'},
  hge_animation_entry = {'name', 'sheets', 'frames', 'notifications', 'units', 'unit', 'loops', 'restores'},
  hge_varied = {'value', 'variance'},
  hge_cocos_emitter = {'mode', 'capacity', 'burst', 'rate', 'duration', 'aligned', 'life', 'x', 'y', 'angle', 'speed', 'gravity_x', 'gravity_y', 'radial', 'tangential', 'start_radius', 'end_radius', 'orbit', 'start_size', 'end_size', 'start_spin', 'end_spin', 'start_color', 'end_color'},
  hge_emitter_file = {'emitter', 'x', 'y', 'blend', 'image', 'embedded'},
  hge_range = {'min', 'max'},
  hge_particle_settings = {'size', 'rules', 'mode', 'space', 'capacity', 'burst', 'rate', 'duration', 'auto_remove', 'relative', 'aligned', 'life', 'x', 'y', 'angle', 'speed', 'gravity_x', 'gravity_y', 'radial', 'tangential', 'start_radius', 'end_radius', 'orbit', 'start_size', 'end_size', 'start_spin', 'end_spin', 'start_color', 'end_color'},
  hge_plugin_info = {'size', 'abi', 'name', 'maker', 'description', 'plugin_type', 'needs', 'major', 'minor', 'patch'},
  hge_image_format = {'size', 'measure', 'decode'},
  hge_file_reader = {'length', 'context', 'read'},
  hge_sound_format = {'size', 'open', 'read', 'seek', 'close'},
  hge_pack_format = {'size', 'open', 'entry', 'read', 'close'},
  hge_batch = {'target', 'target_width', 'target_height', 'clip', 'clear_color', 'vertices', 'quad_count', 'matrix', 'texture', 'filter', 'wrap', 'blend', 'depth', 'flags'},
  hge_renderer = {'size', 'texture', 'upload', 'batch', 'end_frame', 'read'},
  hge_theme = {'size', 'kind', 'radius', 'border', 'shadow', 'padding_x', 'padding_y', 'slices', 'fill', 'text', 'line', 'pictures'},
  hge_entry_values = {'resgroup', 'mipmap', 'amplify', 'size', 'zbuffer', 'rect', 'hotspot', 'flip', 'color', 'zorder', 'blendmode', 'frames', 'fps', 'mode', 'scale', 'proportion', 'tracking', 'spacing', 'rotation', 'mesh'},
  hge_script_entry = {'entry_type', 'name', 'filename', 'texture', 'sprite', 'values'},
  hge_play_options = {'size', 'volume', 'pan', 'pitch', 'fade_in', 'group', 'start', 'loop_start', 'loop_end', 'priority', 'looping', 'paused', 'muted'},
  hge_map_info = {'size', 'orientation', 'columns', 'rows', 'cell_width', 'cell_height', 'layer_kind', 'object_count'},
  hge_tile_item = {'column', 'row', 'texture', 'region', 'xs', 'ys'},
  hge_map_object = {'size', 'id', 'name', 'class_name', 'shape', 'tile', 'bounds', 'in_file', 'rotation', 'visible'},
  hge_touch = {'phase', 'pointer', 'x', 'y', 'dx', 'dy', 'start_x', 'start_y', 'screen_x', 'screen_y'},
}}
