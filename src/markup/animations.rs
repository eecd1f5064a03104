//! cocos2d's lists of animations. In the first format a frame is a name, and in the second a dictionary.

use super::{Dict, Element};
use crate::base::Result;

pub struct Step<'a> {
    /// Its text is the sprite frame's name.
    pub frame: &'a Element,
    pub units: f32,
    pub notification: Option<&'a Element>,
}

pub struct Listed<'a> {
    pub name: &'a str,
    pub element: &'a Element,
    pub steps: Vec<Step<'a>>,
    /// In seconds.
    pub unit: f32,
    /// A negative number is for ever.
    pub loops: i32,
    pub restores: bool,
}

pub struct AnimationList<'a> {
    /// The text of each is a file's name.
    pub sheets: &'a [Element],
    pub animations: Vec<Listed<'a>>,
}

fn step(item: &Element) -> Result<Step<'_>> {
    if item.name == "string" {
        return Ok(Step { frame: item, units: 1.0, notification: None });
    }
    let item = Dict::new(item)?;
    Ok(Step {
        frame: item.get("spriteframe")?,
        units: item.number_or("delayUnits", 1.0)?,
        notification: item.find("notification"),
    })
}

fn listed<'a>((name, element): (&'a str, &'a Element)) -> Result<Listed<'a>> {
    let dict = Dict::new(element)?;
    Ok(Listed {
        name,
        element,
        steps: dict.list("frames").iter().map(step).collect::<Result<_>>()?,
        unit: dict.number_or("delayPerUnit", dict.number_or("delay", 0.0)?)?,
        loops: dict.number_or("loops", 1.0)? as i32,
        restores: dict.flag("restoreOriginalFrame"),
    })
}

impl<'a> AnimationList<'a> {
    pub fn read(root: &'a Element) -> Result<Self> {
        let root = Dict::new(root)?;
        Ok(Self {
            sheets: root.dict("properties")?.map_or(&[], |properties| properties.list("spritesheets")),
            animations: Dict::new(root.get("animations")?)?.entries().map(listed).collect::<Result<_>>()?,
        })
    }
}
