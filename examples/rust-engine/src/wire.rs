//! Reads what the conformance runner sends. Copy this.
//!
//! JSON has no NaN or infinity, so the runner writes `null` and `1e400`. serde_json refuses both for a float. They must
//! become the real values, or the batch never reaches the engine's own check.

use crate::ops::Color;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

const INFINITY: &str = "1e400";

/// One line of input. An infinity becomes a string, which `float` and `floats` read back.
pub fn parse(line: &str) -> serde_json::Result<Value> {
    let mut quoted = String::with_capacity(line.len());
    let (mut rest, mut in_string, mut escaped) = (line, false, false);
    while let Some(next) = rest.chars().next() {
        let sign = if next == '-' { "-" } else { "" };
        if let Some(after) = rest[sign.len()..].strip_prefix(INFINITY).filter(|_| !in_string) {
            quoted.extend(["\"", sign, INFINITY, "\""]);
            rest = after;
            continue;
        }
        in_string ^= next == '"' && !escaped;
        escaped = next == '\\' && !escaped;
        quoted.push(next);
        rest = &rest[next.len_utf8()..];
    }
    let mut record = serde_json::from_str(&quoted)?;
    drop_null_fields(&mut record);
    Ok(record)
}

/// A field that is `null` takes its default. Only a width is NaN.
fn drop_null_fields(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.retain(|key, field| !field.is_null() || key == "width" || key == "width_px");
        fields.values_mut().for_each(drop_null_fields);
    } else if let Value::Array(items) = value {
        items.iter_mut().for_each(drop_null_fields);
    }
}

/// A number that may be NaN or infinite.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct Float(f64);

impl TryFrom<Value> for Float {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::Null => Ok(Self(f64::NAN)),
            Value::String(text) if text == INFINITY => Ok(Self(f64::INFINITY)),
            Value::String(text) if text.strip_prefix('-') == Some(INFINITY) => Ok(Self(f64::NEG_INFINITY)),
            other => other.as_f64().map(Self).ok_or_else(|| format!("{other} is not a number")),
        }
    }
}

impl From<Float> for f64 {
    fn from(float: Float) -> f64 {
        float.0
    }
}

impl From<Float> for f32 {
    fn from(float: Float) -> f32 {
        float.0 as f32
    }
}

pub fn float<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
    Float::deserialize(input).map(f32::from)
}

pub fn floats<'de, D: Deserializer<'de>, T: From<Float>, const N: usize>(input: D) -> Result<[T; N], D::Error>
where
    [Float; N]: Deserialize<'de>,
{
    Ok(<[Float; N]>::deserialize(input)?.map(T::from))
}

/// The runner's spellings of a colour.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum WireColor {
    Text(String),
    Srgba8 { srgba8: [u8; 4] },
    Linear { linear: [Float; 4] },
}

impl TryFrom<WireColor> for Color {
    type Error = String;

    fn try_from(color: WireColor) -> Result<Self, String> {
        match color {
            WireColor::Srgba8 { srgba8 } => Ok(Color::Srgba8(srgba8)),
            WireColor::Linear { linear } => Ok(Color::Linear(linear.map(f32::from))),
            WireColor::Text(text) => {
                match text.strip_prefix('#').map(|hex| (hex.len(), u32::from_str_radix(hex, 16))) {
                    None => Ok(Color::Token(text)),
                    Some((6, Ok(rgb))) => Ok(Color::Srgba8((rgb << 8 | 0xff).to_be_bytes())),
                    Some((8, Ok(rgba))) => Ok(Color::Srgba8(rgba.to_be_bytes())),
                    Some(_) => Err(format!("{text} is not a colour")),
                }
            }
        }
    }
}
