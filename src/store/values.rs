//! Typed values by key, kept as JSON. `docs/saving.md` has the format.

use std::path::Path;

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::document::Content;
use super::recovery::{self, Parse};
use super::writer::{Guard, Reports};
use crate::base::{Result, ensure, error};
use crate::markup::{Element, packed, read_json};

pub(super) const FILE_NAME: &str = "store.json";
const FORMAT_VERSION: u64 = 1;

/// What a store has under a key.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType {
    None = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Bytes = 5,
}

#[derive(Clone, PartialEq)]
pub enum Stored {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Bytes(Vec<u8>),
}

/// A value reads as another type where that has one plain meaning.
impl Stored {
    pub fn value_type(&self) -> ValueType {
        match self {
            Self::Bool(_) => ValueType::Bool,
            Self::Int(_) => ValueType::Int,
            Self::Float(_) => ValueType::Float,
            Self::Text(_) => ValueType::String,
            Self::Bytes(_) => ValueType::Bytes,
        }
    }

    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Bool(value) => Some(f64::from(*value)),
            Self::Int(value) => Some(*value as f64),
            Self::Float(value) => Some(*value),
            Self::Text(text) => text.trim().parse().ok().or(text.trim().parse::<bool>().ok().map(f64::from)),
            Self::Bytes(_) => None,
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(*value),
            Self::Text(text) if let Ok(value) = text.trim().parse() => Some(value),
            other => other.as_float().filter(|value| !value.is_nan()).map(|value| value as i64),
        }
    }

    pub fn as_text(&self) -> Option<String> {
        match self {
            Self::Bool(value) => Some(value.to_string()),
            Self::Int(value) => Some(value.to_string()),
            Self::Float(value) => Some(format!("{value:?}")),
            Self::Text(text) => Some(text.clone()),
            Self::Bytes(_) => None,
        }
    }

    /// A float is written as text, which holds every one exactly, infinities too.
    fn to_json(&self) -> Value {
        match self {
            Self::Bool(value) => json!(value),
            Self::Int(value) => json!(value),
            Self::Text(text) => json!(text),
            Self::Float(_) => json!({"float": self.as_text()}),
            Self::Bytes(bytes) => json!({"bytes": packed::to_base64(bytes)}),
        }
    }

    fn from_json(value: &Value) -> Option<Self> {
        match value {
            Value::Bool(value) => Some(Self::Bool(*value)),
            Value::Number(number) => number.as_i64().map(Self::Int).or(number.as_f64().map(Self::Float)),
            Value::String(text) => Some(Self::Text(text.clone())),
            _ if let Some(text) = value["float"].as_str() => text.parse().ok().map(Self::Float),
            _ => packed::from_base64(value["bytes"].as_str()?).ok().map(Self::Bytes),
        }
    }
}

#[derive(Default)]
pub struct Values(pub IndexMap<String, Stored>);

impl Values {
    /// What cocos2d-x has left in a folder, all as text. The file is only ever read.
    pub(super) fn of_user_defaults(folder: &Path, reports: &Reports) -> Option<Self> {
        let path = folder.join("UserDefault.xml");
        let root =
            recovery::read_if_there(&path).and_then(|bytes| bytes.map(|bytes| Element::parse(&bytes)).transpose());
        let root = root
            .inspect_err(|error| {
                reports.add(false, format!("\"{}\": {error}; its values are not used", path.display()))
            })
            .ok()??;
        Some(Self(root.children.into_iter().map(|child| (child.name, Stored::Text(child.text))).collect()))
    }
}

impl Parse for Values {
    fn parse(bytes: &[u8]) -> Result<Self> {
        let root = read_json(bytes)?;
        let version = root["version"].as_u64().ok_or_else(|| error!(Damaged, "it has no version"))?;
        ensure!(
            version <= FORMAT_VERSION,
            Unsupported,
            "it is in format {version}, and this Hedgerow reads up to {FORMAT_VERSION}"
        );
        let values = root["values"].as_object().ok_or_else(|| error!(Damaged, "it has no values"))?;
        let read = |(key, value): (&String, &Value)| {
            Ok((
                key.clone(),
                Stored::from_json(value).ok_or_else(|| error!(Damaged, "{key:?} has no value of a known type"))?,
            ))
        };
        values.iter().map(read).collect::<Result<_>>().map(Self)
    }
}

impl Content for Values {
    const GUARD: Option<Guard> = Some(recovery::guard::<Self>);

    fn to_bytes(&self) -> Vec<u8> {
        let values: serde_json::Map<_, _> = self.0.iter().map(|(key, value)| (key.clone(), value.to_json())).collect();
        format!("{:#}\n", json!({"version": FORMAT_VERSION, "values": values})).into()
    }
}
