//! Connects `BTreeSet` to the engine.

use super::{Node, Purpose, Sequence, Set, Shape, Slot, ValueRef, Wire};
use std::collections::BTreeSet;
use std::mem::take;

impl<T: Wire + Ord> Wire for BTreeSet<T> {
    const __SHAPE: Shape = Shape::Array;

    fn __check<P: Purpose>() {
        T::__check::<P>();
    }

    fn __blank() -> Self {
        Self::new()
    }

    fn __value_ref(&self) -> ValueRef<'_> {
        ValueRef::Set(self)
    }

    fn __slot(&mut self) -> Slot<'_> {
        Slot::Set(self)
    }
}

impl<T: Wire + Ord> Set for BTreeSet<T> {
    fn items(&self) -> Vec<&dyn Node> {
        self.iter().map(|item| item as &dyn Node).collect()
    }

    fn edit(&mut self, edit: &mut dyn FnMut(&mut dyn Sequence)) -> bool {
        let mut items = Vec::from_iter(take(self));
        edit(&mut items);
        let is_reordered = !items.is_sorted_by(|earlier, later| earlier < later);
        *self = Self::from_iter(items);
        is_reordered
    }
}
