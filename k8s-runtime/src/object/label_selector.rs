//! Conversions between a selector's text form and the struct that objects hold.

use crate::wire::meta_v1::{LabelSelector, LabelSelectorOperator, LabelSelectorRequirement};
use crate::wire::parse_error::ParseError;
use crate::wire::value::{Requirement, Selector, Test};

impl TryFrom<&LabelSelector> for Selector {
    type Error = ParseError;

    /// An empty `LabelSelector` selects everything.
    #[inline]
    fn try_from(source: &LabelSelector) -> Result<Self, ParseError> {
        source.match_expressions().iter().try_fold(
            Self::from_labels(source.match_labels())?,
            |selector, expression| {
                let (key, values) = (
                    expression.key.as_deref().unwrap_or_default(),
                    expression.values(),
                );
                match &expression.operator {
                    Some(LabelSelectorOperator::In) => selector.one_of(key, values),
                    Some(LabelSelectorOperator::NotIn) => selector.none_of(key, values),
                    Some(LabelSelectorOperator::Exists) if values.is_empty() => {
                        selector.exists(key)
                    }
                    Some(LabelSelectorOperator::DoesNotExist) if values.is_empty() => {
                        selector.does_not_exist(key)
                    }
                    _ => Err(ParseError::new(
                        "a usable requirement",
                        key,
                        "write In or NotIn with values, or Exists or DoesNotExist without",
                    )),
                }
            },
        )
    }
}

impl TryFrom<Option<&LabelSelector>> for Selector {
    type Error = ParseError;

    /// An absent `LabelSelector` selects nothing. Pass the field, since its getter gives an empty one.
    #[inline]
    fn try_from(source: Option<&LabelSelector>) -> Result<Self, ParseError> {
        source.map_or_else(|| Ok(Self::nothing()), Self::try_from)
    }
}

impl TryFrom<&Selector> for LabelSelector {
    type Error = ParseError;

    /// Fails on `>` and `<`, which the struct lacks.
    #[inline]
    fn try_from(selector: &Selector) -> Result<Self, ParseError> {
        let mut converted = Self::default();
        for Requirement { key, test } in selector.requirements() {
            let expression = LabelSelectorRequirement::default().with_key(key);
            let expression = match test {
                Test::In(values)
                    if values.len() == 1 && !converted.match_labels().contains_key(key) =>
                {
                    converted
                        .match_labels
                        .get_or_insert_default()
                        .insert(key, values.iter().cloned().collect::<String>());
                    continue;
                }
                Test::In(values) => expression
                    .with_operator(LabelSelectorOperator::In)
                    .with_values(values),
                Test::NotIn(values) => expression
                    .with_operator(LabelSelectorOperator::NotIn)
                    .with_values(values),
                Test::Exists => expression.with_operator(LabelSelectorOperator::Exists),
                Test::DoesNotExist => expression.with_operator(LabelSelectorOperator::DoesNotExist),
                Test::GreaterThan(_) | Test::LessThan(_) => {
                    return Err(ParseError::new(
                        "a LabelSelector",
                        &selector.to_string(),
                        "that has no `>` or `<`",
                    ));
                }
            };
            converted
                .match_expressions
                .get_or_insert_default()
                .push(expression);
        }
        Ok(converted)
    }
}

impl TryFrom<LabelSelector> for Selector {
    type Error = ParseError;

    #[inline]
    fn try_from(source: LabelSelector) -> Result<Self, ParseError> {
        Self::try_from(&source)
    }
}

impl TryFrom<Selector> for LabelSelector {
    type Error = ParseError;

    #[inline]
    fn try_from(selector: Selector) -> Result<Self, ParseError> {
        Self::try_from(&selector)
    }
}
