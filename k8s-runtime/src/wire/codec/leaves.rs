//! Connects the scalar and value types to the engine.

use super::{Integer, Shape, Slot, ValueRef, Wire, serde_bridge};
use crate::wire::value::{ByteString, Duration, IntOrString, MicroTime, Quantity, RawJson, Time};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

macro_rules! leaves {
    ($($ty:ty: $shape:ident, $slot:ident, |$this:ident| $value:expr;)*) => {$(
        impl Wire for $ty {
            const __SHAPE: Shape = Shape::$shape;

            #[inline]
            fn __blank() -> Self {
                Self::default()
            }

            #[inline]
            fn __value_ref(&self) -> ValueRef<'_> {
                let $this = self;
                $value
            }

            #[inline]
            fn __slot(&mut self) -> Slot<'_> {
                Slot::$slot(self)
            }
        }
    )*};
}

leaves! {
    bool: Bool, Bool, |this| ValueRef::Bool(*this);
    f64: Number, Float, |this| ValueRef::Float(*this);
    f32: Number, SingleFloat, |this| ValueRef::SingleFloat(*this);
    String: String, String, |this| ValueRef::String(this);
    ByteString: String, Bytes, |this| ValueRef::Bytes(this);
    Quantity: IntegerOrString, Quantity, |this| ValueRef::Quantity(this);
    IntOrString: IntegerOrString, IntOrString, |this| ValueRef::IntOrString(this);
    Time: String, Time, |this| ValueRef::Time(*this);
    MicroTime: String, MicroTime, |this| ValueRef::MicroTime(*this);
    Duration: String, Duration, |this| ValueRef::Duration(*this);
    RawJson: Any, Raw, |this| ValueRef::Raw(this);
    Value: Any, Json, |this| ValueRef::Json(this);
}

macro_rules! integers {
    ($variant:ident as $wide:ty: $($ty:ty),*) => {$(
        leaves! { $ty: Integer, Integer, |this| ValueRef::$variant(*this as $wide); }

        impl Integer for $ty {
            fn set(&mut self, number: i128) -> Result<(), &'static str> {
                *self = Self::try_from(number).map_err(|_| stringify!($ty))?;
                Ok(())
            }

            fn range(&self) -> std::ops::RangeInclusive<i128> {
                Self::MIN as i128..=Self::MAX as i128
            }
        }
    )*};
}
integers!(Signed as i64: i8, i16, i32, i64, isize);
integers!(Unsigned as u64: u8, u16, u32, u64, usize);

macro_rules! with_serde {
    ($($ty:ty),*) => {$(
        impl Serialize for $ty {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde_bridge::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $ty {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                serde_bridge::deserialize(deserializer)
            }
        }
    )*};
}
with_serde!(
    ByteString,
    Quantity,
    IntOrString,
    Time,
    MicroTime,
    Duration,
    RawJson
);
