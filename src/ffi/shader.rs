//! Custom GLSL 3.30. A fragment shader's `main` finds `hge_out` set to the texture's colour times `hge_color`,
//! and changes it; it also has `hge_uv`, `hge_texture` and `hge_sample(uv)`. Colours are not premultiplied.
//! A vertex shader's `main` finds `gl_Position`, `hge_uv` and `hge_color` set from `hge_matrix`,
//! `hge_vertex_position`, `hge_vertex_uv` and `hge_vertex_color`. Setting a uniform leaves earlier draws as they were.

use super::args::{Text, array};
use super::entry::enter;
use super::object::{ShaderHandle, TextureHandle};
use crate::base::{Result, color, error};
use crate::engine::{Engine, Shell};

fn read_source(engine: &Engine, name: Option<&str>) -> Result<Option<String>> {
    let read = |name| Ok(encoding_rs::UTF_8.decode(&engine.resources.snapshot().read(name)?).0.into());
    name.map(read).transpose()
}

/// Compiles a shader from source. Either stage may be NULL. Needs a window. An error quotes the lines at fault.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shader_create(hge: Option<&Shell>, vertex: Text, fragment: Text) -> ShaderHandle {
    enter(hge, |engine| engine.gfx.create_shader(vertex.optional("vertex")?, fragment.optional("fragment")?))
}

/// As `hge_shader_create`, from files.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shader_load(hge: Option<&Shell>, vertex_name: Text, fragment_name: Text) -> ShaderHandle {
    enter(hge, |engine| {
        let names = [vertex_name.optional("vertex_name")?, fragment_name.optional("fragment_name")?];
        let files =
            names.iter().flatten().map(|name| format!("\"{name}\"")).reduce(|both, name| both + " and " + &name);
        let files = files.ok_or_else(|| error!(InvalidArgument, "both names are NULL"))?;
        let (vertex, fragment) = (read_source(engine, names[0])?, read_source(engine, names[1])?);
        engine.gfx.create_shader(vertex.as_deref(), fragment.as_deref()).map_err(|error| error.about(files))
    })
}

/// Sets a `float` uniform.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shader_set_float(hge: Option<&Shell>, shader: ShaderHandle, name: Text, value: f32) -> bool {
    enter(hge, |engine| engine.gfx.set_uniform(shader, name.required("name")?, &[value]))
}

/// Sets an `int` or `bool` uniform.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shader_set_int(hge: Option<&Shell>, shader: ShaderHandle, name: Text, value: i32) -> bool {
    enter(hge, |engine| engine.gfx.set_uniform(shader, name.required("name")?, &[value]))
}

/// Sets a `vec2` uniform.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shader_set_vec2(hge: Option<&Shell>, shader: ShaderHandle, name: Text, x: f32, y: f32) -> bool {
    enter(hge, |engine| engine.gfx.set_uniform(shader, name.required("name")?, &[x, y]))
}

/// Sets a `vec4` uniform to a colour's red, green, blue and alpha.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shader_set_color(hge: Option<&Shell>, shader: ShaderHandle, name: Text, color: u32) -> bool {
    enter(hge, |engine| engine.gfx.set_uniform(shader, name.required("name")?, &color::to_floats(color)))
}

/// Sets a vector, a square matrix (column by column) or an array from `count` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_shader_set_floats(
    hge: Option<&Shell>,
    shader: ShaderHandle,
    name: Text,
    values: *const f32,
    count: usize,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        engine.gfx.set_uniform(shader, name.required("name")?, unsafe { array(values, count, "values") }?)
    })
}

/// Sets a `sampler2D` uniform to a texture, which the shader then holds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_shader_set_texture(
    hge: Option<&Shell>,
    shader: ShaderHandle,
    name: Text,
    texture: TextureHandle,
) -> bool {
    enter(hge, |engine| engine.gfx.set_uniform_texture(shader, name.required("name")?, texture))
}
