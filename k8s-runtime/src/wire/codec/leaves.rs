//! Connects the scalar and value types to the engine.

use super::{Integer, Shape, Slot, View, Wire, serde_bridge};
use crate::wire::value::{ByteString, Duration, IntOrString, MicroTime, Quantity, RawJson, Time};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

macro_rules! leaves {
    ($($ty:ty: $shape:ident, $slot:ident, |$this:ident| $view:expr;)*) => {$(
        impl Wire for $ty {
            const __SHAPE: Shape = Shape::$shape;

            #[inline]
            fn __blank() -> Self {
                Self::default()
            }

            #[inline]
            fn __view(&self) -> View<'_> {
                let $this = self;
                $view
            }

            #[inline]
            fn __slot(&mut self) -> Slot<'_> {
                Slot::$slot(self)
            }
        }
    )*};
}

leaves! {
    bool: Bool, Bool, |this| View::Bool(*this);
    f64: Number, Float, |this| View::Float(*this);
    f32: Number, SingleFloat, |this| View::SingleFloat(*this);
    String: String, String, |this| View::String(this);
    ByteString: String, Bytes, |this| View::Bytes(this);
    Quantity: IntegerOrString, Quantity, |this| View::Quantity(this);
    IntOrString: IntegerOrString, IntOrString, |this| View::IntOrString(this);
    Time: String, Time, |this| View::Time(*this);
    MicroTime: String, MicroTime, |this| View::MicroTime(*this);
    Duration: String, Duration, |this| View::Duration(*this);
    RawJson: Any, Raw, |this| View::Raw(this);
    Value: Any, Json, |this| View::Json(this);
}

macro_rules! integers {
    ($view:ident as $wide:ty: $($ty:ty),*) => {$(
        leaves! { $ty: Integer, Integer, |this| View::$view(*this as $wide); }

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
