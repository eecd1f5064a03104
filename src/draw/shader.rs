//! The host's own shaders. Source and uniforms stay in memory, so a shader outlives its window.

use super::Gfx;
use super::backend::ProgramId;
use crate::base::pool::Counts;
use crate::base::{Handle, Result};

pub struct Shader {
    vertex: Option<String>,
    fragment: Option<String>,
    program: Option<ProgramId>,
    numbers: Vec<(String, Vec<f64>)>,
    /// Each is held.
    textures: Vec<(String, Handle)>,
}

impl Shader {
    pub fn forget_program(&mut self) {
        self.program = None;
    }
}

/// The value stored under `name`, which starts as the default.
fn entry<'a, T: Default>(values: &'a mut Vec<(String, T)>, name: &str) -> &'a mut T {
    let at = values.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
        values.push((name.into(), T::default()));
        values.len() - 1
    });
    &mut values[at].1
}

impl Gfx {
    /// A stage that is not given is the built-in one.
    pub fn create_shader(&mut self, vertex: Option<&str>, fragment: Option<&str>) -> Result<Handle> {
        self.new_shader(vertex, fragment).and_then(|shader| self.shaders.insert(shader))
    }

    pub(super) fn new_shader(&mut self, vertex: Option<&str>, fragment: Option<&str>) -> Result<Shader> {
        let program = Some(self.batcher.backend()?.create_program(vertex, fragment)?);
        let (vertex, fragment) = (vertex.map(Into::into), fragment.map(Into::into));
        Ok(Shader { vertex, fragment, program, numbers: Vec::new(), textures: Vec::new() })
    }

    pub fn let_go_of_shader(&mut self, handle: Handle) {
        let Some(shader) = self.shaders.let_go(handle) else { return };
        shader.textures.iter().for_each(|(_, texture)| self.outbox.let_go(*texture));
        if let (Some(program), Ok(backend)) = (shader.program, self.batcher.flushed()) {
            backend.delete_program(program);
        }
    }

    /// Draws that were made before keep the old value.
    pub fn set_uniform(&mut self, handle: Handle, name: &str, values: &[impl Copy + Into<f64>]) -> Result {
        let program = self.program(handle)?;
        let numbers = &mut self.uniform;
        numbers.clear();
        numbers.extend(values.iter().map(|value| (*value).into()));
        if self.shaders[handle].numbers.iter().any(|(known, value)| known == name && value == numbers) {
            return Ok(());
        }
        self.batcher.flushed()?.set_uniform(program, name, numbers)?;
        let stored = entry(&mut self.shaders[handle].numbers, name);
        // Setting the start of an array leaves the rest as it was.
        stored.resize(stored.len().max(numbers.len()), 0.0);
        stored[..numbers.len()].copy_from_slice(numbers);
        Ok(())
    }

    pub fn set_uniform_texture(&mut self, handle: Handle, name: &str, texture: Handle) -> Result {
        let program = self.program(handle)?;
        let binding = self.residence.own_copy(&mut self.batcher, self.textures.get_mut(texture)?, false)?;
        self.batcher.flushed()?.set_sampler(program, name, binding)?;
        self.textures.hold(texture)?;
        self.outbox.let_go(std::mem::replace(entry(&mut self.shaders[handle].textures, name), texture));
        Ok(())
    }

    /// The shader's program, built again if its window has closed since.
    fn program(&mut self, handle: Handle) -> Result<ProgramId> {
        let shader = self.shaders.get_mut(handle)?;
        if let Some(program) = shader.program {
            return Ok(program);
        }
        let backend = self.batcher.backend()?;
        let program =
            *shader.program.insert(backend.create_program(shader.vertex.as_deref(), shader.fragment.as_deref())?);
        shader.numbers.iter().try_for_each(|(name, numbers)| backend.set_uniform(program, name, numbers))?;
        Ok(program)
    }

    /// The shader's program, with its textures up to date.
    pub(super) fn ready_program(&mut self, handle: Handle) -> Result<ProgramId> {
        let program = self.program(handle)?;
        for (name, texture) in &self.shaders[handle].textures {
            self.canvas_for(*texture)?;
            let binding = self.residence.own_copy(&mut self.batcher, &mut self.textures[*texture], false)?;
            self.batcher.backend()?.set_sampler(program, name, binding)?;
        }
        Ok(program)
    }
}
