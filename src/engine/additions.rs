//! What plugins and the host have added by name: formats, renderers, factories, services, widget kinds and presets.
//! Each addition remembers its plugin, and goes when that does.

use std::any::Any;
use std::ffi::{CStr, c_void};
use std::sync::Arc;

use super::{Engine, Session};
use crate::base::loan::Library;
use crate::base::outbox::ReleaseFn;
use crate::base::{Callback, Handle, Result, UserData, ensure, error};
use crate::plugin::Gate;
use crate::plugin::renderer::{Renderer, RendererOptions};
use crate::scene::particles::Preset;

/// Makes an object from a text of arguments.
pub type Create = Callback<std::ffi::CString, *mut c_void>;

pub enum Added {
    /// A decoder or a pack format, which loaders find among the mounts.
    Format(Arc<Gate>, Arc<dyn Any + Send + Sync>, UserData),
    Renderer(Arc<Gate>, RendererOptions, UserData),
    Factory(Create, ReleaseFn),
    Service([u32; 2], *const c_void),
    WidgetKind,
    /// With the one that it has replaced.
    Preset(Option<Box<Preset>>),
}

pub struct Addition {
    pub name: String,
    pub owner: Option<Library>,
    pub what: Added,
}

/// What a factory has made.
pub struct Product {
    pub factory: String,
    /// Gone once it has been destroyed.
    pub object: Option<UserData>,
}

/// The additions that share one set of names.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Family {
    #[strum(serialize = "format or renderer")]
    Extension,
    Factory,
    Service,
    #[strum(serialize = "kind of widget")]
    WidgetKind,
    Preset,
}

impl Addition {
    pub fn family(&self) -> Family {
        match self.what {
            Added::Format(..) | Added::Renderer(..) => Family::Extension,
            Added::Factory(..) => Family::Factory,
            Added::Service(..) => Family::Service,
            Added::WidgetKind => Family::WidgetKind,
            Added::Preset(_) => Family::Preset,
        }
    }
}

impl Engine {
    pub fn addition(&self, family: Family, name: &str) -> Result<&Addition> {
        let found = self.additions.iter().find(|addition| addition.family() == family && addition.name == name);
        found.ok_or_else(|| error!(NotFound, "no {family} is registered as \"{name}\""))
    }

    pub fn check_unused(&self, family: Family, name: &str) -> Result {
        ensure!(
            self.addition(family, name).is_err(),
            InvalidArgument,
            "a {family} is already registered as \"{name}\""
        );
        Ok(())
    }

    /// It belongs to the plugin that `address` lies in, or else to one that is being installed.
    pub fn add(&mut self, name: &str, address: usize, what: Added) {
        let owner = self.outbox.lenders.owner_of(address).or(self.plugins.installing());
        if owner.is_some() || !matches!(what, Added::WidgetKind | Added::Preset(_)) {
            self.backend_is_stale |= matches!(what, Added::Renderer(..));
            self.additions.push(Addition { name: name.into(), owner, what });
            self.publish_formats();
        }
    }

    /// The latest is asked first.
    fn publish_formats(&self) {
        let format = |addition: &Addition| {
            if let Added::Format(_, format, _) = &addition.what { Some(format.clone()) } else { None }
        };
        self.resources.set_formats(self.additions.iter().rev().filter_map(format).collect());
    }

    pub(super) fn renderers(&self) -> Vec<Renderer> {
        let renderer = |addition: &Addition| {
            if let Added::Renderer(gate, functions, _) = &addition.what {
                Some((*functions, gate.clone()))
            } else {
                None
            }
        };
        self.additions.iter().filter_map(renderer).collect()
    }

    /// Takes additions back, the latest first. It waits for any of their code that another thread is running.
    pub fn remove_additions(&mut self, goes: impl Fn(&Addition) -> bool) {
        let gone: Vec<_> = self.additions.extract_if(.., |addition| goes(addition)).collect();
        self.publish_formats();
        for Addition { name, what, .. } in gone.into_iter().rev() {
            self.backend_is_stale |= matches!(what, Added::Renderer(..));
            match what {
                Added::Format(gate, _, _user) | Added::Renderer(gate, _, _user) => gate.shut(),
                Added::Factory(..) => self
                    .products
                    .values_mut()
                    .filter(|product| product.factory == name)
                    .for_each(|product| product.object = None),
                Added::Service(..) => {}
                Added::WidgetKind => drop(self.graph.kinds.remove(&name)),
                Added::Preset(Some(old)) => drop(self.graph.presets.named.insert(name, *old)),
                Added::Preset(None) => drop(self.graph.presets.named.remove(&name)),
            }
        }
    }

    pub fn unregister(&mut self, family: Family, name: &str) -> Result {
        self.addition(family, name)?;
        Ok(self.remove_additions(|addition| addition.family() == family && addition.name == name))
    }

    /// A plugin that finds a service as it is being installed needs that service's plugin from then on.
    pub fn find_service(&mut self, name: &str, [major, minor]: [u32; 2]) -> Result<*const c_void> {
        let &Addition { owner, what: Added::Service(has, table), .. } = self.addition(Family::Service, name)? else {
            unreachable!("it is a service")
        };
        ensure!(
            has[0] == major && has[1] >= minor,
            Unsupported,
            "the service \"{name}\" is version {}.{}, and {major}.{minor} was asked for",
            has[0],
            has[1]
        );
        self.plugins.lean_on(owner);
        Ok(table)
    }
}

impl Session<'_> {
    pub fn create_product(&mut self, factory: &str, arguments: &CStr) -> Result<Handle> {
        let Added::Factory(create, destroy) = &self.engine().addition(Family::Factory, factory)?.what else {
            unreachable!("it is a factory")
        };
        let (create, destroy) = (create.clone(), *destroy);
        let object = self.call_host(|host| create(host, arguments.into()))?;
        ensure!(!object.is_null(), InvalidArgument, "the factory \"{factory}\" has refused {arguments:?}");
        let engine = self.engine();
        let object = Some(UserData::new(object, destroy, 0, &engine.outbox));
        engine.addition(Family::Factory, factory)?;
        engine.products.insert(Product { factory: factory.into(), object })
    }
}
