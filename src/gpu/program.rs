//! Compiling programs, and setting their uniforms by name.

use std::ffi::CStr;

use foldhash::HashMap;
use glam::Mat4;

use super::shaders;
use crate::base::{Error, Result, ensure, error, fail};
use crate::draw::backend::{Binding, Program, ProgramId, Shading, SpriteSheet};

/// Unit 0 is the texture being drawn; a custom shader's own samplers take the rest.
pub(super) const TEXTURE_UNITS: u32 = 8;
const LOG_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum BuiltIn {
    Plain,
    Tinted,
    Sprites,
    General(Shading),
}

struct Uniform {
    name: String,
    location: i32,
    of_type: u32,
    /// Elements, for an array.
    length: usize,
    /// For a sampler.
    unit: u32,
    binding: Option<Binding>,
}

struct Linked {
    name: u32,
    matrix: i32,
    options: i32,
    uniforms: Vec<Uniform>,
}

#[derive(Default)]
pub struct Programs {
    built_in: HashMap<BuiltIn, Linked>,
    custom: HashMap<ProgramId, Linked>,
    floats: Vec<f32>,
    integers: Vec<i32>,
}

/// Calls `read` with a buffer's size and address, and returns the C string that it leaves there.
fn read_text(read: impl FnOnce(i32, *mut gl::types::GLchar)) -> String {
    let mut buffer = [0u8; LOG_BYTES];
    read(LOG_BYTES as i32, buffer.as_mut_ptr().cast());
    CStr::from_bytes_until_nul(&buffer).unwrap_or_default().to_string_lossy().into()
}

/// Compiles one stage and attaches it. `own` is the part of `text` that the host wrote.
fn attach(program: u32, stage: u32, text: &str, own: Option<&str>) -> Result {
    let mut compiled = 0;
    // SAFETY: the source is passed with its length, and the log's buffer with its size.
    let log = unsafe {
        let shader = gl::CreateShader(stage);
        gl::ShaderSource(shader, 1, &text.as_ptr().cast(), &(text.len() as i32));
        gl::CompileShader(shader);
        gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut compiled);
        let log = read_text(|size, buffer| gl::GetShaderInfoLog(shader, size, std::ptr::null_mut(), buffer));
        gl::AttachShader(program, shader);
        gl::DeleteShader(shader);
        log
    };
    let stage = if stage == gl::VERTEX_SHADER { "vertex" } else { "fragment" };
    ensure!(
        compiled != 0,
        Shader,
        "the {stage} shader does not compile:{}",
        shaders::annotate(&log, own.unwrap_or(""))
    );
    Ok(())
}

impl Linked {
    fn new(vertex: &str, fragment: &str, own: [Option<&str>; 2]) -> Result<Self> {
        // SAFETY: takes no arguments.
        let name = unsafe { gl::CreateProgram() };
        let mut program = Self { name, matrix: -1, options: -1, uniforms: Vec::new() };
        attach(name, gl::VERTEX_SHADER, vertex, own[0])?;
        attach(name, gl::FRAGMENT_SHADER, fragment, own[1])?;
        let (mut linked, mut count) = (0, 0);
        // SAFETY: each query writes one integer, the names are C strings, and the log's buffer comes with its size.
        unsafe {
            gl::LinkProgram(name);
            gl::GetProgramiv(name, gl::LINK_STATUS, &mut linked);
            if linked == 0 {
                let log = read_text(|size, buffer| gl::GetProgramInfoLog(name, size, std::ptr::null_mut(), buffer));
                fail!(Shader, "the shaders do not link: {}", log.trim());
            }
            gl::GetProgramiv(name, gl::ACTIVE_UNIFORMS, &mut count);
            program.matrix = gl::GetUniformLocation(name, c"hge_matrix".as_ptr());
            program.options = gl::GetUniformLocation(name, c"hge_options".as_ptr());
            gl::UseProgram(name);
        }
        (0..count as u32).try_for_each(|index| program.reflect(index))?;
        Ok(program)
    }

    /// Notes one of the host's uniforms, and gives it a texture unit if it is a sampler.
    fn reflect(&mut self, index: u32) -> Result {
        let (mut length, mut of_type, mut location) = (0, 0, -1);
        // SAFETY: the name's buffer comes with its size, and then holds a C string.
        let name = read_text(|size, buffer| unsafe {
            gl::GetActiveUniform(self.name, index, size, std::ptr::null_mut(), &mut length, &mut of_type, buffer);
            location = gl::GetUniformLocation(self.name, buffer);
        });
        if name.starts_with("hge_") {
            return Ok(());
        }
        let mut unit = 0;
        if of_type == gl::SAMPLER_2D {
            unit = self.uniforms.iter().map(|uniform| uniform.unit).max().unwrap_or(0) + 1;
            ensure!(unit < TEXTURE_UNITS, Limit, "a shader has at most {} samplers of its own", TEXTURE_UNITS - 1);
            // SAFETY: takes only numbers, for the program in use.
            unsafe { gl::Uniform1i(location, unit as i32) };
        }
        let name = name.strip_suffix("[0]").unwrap_or(&name).into();
        self.uniforms.push(Uniform { name, location, of_type, length: length as usize, unit, binding: None });
        Ok(())
    }

    fn uniform(&mut self, name: &str) -> Result<&mut Uniform> {
        match self.uniforms.iter().position(|uniform| uniform.name == name) {
            Some(at) => Ok(&mut self.uniforms[at]),
            None => Err(self.missing(name)),
        }
    }

    fn missing(&self, name: &str) -> Error {
        let known: Vec<_> = self.uniforms.iter().map(|uniform| &*uniform.name).collect();
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        error!(NotFound, "the shader has no uniform \"{name}\" (the compiler removes unused ones); it has {known}")
    }
}

impl Drop for Linked {
    fn drop(&mut self) {
        // SAFETY: takes only a name.
        unsafe { gl::DeleteProgram(self.name) };
    }
}

impl BuiltIn {
    fn link(self) -> Linked {
        let (vertex, fragment) = match self {
            Self::Plain => (shaders::built_in(shaders::FAST_VERTEX), shaders::built_in(shaders::PLAIN_FRAGMENT)),
            Self::Tinted => (shaders::built_in(shaders::FAST_VERTEX), shaders::built_in(shaders::TINTED_FRAGMENT)),
            Self::Sprites => (shaders::built_in(shaders::SPRITES_VERTEX), shaders::built_in(shaders::TINTED_FRAGMENT)),
            Self::General(shading) => (shaders::vertex(None), shaders::general_fragment(&shading)),
        };
        Linked::new(&vertex, &fragment, [None; 2]).expect("every OpenGL 3.3 driver compiles the built-in shaders")
    }
}

impl Programs {
    pub fn create(&mut self, vertex: Option<&str>, fragment: Option<&str>) -> Result<ProgramId> {
        let linked = Linked::new(&shaders::vertex(vertex), &shaders::fragment(fragment), [vertex, fragment])?;
        let id = ProgramId(linked.name);
        self.custom.insert(id, linked);
        Ok(id)
    }

    pub fn delete(&mut self, program: ProgramId) {
        self.custom.remove(&program);
    }

    /// Puts `program` in use, and returns the textures that it needs bound, by unit.
    pub fn select(&mut self, program: &Program, matrix: &Mat4) -> impl Iterator<Item = (u32, Binding)> {
        let mut options = [[0.0; 4]; 3];
        let mut count = 1;
        let built_in = match *program {
            Program::Plain { uv_scale } | Program::Tinted { uv_scale } => {
                options[0] = [uv_scale.x, uv_scale.y, 0.0, 0.0];
                if matches!(program, Program::Plain { .. }) { BuiltIn::Plain } else { BuiltIn::Tinted }
            }
            Program::Sprites(SpriteSheet { origin, size, image_size, texel, additive, premultiplied, y_up }) => {
                options[0] = [origin.x, origin.y, texel.x, texel.y];
                options[1] = [size.x, size.y, image_size.x, image_size.y];
                options[2] = [f32::from(!additive), if y_up { -1.0 } else { 1.0 }, f32::from(premultiplied), 0.0];
                count = 3;
                BuiltIn::Sprites
            }
            Program::General { shading, .. } => {
                options[0] = shaders::switches(&shading);
                BuiltIn::General(shading)
            }
        };
        let linked = match program {
            Program::General { custom: Some(id), .. } => &self.custom[id],
            _ => self.built_in.entry(built_in).or_insert_with(|| built_in.link()),
        };
        // SAFETY: GL reads 16 floats of the matrix, and `count` of the three options.
        unsafe {
            gl::UseProgram(linked.name);
            gl::UniformMatrix4fv(linked.matrix, 1, gl::FALSE, matrix.as_ref().as_ptr());
            gl::Uniform4fv(linked.options, count, options.as_ptr().cast());
        }
        linked.uniforms.iter().filter_map(|uniform| Some((uniform.unit, uniform.binding?)))
    }

    fn custom(custom: &mut HashMap<ProgramId, Linked>, program: ProgramId) -> &mut Linked {
        custom.get_mut(&program).expect("a shader keeps its program until it is freed")
    }

    pub fn set_sampler(&mut self, program: ProgramId, name: &str, binding: Binding) -> Result {
        let uniform = Self::custom(&mut self.custom, program).uniform(name)?;
        ensure!(uniform.of_type == gl::SAMPLER_2D, InvalidArgument, "uniform \"{name}\" is not a sampler2D");
        uniform.binding = Some(binding);
        Ok(())
    }

    pub fn set_uniform(&mut self, program: ProgramId, name: &str, numbers: &[f64]) -> Result {
        enum Setter {
            Floats(unsafe fn(i32, i32, *const f32)),
            Integers(unsafe fn(i32, i32, *const i32)),
            Matrix(unsafe fn(i32, i32, u8, *const f32)),
        }
        let &mut Uniform { location, of_type, length, .. } = Self::custom(&mut self.custom, program).uniform(name)?;
        let (each, setter) = match of_type {
            gl::FLOAT => (1, Setter::Floats(gl::Uniform1fv)),
            gl::FLOAT_VEC2 => (2, Setter::Floats(gl::Uniform2fv)),
            gl::FLOAT_VEC3 => (3, Setter::Floats(gl::Uniform3fv)),
            gl::FLOAT_VEC4 => (4, Setter::Floats(gl::Uniform4fv)),
            gl::INT | gl::BOOL => (1, Setter::Integers(gl::Uniform1iv)),
            gl::INT_VEC2 | gl::BOOL_VEC2 => (2, Setter::Integers(gl::Uniform2iv)),
            gl::INT_VEC3 | gl::BOOL_VEC3 => (3, Setter::Integers(gl::Uniform3iv)),
            gl::INT_VEC4 | gl::BOOL_VEC4 => (4, Setter::Integers(gl::Uniform4iv)),
            gl::FLOAT_MAT2 => (4, Setter::Matrix(gl::UniformMatrix2fv)),
            gl::FLOAT_MAT3 => (9, Setter::Matrix(gl::UniformMatrix3fv)),
            gl::FLOAT_MAT4 => (16, Setter::Matrix(gl::UniformMatrix4fv)),
            _ => fail!(InvalidArgument, "uniform \"{name}\" is not made of floats, ints or bools, or is not square"),
        };
        // A driver may shorten an array whose last elements are unused; GL ignores what is past its end.
        let (given, count) = (numbers.len(), (numbers.len() / each) as i32);
        let fits = count > 0 && given.is_multiple_of(each) && (count == 1 || length > 1);
        ensure!(fits, InvalidArgument, "uniform \"{name}\" takes {} numbers, not {given}", each * length);
        self.floats.clear();
        self.floats.extend(numbers.iter().map(|number| *number as f32));
        self.integers.clear();
        self.integers.extend(numbers.iter().map(|number| *number as i32));
        // SAFETY: both vectors hold `count` elements of `each` numbers, which is what the setter reads.
        unsafe {
            gl::UseProgram(program.0);
            match setter {
                Setter::Floats(set) => set(location, count, self.floats.as_ptr()),
                Setter::Integers(set) => set(location, count, self.integers.as_ptr()),
                Setter::Matrix(set) => set(location, count, gl::FALSE, self.floats.as_ptr()),
            }
        }
        Ok(())
    }
}
