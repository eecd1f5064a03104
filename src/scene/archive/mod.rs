//! A tree of nodes as an XML file. `docs/scene-files.md` describes the format.
//!
//! What a node is and looks like is kept. What it is doing, and whatever is the host's, is not.

mod assets;

use std::path::Path;

use foldhash::HashMap;
use glam::{Affine2, Mat4, Vec2};

use super::camera::Camera;
use super::dressing::{Dressing, Stencil};
use super::node::special;
use super::particles::Particles;
use super::tilemap::{Layer, TileMap};
use super::visual::{gradient, label, mesh, nine_slice, progress, render_texture, shapes, streak};
use super::{Content, Graph, Node};
use crate::base::{Handle, Held, Result, ensure, error, file, limits};
use crate::markup::{Element, Fields};
pub use assets::Archive;

pub(crate) const FORMAT_VERSION: u32 = 1;
pub(crate) const ROOT: &str = "hedgerow";

/// A node of each kind as it is when its element has no attributes. A sprite's content comes from its frame.
fn blank(kind: &str) -> Option<Node> {
    Some(match kind {
        "node" => Node::new(Content::Empty),
        "layer" => Node::filling_screen(Content::Empty),
        "scene" => Node::filling_screen(Content::Scene { y_up: false }),
        "sprite" => Node::centred(Content::Empty, Vec2::ZERO),
        "color_layer" => Node::filling_screen(Content::Visual(Box::new(gradient::Gradient::default()))),
        "camera" => Node::filling_screen(Content::Visual(Box::new(Camera::default()))).anchored_at_centre(),
        "label" => Node::showing(label::Label::default()).anchored_at_centre(),
        "nine_slice" => Node::showing(nine_slice::NineSlice::default()).anchored_at_centre(),
        "progress" => Node::showing(progress::Progress::default()).anchored_at_centre(),
        "mesh" => Node::showing(mesh::Mesh::default()),
        "shapes" => Node::showing(shapes::Shapes::default()),
        "streak" => Node::showing(streak::Streak::default()),
        "render_texture" => render_texture::RenderTexture::default().into_node(),
        "particles" => Node::showing(Particles::default()),
        "tilemap" => Node::showing(TileMap::default()),
        "map_layer" => Node::showing(Layer::default()),
        _ => return None,
    })
}

impl Node {
    pub fn kind(&self) -> &str {
        match &self.content {
            Content::Empty if self.fills_screen => "layer",
            Content::Empty => "node",
            Content::Scene { .. } => "scene",
            Content::Sprite(_) => "sprite",
            Content::Visual(visual) => visual.kind(),
        }
    }

    /// Returns the size that the content gives the node.
    fn describe_content(&mut self, archive: &mut Archive) -> Result<Vec2> {
        match &mut self.content {
            Content::Scene { y_up } => archive.fields.value("y_up", y_up)?,
            Content::Visual(visual) => return visual.describe(archive).map(|()| visual.natural_size()),
            content if archive.fields.element.name == "sprite" => {
                let (mut frame, flip) = match content {
                    Content::Sprite(sprite) => (Some(sprite.frame.clone()), sprite.flip),
                    _ => (None, [false; 2]),
                };
                archive.frame(&mut frame)?;
                let flip = [archive.fields.mapped("flip_x", flip[0])?, archive.fields.mapped("flip_y", flip[1])?];
                if let Some(frame) = frame {
                    let size = frame.size;
                    *content = Content::Sprite(super::Sprite { frame, flip });
                    return Ok(size);
                } else if archive.fields.is_reading() {
                    return Err(archive.fields.element.fault("<sprite> has no texture"));
                }
            }
            _ => {}
        }
        Ok(Vec2::ZERO)
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        let name = archive.fields.mapped("name", self.name().to_owned())?;
        if name != self.name() {
            self.extras_mut().name = name.into();
        }
        let natural = self.describe_content(archive)?;
        let fields = &mut archive.fields;
        let fills = blank(&fields.element.name).is_some_and(|blank| blank.fills_screen);
        let is_set = !fields.is_reading() && !self.fills_screen && (fills || self.size != natural);
        let size = self.wanted_size().copied().or(is_set.then_some(self.size));
        match fields.mapped("size", size)?.filter(|_| fields.is_reading()) {
            Some(size) => self.set_size(size),
            None if fields.is_reading() => self.size = natural,
            None => {}
        }
        fields.value("position", &mut self.position)?;
        fields.value("anchor", &mut self.anchor)?;
        fields.value("ignore_anchor", &mut self.ignores_anchor)?;
        self.set_scale(fields.mapped("scale", self.scale())?);
        self.set_rotation(fields.mapped("rotation", self.rotation())?);
        self.set_skew(fields.mapped("skew", self.skew())?);
        fields.value("z", &mut self.z)?;
        fields.value("tag", &mut self.tag)?;
        fields.value("visible", &mut self.visible)?;
        fields.value("paused", &mut self.paused)?;
        fields.color("color", &mut self.color)?;
        self.opacity = fields.mapped("opacity", self.opacity)?.clamp(0.0, 1.0);
        fields.value("cascade_color", &mut self.cascades_color)?;
        fields.value("cascade_opacity", &mut self.cascades_opacity)?;
        fields.value("blend", &mut self.blend)?;
        self.describe_rarities(fields)
    }

    fn describe_rarities(&mut self, fields: &mut Fields) -> Result {
        let adjustment = self.adjustment().copied().unwrap_or_default();
        if let Some(share) = fields.mapped("parallax", adjustment.parallax)? {
            self.special |= special::FOLLOWS;
            self.adjustment_mut().parallax = Some(share);
        }
        if let Some(matrix) = fields.mapped("transform", adjustment.transform.map(|matrix| matrix.to_cols_array()))? {
            self.adjustment_mut().transform = Some(Affine2::from_cols_array(&matrix));
        }
        let none = Dressing::default();
        let dressing = self.dressing().unwrap_or(&none);
        let described = (
            fields.mapped("blend_factors", dressing.factors)?,
            fields.mapped("projection", dressing.projection.map(|matrix| matrix.to_cols_array()))?,
            fields.mapped("vertex_z", dressing.vertex_z)?,
            fields.mapped("clip", dressing.clips)?,
        );
        if described != (None, None, 0.0, false) {
            let (dressing, (factors, projection, vertex_z, clips)) = (self.dressing_mut(), described);
            (dressing.factors, dressing.vertex_z, dressing.clips) = (factors, vertex_z, clips);
            dressing.projection = projection.as_ref().map(Mat4::from_cols_array);
        }
        Ok(())
    }
}

/// A stencil's settings are on its own element.
fn describe_stencil(fields: &mut Fields, stencil: Option<Stencil>) -> Result<Option<Stencil>> {
    let (is_one, mut stencil) = (fields.mapped("stencil", stencil.is_some())?, stencil.unwrap_or_default());
    fields.value("stencil_inverted", &mut stencil.inverted)?;
    fields.value("stencil_threshold", &mut stencil.threshold)?;
    Ok(is_one.then_some(stencil))
}

impl Graph {
    pub fn blank(&self, kind: &str) -> Option<Node> {
        blank(kind).or_else(|| self.kinds.get(kind).map(|make| make()))
    }

    /// `usual` holds what a blank node of each kind writes, which is left out.
    fn write(
        &mut self,
        archive: &mut Archive,
        usual: &mut HashMap<String, Fields>,
        handle: Handle,
        depth: usize,
    ) -> Result<Element> {
        ensure!(depth + 2 < limits::XML_DEPTH, Limit, "a saved tree is at most {} deep", limits::XML_DEPTH - 2);
        let stencil = self.stencil_of(self.node(handle)?.parent).filter(|stencil| stencil.node == handle && depth > 0);
        let kind = &*self.nodes[handle].kind().to_owned();
        let mut written = |node: &mut Node, stencil| {
            archive.fields = Fields::writing(kind);
            node.describe(archive)?;
            describe_stencil(&mut archive.fields, stencil)?;
            Ok::<_, crate::base::Error>(archive.take_fields())
        };
        if !usual.contains_key(kind) {
            let mut blank =
                self.blank(kind).ok_or_else(|| error!(NotFound, "the kind {kind} is no longer registered"))?;
            usual.insert(kind.into(), written(&mut blank, None)?);
        }
        let mut element = written(&mut self.nodes[handle], stencil)?.without(&usual[kind]);
        for child in self.children(handle)?.to_vec() {
            if !matches!(&self.nodes[child].content, Content::Visual(visual) if visual.is_transient()) {
                element.children.push(self.write(archive, usual, child, depth + 1)?);
            }
        }
        Ok(element)
    }

    pub fn save(&mut self, archive: &mut Archive, node: Handle, path: &Path) -> Result {
        let tree =
            self.write(archive, &mut HashMap::default(), node, 0).map_err(|error| error.in_file(path.display()))?;
        let mut root = Element::new(ROOT);
        root.attributes.push(("version".into(), FORMAT_VERSION.to_string()));
        root.children = archive.take_table().into_iter().chain([tree]).collect();
        file::replace(path, root.to_document().as_bytes())
    }

    pub fn read(&mut self, archive: &mut Archive, element: Element) -> Result<(Held, Option<Stencil>)> {
        let unknown = || element.fault(format_args!("<{}> is not a kind of node", element.name));
        let mut node = self.blank(&element.name).ok_or_else(unknown)?;
        archive.fields = Fields::reading(element);
        node.describe(archive)?;
        let stencil = describe_stencil(&mut archive.fields, None)?;
        let (children, parent) = (archive.take_fields().finish()?, self.own(node)?);
        for child in children {
            let (child, stencil) = self.read(archive, child)?;
            self.link(parent.handle(), child.handle())?;
            stencil
                .map(|stencil| self.use_stencil(parent.handle(), Stencil { node: child.handle(), ..stencil }))
                .transpose()?;
        }
        Ok((parent, stencil))
    }

    /// Makes the tree of a file, or with `part` only the first node of that name and what is under it.
    pub fn load(&mut self, archive: &mut Archive, name: &str, part: Option<&str>) -> Result<Handle> {
        let search = archive.search;
        let tree = search.parse(name, |bytes| {
            let mut root = Element::parse(bytes)?;
            let version: u32 = root.expect(ROOT)?.required("version")?;
            ensure!(
                version <= FORMAT_VERSION,
                Unsupported,
                "it is in format {version}, and this Hedgerow reads up to {FORMAT_VERSION}"
            );
            archive.read_table(&mut root)?;
            if let Some(second) = root.children.get(1) {
                return Err(second.fault("there is more than one root node"));
            }
            let mut waiting = vec![root.children.pop().ok_or_else(|| root.fault("there is no node"))?];
            while let Some(element) = waiting.pop() {
                if part.is_none() || element.attribute("name") == part {
                    return Ok(self.read(archive, element)?.0);
                }
                waiting.extend(element.children.into_iter().rev());
            }
            Err(error!(NotFound, "there is no node called \"{}\"", part.unwrap_or_default()))
        })?;
        self.give(tree)
    }
}
