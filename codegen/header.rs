//! Runs cbindgen, gives its items their C names, and writes the header.

use std::string::FromUtf8Error;

use cbindgen::ir::{ConstExpr, ItemContainer, PrimitiveType, Type};
use cbindgen::{Bindings, Builder, Config, DocumentationStyle, Language, RenameRule, SortKey, Style};

use crate::sections::Section;

const TYPES: &[(&str, &str)] = &[
    ("Shell", "hge_engine"),
    ("Handle", "hge_handle"),
    ("TextureHandle", "hge_texture"),
    ("NodeHandle", "hge_node"),
    ("ShaderHandle", "hge_shader"),
    ("StreamHandle", "hge_stream"),
    ("JobHandle", "hge_job"),
    ("Config", "hge_config"),
    ("TextureOptions", "hge_texture_options"),
    ("EventRecord", "hge_event"),
    ("Rect", "hge_rect"),
    ("Vertex", "hge_vertex"),
    ("SpriteItem", "hge_sprite_item"),
    ("PivotItem", "hge_pivot_item"),
    ("Stats", "hge_stats"),
    ("ReleaseFn", "hge_release_fn"),
    ("ObjectFn", "hge_object_fn"),
    ("FrameFn", "hge_frame_fn"),
    ("LogFn", "hge_log_fn"),
    ("FrameHandle", "hge_sprite_frame"),
    ("PictureHandle", "hge_picture"),
    ("AnimationHandle", "hge_animation"),
    ("ActionHandle", "hge_action"),
    ("TaskHandle", "hge_task"),
    ("FontHandle", "hge_font"),
    ("TextStyle", "hge_text_style"),
    ("TextSpan", "hge_text_span"),
    ("HookCall", "hge_hook_call"),
    ("Touch", "hge_touch"),
    ("Range", "hge_range"),
    ("ParticleSettings", "hge_particle_settings"),
    ("EffectOptions", "hge_effect_options"),
    ("MapInfo", "hge_map_info"),
    ("MapObject", "hge_map_object"),
    ("HookFn", "hge_hook_fn"),
    ("TickFn", "hge_tick_fn"),
    ("TouchFn", "hge_touch_fn"),
    ("ActionFn", "hge_action_fn"),
    ("RandomFn", "hge_random_fn"),
    ("SchemeHandle", "hge_scheme"),
    ("ObjectHandle", "hge_object"),
    ("PluginInfo", "hge_plugin_info"),
    ("FindFn", "hge_find_fn"),
    ("CloseFn", "hge_close_fn"),
    ("FileReader", "hge_file_reader"),
    ("ReadFn", "hge_read_fn"),
    ("ImageMeasureFn", "hge_image_measure_fn"),
    ("ImageDecodeFn", "hge_image_decode_fn"),
    ("ImageFormat", "hge_image_format"),
    ("SoundOpenFn", "hge_sound_open_fn"),
    ("SoundReadFn", "hge_sound_read_fn"),
    ("SoundSeekFn", "hge_sound_seek_fn"),
    ("SoundFormat", "hge_sound_format"),
    ("PackOpenFn", "hge_pack_open_fn"),
    ("PackEntryFn", "hge_pack_entry_fn"),
    ("PackReadFn", "hge_pack_read_fn"),
    ("PackFormat", "hge_pack_format"),
    ("RenderBatch", "hge_batch"),
    ("RenderTextureFn", "hge_render_texture_fn"),
    ("RenderUploadFn", "hge_render_upload_fn"),
    ("RenderBatchFn", "hge_render_batch_fn"),
    ("RenderReadFn", "hge_render_read_fn"),
    ("RenderEndFn", "hge_render_end_fn"),
    ("RendererOptions", "hge_renderer"),
    ("CreateFn", "hge_create_fn"),
    ("GlLoaderFn", "hge_gl_loader_fn"),
    ("SoundHandle", "hge_sound"),
    ("ScriptEntry", "hge_script_entry"),
    ("ElementRecord", "hge_element"),
    ("EntryValues", "hge_entry_values"),
    ("SheetEntry", "hge_sheet_entry"),
    ("AnimationEntry", "hge_animation_entry"),
    ("EmitterFile", "hge_emitter_file"),
    ("CocosEmitter", "hge_cocos_emitter"),
    ("Varied", "hge_varied"),
    ("TileItem", "hge_tile_item"),
    ("GlyphRecord", "hge_glyph"),
    ("ChannelHandle", "hge_channel"),
    ("IniHandle", "hge_ini"),
    ("StoreHandle", "hge_store"),
    ("PlayOptions", "hge_play_options"),
    ("UiEventRecord", "hge_ui_event"),
    ("ThemeOptions", "hge_theme"),
    ("KindOptions", "hge_widget_kind"),
    ("UiFn", "hge_ui_fn"),
    ("ItemFn", "hge_item_fn"),
    ("LayoutFn", "hge_layout_fn"),
    ("ThemeFn", "hge_theme_fn"),
    ("WidgetDrawFn", "hge_widget_draw_fn"),
    ("WidgetMeasureFn", "hge_widget_measure_fn"),
];

/// Each enum's name in Rust and in C, and what its constants start with.
const ENUMS: &[(&str, &str, &str)] = &[
    ("ErrorCode", "hge_error_code", "ERROR"),
    ("LogLevel", "hge_log_level", "LOG"),
    ("Kind", "hge_kind", "KIND"),
    ("JobState", "hge_job_state", "JOB"),
    ("ScalePolicy", "hge_scale_policy", "SCALE"),
    ("CursorShape", "hge_cursor_shape", "CURSOR"),
    ("BoxKind", "hge_box_kind", "BOX"),
    ("Power", "hge_power", "POWER"),
    ("DrawPath", "hge_draw_path", "PATH"),
    ("Filter", "hge_filter", "FILTER"),
    ("Wrap", "hge_wrap", "WRAP"),
    ("Blend", "hge_blend", "BLEND"),
    ("Factor", "hge_factor", "FACTOR"),
    ("Depth", "hge_depth", "DEPTH"),
    ("EventKind", "hge_event_kind", "EVENT"),
    ("Key", "hge_key", "KEY"),
    ("MouseButton", "hge_mouse_button", "MOUSE"),
    ("ControllerButton", "hge_controller_button", "BUTTON"),
    ("ControllerAxis", "hge_controller_axis", "AXIS"),
    ("Align", "hge_align", "ALIGN"),
    ("VerticalAlign", "hge_vertical_align", "VALIGN"),
    ("HookKind", "hge_hook_kind", "HOOK"),
    ("PlayMode", "hge_play_mode", "PLAY"),
    ("ProgressKind", "hge_progress_kind", "PROGRESS"),
    ("Rules", "hge_rules", "RULES"),
    ("EmitterMode", "hge_emitter_mode", "EMITTER"),
    ("ParticleSpace", "hge_particle_space", "SPACE"),
    ("Orientation", "hge_map_orientation", "MAP"),
    ("LayerKind", "hge_layer_kind", "LAYER"),
    ("ObjectShape", "hge_object_shape", "OBJECT"),
    ("PropertyOwner", "hge_property_owner", "OF"),
    ("Transition", "hge_transition", "TRANSITION"),
    ("TouchPhase", "hge_touch_phase", "TOUCH"),
    ("ListenFlag", "hge_listen_flag", "LISTEN"),
    ("Ease", "hge_ease", "EASE"),
    ("ActionPhase", "hge_action_phase", "ACTION"),
    ("EffectKind", "hge_effect_kind", "EFFECT"),
    ("WidgetFlag", "hge_widget_flag", "WIDGET"),
    ("UiEventKind", "hge_ui_event_kind", "UI"),
    ("LayoutKind", "hge_layout", "LAYOUT"),
    ("Dock", "hge_dock", "DOCK"),
    ("Place", "hge_place", "PLACE"),
    ("BuiltIn", "hge_built_in_scheme", "SCHEME"),
    ("ThemeKind", "hge_theme_kind", "THEME"),
    ("WidgetState", "hge_widget_state", "STATE"),
    ("Swatch", "hge_swatch", "SWATCH"),
    ("BatchFlag", "hge_batch_flag", "BATCH"),
    ("Control", "hge_control", "CONTROL"),
    ("EntryType", "hge_entry_type", "ENTRY"),
    ("ChannelEnd", "hge_channel_end", "END"),
    ("TrackerPart", "hge_tracker_part", "TRACKER"),
    ("ValueType", "hge_value_type", "VALUE"),
];

const OPENING: &str = concat!(
    "// Hedgerow ",
    env!("CARGO_PKG_VERSION"),
    ", a 2D game engine. MIT OR Apache-2.0.
// Generated from the library's source: change that, then run scripts/generate.
//
// The origin is at the top left and y points down. Angles are radians, clockwise; times are seconds; colours are
// 0xAARRGGBB; strings are UTF-8. A call that fails returns false, 0 or NULL, and hge_last_error() says why.
// A call that copies a string into a buffer always ends it with a 0, cuts it between characters, and returns the
// size that all of it needs, so a capacity of 0 asks for that size. Any callback may call any function."
);

/// Stands in a comment for an empty line, which cbindgen cannot write.
const BLANK: &str = "<blank>";

fn config() -> Config {
    let mut config = Config {
        language: Language::C,
        style: Style::Both,
        cpp_compat: true,
        header: Some(OPENING.into()),
        include_guard: Some("HEDGEROW_H".into()),
        no_includes: true,
        sys_includes: ["stdbool.h", "stddef.h", "stdint.h"].map(Into::into).into(),
        usize_is_size_t: true,
        documentation_style: DocumentationStyle::C99,
        line_length: 120,
        tab_width: 4,
        sort_by: SortKey::None,
        ..Config::default()
    };
    config.enumeration.rename_variants = RenameRule::ScreamingSnakeCase;
    let names = TYPES.iter().copied().chain(ENUMS.iter().map(|(rust, c, _)| (*rust, *c)));
    config.export.rename = names.map(|(rust, c)| (rust.into(), c.into())).collect();
    config.export.include = ENUMS.iter().map(|(rust, ..)| (*rust).into()).collect();
    config.export.include.push("FindFn".into());
    config.export.exclude = ["Text", "Flag"].map(Into::into).into();
    config
}

/// Replaces the types that exist only to be checked in Rust with what C sees.
fn to_plain_c(of_type: &mut Type) {
    match of_type {
        Type::Path(path) if path.name() == "Flag" => *of_type = Type::Primitive(PrimitiveType::Bool),
        Type::Path(path) if path.name() == "Text" => {
            let ty = Box::new(Type::Primitive(PrimitiveType::Char));
            *of_type = Type::Ptr { ty, is_const: true, is_nullable: true, is_ref: false };
        }
        Type::Ptr { ty, is_const, .. } => {
            *is_const &= !matches!(&**ty, Type::Path(path) if path.name() == "Shell");
            to_plain_c(ty);
        }
        Type::Array(_, length @ ConstExpr::Path(_)) => *length = ConstExpr::Value(format!("HGE_{}", length.as_str())),
        Type::FuncPtr { args, ret, .. } => {
            args.iter_mut().map(|(_, of_type)| of_type).chain([&mut **ret]).for_each(to_plain_c)
        }
        _ => {}
    }
}

/// Turns `DIGIT1` into `1`, and `KEYPAD1` into `KEYPAD_1`.
fn constant_name(group: &str, variant: &str) -> String {
    let variant = variant.replace("DIGIT", "").replace("KEYPAD", "KEYPAD_").replace("__", "_");
    format!("HGE_{group}_{variant}")
}

pub fn parse(sections: &[Section]) -> Result<Bindings, cbindgen::Error> {
    let mut bindings = Builder::new().with_config(config()).with_src("src/lib.rs").generate()?;
    bindings.functions.retain(|function| function.path.name().starts_with("hge_"));
    let order: Vec<_> = sections.iter().flat_map(|section| &section.functions).collect();
    bindings.functions.sort_by_key(|function| {
        let name = function.path.name();
        order.iter().position(|listed| *listed == name).unwrap_or_else(|| panic!("{name} is in no section"))
    });
    for function in &mut bindings.functions {
        function.args.iter_mut().map(|argument| &mut argument.ty).chain([&mut function.ret]).for_each(to_plain_c);
    }
    bindings.constants.iter_mut().for_each(|constant| constant.export_name.insert_str(0, "HGE_"));
    for item in &mut bindings.items {
        match item {
            ItemContainer::Struct(of) => of.fields.iter_mut().for_each(|field| to_plain_c(&mut field.ty)),
            ItemContainer::Typedef(of) => to_plain_c(&mut of.aliased),
            ItemContainer::Enum(of) => {
                // The API passes these as `uint32_t`, so an enum is only a set of constants, with no size to fix.
                of.repr.ty = None;
                let (.., group) = ENUMS.iter().find(|(_, c, _)| *c == of.export_name).expect("every enum is listed");
                of.variants
                    .iter_mut()
                    .for_each(|variant| variant.export_name = constant_name(group, &variant.export_name));
            }
            _ => {}
        }
    }
    Ok(bindings)
}

pub fn write(bindings: &mut Bindings, sections: &[Section]) -> Result<String, FromUtf8Error> {
    for function in &mut bindings.functions {
        if let Some(section) = sections.iter().find(|section| section.functions[0] == function.path.name()) {
            let rule = format!(" {}", "-".repeat(117));
            let heading = [rule.clone()].into_iter().chain(section.doc.clone()).chain([rule, BLANK.into()]);
            function.documentation.doc_comment.splice(0..0, heading);
        }
    }
    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    // Every struct has a typedef, so the keyword is only noise elsewhere.
    let text = String::from_utf8(bytes)?.replace(&format!("//{BLANK}"), "").replace("typedef struct", "typedef\0");
    Ok(text.replace("struct hge_", "hge_").replace("typedef\0", "typedef struct"))
}
