//! GLSL: the built-in stages, and the text that is put around the host's. All of it is valid GLSL ES 3.00 too.

use std::fmt::Write;

use crate::draw::backend::Shading;

const VERSION: &str = "#version 330 core\n";

pub(super) const FAST_VERTEX: &str = "
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 steps;
layout(location = 2) in vec4 bgra;
uniform mat4 hge_matrix;
uniform vec4 hge_options[1];
out vec2 uv;
flat out vec4 tint;
void main() {
    gl_Position = hge_matrix * vec4(position, 0.5, 1.0);
    uv = steps * hge_options[0].xy;
    tint = bgra.bgra;
}";

/// `hge_options` holds the origin and the size of a texel, the padded size and the image's, and the three switches.
pub(super) const SPRITES_VERTEX: &str = "
layout(location = 0) in vec3 place;
layout(location = 1) in vec4 source;
layout(location = 2) in vec4 bgra;
layout(location = 3) in vec2 scale;
uniform mat4 hge_matrix;
uniform vec4 hge_options[3];
out vec2 uv;
flat out vec4 tint;
void main() {
    bool whole = source.z == 0.0 || source.w == 0.0;
    vec2 low = whole ? vec2(0.0) : min(source.xy, hge_options[1].xy);
    vec2 high = whole ? hge_options[1].zw : min(source.xy + source.zw, hge_options[1].xy);
    vec2 corner = vec2(gl_VertexID == 1 || gl_VertexID == 2, gl_VertexID >= 2);
    vec2 offset = (corner - 0.5) * (high - low) * scale;
    float angle = place.z - 6.28318531 * floor(place.z / 6.28318531 + 0.5);
    float s = sin(angle), c = cos(angle);
    offset = vec2(offset.x * c - offset.y * s, (offset.x * s + offset.y * c) * hge_options[2].y);
    gl_Position = hge_matrix * vec4(place.xy + offset, 0.5, 1.0);
    uv = (hge_options[0].xy + mix(low, high, corner)) * hge_options[0].zw;
    tint = vec4(bgra.bgr * max(bgra.a, hge_options[2].z), bgra.a * hge_options[2].x);
}";

/// Only a shader that does nothing but sample takes llvmpipe's fastest path.
pub(super) const PLAIN_FRAGMENT: &str = "
uniform sampler2D hge_texture;
in vec2 uv;
out vec4 pixel;
void main() { pixel = texture(hge_texture, uv); }";

/// The tint is flat because Mesa 22's llvmpipe draws a texture times an interpolated colour wrongly.
pub(super) const TINTED_FRAGMENT: &str = "
uniform sampler2D hge_texture;
in vec2 uv;
flat in vec4 tint;
out vec4 pixel;
void main() { pixel = texture(hge_texture, uv) * tint; }";

const VERTEX_PRELUDE: &str = "
layout(location = 0) in vec3 hge_vertex_position;
layout(location = 1) in vec2 hge_vertex_uv;
layout(location = 2) in vec4 hge_vertex_bgra;
#define hge_vertex_color (hge_vertex_bgra.bgra)
uniform mat4 hge_matrix;
out vec2 hge_uv;
out vec4 hge_color;
";

const VERTEX_EPILOGUE: &str = "
void main() {
    gl_Position = hge_matrix * vec4(hge_vertex_position, 1.0);
    hge_uv = hge_vertex_uv;
    hge_color = hge_vertex_color;
    hge_main();
}";

/// `hge_shading` holds the four switches of `Shading`.
const FRAGMENT_PRELUDE: &str = "
uniform sampler2D hge_texture;
in vec2 hge_uv;
in vec4 hge_color;
out vec4 hge_out;
vec4 hge_sample(vec2 uv) {
    vec4 texel = texture(hge_texture, uv);
    return hge_shading.x > 0.0 && texel.a > 0.0 ? vec4(texel.rgb / texel.a, texel.a) : texel;
}
";

const FRAGMENT_EPILOGUE: &str = "
void main() {
    hge_out = hge_sample(hge_uv) * hge_color;
    hge_main();
    hge_out = clamp(hge_out, 0.0, 1.0);
    if (hge_shading.w > 0.0 && hge_out.a == 0.0) discard;
    if (hge_shading.y > 0.0) hge_out.rgb *= hge_out.a;
}";

/// The `min` changes no colour. It keeps the shader off the fast path of Mesa 22's llvmpipe, which draws it wrongly.
const GENERAL_FRAGMENT: &str = "
void main() {
    vec4 texel = texture(hge_texture, hge_uv);
    float white = hge_shading.x > 0.0 ? texel.a : 1.0;
    vec3 rgb = hge_shading.z > 0.0 ? min(texel.rgb + hge_color.rgb * white, white) : texel.rgb * hge_color.rgb;
    hge_out = vec4(hge_shading.y > 0.0 ? rgb * hge_color.a : rgb, min(texel.a * hge_color.a, 1.0));
    if (hge_shading.w > 0.0 && hge_out.a == 0.0) discard;
}";

pub fn switches(shading: &Shading) -> [f32; 4] {
    [shading.premultiplied_texture, shading.premultiplied_output, shading.color_add, shading.discard_transparent]
        .map(f32::from)
}

pub fn built_in(body: &str) -> String {
    [VERSION, body].concat()
}

/// The switches are constants here, so that each combination compiles to only what it does.
pub fn general_fragment(shading: &Shading) -> String {
    let [x, y, z, w] = switches(shading);
    format!("{VERSION}const vec4 hge_shading = vec4({x}, {y}, {z}, {w});{FRAGMENT_PRELUDE}{GENERAL_FRAGMENT}")
}

pub fn vertex(source: Option<&str>) -> String {
    wrap(VERTEX_PRELUDE, source, VERTEX_EPILOGUE)
}

pub fn fragment(source: Option<&str>) -> String {
    let prelude = ["uniform vec4 hge_options[1];\n#define hge_shading hge_options[0]", FRAGMENT_PRELUDE].concat();
    wrap(&prelude, source, FRAGMENT_EPILOGUE)
}

/// Puts the host's source between declarations and a `main` that calls its own. Its lines keep their numbers.
fn wrap(prelude: &str, source: Option<&str>, epilogue: &str) -> String {
    let source = source.unwrap_or("void main() {}").trim_start_matches('\u{FEFF}');
    let (mut extensions, mut body) = (String::new(), String::new());
    for line in source.lines() {
        match line.trim_start().strip_prefix('#').map(str::trim_start) {
            Some(directive) if directive.starts_with("version") => {}
            Some(directive) if directive.starts_with("extension") => drop(writeln!(extensions, "{line}")),
            _ => body.push_str(line),
        }
        body.push('\n');
    }
    format!("{VERSION}{extensions}{prelude}#define main hge_main\n#line 1\n{body}#undef main\n#line 100000\n{epilogue}")
}

/// Follows each message of a compiler's log with the line of `source` that it is about.
pub fn annotate(log: &str, source: &str) -> String {
    let mut text = String::new();
    for message in log.lines().filter(|message| !message.trim().is_empty()) {
        // Drivers write `0:12(5):`, `0(12) :` or `ERROR: 0:12:`; in each, the line is the second number.
        let mut numbers =
            message.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse::<usize>().ok());
        text.extend(["\n", message]);
        if let Some(number) = numbers.nth(1)
            && let Some(line) = source.lines().nth(number.wrapping_sub(1))
        {
            text += &format!("\n    line {number}: {}", line.trim());
        }
    }
    text
}
