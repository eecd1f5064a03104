//! One node: where it is, how it looks and what it holds. What few nodes use is kept out of line.

use glam::{Affine2, Mat2, Vec2, Vec4};

use super::Sprite;
use super::dressing::Dressing;
use super::family::Family;
use super::hooks::NodeHook;
use super::lifecycle::Phase;
use super::visual::Visual;
use crate::base::geometry::{mirror, rotation};
use crate::base::{Handle, UserData, color};
use crate::draw::{Blend, Corners};

/// Bits of `Node::special` above those of the hooks.
pub(super) mod special {
    /// It is drawn after everything else, and not as a child.
    pub(crate) const FLOATS: u32 = 1 << 28;
    /// Its changes are listed. The next three say that it is in that list, and why.
    pub(crate) const WATCHED: u32 = 1 << 29;
    pub(crate) const NOTED: u32 = 1 << 21;
    pub(crate) const REGROUPED: u32 = 1 << 22;
    pub(crate) const LEFT: u32 = 1 << 23;
    /// It has a skew, a parallax or a transform of the host's.
    pub(crate) const ADJUSTED: u32 = 1 << 24;
    pub(crate) const DRESSED: u32 = 1 << 25;
    /// It depends on where other nodes are, and is brought up to date before it is drawn.
    pub(crate) const FOLLOWS: u32 = 1 << 26;
    /// It is its parent's stencil, and is not drawn as a child.
    pub(crate) const STENCIL: u32 = 1 << 27;
}

pub enum Content {
    Empty,
    /// A scene sets which way y points inside it.
    Scene {
        y_up: bool,
    },
    Sprite(Sprite),
    Visual(Box<dyn Visual>),
}

#[derive(Default)]
pub struct Extras {
    pub name: Box<str>,
    pub user_data: Option<UserData>,
    /// Held.
    pub(super) user_object: Handle,
    /// Each with the kinds that it is for.
    pub(super) hooks: Vec<(u32, NodeHook)>,
    pub(super) adjustment: Option<Box<Adjustment>>,
    pub(super) dressing: Option<Box<Dressing>>,
}

#[derive(Clone, Copy, Default)]
pub struct Adjustment {
    skew: Vec2,
    /// How much of the scrolling above the node it follows.
    pub parallax: Option<Vec2>,
    /// What that, or a parent that scrolls, adds to its position now.
    pub shift: Vec2,
    /// Stands in for everything that places the node.
    pub transform: Option<Affine2>,
}

pub struct Node {
    /// Scale, skew and rotation together, as they act when y points down.
    linear: Mat2,
    scale: Vec2,
    rotation: Vec2,
    pub position: Vec2,
    pub anchor: Vec2,
    pub(super) size: Vec2,
    /// The size is the screen's until one is set.
    pub(super) fills_screen: bool,
    /// `position` places the corner instead of the anchor, which is then only a pivot.
    pub ignores_anchor: bool,
    pub visible: bool,
    pub cascades_color: bool,
    pub cascades_opacity: bool,
    /// Its actions and timers wait.
    pub paused: bool,
    pub(super) phase: Phase,
    /// The director holds it, so it cannot be a child.
    pub(super) is_root: bool,
    pub(super) has_tasks: bool,
    pub blend: Blend,
    pub color: u32,
    pub opacity: f32,
    pub tag: i32,
    pub(super) z: i32,
    /// The kinds of hook that it has, and `special`.
    pub(super) special: u32,
    pub(super) parent: Handle,
    pub(super) place_in_parent: u32,
    pub content: Content,
    pub(super) family: Option<Box<Family>>,
    pub(super) extras: Option<Box<Extras>>,
}

/// Takes a matrix from a y-down space to one that looks the same on screen in a y-up space.
const MIRRORED: Vec4 = Vec4::new(1.0, -1.0, -1.0, 1.0);

impl Node {
    #[inline(always)]
    pub fn new(content: Content) -> Self {
        Self {
            linear: Mat2::IDENTITY,
            scale: Vec2::ONE,
            rotation: Vec2::ZERO,
            position: Vec2::ZERO,
            anchor: Vec2::ZERO,
            size: Vec2::ZERO,
            fills_screen: false,
            ignores_anchor: false,
            visible: true,
            cascades_color: false,
            cascades_opacity: false,
            paused: false,
            phase: Phase::Out,
            is_root: false,
            has_tasks: false,
            blend: Blend::Alpha,
            color: color::WHITE,
            opacity: 1.0,
            tag: 0,
            z: 0,
            special: 0,
            parent: Handle::NONE,
            place_in_parent: 0,
            content,
            family: None,
            extras: None,
        }
    }

    pub fn filling_screen(content: Content) -> Self {
        Self { fills_screen: true, ..Self::new(content) }
    }

    #[inline(always)]
    pub fn centred(content: Content, size: Vec2) -> Self {
        Self { anchor: Vec2::splat(0.5), size, ..Self::new(content) }
    }

    pub fn parent(&self) -> Handle {
        self.parent
    }

    pub fn z(&self) -> i32 {
        self.z
    }

    #[inline]
    pub fn is_running(&self) -> bool {
        self.phase != Phase::Out
    }

    #[inline]
    pub fn scale(&self) -> Vec2 {
        self.scale
    }

    /// How far the x axis and the y axis are each turned.
    #[inline]
    pub fn rotation(&self) -> Vec2 {
        self.rotation
    }

    pub fn skew(&self) -> Vec2 {
        self.adjustment().map_or(Vec2::ZERO, |adjustment| adjustment.skew)
    }

    #[inline]
    pub fn set_scale(&mut self, scale: Vec2) {
        self.scale = scale;
        self.update_linear(self.rotation, scale);
    }

    #[inline(always)]
    pub fn set_rotation(&mut self, rotation: Vec2) {
        self.rotation = rotation;
        self.update_linear(rotation, self.scale);
    }

    pub fn set_skew(&mut self, skew: Vec2) {
        if skew != self.skew() {
            self.adjustment_mut().skew = skew;
            self.update_linear(self.rotation, self.scale);
        }
    }

    pub fn set_size(&mut self, size: Vec2) {
        (self.size, self.fills_screen) = (size, false);
        if let Some(wanted) = self.wanted_size() {
            *wanted = size;
        }
    }

    pub(super) fn wanted_size(&mut self) -> Option<&mut Vec2> {
        if let Content::Visual(visual) = &mut self.content { visual.wanted_size() } else { None }
    }

    #[inline(always)]
    fn update_linear(&mut self, angles: Vec2, scale: Vec2) {
        let (turn, scale) = (rotation(angles.x), Vec4::new(scale.x, scale.x, scale.y, scale.y));
        self.linear = Mat2::from_cols_array(&(Vec4::from(turn.to_cols_array()) * scale).to_array());
        if angles.y != angles.x || self.special & special::ADJUSTED != 0 {
            self.shear_linear();
        }
    }

    #[cold]
    fn shear_linear(&mut self) {
        self.linear.y_axis = rotation(self.rotation.y).y_axis * self.scale.y;
        if let Some(Adjustment { skew, .. }) = self.adjustment() {
            self.linear *= Mat2::from_cols(Vec2::new(1.0, skew.y.tan()), Vec2::new(skew.x.tan(), 1.0));
        }
    }

    #[inline]
    pub fn size_on(&self, screen: Vec2) -> Vec2 {
        if self.fills_screen { screen } else { self.size }
    }

    /// Whether y points up inside this node, given whether it does in its parent.
    #[inline]
    pub fn is_y_up_inside(&self, parent_y_up: bool) -> bool {
        if let Content::Scene { y_up } = self.content { y_up } else { parent_y_up }
    }

    /// The anchor in the node's own space, and the way from there to its parent's.
    #[inline(always)]
    fn pivot_and_placement(&self, y_up: bool, size: Vec2) -> (Vec2, Affine2) {
        let mut linear = self.linear;
        if y_up {
            linear = Mat2::from_cols_array(&(Vec4::from(linear.to_cols_array()) * MIRRORED).to_array());
        }
        let pivot = size * self.anchor;
        let position = if self.ignores_anchor { self.position + pivot } else { self.position };
        (pivot, Affine2::from_mat2_translation(linear, position))
    }

    /// Takes corners to the parent's space, for a node that is no scene and has a size and no adjustment.
    #[inline(always)]
    pub(super) fn place_plainly(&self, corners: Corners, y_up: bool) -> Corners {
        let (pivot, placement) = self.pivot_and_placement(y_up, self.size);
        Corners { xs: corners.xs - pivot.x, ys: corners.ys - pivot.y }.transformed(&placement)
    }

    /// From this node's space to its parent's.
    #[inline]
    pub fn to_parent(&self, parent_y_up: bool, screen: Vec2) -> Affine2 {
        let (y_up, size) = (self.is_y_up_inside(parent_y_up), self.size_on(screen));
        let (pivot, mut placed) = self.pivot_and_placement(y_up, size);
        placed.translation -= placed.matrix2 * pivot;
        if let Some(adjustment) = self.adjustment() {
            placed = adjustment.transform.unwrap_or(placed);
            placed.translation += adjustment.shift;
        }
        if y_up == parent_y_up { placed } else { mirror(size.y) * placed }
    }

    #[inline]
    pub fn adjustment(&self) -> Option<&Adjustment> {
        if self.special & special::ADJUSTED == 0 { None } else { self.extras()?.adjustment.as_deref() }
    }

    pub fn adjustment_mut(&mut self) -> &mut Adjustment {
        self.special |= special::ADJUSTED;
        self.extras_mut().adjustment.get_or_insert_default()
    }

    #[inline]
    pub fn extras(&self) -> Option<&Extras> {
        self.extras.as_deref()
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// With any gaps, and in no particular order, until `Graph::children` has sorted them.
    #[inline]
    pub(super) fn child_slots(&self) -> &[Handle] {
        self.family.as_ref().map_or(&[], |family| &family.children)
    }

    #[inline]
    pub fn children(&self) -> impl DoubleEndedIterator<Item = Handle> {
        self.child_slots().iter().filter_map(|child| child.some())
    }

    #[inline]
    pub fn child_count(&self) -> usize {
        self.family.as_ref().map_or(0, |family| family.children.len() - family.gaps)
    }

    pub fn name(&self) -> &str {
        self.extras().map_or("", |extras| &extras.name)
    }

    #[inline]
    pub fn user_object(&self) -> Handle {
        self.extras().map_or(Handle::NONE, |extras| extras.user_object)
    }
}
