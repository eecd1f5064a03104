//! One widget: what the host has set, and what the toolkit has worked out from that.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{DVec2, Vec2};

use super::controls::Editor;
use super::items::Items;
use super::kinds::HostKind;
use super::layout::{Arrangement, LayoutKind, Slot};
use super::marks::{Picture, Words};
use super::scheme::{Scheme, SharedScheme};
use super::stamps::Stamps;
use super::theme::Border;
use crate::base::{Handle, Rect, Result, ensure, error, limits};
use crate::scene::archive::Archive;
use crate::scene::sheet::Frame;
use crate::scene::visual::{Paint, Visual};
use crate::scene::{Graph, Node};
use crate::text::{Span, Style};

/// The built-in kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Box,
    Panel,
    Window,
    TextLabel,
    Image,
    Separator,
    Button,
    Toggle,
    CheckBox,
    Switch,
    RadioButton,
    RadioGroup,
    Slider,
    ProgressBar,
    EditBox,
    TextArea,
    ListBox,
    ComboBox,
    ScrollView,
    ScrollBar,
    Tabs,
    MenuBar,
    Menu,
    MenuItem,
    Tooltip,
}

/// What a widget is or does. The values are bits, and add up.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum WidgetFlag {
    /// Without this, it and everything in it is greyed and gets no input.
    Enabled = 1,
    Checked = 2,
    /// A click, Tab or an arrow can give it the focus.
    Focusable = 4,
    /// While it is shown, no widget outside it gets input, and what is behind it is dimmed.
    Modal = 8,
    /// A window has a close button, and Escape closes it.
    Closable = 16,
    /// A window can be dragged by its title.
    Movable = 32,
    /// A window can be resized by its lower right corner.
    Resizable = 64,
    /// Closing removes it from its parent, instead of only hiding it.
    RemoveOnClose = 128,
    /// A click on this button closes the window that it is in, with the button's tag as the result.
    Closes = 256,
    /// An edit box shows dots. Its text cannot be copied, and is not saved.
    Password = 512,
    ReadOnly = 1024,
    /// The text of a label or a text area wraps at its width.
    Wrap = 2048,
    /// A slider, a scroll bar or a progress bar stands upright.
    Vertical = 4096,
    /// It keeps its own position, whatever its parent's layout.
    Free = 8192,
    /// It covers its parent, or the screen if that has no size.
    Fill = 16384,
    /// It stays in the middle of its parent, or of the screen if that has no size.
    Centered = 32768,
    /// A click on this menu item checks or unchecks it.
    Checkable = 65536,
    /// While it has the focus, the input method is on and `HGE_UI_CHARACTER` comes.
    TakesText = 131072,
}

/// A part of a widget that the pointer can be on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Zone {
    #[default]
    Body,
    /// Each along an axis.
    Track(usize),
    Thumb(usize),
    Row(usize),
    Title,
    Close,
    Corner,
    Text,
}

/// What the player is doing to a widget.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Use {
    pub hot: Option<Zone>,
    /// Where the press that it has captured began.
    pub grip: Option<Zone>,
    /// The pointer's place in what is being dragged.
    pub grab: Vec2,
    pub focused: bool,
    /// The focus came by keyboard or controller, and is shown.
    pub ringed: bool,
    /// Its popup is showing.
    pub open: bool,
}

/// What a widget has from the nodes above it.
#[derive(Clone)]
pub struct Context {
    pub disabled: bool,
    pub y_up: bool,
    pub scheme: Rc<Scheme>,
    pub stamps: Rc<RefCell<Stamps>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Range {
    pub value: f64,
    pub min: f64,
    pub max: f64,
    /// 0 is smooth.
    pub step: f64,
    /// How much a scroll bar's thumb stands for.
    pub page: f64,
}

impl Range {
    /// With the value on a step and within the ends.
    pub fn settled(self) -> Result<Self> {
        let Self { value, min, max, step, page } = self;
        ensure!(
            [value, max - min, step, page].iter().all(|number| number.is_finite()),
            InvalidArgument,
            "a number is NaN or infinite"
        );
        ensure!(
            min <= max && step.min(page) >= 0.0,
            InvalidArgument,
            "the minimum is above the maximum, or the step or page is negative"
        );
        let stepped =
            Some(min + ((value - min) / step).round() * step).filter(|stepped| stepped.is_finite() && value < max);
        Ok(Self { value: stepped.unwrap_or(value).clamp(min, max), ..self })
    }

    pub fn share(&self) -> f64 {
        if self.max > self.min { (self.value - self.min) / (self.max - self.min) } else { 0.0 }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Scroll {
    /// A million rows are too tall for an `f32`.
    pub offset: DVec2,
    pub extent: DVec2,
    /// Where the content shows.
    pub view: Rect,
    /// That, with the bars.
    pub frame: Rect,
}

/// A widget as the last update found it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Seen {
    pub position: Vec2,
    pub size: Vec2,
    pub wanted: Vec2,
    pub anchor: Vec2,
    pub visible: bool,
}

/// What the toolkit has worked out.
#[derive(Default)]
pub struct Worked {
    pub context: Option<Context>,
    pub seen: Seen,
    /// Its size may have changed, and the layouts above do not know yet.
    pub reshaped: bool,
    pub retitled: bool,
    pub unlaid: bool,
    pub unpainted: bool,
    pub awaits_paint: bool,
    /// Its children reach outside it.
    pub overflows: bool,
    /// For a menu item.
    pub is_in_menu: bool,
    pub has_menu: bool,
    /// It scrolls to its selection or caret when it is next painted.
    pub reveals: bool,
    /// The size that it asks for at any width, and at the last width that was tried.
    pub measured: [Option<(Option<f32>, Vec2)>; 2],
    pub words: Vec<Rc<Words>>,
    /// The later ones lie on top.
    pub zones: Vec<(Zone, Rect)>,
    /// Where it takes text.
    pub caret: Option<Rect>,
    pub picture: Picture,
}

pub struct Widget {
    pub role: Role,
    pub host: Option<Rc<HostKind>>,
    pub flags: u32,
    pub transient: bool,
    pub text: String,
    pub spans: Vec<Span>,
    /// No font, and a size or colour of 0, stand for the scheme's.
    pub style: Style,
    pub tooltip: String,
    pub placeholder: String,
    /// The name that its themes have in the scheme, where they are not its kind's.
    pub theme: String,
    pub scheme: Option<SharedScheme>,
    pub border: Option<Border>,
    pub image: Option<Rc<Frame>>,
    pub range: Range,
    pub items: Rc<Items>,
    pub selected: Option<usize>,
    pub arrangement: Arrangement,
    pub slot: Slot,
    /// A side of 0 is worked out.
    pub wanted: Vec2,
    pub scroll: Scroll,
    pub editor: Option<Box<Editor>>,
    pub properties: Vec<(String, String)>,
    pub usage: Use,
    pub worked: Worked,
}

impl Widget {
    pub fn new(role: Role) -> Self {
        use {Role::*, WidgetFlag::*};
        let flags: &[WidgetFlag] = match role {
            Window => &[Free, Closable, Movable],
            Menu | Tooltip => &[Free, Wrap],
            EditBox => &[Focusable, TakesText],
            TextArea => &[Focusable, TakesText, Wrap],
            Button | Toggle | CheckBox | Switch | RadioButton | Slider | ListBox | ComboBox | ScrollView
            | ScrollBar | Tabs | MenuItem => &[Focusable],
            _ => &[],
        };
        let kind = match role {
            RadioGroup | Menu => LayoutKind::Vertical,
            MenuBar => LayoutKind::Horizontal,
            _ => LayoutKind::None,
        };
        Self {
            role,
            host: None,
            flags: flags.iter().fold(Enabled as u32, |sum, flag| sum | *flag as u32),
            transient: false,
            text: String::new(),
            spans: Vec::new(),
            style: Style { color: 0, ..Style::default() },
            tooltip: String::new(),
            placeholder: String::new(),
            theme: String::new(),
            scheme: None,
            border: None,
            image: None,
            range: Range { max: 1.0, ..Range::default() },
            items: Rc::default(),
            selected: (role == Tabs).then_some(0),
            arrangement: Arrangement {
                kind,
                spacing: matches!(role, Menu | MenuBar).then_some(0.0),
                ..Arrangement::default()
            },
            slot: Slot::default(),
            wanted: Vec2::ZERO,
            scroll: Scroll::default(),
            editor: matches!(role, EditBox | TextArea).then(Default::default),
            properties: Vec::new(),
            usage: Use::default(),
            worked: Worked { reshaped: true, ..Worked::default() },
        }
    }

    pub fn with(mut self, flag: WidgetFlag) -> Self {
        self.set(flag, true);
        self
    }

    pub fn into_node(self) -> Node {
        let visible = self.role != Role::Menu;
        let mut node = Node::showing(self).watched();
        (node.visible, node.cascades_opacity) = (visible, true);
        node
    }

    #[inline]
    pub fn has(&self, flag: WidgetFlag) -> bool {
        self.flags & flag as u32 != 0
    }

    pub fn set(&mut self, flag: WidgetFlag, on: bool) {
        self.flags = if on { self.flags | flag as u32 } else { self.flags & !(flag as u32) };
    }

    pub fn size(&self) -> Vec2 {
        self.worked.seen.size
    }

    pub fn is_y_up(&self) -> bool {
        self.worked.context.as_ref().is_some_and(|context| context.y_up)
    }

    /// The axis along which a bar runs.
    pub fn axis(&self) -> usize {
        self.has(WidgetFlag::Vertical).into()
    }

    pub fn zone(&self, wanted: Zone) -> Option<Rect> {
        self.worked.zones.iter().find(|(zone, _)| *zone == wanted).map(|(_, rect)| *rect)
    }

    pub fn zone_at(&self, point: Vec2) -> Zone {
        self.worked.zones.iter().rfind(|(_, rect)| rect.contains(point)).map_or(Zone::Body, |(zone, _)| *zone)
    }

    /// It only shows something, and unless the host asks for more, the pointer goes through it.
    pub fn is_passive(&self) -> bool {
        use Role::*;
        self.host.is_none() && matches!(self.role, Box | TextLabel | Image | Separator | RadioGroup | Tooltip)
    }
}

impl Visual for Widget {
    fn kind(&self) -> &str {
        self.host.as_ref().map_or(self.role.into(), |host| &host.name)
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        super::file::describe(self, archive)
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        let Worked { context: Some(context), picture, .. } = &mut self.worked else { return Ok(()) };
        paint.upright();
        picture.draw(paint, &context.stamps)
    }

    fn reach(&self, size: Vec2) -> Option<Rect> {
        self.worked.picture.overhang().map(|overhang| Rect::of_size(size).grown(overhang))
    }

    fn wanted_size(&mut self) -> Option<&mut Vec2> {
        Some(&mut self.wanted)
    }

    fn is_transient(&self) -> bool {
        self.transient
    }

    fn weight(&self) -> usize {
        self.worked.picture.weight()
    }
}

/// The graph's widgets.
impl Graph {
    #[inline]
    pub fn find_widget(&self, node: Handle) -> Option<&Widget> {
        self.find(node)?.visual()
    }

    pub fn widget(&self, node: Handle) -> Result<&Widget> {
        let found = self.node(node)?;
        found.visual().ok_or_else(|| error!(InvalidHandle, "node {:#x} is a {}, not a widget", node.0, found.kind()))
    }

    /// A widget, for a change that does not show.
    #[inline]
    pub fn widget_unseen(&mut self, node: Handle) -> Option<&mut Widget> {
        self.unseen(node)?.visual_mut()
    }

    /// A widget that is about to look different, at the same size.
    pub fn repaint(&mut self, node: Handle) -> Result<&mut Widget> {
        self.widget(node)?;
        let widget: &mut Widget = self.edit(node)?.visual_mut().expect("its kind has just been checked");
        widget.worked.unpainted = true;
        Ok(widget)
    }

    /// A widget that is about to need another size or layout.
    pub fn reshape(&mut self, node: Handle) -> Result<&mut Widget> {
        let widget = self.repaint(node)?;
        widget.worked.reshaped = true;
        Ok(widget)
    }

    /// `node` and the nodes above it that are widgets, nearest first.
    pub fn widgets_from(&self, node: Handle) -> impl Iterator<Item = (Handle, &Widget)> {
        let living = self.find(node).map_or(Handle::NONE, |_| node);
        self.ancestors(living).filter_map(|above| Some((above, self.find_widget(above)?)))
    }

    pub fn child_widgets(&self, parent: Handle) -> impl DoubleEndedIterator<Item = (Handle, &Widget)> {
        let children = self.find(parent).into_iter().flat_map(Node::children);
        children.filter_map(|child| Some((child, self.find_widget(child)?)))
    }

    pub fn role_of(&self, node: Handle) -> Option<Role> {
        self.find_widget(node).map(|widget| widget.role)
    }

    pub fn parent_of(&self, node: Handle) -> Handle {
        self.find(node).map_or(Handle::NONE, Node::parent)
    }

    pub fn is_inside(&self, node: Handle, ancestor: Handle) -> bool {
        self.find(node).is_some() && self.ancestors(node).any(|above| above == ancestor)
    }

    /// Whether a node is alive, and neither it nor any above it is hidden or disabled.
    pub fn is_usable(&self, node: Handle) -> bool {
        let is_on =
            |node: &Node| node.visible && node.visual::<Widget>().is_none_or(|widget| widget.has(WidgetFlag::Enabled));
        self.find(node).is_some() && self.ancestors(node).all(|above| self.find(above).is_some_and(is_on))
    }

    /// Whether a node runs, and not in a scene that is coming or going.
    pub fn is_on_stage(&self, node: Handle) -> bool {
        self.find(node).is_some_and(Node::is_running)
            && !self.ancestors(node).any(|above| self.director.is_passing(above))
    }

    /// A point of the screen, from a widget's top left with y down.
    pub fn to_widget(&self, node: Handle, point: Vec2) -> Vec2 {
        self.find_widget(node).map_or(point, |widget| widget.flip(self.to_local(node, point)))
    }

    /// The box on the screen around a rectangle that is given from a widget's top left.
    pub fn widget_to_screen(&self, node: Handle, rect: Rect) -> Result<Rect> {
        let widget = self.widget(node)?;
        Ok(Rect::between(widget.flip(rect.origin()), widget.flip(rect.end()))
            .bounds_under(&self.between(node, Handle::NONE)?))
    }

    pub fn set_widget_text(&mut self, node: Handle, text: &str, spans: Vec<Span>) -> Result {
        let old = self.widget(node)?;
        ensure!(text.len() <= limits::TEXT_BYTES, Limit, "a text has at most {} bytes", limits::TEXT_BYTES);
        old.style.check(text, &spans)?;
        if (&*old.text, &old.spans) != (text, &spans) {
            let widget = self.reshape(node)?;
            (widget.text, widget.spans, widget.worked.retitled) = (text.into(), spans, true);
            widget.restart_editing();
        }
        Ok(())
    }

    /// Checking a radio button unchecks the others of its parent. Returns those that were checked.
    pub fn set_widget_flags(&mut self, node: Handle, mask: u32, on: bool) -> Result<Vec<Handle>> {
        ensure!(
            mask != 0 && mask < 2 * WidgetFlag::TakesText as u32,
            InvalidArgument,
            "{mask} is not a sum of HGE_WIDGET_*"
        );
        let old = self.widget(node)?.flags;
        let flags = if on { old | mask } else { old & !mask };
        if flags == old {
            return Ok(Vec::new());
        }
        let is_chosen = |widget: &Widget| widget.role == Role::RadioButton && widget.has(WidgetFlag::Checked);
        let widget = if mask == WidgetFlag::Checked as u32 { self.repaint(node) } else { self.reshape(node) }?;
        widget.flags = flags;
        let parent = if is_chosen(widget) { self.parent_of(node) } else { Handle::NONE };
        let rivals = self.child_widgets(parent).filter(|(other, widget)| *other != node && is_chosen(widget));
        let rivals: Vec<_> = rivals.map(|(rival, _)| rival).collect();
        rivals.iter().try_for_each(|rival| self.repaint(*rival).map(|rival| rival.set(WidgetFlag::Checked, false)))?;
        Ok(rivals)
    }
}

impl Widget {
    /// Between the node's own space and one that starts at its top left with y down.
    pub fn flip(&self, point: Vec2) -> Vec2 {
        if self.is_y_up() { point.with_y(self.size().y - point.y) } else { point }
    }
}
