//! Pods as bindings would have them that lack `spec.schedulerName`, which every pod has.

use k8s_api::__private::{Field, Node, Record, Table};
use k8s_api::core::v1::{PodSpec, PodStatus};
use k8s_api::prelude::*;

#[resource(api = "v1", kind = "Pod", plural = "pods", namespaced)]
pub struct OlderPod {
    #[k8s(tag = 1)]
    pub metadata: ObjectMeta,
    #[k8s(tag = 2)]
    pub spec: Option<OlderSpec>,
    #[k8s(tag = 3)]
    pub status: Option<PodStatus>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OlderSpec(PodSpec);

const WHOLE: &Table = PodSpec::__RECORD;
const SCHEDULER_NAME: usize = 19;

const NUMBERS: [u8; WHOLE.messages[0].len()] = {
    let mut numbers = *WHOLE.messages[0].first_chunk().unwrap();
    numbers[SCHEDULER_NAME] = 0;
    numbers
};

const FIELDS: [Field; WHOLE.fields.len()] = {
    let (mut fields, mut position) = ([const { Field("", 0) }; WHOLE.fields.len()], 0);
    while position < fields.len() {
        if position + 1 != WHOLE.messages[0][SCHEDULER_NAME] as usize {
            fields[position] = Field(WHOLE.fields[position].0, WHOLE.fields[position].1);
        }
        position += 1;
    }
    fields
};

impl Record for OlderSpec {
    const __RECORD: &'static Table = &Table {
        fields: &FIELDS,
        messages: &[&NUMBERS],
        ..*WHOLE
    };

    fn __field(&self, position: usize) -> &dyn Node {
        self.0.__field(position)
    }

    fn __field_mut(&mut self, position: usize) -> &mut dyn Node {
        self.0.__field_mut(position)
    }
}
