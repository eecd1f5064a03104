//! One node: where it is, how it looks and what it holds. What few nodes use is kept out of line.

use glam::{Affine2, Mat2, Vec2, Vec4};

use crate::base::geometry::rotation;
use crate::base::{Handle, Hook, Rect, UserData, color};
use crate::draw::Blend;

#[derive(Clone, Copy)]
pub struct Sprite {
    /// Held.
    pub texture: Handle,
    pub region: Rect,
    pub flip: [bool; 2],
    pub blend: Blend,
}

pub enum Content {
    Empty,
    /// A scene sets which way y points inside it.
    Scene {
        y_up: bool,
    },
    Sprite(Sprite),
}

#[derive(Default)]
pub struct Extras {
    /// Each is held. A removed child leaves a gap, so that removing costs the same however many there are.
    pub children: Vec<Handle>,
    pub gaps: usize,
    pub unsorted: bool,
    pub name: Box<str>,
    pub user_data: Option<UserData>,
    /// Held.
    pub user_object: Handle,
    pub draw_hook: Option<Hook>,
    pub visit_hook: Option<Hook>,
}

pub struct Node {
    /// Scale, skew and rotation together, as they act when y points down.
    linear: Mat2,
    scale: Vec2,
    rotation: Vec2,
    skew: Vec2,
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
    pub color: u32,
    pub opacity: f32,
    pub tag: i32,
    pub(super) z: i32,
    pub(super) parent: Handle,
    pub(super) place_in_parent: u32,
    pub content: Content,
    pub(super) extras: Option<Box<Extras>>,
}

/// Takes a matrix from a y-down space to one that looks the same on screen in a y-up space.
const MIRRORED: Vec4 = Vec4::new(1.0, -1.0, -1.0, 1.0);

impl Node {
    pub fn new(content: Content) -> Self {
        Self {
            linear: Mat2::IDENTITY,
            scale: Vec2::ONE,
            rotation: Vec2::ZERO,
            skew: Vec2::ZERO,
            position: Vec2::ZERO,
            anchor: Vec2::ZERO,
            size: Vec2::ZERO,
            fills_screen: false,
            ignores_anchor: false,
            visible: true,
            cascades_color: false,
            cascades_opacity: false,
            color: color::WHITE,
            opacity: 1.0,
            tag: 0,
            z: 0,
            parent: Handle::NONE,
            place_in_parent: 0,
            content,
            extras: None,
        }
    }

    pub fn filling_screen(content: Content) -> Self {
        Self { fills_screen: true, ..Self::new(content) }
    }

    pub fn parent(&self) -> Handle {
        self.parent
    }

    pub fn z(&self) -> i32 {
        self.z
    }

    pub fn scale(&self) -> Vec2 {
        self.scale
    }

    /// How far the x axis and the y axis are each turned.
    pub fn rotation(&self) -> Vec2 {
        self.rotation
    }

    pub fn skew(&self) -> Vec2 {
        self.skew
    }

    pub fn set_scale(&mut self, scale: Vec2) {
        self.scale = scale;
        self.update_linear();
    }

    pub fn set_rotation(&mut self, rotation: Vec2) {
        self.rotation = rotation;
        self.update_linear();
    }

    pub fn set_skew(&mut self, skew: Vec2) {
        self.skew = skew;
        self.update_linear();
    }

    pub fn set_size(&mut self, size: Vec2) {
        (self.size, self.fills_screen) = (size, false);
    }

    #[inline]
    fn update_linear(&mut self) {
        let mut turn = rotation(self.rotation.x);
        if self.rotation.y != self.rotation.x {
            turn.y_axis = rotation(self.rotation.y).y_axis;
        }
        self.linear = Mat2::from_cols(turn.x_axis * self.scale.x, turn.y_axis * self.scale.y);
        if self.skew != Vec2::ZERO {
            self.linear *= Mat2::from_cols(Vec2::new(1.0, self.skew.y.tan()), Vec2::new(self.skew.x.tan(), 1.0));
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

    /// From this node's space to its parent's.
    #[inline]
    pub fn to_parent(&self, parent_y_up: bool, screen: Vec2) -> Affine2 {
        let (mut linear, y_up) = (self.linear, self.is_y_up_inside(parent_y_up));
        if y_up {
            linear = Mat2::from_cols_array(&(Vec4::from(linear.to_cols_array()) * MIRRORED).to_array());
        }
        let size = self.size_on(screen);
        let pivot = size * self.anchor;
        let position = if self.ignores_anchor { self.position + pivot } else { self.position };
        let placed = Affine2::from_mat2_translation(linear, position - linear * pivot);
        if y_up == parent_y_up { placed } else { Affine2::from_cols(Vec2::X, Vec2::NEG_Y, size.with_x(0.0)) * placed }
    }

    pub fn extras(&self) -> Option<&Extras> {
        self.extras.as_deref()
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// In no particular order, until `Graph::children` has sorted them.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = Handle> {
        self.extras().into_iter().flat_map(|extras| &extras.children).filter_map(|child| child.some())
    }

    pub fn child_count(&self) -> usize {
        self.extras().map_or(0, |extras| extras.children.len() - extras.gaps)
    }

    pub fn name(&self) -> &str {
        self.extras().map_or("", |extras| &extras.name)
    }

    pub fn user_object(&self) -> Handle {
        self.extras().map_or(Handle::NONE, |extras| extras.user_object)
    }
}
